//! The snake: move, collide, eat, turn.

use std::{collections::VecDeque, sync::Arc};

use bevy::prelude::*;

use super::{ActiveRules, Driver, Grid, Segment, Status, Terrain, Tick, TickEvent, TickSystems};
use crate::scenario::{Direction, Edges, Ending, Extent, Pos, Rules, Scenario, Tail, Turn};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Tick,
        (
            reach_ahead.in_set(TickSystems::SnakeMove),
            collide.in_set(TickSystems::SnakeCollide),
            eat_and_follow.in_set(TickSystems::SnakeEat),
            follow_script.in_set(TickSystems::SnakeTurn),
        ),
    );
}

pub(super) fn reach_ahead(mut snake: Single<&mut Snake>, grid: Res<Grid>, rules: Res<ActiveRules>) {
    snake.ahead = cell_ahead(snake.head, snake.heading, grid.extent(), &rules);
}

pub(super) fn collide(
    snake: Single<&Snake>,
    segments: Query<&Segment>,
    grid: Res<Grid>,
    rules: Res<ActiveRules>,
    mut status: ResMut<Status>,
) {
    let tail = || segments.get(*snake.body.back()?).ok().map(Segment::at);
    if let Some(ending) = snake.crash_at(snake.ahead, &grid, &rules, tail) {
        status.end(ending);
    }
}

/// The tail's entity becomes the new head, so that only growth spawns anything.
pub(super) fn eat_and_follow(
    mut snake: Single<&mut Snake>,
    mut segments: Query<&mut Segment>,
    mut grid: ResMut<Grid>,
    rules: Res<ActiveRules>,
    mut status: ResMut<Status>,
    mut commands: Commands,
) {
    snake.head = snake.ahead;
    let apple = grid.apple(snake.head);
    if let Some(apple) = apple {
        commands.entity(apple).despawn();
        snake.eaten += 1;
        status.record(TickEvent::AteApple { at: snake.head });
    }
    let head = snake.head;
    if grows(&mut snake.owed, apple.is_some(), &rules) {
        snake
            .body
            .push_front(commands.spawn(Segment::new(head)).id());
    } else if let Some(tail) = snake.body.pop_back() {
        match segments.get_mut(tail) {
            Ok(mut segment) => segment.move_to(head, tail, &mut grid),
            Err(_) => _ = commands.entity(tail).try_insert(Segment::new(head)),
        }
        snake.body.push_front(tail);
    }
}

fn follow_script(snake: Single<(&mut Snake, &mut Script)>, mut status: ResMut<Status>) {
    let (mut snake, mut script) = snake.into_inner();
    if let Some(&turn) = script.turns.get(script.made)
        && u64::from(turn.after) == status.second()
    {
        script.made += 1;
        let heading = snake.heading.turned(turn.side);
        snake.turn(heading, &mut status);
    }
}

/// The cell that the head reaches for, which may be just off the board.
pub(crate) fn cell_ahead(head: Pos, heading: Direction, extent: Extent, rules: &Rules) -> Pos {
    match rules.edges {
        Edges::Wrap => extent.wrap(head.step(heading)),
        Edges::Wall => head.step(heading),
    }
}

/// Which part of the snake is in a cell.
#[derive(Clone, Copy)]
pub(crate) enum BodyPart {
    Tail,
    Other,
}

/// How the run ends if the head enters a cell of this terrain, with this part of the snake in it.
pub(crate) fn crash(
    terrain: Option<Terrain>,
    part: Option<BodyPart>,
    owed: u64,
    rules: &Rules,
) -> Option<Ending> {
    let tail_makes_way = rules.tail == Tail::Vacates && owed == 0;
    match (terrain, part) {
        (None, _) => Some(Ending::HitEdge),
        (Some(Terrain::Rock), _) => Some(Ending::HitRock),
        (Some(Terrain::Water), Some(BodyPart::Other)) => Some(Ending::HitBody),
        (Some(Terrain::Water), Some(BodyPart::Tail)) => {
            (!tail_makes_way).then_some(Ending::HitTail)
        }
        (Some(Terrain::Water), None) => None,
    }
}

/// Whether the tail stays where it is in a move. `owed` is the segments earned and not yet grown.
pub(crate) fn grows(owed: &mut u64, has_eaten: bool, rules: &Rules) -> bool {
    *owed += if has_eaten { rules.growth.into() } else { 0 };
    let grows = *owed > 0;
    *owed -= u64::from(grows);
    grows
}

pub(super) fn spawn(world: &mut World, scenario: &Scenario, driver: Driver) {
    let Some((at, heading)) = scenario.board().snake() else {
        return;
    };
    let cells = [at].into_iter().chain(scenario.body_cells());
    let body = cells.map(|at| world.spawn(Segment::new(at)).id()).collect();
    let mut snake = world.spawn(Snake {
        head: at,
        ahead: at,
        heading,
        body,
        owed: 0,
        eaten: 0,
    });
    if driver == Driver::Rules {
        let turns = scenario.turns().clone();
        snake.insert(Script { turns, made: 0 });
    }
}

/// The snake. Its body is a line of [`Segment`] entities.
#[derive(Component, Debug)]
pub struct Snake {
    head: Pos,
    /// The cell that the head reached for in the last second.
    ahead: Pos,
    heading: Direction,
    body: VecDeque<Entity>,
    /// Segments earned and not yet grown.
    owed: u64,
    eaten: u64,
}

impl Snake {
    /// Where the head is. A snake that crashes stays where it was.
    pub fn head(&self) -> Pos {
        self.head
    }

    /// The way that it will move next.
    pub fn heading(&self) -> Direction {
        self.heading
    }

    /// How many segments it has, the head included.
    pub fn length(&self) -> usize {
        self.body.len()
    }

    /// How many apples it has eaten.
    pub fn eaten(&self) -> u64 {
        self.eaten
    }

    /// The [`Segment`] entities, from head to tail.
    pub fn body(&self) -> impl DoubleEndedIterator<Item = Entity> + ExactSizeIterator {
        self.body.iter().copied()
    }

    /// After a crash, the cell that was hit, which for an edge is just off the board.
    pub(crate) fn ahead(&self) -> Pos {
        self.ahead
    }

    /// Whether the head could not follow where it reached.
    #[cfg(feature = "desktop")]
    pub(crate) fn has_crashed(&self) -> bool {
        self.ahead != self.head
    }

    pub(crate) fn owed(&self) -> u64 {
        self.owed
    }

    /// Whether the tail stays where it is in the next move.
    #[cfg(feature = "desktop")]
    pub(crate) fn would_grow(&self, eats: bool, rules: &Rules) -> bool {
        grows(&mut self.owed.clone(), eats, rules)
    }

    /// How the run ends if the head enters `at` now. The shark is not looked at.
    pub(crate) fn crash_at(
        &self,
        at: Pos,
        grid: &Grid,
        rules: &Rules,
        tail: impl FnOnce() -> Option<Pos>,
    ) -> Option<Ending> {
        let part = grid.has_snake(at).then(|| {
            if tail() == Some(at) {
                BodyPart::Tail
            } else {
                BodyPart::Other
            }
        });
        crash(grid.terrain(at), part, self.owed, rules)
    }

    /// Makes `segment` the next one to leave.
    pub(crate) fn make_tail(&mut self, segment: Entity) {
        self.body.retain(|&other| other != segment);
        self.body.push_back(segment);
    }

    pub(super) fn turn(&mut self, heading: Direction, status: &mut Status) {
        if heading != self.heading {
            self.heading = heading;
            status.record(TickEvent::Turned { heading });
        }
    }
}

/// The snake's intent when nobody steers it.
#[derive(Component)]
pub(super) struct Script {
    turns: Arc<[Turn]>,
    made: usize,
}

impl Script {
    pub(super) fn is_finished(&self) -> bool {
        self.made == self.turns.len()
    }
}
