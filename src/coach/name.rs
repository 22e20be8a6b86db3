//! Names a mistake only when it accounts for every reply.

use super::{
    Forecast, Mistake, Reply, Stop,
    examiner::{Case, Examiner},
    mistakes::Variant,
};

/// Small random cases on top of the aimed ones, to catch a second fault behind a known one.
pub(super) const RANDOM_PROBES: u64 = 24;
/// After this many time-outs, cases that are expected to hang are no longer run.
const ENOUGH_HANGS: usize = 3;

/// One way of making one mistake.
struct Suspect {
    mistake: Mistake,
    variant: Variant,
    /// Its run of the shrunk case.
    forecast: Forecast,
    /// The probes on which it foretold trouble of no particular kind, and those of them that failed.
    vague: usize,
    vague_failures: usize,
}

impl Suspect {
    /// A vague forecast fits anything, so it convinces only if the trouble keeps coming true.
    fn is_convincing(&self) -> bool {
        !self.forecast.is_vague()
            || self.vague_failures >= 2 && 3 * self.vague_failures >= self.vague
    }
}

pub(super) fn diagnose(
    examiner: &Examiner,
    failing: &Case,
    reply: &Reply,
    probes: &[Case],
) -> Result<Option<(Mistake, Forecast)>, Stop> {
    let mut suspects: Vec<Suspect> = Variant::all(failing.scenario.game())
        .map(|variant| Suspect {
            mistake: variant.mistake,
            variant,
            forecast: Forecast::of(&[variant], &failing.scenario),
            vague: 0,
            vague_failures: 0,
        })
        .filter(|suspect| suspect.forecast.fits(reply))
        .collect();

    let mut hangs = 0;
    for batch in probes.chunks(Examiner::workers()) {
        let forecast =
            |suspect: &Suspect, case: &Case| Forecast::of(&[suspect.variant], &case.scenario);
        let is_worth_running = |case: &&Case| {
            let may_hang = |suspect| forecast(suspect, case).fits(&Reply::TimedOut);
            !suspects.is_empty() && (hangs < ENOUGH_HANGS || !suspects.iter().all(may_hang))
        };
        let cases: Vec<&Case> = batch.iter().filter(is_worth_running).collect();
        for (case, reply) in cases.iter().zip(examiner.ask_all(&cases)?) {
            hangs += usize::from(reply == Reply::TimedOut);
            suspects.retain_mut(|suspect| {
                let forecast = forecast(suspect, case);
                suspect.vague += usize::from(forecast.is_vague());
                suspect.vague_failures +=
                    usize::from(forecast.is_vague() && !reply.is(case.answer));
                forecast.fits(&reply)
            });
        }
    }

    suspects.retain(Suspect::is_convincing);
    // A mistake that foretold the very number beats one that only foretold trouble.
    if suspects
        .iter()
        .any(|suspect| suspect.forecast.answer().is_some())
    {
        suspects.retain(|suspect| suspect.forecast.answer().is_some());
    }
    let agreed = suspects
        .windows(2)
        .all(|pair| pair[0].mistake == pair[1].mistake);
    Ok(suspects
        .into_iter()
        .next()
        .filter(|_| agreed)
        .map(|suspect| (suspect.mistake, suspect.forecast.given(reply))))
}
