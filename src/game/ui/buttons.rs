//! What Bevy's buttons and sliders do here, and how they look.

use bevy::{
    picking::hover::Hovered,
    prelude::*,
    ui::{Pressed, UiSystems},
    ui_widgets::{Activate, SliderValue, ValueChange},
};

use super::element::{ButtonStyle, WidgetAction};
use crate::game::assets::{Theme, ThemeColour};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(activate)
        .add_observer(slide)
        .add_systems(PostUpdate, colour_buttons.before(UiSystems::Prepare));
}

fn activate(activate: On<Activate>, actions: Query<&WidgetAction>, mut commands: Commands) {
    if let Ok(WidgetAction::Activate(action)) = actions.get(activate.entity) {
        commands.queue(action.clone());
    }
}

fn slide(change: On<ValueChange<f32>>, actions: Query<&WidgetAction>, mut commands: Commands) {
    if let Ok(WidgetAction::Slide(action)) = actions.get(change.source) {
        commands
            .entity(change.source)
            .insert(SliderValue(change.value));
        commands.queue(action(change.value));
    }
}

fn colour_buttons(
    buttons: Query<(
        &ButtonStyle,
        &Hovered,
        Has<Pressed>,
        &mut BackgroundColor,
        &mut BorderColor,
    )>,
    theme: Res<Theme>,
) {
    for (style, hovered, is_pressed, mut background, mut border) in buttons {
        let fill = match style {
            ButtonStyle::Bright => {
                theme
                    .get(ThemeColour::Accent)
                    .lighter(if hovered.get() { 0.1 } else { 0.0 })
            }
            ButtonStyle::Plain | ButtonStyle::Dark | ButtonStyle::Card if hovered.get() => {
                theme.get(ThemeColour::ButtonHover)
            }
            ButtonStyle::Dark => theme.get(ThemeColour::Panel),
            ButtonStyle::Plain | ButtonStyle::Card => theme.get(ThemeColour::Button),
        };
        let fill = if is_pressed && hovered.get() {
            fill.mix(&theme.get(ThemeColour::Page), 0.25)
        } else {
            fill
        };
        match style {
            ButtonStyle::Card => border.set_if_neq(BorderColor::all(fill)),
            ButtonStyle::Plain | ButtonStyle::Dark | ButtonStyle::Bright => {
                background.set_if_neq(BackgroundColor(fill.into()))
            }
        };
    }
}
