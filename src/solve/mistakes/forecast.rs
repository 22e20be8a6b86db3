//! What a mistaken program makes of a case.

#[cfg(feature = "desktop")]
use super::Mistake;
use super::Variant;
#[cfg(feature = "desktop")]
use crate::scenario::judge;
use crate::{
    run::{Run, RunSetup, trace::Frame},
    scenario::Scenario,
};

/// How a mistake shows in a program's reply. A failure is a crash or a time-out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sign {
    Answer(u64),
    AnswerOrFailure(u64),
    /// A time-out or a stack overflow depends on the language and the machine, but is likely enough to count as a failure.
    AnswerOrTimeOut(u64),
    AnswerOrStackOverflow(u64),
    AnswerOrCrash(u64),
    Hang,
    Crash,
    Failure,
    /// It leaves its loop after this second, and prints nothing, its clock or a stand-in such as -1.
    GivesUpAfter(u64),
    Above(u64),
    AnythingBut(u64),
    /// From some second on, the reply depends on the language or on chance.
    Anything,
}

/// A run that has been played to its end, to look for trouble in.
pub(super) struct Played<'a> {
    /// As the program was given it.
    pub(super) case: &'a Scenario,
    pub(super) run: &'a Run,
    /// What the program prints if it gets that far.
    pub(super) answer: u64,
}

pub(super) struct Trouble {
    pub(super) second: u64,
    pub(super) sign: Sign,
}

/// A mistaken run of one case.
#[derive(Clone)]
pub(crate) struct Forecast {
    #[cfg_attr(
        not(any(feature = "desktop", checker_page)),
        expect(dead_code, reason = "only share codes and the game read it")
    )]
    variants: Vec<Variant>,
    setup: RunSetup,
    sign: Sign,
    /// The second in which the program crashes, hangs or stops short, if it does.
    halts_at: Option<u64>,
    /// Whether the real program is known to have got past that second.
    has_played_on: bool,
}

impl Forecast {
    /// The run of a program that makes all of `variants`. Of several troubles, the first decides.
    pub(crate) fn of(variants: &[Variant], case: &Scenario) -> Self {
        let setup = variants
            .iter()
            .fold(RunSetup::new(case), |setup, variant| variant.vary(setup));
        let mut run = setup.start();
        let time = run.finish().time();
        let answer =
            time.saturating_add_signed(variants.iter().map(|variant| variant.miscount(&run)).sum());
        let played = Played {
            case,
            run: &run,
            answer,
        };
        match variants
            .iter()
            .filter_map(|variant| variant.trouble(&played))
            .min_by_key(|trouble| trouble.second)
        {
            Some(Trouble { second, sign }) => Self {
                variants: variants.to_vec(),
                setup,
                sign,
                halts_at: Some(second),
                has_played_on: false,
            },
            None => Self {
                variants: variants.to_vec(),
                setup,
                sign: Sign::Answer(answer),
                halts_at: (answer != time).then_some(time),
                has_played_on: false,
            },
        }
    }

    /// What a share code needs to make this forecast again, such as `halts search-order.0`.
    #[cfg(any(feature = "desktop", checker_page))]
    pub(crate) fn to_words(&self) -> String {
        let end = if self.has_played_on {
            "plays-on"
        } else {
            "halts"
        };
        self.variants
            .iter()
            .fold(end.into(), |words, variant| format!("{words} {variant}"))
    }

    /// `None` unless the words name what the coach could have found on `case`.
    #[cfg(feature = "desktop")]
    pub(crate) fn from_words(words: &[&str], case: &Scenario) -> Option<Self> {
        let (has_played_on, names) = match words {
            ["halts", names @ ..] => (false, names),
            ["plays-on", names @ ..] => (true, names),
            _ => return None,
        };
        let named =
            |name: &&str| Variant::all(case.game()).find(|variant| variant.to_string() == *name);
        let variants: Vec<Variant> = names.iter().map(named).collect::<Option<_>>()?;
        let is_known = match variants[..] {
            [_] => true,
            [first, second] => Variant::pairs(case.game()).contains(&[first, second]),
            _ => false,
        };
        (is_known && judge::is_legal(case))
            .then(|| Self::of(&variants, case).with_played_on(has_played_on))
    }

    /// The first of the mistakes that are made.
    #[cfg(feature = "desktop")]
    pub(crate) fn mistake(&self) -> Mistake {
        self.variants[0].mistake
    }

    pub(crate) fn sign(&self) -> Sign {
        self.sign
    }

    /// The same forecast, for a program that is known to have got past the second of its trouble, or not.
    pub(crate) fn with_played_on(self, has_played_on: bool) -> Self {
        Self {
            has_played_on,
            ..self
        }
    }

    /// Whether such a program is expected to get the case wrong.
    #[cfg(any(feature = "desktop", checker_page, test))]
    pub(crate) fn fails(&self, right: u64) -> bool {
        match self.sign {
            Sign::Answer(answer) | Sign::AnswerOrFailure(answer) | Sign::AnswerOrCrash(answer) => {
                answer != right
            }
            _ => true,
        }
    }

    /// What the program prints, if that is certain.
    pub(crate) fn answer(&self) -> Option<u64> {
        if let Sign::Answer(answer) = self.sign {
            Some(answer)
        } else {
            None
        }
    }

    #[cfg(feature = "desktop")]
    pub(crate) fn setup(&self) -> &RunSetup {
        &self.setup
    }

    pub(crate) fn halts_at(&self) -> Option<u64> {
        self.halts_at.filter(|_| !self.has_played_on)
    }

    /// The right run and this one, at the first second in which they differ.
    pub(crate) fn departure(&self, case: &Scenario) -> (u64, [Run; 2]) {
        let mut runs = [Run::new(case), self.setup.start()];
        let mut second = 0;
        while Some(second) != self.halts_at()
            && Frame::of(&runs[0]) == Frame::of(&runs[1])
            && !runs[0].status().is_over()
        {
            second += 1;
            runs.iter_mut().for_each(|run| run.seek(second));
        }
        (second, runs)
    }
}
