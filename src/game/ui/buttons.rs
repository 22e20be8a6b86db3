//! Pressing, focusing and colouring buttons, and their tips.

use bevy::{
    input_focus::{FocusCause, InputFocus, directional_navigation::DirectionalNavigationPlugin},
    math::CompassOctant,
    prelude::*,
    text::EditableText,
    ui::{
        UiSystems,
        auto_directional_navigation::{AutoDirectionalNavigation, AutoDirectionalNavigator},
    },
};

use super::{
    Action, ButtonStyle, Dialogs, Element, Layer, UiSize, Views, element::Appearance, rect_of, row,
};
use crate::{
    game::{
        FrameSystems, Screen,
        assets::{Theme, ThemeColour},
    },
    scenario::Direction,
    text::Phrase,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(DirectionalNavigationPlugin)
        .add_systems(
            Update,
            (
                press_clicked.in_set(FrameSystems::Input),
                show_tip.in_set(FrameSystems::View),
            ),
        )
        .add_systems(
            PostUpdate,
            (settle_focus, colour_buttons)
                .chain()
                .before(UiSystems::Prepare),
        );
}

#[derive(Component)]
pub(in crate::game) struct Pressable {
    action: Action,
    style: ButtonStyle,
    tip: Option<Phrase>,
    is_default: bool,
    /// Its place in the order of the Tab key.
    order: usize,
}

impl Pressable {
    pub(super) fn new(action: Action, appearance: &Appearance, order: usize) -> Self {
        Self {
            action,
            style: appearance.style,
            tip: appearance.tip.clone(),
            is_default: appearance.is_default,
            order,
        }
    }
}

type Focusable<'w, 's> =
    Query<'w, 's, (Entity, &'static Pressable), With<AutoDirectionalNavigation>>;

fn press_clicked(
    buttons: Query<(Entity, &Interaction, &Pressable), Changed<Interaction>>,
    screen: Res<State<Screen>>,
    mut focus: ResMut<InputFocus>,
    mut commands: Commands,
) {
    for (entity, _, button) in buttons
        .iter()
        .filter(|(_, interaction, _)| **interaction == Interaction::Pressed)
    {
        if screen.has_board() {
            focus.clear()
        } else {
            focus.set(entity, FocusCause::Pressed)
        }
        commands.queue(button.action.clone());
    }
}

pub(in crate::game) fn press_focused(
    buttons: Focusable,
    focus: Res<InputFocus>,
    mut commands: Commands,
) {
    if let Some((_, button)) = focus.get().and_then(|entity| buttons.get(entity).ok()) {
        commands.queue(button.action.clone());
    }
}

pub(in crate::game) fn move_focus(
    In(direction): In<Direction>,
    mut navigator: AutoDirectionalNavigator,
) {
    // At the edge of a screen the focus stays where it is.
    _ = navigator.navigate(match direction {
        Direction::Up => CompassOctant::North,
        Direction::Left => CompassOctant::West,
        Direction::Right => CompassOctant::East,
        Direction::Down => CompassOctant::South,
    });
}

pub(in crate::game) fn tab_focus(
    In(backwards): In<bool>,
    buttons: Focusable,
    mut focus: ResMut<InputFocus>,
) {
    let mut ring: Vec<_> = buttons.iter().collect();
    ring.sort_by_key(|(_, button)| button.order);
    if backwards {
        ring.reverse();
    }
    let next = ring
        .iter()
        .position(|(entity, _)| Some(*entity) == focus.get())
        .map_or(0, |index| index + 1);
    if let Some((entity, _)) = ring.get(next).or(ring.first()) {
        focus.set(*entity, FocusCause::Navigated);
    }
}

/// Menus and dialogs always have a focus. A board has none until Tab is pressed.
fn settle_focus(
    buttons: Focusable,
    field: Option<Single<Entity, With<EditableText>>>,
    (screen, dialogs): (Res<State<Screen>>, Res<Dialogs>),
    mut focus: ResMut<InputFocus>,
    mut beneath_dialog: Local<Option<Entity>>,
) {
    let field = field.map(Single::into_inner);
    let is_valid = |entity: &Entity| buttons.contains(*entity) || Some(*entity) == field;
    let default = || {
        buttons
            .iter()
            .min_by_key(|(_, button)| (!button.is_default, button.order))
            .map(|(entity, _)| entity)
    };
    let settled = match focus.get().filter(is_valid) {
        None if dialogs.is_open() => field.or_else(default),
        None if !screen.has_board() => beneath_dialog.filter(is_valid).or_else(default),
        kept => kept,
    };
    if !dialogs.is_open() {
        *beneath_dialog = settled;
    }
    match settled {
        _ if settled == focus.get() => {}
        Some(entity) => focus.set(entity, FocusCause::Navigated),
        None => focus.clear(),
    }
}

fn colour_buttons(
    buttons: Query<(
        Entity,
        &Pressable,
        &Interaction,
        &mut BackgroundColor,
        &mut BorderColor,
        Option<&Outline>,
    )>,
    focus: Res<InputFocus>,
    theme: Res<Theme>,
    mut commands: Commands,
) {
    for (entity, button, interaction, mut background, mut border, outline) in buttons {
        let hovered = *interaction != Interaction::None;
        let fill = match button.style {
            ButtonStyle::Bright => {
                theme
                    .get(ThemeColour::Accent)
                    .lighter(if hovered { 0.1 } else { 0.0 })
            }
            ButtonStyle::Plain | ButtonStyle::Card => theme.get(if hovered {
                ThemeColour::ButtonHover
            } else {
                ThemeColour::Button
            }),
        };
        if button.style == ButtonStyle::Card {
            border.set_if_neq(BorderColor::all(fill));
        } else {
            background.set_if_neq(BackgroundColor(fill.into()));
        }
        let ring = if focus.get() == Some(entity) {
            theme.get(ThemeColour::Text).into()
        } else {
            Color::NONE
        };
        if outline.is_none_or(|outline| outline.color != ring) {
            commands
                .entity(entity)
                .insert(Outline::new(px(2), px(2), ring));
        }
    }
}

fn show_tip(
    buttons: Query<
        (
            Entity,
            &Pressable,
            &Interaction,
            &ComputedNode,
            &UiGlobalTransform,
        ),
        With<AutoDirectionalNavigation>,
    >,
    (focus, screen): (Res<InputFocus>, Res<State<Screen>>),
    room: UiSize,
    mut views: ResMut<Views>,
) {
    let hovered = buttons.iter().find(|button| *button.2 != Interaction::None);
    let focused = || {
        buttons
            .get(focus.get().filter(|_| screen.has_board())?)
            .ok()
    };
    let Some((_, Pressable { tip: Some(tip), .. }, _, node, transform)) = hovered.or_else(focused)
    else {
        return;
    };
    let (rect, size) = (rect_of(node, transform), room.size());
    let (min, max) = (rect.min / room.pixel_scale(), rect.max / room.pixel_scale());
    let words = Element::words(tip.clone(), 14.0)
        .one_line()
        .paint(ThemeColour::Ink);
    let tip = row([words])
        .fill(ThemeColour::Text)
        .padding(10.0, 5.0)
        .with(|node| {
            node.position_type = PositionType::Absolute;
            if min.x < size.x * 0.6 {
                node.left = px(min.x)
            } else {
                node.right = px(size.x - max.x)
            }
            if min.y < size.y / 2.0 {
                node.top = px(max.y + 6.0)
            } else {
                node.bottom = px(size.y - min.y + 6.0)
            }
        });
    views.show(Layer::Tip, tip);
}
