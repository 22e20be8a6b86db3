//! The mistakes that change the snake's run.

use bevy::{ecs::system::ScheduleSystem, prelude::*};

use crate::{
    run::RunSetup,
    scenario::{Direction, Piece, Pos, Scenario, Tail, Turn, judge},
    sim::{Apple, Segment, Snake, Status, Tick, TickEvent, TickSystems},
};

pub(super) fn tail_first(setup: RunSetup) -> RunSetup {
    setup.with_scenario(|case| case.with_rules(|rules| rules.tail = Tail::Vacates))
}

fn with_apples_moved(setup: RunSetup, shift: impl Fn(Pos) -> Pos) -> RunSetup {
    let moved = |at, piece| Some((if piece == Piece::Apple { shift(at) } else { at }, piece));
    setup.with_scenario(|case| {
        case.clone()
            .with_board(case.board().remade(case.board().extent(), moved))
    })
}

pub(super) fn swapped_axes(setup: RunSetup) -> RunSetup {
    with_apples_moved(setup, |at| Pos::new(at.column(), at.row()))
}

pub(super) fn apples_shifted(setup: RunSetup) -> RunSetup {
    with_apples_moved(setup, |at| Pos::new(at.row() + 1, at.column() + 1))
}

pub(super) fn turn_gaps(setup: RunSetup) -> RunSetup {
    setup.with_scenario(|case| {
        let summed = case.turns().iter().scan(0_u32, |after, &turn| {
            *after = after.checked_add(turn.after)?;
            Some(Turn {
                after: *after,
                ..turn
            })
        });
        case.clone().with_turns(summed.collect())
    })
}

/// The turns, each a second early: the one that then falls before the first move, and the rest.
fn a_second_early(case: &Scenario) -> (Vec<Turn>, Vec<Turn>) {
    case.turns()
        .iter()
        .map(|&turn| Turn {
            after: turn.after - 1,
            ..turn
        })
        .partition(|turn| turn.after == 0)
}

pub(super) fn turns_early(setup: RunSetup) -> RunSetup {
    setup.with_scenario(|case| {
        let ((start, heading), (at_once, later)) = (judge::SNAKE_START, a_second_early(&case));
        let heading = at_once
            .iter()
            .fold(heading, |heading, turn| heading.turned(turn.side));
        case.clone()
            .with_board(case.board().with(start, Piece::Snake(heading)))
            .with_turns(later)
    })
}

/// Each turn comes a second early, and one at second 1 never. In a queue, that one `blocks` the rest.
pub(super) fn clock_from_one(setup: RunSetup, blocks: bool) -> RunSetup {
    setup.with_scenario(|case| {
        let (missed, later) = a_second_early(&case);
        case.with_turns(if blocks && !missed.is_empty() {
            Vec::new()
        } else {
            later
        })
    })
}

/// The systems of two mistakes do not depend on each other, so their order is left open.
fn after_eating<M>(app: &mut App, system: impl IntoScheduleConfigs<ScheduleSystem, M>) {
    app.add_systems(
        Tick,
        system
            .after(TickSystems::SnakeEat)
            .before(TickSystems::SnakeTurn)
            .ambiguous_with_all(),
    );
}

fn meal(status: &Status) -> Option<Pos> {
    status.events().iter().find_map(|event| {
        if let TickEvent::AteApple { at } = *event {
            Some(at)
        } else {
            None
        }
    })
}

pub(super) fn apple_stays(setup: RunSetup) -> RunSetup {
    let put_back = |status: Res<Status>, mut commands: Commands| {
        _ = meal(&status).map(|at| commands.spawn(Apple::new(at)))
    };
    setup.with_plugin(move |app| after_eating(app, put_back))
}

/// Where the tail was before this second's move, unless it was not marked as body.
#[derive(Resource, Default)]
struct OldTail(Option<Pos>);

fn watch_tail(app: &mut App) {
    let note = |snake: Single<&Snake>, segments: Query<&Segment>, mut tail: ResMut<OldTail>| {
        tail.0 = snake
            .body()
            .next_back()
            .and_then(|entity| segments.get(entity).ok())
            .map(Segment::at);
    };
    app.init_resource::<OldTail>().add_systems(
        Tick,
        note.after(TickSystems::SnakeCollide)
            .before(TickSystems::SnakeEat),
    );
}

fn tail_moved(status: &Status) -> bool {
    !status.is_over() && meal(status).is_none()
}

/// The first segment is no [`Segment`]. When it leaves, it clears the start cell of whatever is there.
pub(super) fn start_unmarked(setup: RunSetup) -> RunSetup {
    fn unmark_start(segments: Query<(Entity, &Segment)>, mut commands: Commands) {
        for (entity, _) in segments
            .iter()
            .filter(|(_, segment)| segment.at() == judge::SNAKE_START.0)
        {
            commands.entity(entity).remove::<Segment>();
        }
    }
    setup.with_plugin(|app| {
        watch_tail(app);
        let first_second = unmark_start.run_if(|status: Res<Status>| status.second() == 1);
        app.add_systems(
            Tick,
            first_second
                .after(TickSystems::Begin)
                .before(TickSystems::SnakeMove),
        );
        after_eating(
            app,
            unmark_start.run_if(|status: Res<Status>, tail: Res<OldTail>| {
                tail_moved(&status) && tail.0.is_none()
            }),
        );
    })
}

/// The segment that the head reaches for gives way, and is back when the tail has passed.
pub(in crate::solve) fn body_ignored(setup: RunSetup) -> RunSetup {
    fn give_way(
        snake: Single<&Snake>,
        segments: Query<(Entity, &Segment)>,
        mut commands: Commands,
    ) {
        for (entity, _) in segments
            .iter()
            .filter(|(_, segment)| segment.at() == snake.ahead())
        {
            commands.entity(entity).remove::<Segment>();
        }
    }
    setup.with_plugin(|app| {
        app.add_systems(
            Tick,
            give_way
                .after(TickSystems::SnakeMove)
                .before(TickSystems::SnakeCollide),
        );
    })
}

/// The second in which no body cell lay next to the old tail.
#[derive(Resource, Default)]
pub(super) struct TailLost(pub(super) Option<u64>);

pub(super) fn tail_guessed(setup: RunSetup, order: [Direction; 4]) -> RunSetup {
    let guess = move |mut snake: Single<&mut Snake>,
                      segments: Query<(Entity, &Segment)>,
                      status: Res<Status>,
                      tail: Res<OldTail>,
                      mut lost: ResMut<TailLost>| {
        let Some(old) = tail.0.filter(|_| tail_moved(&status)) else {
            return;
        };
        match order.iter().find_map(|&side| {
            segments
                .iter()
                .find(|(_, segment)| segment.at() == old.step(side))
        }) {
            Some((segment, _)) => snake.make_tail(segment),
            None => lost.0 = lost.0.or(Some(status.second())),
        }
    };
    setup.with_plugin(move |app| {
        watch_tail(app.init_resource::<TailLost>());
        after_eating(app, guess);
    })
}
