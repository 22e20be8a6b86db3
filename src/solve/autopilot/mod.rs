//! A pilot that fills the board at Snake. `docs/autopilot.md` explains how.

mod chase;
mod lanes;
mod route;
mod state;

use std::collections::VecDeque;

use lanes::Lanes;
use state::{Body, WaterGraph};

use crate::{
    run::{Pilot, Run},
    scenario::{Direction, Game, Pos, Scenario},
};

/// The most rows, or columns, that it takes on. A game's length goes up with the fourth power of this.
pub(crate) const LONGEST_SIDE: u16 = 100;
/// Waits are counted in rounds of a move for each cell of water. Each round with no growth takes an apple off this margin.
const WIDEST_MARGIN: u32 = 3;
const ROUNDS_BEFORE_GIVING_UP: u32 = 8;

/// Steers a snake to every apple. It sees what a player sees, and never the seed.
///
/// It fills a board with no rocks and an even side, unless its forced first move is a crash, or several apples
/// crowd its start on a board two cells wide.
/// On others it gets as far as it can. It gives up, by choosing no move, once the snake has long stopped growing.
///
/// ```
/// use finfang::{autopilot::Autopilot, run::Run, scenario::{Ending, Scenario}};
///
/// let board = r#"
///     game = "snake"
///     board = """
///     > . . a
///     . . . .
///     . . . .
///     """
///     rules.apples = "respawn"
/// "#;
/// let outcome = Run::piloted(&Scenario::parse(board)?).play(&mut Autopilot::default(), u64::MAX);
/// assert_eq!(outcome.unwrap().ending(), Ending::BoardFull);
/// # Ok::<(), finfang::scenario::Error>(())
/// ```
#[derive(Default)]
pub struct Autopilot {
    board: Option<KnownBoard>,
    /// The cells that it means to enter, and the moves into them.
    plan: VecDeque<(Pos, Direction)>,
    /// The second and the head's place at which the plan goes on.
    expected: Option<(u64, Pos)>,
    length: usize,
    moves_since_growth: usize,
}

struct KnownBoard {
    chart: WaterGraph,
    /// The ways to lay lanes over it, with the one in use first. With rocks there are none.
    layouts: Vec<Lanes>,
}

impl Autopilot {
    /// Whether it has anything to do on this board.
    pub(crate) fn takes(scenario: &Scenario) -> bool {
        let extent = scenario.board().extent();
        scenario.game() == Game::Snake && extent.rows.max(extent.columns) <= LONGEST_SIDE
    }

    /// The cells that it means to enter next, in order.
    pub fn plan(&self) -> impl Iterator<Item = Pos> {
        self.plan.iter().map(|&(at, _)| at)
    }

    /// Has a plan ready for the run as it stands, unless there is no move to make.
    pub(crate) fn think(&mut self, run: &Run) {
        let Some(snake) = run
            .snake()
            .filter(|_| Self::takes(run.scenario()) && !run.status().is_over())
        else {
            return self.plan.clear();
        };
        if self.expected != Some((run.second(), snake.head())) || run.second() == 0 {
            *self = Self {
                expected: Some((run.second(), snake.head())),
                ..Self::default()
            };
        }
        if self.length != snake.length() {
            (self.length, self.moves_since_growth) = (snake.length(), 0);
        }
        let rounds = (self.moves_since_growth / run.grid().water_count().max(1)) as u32;
        if rounds >= ROUNDS_BEFORE_GIVING_UP {
            self.plan.clear();
        } else if run.second() == 0 {
            let ahead = run.neighbour(snake.head(), snake.heading());
            self.plan = [(ahead.unwrap_or(snake.head()), snake.heading())].into();
        } else if self.plan.is_empty() {
            let board = self.board.get_or_insert_with(|| KnownBoard::of(run));
            let body = Body::of(run, &board.chart);
            let cells = board.way_on(&body, WIDEST_MARGIN.checked_sub(rounds));
            self.plan = board.chart.moves(body.head(), &cells).collect();
            // With no way out, the game ends as it would for a player.
            self.plan
                .extend(cells.is_empty().then_some((snake.head(), snake.heading())));
        }
    }
}

impl KnownBoard {
    fn of(run: &Run) -> Self {
        let chart = WaterGraph::of(run);
        let has_rocks = run.grid().water_count() < run.grid().extent().area();
        let layouts = if has_rocks {
            Vec::new()
        } else {
            Lanes::all(run.grid().extent())
        };
        Self { chart, layouts }
    }

    fn way_on(&mut self, body: &Body, margin: Option<u32>) -> Vec<usize> {
        // A snake that keeps to one layout can always go on in it, so another is tried only if it keeps to none.
        if let Some(index) = self
            .layouts
            .iter()
            .position(|lanes| route::keeps_to(lanes, body))
        {
            self.layouts.swap(0, index);
            let lanes = &self.layouts[0];
            let way =
                route::best(lanes, body).unwrap_or_else(|| route::round_the_cycle(lanes, body));
            if !way.is_empty() {
                return way;
            }
        }
        let onto_lanes = self
            .layouts
            .iter()
            .find_map(|lanes| route::best(lanes, body));
        onto_lanes.unwrap_or_else(|| chase::way_on(&self.chart, body, margin))
    }
}

impl Pilot for Autopilot {
    fn next_move(&mut self, run: &Run) -> Option<Direction> {
        self.think(run);
        let (at, direction) = self.plan.pop_front()?;
        self.expected = Some((run.second() + 1, at));
        self.moves_since_growth += 1;
        Some(direction)
    }
}
