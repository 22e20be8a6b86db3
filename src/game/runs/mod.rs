//! The runs that are on screen. A screen spawns an entity for each, and they go when it does.

mod annotations;
mod idle;
mod player;
mod search;
mod tick_rate;
mod tween;

pub(super) use annotations::{Annotation, Annotations};
use bevy::{
    ecs::{query::QueryData, system::SystemParam},
    prelude::*,
};
pub(super) use idle::IdleClock;
pub(super) use player::{Pacing, RunChange, RunChanged, RunPlayer, Step};
pub(super) use search::ShownSearch;
pub(super) use tick_rate::{TickBudget, TickRate};
pub(super) use tween::{ARRIVAL, Tween};

use super::{
    assets::Palette,
    states::{FrameSystems, Screen},
};
use crate::{
    run::Run,
    scenario::{Direction, Pos},
    sim::TickEvent,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<TickEvent>()
        .add_plugins((tick_rate::plugin, idle::plugin))
        .add_observer(tween::restart_glide)
        .add_observer(search::note_change)
        .add_observer(announce_events)
        .add_systems(
            Update,
            (
                player::catch_up,
                search::explain,
                (tween::advance, search::spread),
            )
                .chain()
                .in_set(FrameSystems::Advance),
        );
}

/// A run that is drawn on the board of this index, for as long as `screen` is shown.
pub(super) fn visible_run(
    screen: Screen,
    index: usize,
    player: RunPlayer,
    marks: Marks,
) -> impl Bundle {
    (
        Name::new("Run"),
        DespawnOnExit(screen),
        BoardIndex(index),
        player,
        marks,
        Plan::default(),
        ShownSearch::default(),
        Tween::default(),
    )
}

/// Counted from the left.
#[derive(Component, Clone, Copy, PartialEq, Eq, Deref)]
pub(super) struct BoardIndex(usize);

/// Of this run only the shark is drawn, faintly, over another run.
#[derive(Component)]
pub(super) struct Ghost;

/// On a run that is drawn as a place, and not as a diagram.
#[derive(Component, Clone, Copy, PartialEq)]
pub(super) struct Scenery {
    pub(super) palette: Palette,
    /// If false, the creatures swim straight over the screen's own backdrop.
    pub(super) has_ground: bool,
}

/// The player asked for a move that is not allowed.
#[derive(EntityEvent)]
pub(super) struct MoveRefused {
    pub(super) entity: Entity,
    pub(super) direction: Direction,
}

/// The cells that a click on the hovered one would lead through.
#[derive(Component, Default, PartialEq)]
pub(super) struct ClickRoute {
    pub(super) cells: Vec<Pos>,
    /// Whether the game would be lost on the way.
    pub(super) is_fatal: bool,
}

/// What is drawn over a board besides the pieces.
#[derive(Component, Clone, Copy, Default, PartialEq)]
pub(super) struct Marks {
    pub(super) waves: bool,
    pub(super) path: bool,
    pub(super) cursor: Option<Pos>,
    pub(super) hint: Option<Direction>,
}

/// The cells that a pilot means to enter next.
#[derive(Component, Default, PartialEq)]
pub(super) struct Plan(pub(super) Vec<Pos>);

/// All that a view needs of one run.
#[derive(QueryData)]
pub(super) struct VisibleRun {
    pub(super) entity: Entity,
    pub(super) index: &'static BoardIndex,
    pub(super) player: &'static RunPlayer,
    pub(super) marks: &'static Marks,
    pub(super) plan: &'static Plan,
    pub(super) scenery: Option<&'static Scenery>,
    pub(super) click_route: Option<&'static ClickRoute>,
    pub(super) annotations: Option<&'static Annotations>,
    pub(super) search: &'static ShownSearch,
    /// From the last second to this one.
    pub(super) glide: &'static Tween,
}

/// The runs that have boards of their own.
#[derive(SystemParam)]
pub(super) struct VisibleRuns<'w, 's>(Query<'w, 's, VisibleRun, Without<Ghost>>);

impl<'s> VisibleRuns<'_, 's> {
    pub(super) fn get(&self, index: usize) -> Option<VisibleRunItem<'_, 's>> {
        self.0.iter().find(|shown| **shown.index == index)
    }

    /// From the left.
    pub(super) fn iter(&self) -> impl Iterator<Item = VisibleRunItem<'_, 's>> {
        (0..).map_while(|index| self.get(index))
    }

    pub(super) fn first_run(&self) -> Option<&Run> {
        self.get(0)?.player.run()
    }
}

/// Passes on what happens on the first board, for its sounds. The one behind the title is silent.
fn announce_events(
    changed: On<RunChanged>,
    runs: VisibleRuns,
    screen: Res<State<Screen>>,
    mut events: MessageWriter<TickEvent>,
) {
    if let RunChange::Stepped(step) = &changed.change
        && screen.has_board()
        && runs
            .get(0)
            .is_some_and(|first| first.entity == changed.entity)
    {
        events.write_batch(step.events.iter().copied());
    }
}
