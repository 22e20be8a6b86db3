//! The words that appear beside a button which cannot say enough itself.

use bevy::{
    input_focus::InputFocus, picking::hover::Hovered, prelude::*,
    ui::auto_directional_navigation::AutoDirectionalNavigation,
};

use super::{
    element::{Element, row},
    mount::{Layer, Views},
    size::UiSize,
    slots::rect_of,
};
use crate::{
    game::{
        assets::ThemeColour,
        states::{FrameSystems, Screen},
    },
    support::text::Phrase,
};

/// The room between a button and its tip.
const GAP: f32 = 6.0;
const WIDEST: f32 = 380.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_tip.in_set(FrameSystems::View));
}

#[derive(Component)]
pub(super) struct Tip(pub(super) Option<Phrase>);

fn show_tip(
    buttons: Query<
        (&Hovered, &Tip, &ComputedNode, &UiGlobalTransform),
        With<AutoDirectionalNavigation>,
    >,
    focus: Res<InputFocus>,
    screen: Res<State<Screen>>,
    ui_size: UiSize,
    mut views: ResMut<Views>,
) {
    let hovered = buttons.iter().find(|(hovered, ..)| hovered.get());
    let focused = || {
        buttons
            .get(focus.get().filter(|_| screen.has_board())?)
            .ok()
    };
    if let Some((_, Tip(Some(tip)), node, transform)) = hovered.or_else(focused) {
        let pixels = rect_of(node, transform);
        let button = Rect {
            min: pixels.min / ui_size.pixel_scale(),
            max: pixels.max / ui_size.pixel_scale(),
        };
        views.show(Layer::Tip, beside(button, ui_size.size(), tip.clone()));
    }
}

/// The tip on whichever side of `button` has more of the window.
fn beside(button: Rect, window: Vec2, tip: Phrase) -> Element {
    let words = Element::words(tip, 14.0).paint(ThemeColour::Ink);
    row([words])
        .fill(ThemeColour::Text)
        .padding(10.0, 5.0)
        .with(|node| {
            node.position_type = PositionType::Absolute;
            let room = if button.min.x < window.x * 0.5 {
                node.left = px(button.min.x);
                window.x - button.min.x
            } else {
                node.right = px(window.x - button.max.x);
                button.max.x
            };
            node.max_width = px(WIDEST.min(room - GAP));
            if button.min.y < window.y / 2.0 {
                node.top = px(button.max.y + GAP);
            } else {
                node.bottom = px(window.y - button.min.y + GAP);
            }
        })
}
