//! Names a mistake, or two, only when that accounts for every reply. A wrong name is worse than none.

use std::time::Duration;

use super::{
    Reply,
    cases::{self, Case},
    examiner::{Examiner, Observation, TimeLimit},
    hints,
    runner::Stop,
};
use crate::{
    scenario::{Board, Extent, Piece, Pos, Scenario},
    solve::mistakes::{Forecast, Mistake, Variant},
    support::slicing::checkpoint,
};

/// Small random cases on top of the aimed ones, to catch a second fault behind a known one.
const RANDOM_PROBES: usize = 32;
/// A suspect that only foretold some trouble or other must stand up to this many more.
const PROBES_FOR_VAGUE: usize = 120;
/// After this many time-outs, cases that are expected to hang are no longer run.
const ENOUGH_HANGS: usize = 3;
/// Fewer replies than this say too little for a pair.
const AMPLE_EVIDENCE: usize = 30;

/// One mistake or two that explain every reply.
#[derive(Clone)]
pub(super) struct Diagnosis {
    pub(super) mistakes: Vec<Mistake>,
    /// Their run of the failing case.
    pub(super) forecast: Forecast,
}

/// How well some mistakes, made together, explain the evidence.
#[derive(Clone)]
struct Suspect {
    variants: Vec<Variant>,
    /// Their run of the failing case.
    forecast: Forecast,
    /// The replies that have been weighed.
    weighed: usize,
    is_ruled_out: bool,
    /// The cases on which it foretold trouble of no particular kind, and those of them that failed.
    vague: usize,
    vague_failures: usize,
}

impl Suspect {
    /// `None` if the mistakes do not explain the failing case.
    fn of(variants: &[Variant], failing: &Observation) -> Option<Self> {
        let forecast = Forecast::of(variants, &failing.case.scenario);
        let suspect = Self {
            variants: variants.to_vec(),
            forecast,
            weighed: 0,
            is_ruled_out: false,
            vague: 0,
            vague_failures: 0,
        };
        suspect.forecast.fits(&failing.reply).then_some(suspect)
    }

    fn mistakes(&self) -> Vec<Mistake> {
        self.variants
            .iter()
            .map(|variant| variant.mistake)
            .collect()
    }

    /// Goes through the evidence that is new to it, and says whether it explains it all.
    async fn weigh(&mut self, evidence: &[Observation]) -> bool {
        while !self.is_ruled_out
            && let Some(observation) = evidence.get(self.weighed)
        {
            checkpoint().await;
            let forecast = Forecast::of(&self.variants, &observation.case.scenario);
            self.weighed += 1;
            self.is_ruled_out = !forecast.fits(&observation.reply);
            self.vague += usize::from(forecast.is_vague());
            self.vague_failures += usize::from(forecast.is_vague() && observation.is_wrong());
        }
        !self.is_ruled_out
    }

    /// A vague forecast fits anything, so it convinces only if the trouble keeps coming true.
    fn is_convincing(&self) -> bool {
        !self.forecast.is_vague()
            || self.vague_failures >= 3 && 2 * self.vague_failures >= self.vague
    }
}

/// The suspects that explain all the evidence.
async fn standing(suspects: &mut [Suspect], evidence: &[Observation]) -> Vec<Suspect> {
    let mut standing = Vec::new();
    for suspect in suspects {
        if suspect.weigh(evidence).await {
            standing.push(suspect.clone());
        }
    }
    standing
}

/// Also returns the replies that it went by.
pub(super) async fn diagnose(
    examiner: &mut Examiner<'_>,
    failing: &Observation,
) -> Result<(Option<Diagnosis>, Vec<Observation>), Stop> {
    let game = failing.case.scenario.game();
    let mut singles: Vec<Suspect> = Variant::all(game)
        .filter_map(|variant| Suspect::of(&[variant], failing))
        .collect();
    let random =
        |seed, count| (0..count).map(move |index| cases::random(game, seed, index, count * 3 / 2));
    let known = cases::extreme(game)
        .into_iter()
        .filter_map(|case| examiner.remembered(Case::new(case)));
    let (known, mut evidence) = (known.collect::<Vec<_>>(), Vec::new());
    gather(
        examiner,
        cases::aimed(game)
            .into_iter()
            .chain(random(0, RANDOM_PROBES)),
        &mut singles,
        &mut evidence,
    )
    .await?;
    if agreed(standing(&mut singles, &evidence).await)
        .is_some_and(|suspect| suspect.forecast.is_vague())
    {
        gather(
            examiner,
            random(1, PROBES_FOR_VAGUE),
            &mut singles,
            &mut evidence,
        )
        .await?;
    }
    evidence.extend(known.into_iter().filter(|known| !known.reply.is_unjudged()));
    // Many faults give one answer to every case, as a shark of size 1 does.
    if hints::is_constant(&evidence) {
        return Ok((None, evidence));
    }
    let mut exact = standing(&mut singles, &evidence).await;
    let is_known_in_part = !exact.is_empty();
    for mistake in [Mistake::LateVisited, Mistake::SearchPerFish] {
        if singles
            .iter()
            .any(|suspect| suspect.mistakes() == [mistake])
            && !is_shown_by_experiment(examiner, mistake).await?
        {
            exact.retain(|suspect| suspect.mistakes() != [mistake]);
            singles.retain(|suspect| suspect.mistakes() != [mistake]);
        }
    }
    exact.retain(Suspect::is_convincing);
    let is_ample = evidence.len() >= AMPLE_EVIDENCE;
    if exact.is_empty() && is_ample && !(is_known_in_part && failing.reply.is_endless()) {
        let mut pairs: Vec<Suspect> = Variant::pairs(game)
            .iter()
            .filter_map(|pair| Suspect::of(pair, failing))
            .collect();
        exact = standing(&mut pairs, &evidence).await;
    }
    let diagnosis = agreed(exact).map(|suspect| Diagnosis {
        mistakes: suspect.mistakes(),
        forecast: suspect.forecast.given(&failing.reply),
    });
    Ok((diagnosis, evidence))
}

/// Adds the replies to `probes` to the evidence.
async fn gather(
    examiner: &mut Examiner<'_>,
    probes: impl Iterator<Item = Scenario>,
    singles: &mut [Suspect],
    evidence: &mut Vec<Observation>,
) -> Result<(), Stop> {
    let mut probes: Vec<Case> = probes.map(Case::new).collect();
    while !probes.is_empty() {
        let hangs = evidence
            .iter()
            .filter(|observation| observation.reply.is_endless())
            .count();
        if hangs >= ENOUGH_HANGS {
            let suspects = standing(singles, evidence).await;
            let may_hang = |case: &Case| {
                suspects.iter().all(|suspect| {
                    Forecast::of(&suspect.variants, &case.scenario).fits(&Reply::TimedOut)
                })
            };
            probes.retain(|case| !may_hang(case));
        }
        let observed = examiner.ask(&probes, TimeLimit::Usual).await?;
        probes.drain(..observed.len());
        evidence.extend(
            observed
                .into_iter()
                .filter(|observed| !observed.reply.is_unjudged()),
        );
    }
    Ok(())
}

/// The suspect, if all that are left are the same mistakes.
fn agreed(mut suspects: Vec<Suspect>) -> Option<Suspect> {
    // A mistake that foretold the very number beats one that only foretold trouble.
    if suspects
        .iter()
        .any(|suspect| suspect.forecast.answer().is_some())
    {
        suspects.retain(|suspect| suspect.forecast.answer().is_some());
    }
    let is_agreed = suspects
        .windows(2)
        .all(|pair| pair[0].mistakes() == pair[1].mistakes());
    suspects.into_iter().next().filter(|_| is_agreed)
}

/// Any slow program fits the two mistakes of speed, so each must show itself on a board of its own.
async fn is_shown_by_experiment(examiner: &Examiner<'_>, mistake: Mistake) -> Result<bool, Stop> {
    if mistake == Mistake::LateVisited {
        let open_water = Case::new(board_of(|at| match (at.row(), at.column()) {
            (1, 1) => Piece::Shark,
            (20, 20) => Piece::Fish(1),
            _ => Piece::Water,
        }));
        return Ok(examiner
            .run_alone(&open_water.input, TimeLimit::Usual)
            .await?
            .reply
            .number()
            .is_none());
    }
    // The same meals, with the fish behind a wall edible or not. Only a search for each fish takes longer over edible ones.
    let mut times = [Duration::MAX; 2];
    for (time, size) in [(0, 1), (1, 6), (0, 1), (1, 6)] {
        let case = Case::new(board_of(|at| match (at.row(), at.column()) {
            (1, 1) => Piece::Shark,
            (1, 2..=14) => Piece::Fish(1),
            (..=10, _) => Piece::Water,
            (11, _) => Piece::Fish(6),
            _ => Piece::Fish(size),
        }));
        times[time] = times[time].min(
            examiner
                .run_alone(&case.input, TimeLimit::Usual)
                .await?
                .time,
        );
    }
    Ok(times[0] > 2 * times[1] + Duration::from_millis(50))
}

fn board_of(piece: impl Fn(Pos) -> Piece) -> Scenario {
    let extent = Extent::square(20);
    Scenario::new(Board::new(
        extent,
        extent.positions().map(|at| (at, piece(at))).collect(),
    ))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        check::{Attempt, Progress, Request, Runner, Running, Stage, Start, check},
        run::Run,
        scenario::Game,
        sim::TickEvent,
        support::{slicing::finish, text::Language},
    };

    const TIME_FOR_A_CELL: Duration = Duration::from_micros(2);

    /// A right shark whose time is worked out, not measured. It holds the number of searches that follow a meal.
    struct SlowShark(fn(&Run) -> usize);

    impl SlowShark {
        fn attempt(&self, input: &str, limit: Duration) -> Attempt {
            let mut run = Run::new(&Scenario::parse(input).unwrap());
            let mut searches = 0;
            while run.step() {
                let is_meal = |event| matches!(event, &TickEvent::AteFish { .. });
                if run.status().events().iter().any(is_meal) {
                    searches += self.0(&run);
                }
            }
            let time = TIME_FOR_A_CELL * (searches * run.grid().extent().area()) as u32;
            let reply = if time > limit {
                Reply::TimedOut
            } else {
                Reply::Printed(run.second().to_string())
            };
            let time = time.min(limit);
            Attempt {
                reply,
                time,
                printed_bytes: 0,
                megabytes: 0,
                output: String::new(),
                log: String::new(),
            }
        }
    }

    impl Runner for SlowShark {
        fn run<'a>(&'a self, inputs: &'a [&'a str], limit: Duration, _: Start) -> Running<'a> {
            let attempts = inputs.iter().map(move |input| self.attempt(input, limit));
            Box::pin(async { Ok(attempts.collect()) })
        }

        fn jobs(&self) -> usize {
            1
        }

        fn has_warm_workers(&self) -> bool {
            false
        }

        fn time_limit(&self, _: Game) -> Duration {
            Duration::from_secs(2)
        }
    }

    impl Progress for SlowShark {
        fn begin(&self, _: Stage, _: Option<usize>) {}
        fn ran_cases(&self, _: usize) {}
    }

    #[test]
    fn a_search_for_each_fish_is_named_and_other_slowness_is_not() {
        let for_each_fish = SlowShark(|run| {
            let size = run.shark().unwrap().size();
            run.grid().all_fish().filter(|fish| fish.1 < size).count()
        });
        let late_in_the_run = SlowShark(|run| if run.second() > 50 { 200 } else { 1 });
        for (program, words) in [
            (for_each_fish, "Mistake: search-per-fish"),
            (late_in_the_run, "No known mistake"),
        ] {
            let request = Request {
                game: Some(Game::Shark),
                random_cases: 20,
                ..Request::default()
            };
            let report = finish(check(&program, request, &program)).unwrap();
            let said = report.describe(None).say(Language::English);
            assert!(
                said.contains(words) && said.starts_with("Time-out"),
                "{said}"
            );
        }
    }
}
