//! The known mistakes.
//!
//! A mistake changes the real simulation (a rule, the scenario, the shark's planner or a small
//! added system), or it lets the run be and makes trouble in it, such as a crash. Both kinds combine.

mod forecast;
mod layers;
mod shark;
mod shark_troubles;
mod snake;
mod snake_troubles;

use std::fmt;

pub(crate) use forecast::{Forecast, Sign};
use forecast::{Played, Trouble};
use include_dir::{Dir, include_dir};
#[cfg(feature = "desktop")]
pub(super) use snake::body_ignored;

#[cfg(feature = "desktop")]
use crate::support::slicing::checkpoint;
#[cfg(not(game_page))]
use crate::support::text::text;
use crate::{
    run::{Run, RunSetup},
    scenario::{Direction, Game, Scenario},
    support::{Named, named_enum, text::Phrase},
};

named_enum! {
    pub(crate) enum Mistake {
        NineStays = "nine-stays",
        NineTravels = "nine-travels",
        SearchOrder = "search-order",
        UnreachableFish = "unreachable-fish",
        Manhattan = "manhattan",
        LateVisited = "late-visited",
        CountKept = "count-kept",
        StartsSmall = "starts-small",
        SmallestFirst = "smallest-first",
        EqualBlocks = "equal-blocks",
        LeftFirst = "left-first",
        InfinitySmall = "infinity-small",
        TieIncomplete = "tie-incomplete",
        SearchPerFish = "search-per-fish",
        LayerTooFar = "layer-too-far",
        WrittenOff = "written-off",
        FirstColumnMissed = "first-column-missed",
        GrowsLate = "grows-late",
        AppleStays = "apple-stays",
        TailFirst = "tail-first",
        TailGuessed = "tail-guessed",
        ApplesShifted = "apples-shifted",
        NegativeHeading = "negative-heading",
        TurnGaps = "turn-gaps",
        PastLastTurn = "past-last-turn",
        StartUnmarked = "start-unmarked",
        TurnsEarly = "turns-early",
        SecondShort = "second-short",
        SwappedAxes = "swapped-axes",
        StopsAtLastTurn = "stops-at-last-turn",
        RecursionDeep = "recursion-deep",
        ClockFromOne = "clock-from-one",
        TableShort = "table-short",
        BodyIgnored = "body-ignored",
        ClockCapped = "clock-capped",
    }
}

static BOARDS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/mistakes");

/// The orders in which four neighbours can be looked at.
const NEIGHBOUR_ORDERS: usize = 24;
/// This many of a mistake's forms, the first ones, are the usual ones.
const USUAL_FORMS: usize = 4;

/// The first few are the ones that people use most.
fn neighbour_order(index: usize) -> [Direction; 4] {
    let mut unused = vec![
        Direction::Up,
        Direction::Left,
        Direction::Right,
        Direction::Down,
    ];
    [index / 6, index % 3, index / 3 % 2, 0].map(|pick| unused.remove(pick))
}

impl Mistake {
    pub(crate) fn of(game: Game) -> impl Iterator<Item = Self> {
        Self::ALL
            .iter()
            .copied()
            .filter(move |mistake| mistake.game() == game)
    }

    fn game(self) -> Game {
        use Mistake::*;
        match self {
            NineStays | NineTravels | SearchOrder | UnreachableFish | Manhattan | LateVisited
            | CountKept | StartsSmall | SmallestFirst | EqualBlocks | LeftFirst | InfinitySmall
            | TieIncomplete | SearchPerFish | LayerTooFar | WrittenOff | FirstColumnMissed
            | GrowsLate => Game::Shark,
            AppleStays | TailFirst | TailGuessed | ApplesShifted | NegativeHeading | TurnGaps
            | PastLastTurn | StartUnmarked | TurnsEarly | SecondShort | SwappedAxes
            | StopsAtLastTurn | RecursionDeep | ClockFromOne | TableShort | BodyIgnored
            | ClockCapped => Game::Snake,
        }
    }

    /// The number of ways in which people make it. Form 0 is the usual one.
    fn forms(self) -> usize {
        match self {
            Self::NineStays => shark::NINE_EFFECTS.len(),
            Self::NineTravels => 3,
            Self::InfinitySmall => shark::INFINITIES.len(),
            Self::TieIncomplete => 2 * NEIGHBOUR_ORDERS + 1,
            Self::SearchOrder | Self::TailGuessed => NEIGHBOUR_ORDERS,
            Self::NegativeHeading => snake_troubles::HEADING_TABLES.len(),
            Self::LayerTooFar => 1 + layers::CREEPS.len(),
            Self::ClockCapped => snake_troubles::CAPS.len(),
            Self::ClockFromOne => 4,
            Self::UnreachableFish
            | Self::SmallestFirst
            | Self::StopsAtLastTurn
            | Self::TableShort => 2,
            _ => 1,
        }
    }

    /// What a program with this mistake does on a case that judge text can hold.
    #[cfg(any(feature = "desktop", test))]
    pub(crate) fn forecast(self, form: usize, case: &Scenario) -> Forecast {
        Forecast::of(
            &[Variant {
                mistake: self,
                form,
            }],
            case,
        )
    }

    /// The mistakes whose usual form fails the case.
    #[cfg(feature = "desktop")]
    pub(crate) async fn exposed_by(case: &Scenario) -> Vec<Self> {
        let right = Run::new(case).finish_in_slices().await.time();
        let mut exposed = Vec::new();
        for mistake in Self::of(case.game()) {
            checkpoint().await;
            exposed.extend(mistake.forecast(0, case).fails(right).then_some(mistake));
        }
        exposed
    }

    /// That of its board in the gallery.
    pub(crate) fn title(self) -> Phrase {
        let file = BOARDS.get_file(format!("{self}.toml"));
        let board = file.and_then(|file| Scenario::parse(file.contents_utf8()?).ok());
        let title = board.and_then(|board| board.notes().title.text());
        title.expect("a test reads each mistake's title")
    }

    #[cfg(not(game_page))]
    pub(crate) fn id_and_title(self) -> Phrase {
        text!("id-and-title", id = self.name(), title = self.title())
    }

    /// Two sentences: what goes wrong, and what to do.
    pub(crate) fn explanation(self) -> Phrase {
        Phrase::of("mistake", self.name())
    }

    /// A shark has one planner, so two of these cannot be combined.
    fn replaces_planner(self) -> bool {
        use Mistake::*;
        matches!(
            self,
            SearchOrder
                | Manhattan
                | SmallestFirst
                | InfinitySmall
                | TieIncomplete
                | LayerTooFar
                | WrittenOff
        )
    }
}

/// One way of making one mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Variant {
    pub(crate) mistake: Mistake,
    form: usize,
}

/// Share codes hold this, so a form keeps its number for good.
impl fmt::Display for Variant {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}.{}", self.mistake, self.form)
    }
}

impl Variant {
    pub(crate) fn all(game: Game) -> impl Iterator<Item = Self> {
        Mistake::of(game)
            .flat_map(|mistake| (0..mistake.forms()).map(move |form| Self { mistake, form }))
            .filter(|variant| !variant.acts_as_left_first())
    }

    /// A search that looks left and down first, and then wants both a smaller row and a smaller column, ends on
    /// the top fish of the leftmost column. None of our cases tells that from `left-first`, whose advice mends it too.
    fn acts_as_left_first(self) -> bool {
        self.mistake == Mistake::TieIncomplete
            && self.form % 2 == 1
            && matches!(
                neighbour_order(self.form / 2),
                [Direction::Left, Direction::Down, ..] | [Direction::Down, Direction::Left, ..]
            )
    }

    pub(crate) fn is_usual(self) -> bool {
        self.form < USUAL_FORMS
    }

    /// Every two that can be made together, and that say enough to be told from an unknown fault.
    pub(crate) fn pairs(game: Game) -> Vec<[Self; 2]> {
        use Mistake::*;
        let is_exact = |variant: &Self| match variant.mistake {
            TailGuessed | NegativeHeading | FirstColumnMissed | SearchPerFish | StartsSmall => {
                false
            }
            UnreachableFish | LayerTooFar => variant.form == 0,
            ClockCapped => variant.form < 3,
            _ => variant.is_usual(),
        };
        let all: Vec<Self> = Self::all(game).filter(is_exact).collect();
        let pairs = all.iter().enumerate().flat_map(|(index, &first)| {
            all[index + 1..].iter().map(move |&second| [first, second])
        });
        pairs
            .filter(|[a, b]| {
                a.mistake != b.mistake
                    && !(a.mistake.replaces_planner() && b.mistake.replaces_planner())
            })
            .collect()
    }

    /// The run as a program with this mistake plays it.
    fn vary(self, setup: RunSetup) -> RunSetup {
        use Mistake::*;
        let form = self.form;
        match self.mistake {
            NineStays => shark::nine_stays(setup, shark::NINE_EFFECTS[form]),
            SearchOrder => shark::search_order(setup, neighbour_order(form)),
            Manhattan => shark::manhattan(setup),
            CountKept => shark::count_kept(setup),
            StartsSmall => shark::starts_small(setup),
            SmallestFirst => shark::smallest_first(setup, form == 0),
            EqualBlocks => shark::equal_blocks(setup),
            LeftFirst => shark::left_first(setup),
            InfinitySmall => shark::infinity_small(setup, &shark::INFINITIES[form]),
            TieIncomplete if form == 2 * NEIGHBOUR_ORDERS => shark::last_of_top_row(setup),
            TieIncomplete if form.is_multiple_of(2) => {
                shark::row_alone(setup, neighbour_order(form / 2))
            }
            TieIncomplete => shark::row_and_column_at_once(setup, neighbour_order(form / 2)),
            LayerTooFar if form == 0 => layers::one_too_far(setup),
            LayerTooFar => layers::creeping(setup, layers::CREEPS[form - 1]),
            GrowsLate => shark::grows_late(setup),
            BodyIgnored => snake::body_ignored(setup),
            WrittenOff => shark::written_off(setup),
            AppleStays => snake::apple_stays(setup),
            TailFirst => snake::tail_first(setup),
            TailGuessed => snake::tail_guessed(setup, neighbour_order(form)),
            ApplesShifted => snake::apples_shifted(setup),
            TurnGaps => snake::turn_gaps(setup),
            StartUnmarked => snake::start_unmarked(setup),
            TurnsEarly => snake::turns_early(setup),
            SwappedAxes => snake::swapped_axes(setup),
            ClockFromOne => snake::clock_from_one(setup, form % 2 == 1),
            NineTravels | UnreachableFish | LateVisited | SearchPerFish | FirstColumnMissed
            | NegativeHeading | PastLastTurn | SecondShort | StopsAtLastTurn | RecursionDeep
            | TableShort | ClockCapped => setup,
        }
    }

    /// What the program adds to the run's time when it prints it.
    fn miscount(self, run: &Run) -> i64 {
        match self.mistake {
            Mistake::SecondShort => -1,
            Mistake::LayerTooFar if self.form > 0 => layers::CREEPS[self.form - 1].miscount(run),
            Mistake::ClockFromOne if self.form >= 2 => 1,
            _ => 0,
        }
    }

    /// Where the program stops playing the run and does something else.
    fn trouble(self, played: &Played) -> Option<Trouble> {
        use Mistake::*;
        let form = self.form;
        match self.mistake {
            NineTravels => shark_troubles::nine_travels(played, form),
            UnreachableFish => shark_troubles::unreachable_fish(played, form == 0),
            LateVisited => shark_troubles::late_visited(played),
            SearchPerFish => shark_troubles::search_per_fish(played),
            FirstColumnMissed => shark_troubles::first_column_missed(played),
            TailGuessed => snake_troubles::tail_lost(played),
            ApplesShifted => snake_troubles::apple_off_board(played),
            NegativeHeading => {
                snake_troubles::negative_heading(played, snake_troubles::HEADING_TABLES[form])
            }
            PastLastTurn => snake_troubles::past_last_turn(played),
            StopsAtLastTurn => snake_troubles::stops_at_last_turn(played, form as u64),
            RecursionDeep => snake_troubles::recursion_deep(played),
            TableShort if form == 0 => snake_troubles::turn_table_short(played),
            TableShort => snake_troubles::board_table_short(played),
            ClockCapped => snake_troubles::clock_capped(played, snake_troubles::CAPS[form]),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Cases that were worked out from programs which make each mistake.
    #[test]
    fn each_mistake_gives_the_answer_that_its_programs_give() {
        for (mistake, case, theirs) in [
            (Mistake::StopsAtLastTurn, "2/0/1/1 D", 1),
            (Mistake::TieIncomplete, "3/0 0 2/3 9 0/1 0 1", 8),
            (
                Mistake::TieIncomplete,
                "4/0 1 6 0/1 0 6 0/0 1 1 6/1 9 0 0",
                11,
            ),
            (Mistake::ClockFromOne, "2/0/1/2 D", 3),
            (Mistake::LayerTooFar, "2/0 1/9 1", 3),
            (Mistake::WrittenOff, "3/1 0 3/3 3 0/1 9 1", 3),
        ] {
            let case = Scenario::parse(&case.replace('/', "\n")).unwrap();
            assert_ne!(Run::new(&case).finish().time(), theirs);
            assert!(
                (0..mistake.forms())
                    .any(|form| mistake.forecast(form, &case).answer() == Some(theirs)),
                "{mistake}"
            );
        }
    }

    #[test]
    fn the_sweep_through_the_command_lists_every_form() {
        let line =
            |mistake: &Mistake| format!("{} {mistake} {}\n", mistake.game(), mistake.forms());
        let listed = include_str!("../../../tests/programs/forms.txt").replace('\r', "");
        assert_eq!(listed, String::from_iter(Mistake::ALL.iter().map(line)));
    }

    #[test]
    fn every_order_of_neighbours_is_tried_once() {
        let orders: std::collections::BTreeSet<_> =
            (0..NEIGHBOUR_ORDERS).map(neighbour_order).collect();
        assert_eq!(orders.len(), NEIGHBOUR_ORDERS);
    }

    #[test]
    fn every_pair_can_be_played_to_its_end() {
        for game in [Game::Shark, Game::Snake] {
            let case = crate::solve::generate::case(game, 1, Some(5));
            let answers: Vec<_> = Variant::pairs(game)
                .iter()
                .filter_map(|pair| Forecast::of(pair, &case).answer())
                .collect();
            assert!(answers.len() > 100 && answers.iter().any(|answer| *answer != answers[0]));
        }
    }
}
