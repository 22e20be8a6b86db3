//! The known mistakes, and what each makes of a case.
//!
//! Each is the real simulation with one thing changed: a rule, the scenario, the
//! answer, the source of the shark's intent, or a small added system.

mod shark;
mod snake;

use super::Reply;
use crate::{
    run::{Run, RunSetup, trace::Frame},
    scenario::{Game, Named, Scenario, named_enum},
    slicing::checkpoint,
    text::Phrase,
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
    }
}

impl Mistake {
    pub(crate) fn of(game: Game) -> impl Iterator<Item = Self> {
        let belongs_to = |mistake| {
            if mistake < Self::AppleStays {
                Game::Shark
            } else {
                Game::Snake
            }
        };
        Self::ALL
            .iter()
            .copied()
            .filter(move |&mistake| belongs_to(mistake) == game)
    }

    /// The number of ways in which people make it. Form 0 is the usual one.
    pub(super) fn forms(self) -> usize {
        match self {
            Self::NineStays => shark::NINE_EFFECTS.len(),
            Self::NineTravels => 3,
            Self::UnreachableFish | Self::SmallestFirst => 2,
            Self::TailGuessed => snake::NEIGHBOUR_ORDERS,
            Self::NegativeHeading => snake::HEADING_TABLES.len(),
            _ => 1,
        }
    }

    /// What a program with this mistake does on a case that judge text can hold.
    pub(crate) fn forecast(self, form: usize, case: &Scenario) -> Forecast {
        match self {
            Self::NineStays => shark::nine_stays(case, shark::NINE_EFFECTS[form]),
            Self::NineTravels => shark::nine_travels(case, form),
            Self::SearchOrder => shark::search_order(case),
            Self::UnreachableFish => shark::unreachable_fish(case, form == 0),
            Self::Manhattan => shark::manhattan(case),
            Self::LateVisited => shark::late_visited(case),
            Self::CountKept => shark::count_kept(case),
            Self::StartsSmall => shark::starts_small(case),
            Self::SmallestFirst => shark::smallest_first(case, form == 0),
            Self::EqualBlocks => shark::equal_blocks(case),
            Self::LeftFirst => shark::left_first(case),
            Self::AppleStays => snake::apple_stays(case),
            Self::TailFirst => snake::tail_first(case),
            Self::TailGuessed => snake::tail_guessed(case, form),
            Self::ApplesShifted => snake::apples_shifted(case),
            Self::NegativeHeading => snake::negative_heading(case, snake::HEADING_TABLES[form]),
            Self::TurnGaps => snake::turn_gaps(case),
            Self::PastLastTurn => snake::past_last_turn(case),
            Self::StartUnmarked => snake::start_unmarked(case),
            Self::TurnsEarly => snake::turns_early(case),
            Self::SecondShort => snake::second_short(case),
            Self::SwappedAxes => snake::swapped_axes(case),
        }
    }

    /// The mistakes whose usual form fails the case.
    pub(crate) async fn exposed_by(case: &Scenario) -> Vec<Self> {
        let right = Run::new(case).finish_in_slices().await.time();
        let mut exposed = Vec::new();
        for mistake in Self::of(case.game()) {
            checkpoint().await;
            let fails = match mistake.forecast(0, case).sign {
                Sign::Answer(answer) | Sign::AnswerOrFailure(answer) => answer != right,
                Sign::Hang
                | Sign::Failure
                | Sign::Above(_)
                | Sign::AnythingBut(_)
                | Sign::Anything => true,
            };
            exposed.extend(fails.then_some(mistake));
        }
        exposed
    }

    /// Two sentences: what goes wrong, and what to do.
    pub(crate) fn explanation(self) -> Phrase {
        Phrase::of("mistake", self.name())
    }
}

/// How a mistake shows in a program's reply. A failure is a crash or a time-out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Sign {
    Answer(u64),
    AnswerOrFailure(u64),
    Hang,
    Failure,
    Above(u64),
    AnythingBut(u64),
    /// From some second on, the reply depends on the language or on chance.
    Anything,
}

/// A mistaken run of one case.
#[derive(Clone)]
pub(crate) struct Forecast {
    setup: RunSetup,
    sign: Sign,
    /// The second in which the program crashes, hangs or stops short, if it does.
    halts_at: Option<u64>,
}

impl Forecast {
    /// The program plays `setup` to the end and prints its time.
    fn playing(setup: RunSetup) -> Self {
        Self {
            sign: Sign::Answer(setup.start().finish().time()),
            setup,
            halts_at: None,
        }
    }

    fn of(scenario: &Scenario) -> Self {
        Self::playing(RunSetup::new(scenario))
    }

    /// The program plays `case` rightly, until `trouble` names a second and what comes of it.
    fn halting(case: &Scenario, trouble: Option<(u64, Sign)>) -> Self {
        match trouble {
            Some((second, sign)) => Self {
                setup: RunSetup::new(case),
                sign,
                halts_at: Some(second),
            },
            None => Self::of(case),
        }
    }

    pub(super) fn fits(&self, reply: &Reply) -> bool {
        let failed = matches!(reply, Reply::Crashed { .. } | Reply::TimedOut);
        match self.sign {
            Sign::Answer(answer) => reply.is(answer),
            Sign::AnswerOrFailure(answer) => reply.is(answer) || failed,
            Sign::Hang => *reply == Reply::TimedOut,
            Sign::Failure => failed,
            Sign::Above(answer) => reply.number().is_some_and(|number| number > answer as i64),
            Sign::AnythingBut(answer) => !reply.is(answer),
            Sign::Anything => true,
        }
    }

    /// Whether any reply at all would fit.
    pub(super) fn is_vague(&self) -> bool {
        self.sign == Sign::Anything
    }

    pub(super) fn answer(&self) -> Option<u64> {
        if let Sign::Answer(answer) = self.sign {
            Some(answer)
        } else {
            None
        }
    }

    pub(crate) fn setup(&self) -> &RunSetup {
        &self.setup
    }

    pub(crate) fn halts_at(&self) -> Option<u64> {
        self.halts_at
    }

    /// The right run and this one, at the first second in which they differ.
    pub(crate) fn departure(&self, case: &Scenario) -> (u64, [Run; 2]) {
        let mut runs = [Run::new(case), self.setup.start()];
        let mut second = 0;
        while Some(second) != self.halts_at
            && Frame::of(&runs[0]) == Frame::of(&runs[1])
            && !runs[0].status().is_over()
        {
            second += 1;
            runs.iter_mut().for_each(|run| run.seek(second));
        }
        (second, runs)
    }
}
