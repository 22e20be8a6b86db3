//! Which widget has the keyboard's focus.
//!
//! The screen is one tab group and each dialog is another. Only the group in front can have the focus.

use bevy::{
    ecs::system::SystemParam,
    input_focus::{
        FocusCause, InputFocus, InputFocusSystems,
        directional_navigation::DirectionalNavigationPlugin,
        tab_navigation::{NavAction, TabGroup, TabIndex, TabNavigation},
    },
    math::CompassOctant,
    prelude::*,
    text::EditableText,
    ui::{
        UiSystems,
        auto_directional_navigation::{AutoDirectionalNavigation, AutoDirectionalNavigator},
    },
};

use super::dialog::Dialogs;
use crate::{
    game::{
        assets::{Theme, ThemeColour},
        states::Screen,
    },
    scenario::Direction,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(DirectionalNavigationPlugin)
        .add_observer(move_focus)
        .add_observer(tab_focus)
        .add_observer(focus_pressed)
        .add_systems(
            PostUpdate,
            (mark_reachable, choose_focus, outline_focus)
                .chain()
                .before(UiSystems::Prepare)
                .before(InputFocusSystems::FocusChangeEvents),
        );
}

/// Moves the focus to the nearest widget that way.
#[derive(Event)]
pub(super) struct MoveFocus(pub(super) Direction);

/// Moves the focus along the order of the Tab key.
#[derive(Event)]
pub(super) struct TabFocus(pub(super) NavAction);

/// Whether a group's focus starts on this widget.
#[derive(Component)]
pub(super) struct DefaultFocus(pub(super) bool);

/// On a group: the widget to come back to when a dialog in front of it closes.
#[derive(Component, PartialEq)]
struct LastFocus(Entity);

#[derive(SystemParam)]
struct Groups<'w, 's> {
    groups: Query<'w, 's, (Entity, &'static TabGroup, &'static Node)>,
    children: Query<'w, 's, &'static Children>,
    widgets: Query<'w, 's, (), With<TabIndex>>,
}

impl Groups<'_, '_> {
    fn front(&self) -> Option<Entity> {
        let shown = self
            .groups
            .iter()
            .filter(|(.., node)| node.display != Display::None);
        shown
            .max_by_key(|(_, group, _)| group.modal)
            .map(|(entity, ..)| entity)
    }

    /// The widgets of the group in front, in reading order.
    fn reachable(&self) -> Vec<Entity> {
        let inside = self
            .front()
            .into_iter()
            .flat_map(|front| self.children.iter_descendants_depth_first(front));
        inside
            .filter(|&entity| self.widgets.contains(entity))
            .collect()
    }
}

fn move_focus(movement: On<MoveFocus>, mut navigator: AutoDirectionalNavigator) {
    // At the edge of a screen the focus stays where it is.
    _ = navigator.navigate(match movement.0 {
        Direction::Up => CompassOctant::North,
        Direction::Left => CompassOctant::West,
        Direction::Right => CompassOctant::East,
        Direction::Down => CompassOctant::South,
    });
}

fn tab_focus(tab: On<TabFocus>, navigation: TabNavigation, mut focus: ResMut<InputFocus>) {
    if let Ok(next) = navigation.navigate(&focus, tab.0) {
        focus.set(next, FocusCause::Navigated);
    }
}

/// Beside a board, a click gives the keys back to the board. A field keeps them.
fn focus_pressed(
    press: On<Pointer<Press>>,
    widgets: Query<(), With<AutoDirectionalNavigation>>,
    fields: Query<(), With<EditableText>>,
    screen: Res<State<Screen>>,
    dialogs: Res<Dialogs>,
    mut focus: ResMut<InputFocus>,
) {
    if screen.has_board() && !dialogs.is_open() {
        focus.clear();
    } else if widgets.contains(press.entity)
        && !focus.get().is_some_and(|focused| fields.contains(focused))
    {
        focus.set(press.entity, FocusCause::Pressed);
    }
}

fn mark_reachable(
    groups: Groups,
    widgets: Query<(Entity, Has<AutoDirectionalNavigation>), With<TabIndex>>,
    mut commands: Commands,
) {
    let reachable = groups.reachable();
    for (entity, is_marked) in widgets {
        match (reachable.contains(&entity), is_marked) {
            (true, false) => {
                _ = commands
                    .entity(entity)
                    .insert(AutoDirectionalNavigation::default())
            }
            (false, true) => {
                _ = commands
                    .entity(entity)
                    .remove::<AutoDirectionalNavigation>()
            }
            _ => {}
        }
    }
}

/// Menus and dialogs always have a focus. A board has none until Tab is pressed.
fn choose_focus(
    groups: Groups,
    defaults: Query<&DefaultFocus>,
    last: Query<&LastFocus>,
    screen: Res<State<Screen>>,
    dialogs: Res<Dialogs>,
    mut focus: ResMut<InputFocus>,
    mut commands: Commands,
) {
    let (Some(front), reachable) = (groups.front(), groups.reachable()) else {
        return;
    };
    let remembered = last.get(front).ok().map(|last| last.0);
    let is_default = |widget: &Entity| defaults.get(*widget).is_ok_and(|default| default.0);
    let chosen = match focus.get().filter(|widget| reachable.contains(widget)) {
        _ if dialogs.key_capture().is_some() => None,
        None if dialogs.is_open() || !screen.has_board() => remembered
            .filter(|widget| reachable.contains(widget))
            .or_else(|| reachable.iter().copied().find(is_default))
            .or(reachable.first().copied()),
        kept => kept,
    };
    if let Some(widget) = chosen.filter(|_| chosen != remembered) {
        commands.entity(front).insert(LastFocus(widget));
    }
    match chosen {
        _ if chosen == focus.get() => {}
        Some(widget) => focus.set(widget, FocusCause::Navigated),
        None => focus.clear(),
    }
}

/// A field shows its cursor instead.
fn outline_focus(
    widgets: Query<(Entity, Option<&Outline>), (With<TabIndex>, Without<EditableText>)>,
    focus: Res<InputFocus>,
    theme: Res<Theme>,
    mut commands: Commands,
) {
    for (entity, outline) in widgets {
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
