//! The snake's mistakes.

use bevy::{ecs::system::ScheduleSystem, prelude::*};

use super::{Forecast, Sign};
use crate::{
    run::{Run, RunSetup},
    scenario::{Direction, Named, Piece, Pos, Scenario, Side, Tail, Turn, judge},
    sim::{Apple, Segment, Snake, Status, Tick, TickEvent, TickSystems},
};

/// The orders in which four neighbours can be looked at.
pub(super) const NEIGHBOUR_ORDERS: usize = 24;
/// The index of "right" in a clockwise table of headings, and the lowest index that still
/// works: 0 in most languages, and -4 in Python.
pub(super) const HEADING_TABLES: [(i32, i32); 8] = [
    (0, 0),
    (1, 0),
    (2, 0),
    (3, 0),
    (0, -4),
    (1, -4),
    (2, -4),
    (3, -4),
];

fn right_time(case: &Scenario) -> u64 {
    Run::new(case).finish().time()
}

pub(super) fn tail_first(case: &Scenario) -> Forecast {
    Forecast::of(&case.clone().with_rules(|rules| rules.tail = Tail::Vacates))
}

pub(super) fn second_short(case: &Scenario) -> Forecast {
    let time = right_time(case);
    Forecast::halting(case, Some((time, Sign::Answer(time - 1))))
}

fn with_apples_moved(case: &Scenario, shift: impl Fn(Pos) -> Pos) -> Scenario {
    let moved = |at, piece| Some((if piece == Piece::Apple { shift(at) } else { at }, piece));
    case.clone()
        .with_board(case.board().remade(case.board().extent(), moved))
}

pub(super) fn swapped_axes(case: &Scenario) -> Forecast {
    Forecast::of(&with_apples_moved(case, |at| {
        Pos::new(at.column(), at.row())
    }))
}

/// An apple shifted off the board is lost, or crashes the program as it reads.
pub(super) fn apples_shifted(case: &Scenario) -> Forecast {
    let shifted = with_apples_moved(case, |at| Pos::new(at.row() + 1, at.column() + 1));
    let forecast = Forecast::of(&shifted);
    let lost_one = shifted.board().pieces().count() < case.board().pieces().count();
    match forecast.sign {
        Sign::Answer(time) if lost_one && time == right_time(case) => Forecast {
            sign: Sign::AnswerOrFailure(time),
            halts_at: Some(0),
            ..forecast
        },
        Sign::Answer(time) if lost_one => Forecast {
            sign: Sign::AnswerOrFailure(time),
            ..forecast
        },
        _ => forecast,
    }
}

pub(super) fn turn_gaps(case: &Scenario) -> Forecast {
    let summed = case.turns().iter().scan(0_u32, |after, &turn| {
        *after = after.checked_add(turn.after)?;
        Some(Turn {
            after: *after,
            ..turn
        })
    });
    Forecast::of(&case.clone().with_turns(summed.collect()))
}

pub(super) fn turns_early(case: &Scenario) -> Forecast {
    let (start, heading) = judge::SNAKE_START;
    let (at_once, later): (Vec<Turn>, Vec<Turn>) = case
        .turns()
        .iter()
        .map(|&turn| Turn {
            after: turn.after - 1,
            ..turn
        })
        .partition(|turn| turn.after == 0);
    let heading = at_once
        .iter()
        .fold(heading, |heading, turn| heading.turned(turn.side));
    Forecast::of(
        &case
            .clone()
            .with_board(case.board().with(start, Piece::Snake(heading)))
            .with_turns(later),
    )
}

/// The list is read in the second after the last turn, before or after that second's move.
pub(super) fn past_last_turn(case: &Scenario) -> Forecast {
    let time = right_time(case);
    let second = case.turns().last().map_or(0, |turn| u64::from(turn.after)) + 1;
    let sign = if time > second {
        Sign::Failure
    } else {
        Sign::AnswerOrFailure(time)
    };
    Forecast::halting(case, (time >= second).then_some((second, sign)))
}

pub(super) fn negative_heading(case: &Scenario, (mut index, lowest): (i32, i32)) -> Forecast {
    let time = right_time(case);
    let breaking = case
        .turns()
        .iter()
        .take_while(|turn| u64::from(turn.after) < time)
        .find(|turn| {
            index = if turn.side == Side::Left {
                index - 1
            } else {
                (index + 1).rem_euclid(4)
            };
            index < lowest
        });
    Forecast::halting(
        case,
        breaking.map(|turn| (turn.after.into(), Sign::Anything)),
    )
}

fn after_eating<M>(app: &mut App, system: impl IntoScheduleConfigs<ScheduleSystem, M>) {
    app.add_systems(
        Tick,
        system
            .after(TickSystems::SnakeEat)
            .before(TickSystems::SnakeTurn),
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

pub(super) fn apple_stays(case: &Scenario) -> Forecast {
    let put_back = |status: Res<Status>, mut commands: Commands| {
        _ = meal(&status).map(|at| commands.spawn(Apple::new(at)))
    };
    Forecast::playing(RunSetup::new(case).varied(move |app| after_eating(app, put_back)))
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
pub(super) fn start_unmarked(case: &Scenario) -> Forecast {
    fn unmark_start(segments: Query<(Entity, &Segment)>, mut commands: Commands) {
        for (entity, _) in segments
            .iter()
            .filter(|(_, segment)| segment.at() == judge::SNAKE_START.0)
        {
            commands.entity(entity).remove::<Segment>();
        }
    }
    Forecast::playing(RunSetup::new(case).varied(|app| {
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
    }))
}

/// The second in which no body cell lay next to the old tail.
#[derive(Resource, Default)]
struct TailLost(Option<u64>);

pub(super) fn tail_guessed(case: &Scenario, form: usize) -> Forecast {
    let mut unused = Direction::ALL.to_vec();
    let order = [form / 6, form / 2 % 3, form % 2, 0].map(|index| unused.remove(index));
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
    let setup = RunSetup::new(case).varied(move |app| {
        watch_tail(app.init_resource::<TailLost>());
        after_eating(app, guess);
    });
    let mut run = setup.start();
    let time = run.finish().time();
    let halts_at = run.world().resource::<TailLost>().0;
    Forecast {
        setup,
        sign: if halts_at.is_some() {
            Sign::Anything
        } else {
            Sign::Answer(time)
        },
        halts_at,
    }
}
