//! A run to show beside the right one.

use super::{followed::FollowedRun, mistakes::Forecast};
#[cfg(feature = "desktop")]
use crate::run::RunSetup;
use crate::scenario::Scenario;

#[derive(Clone)]
pub(crate) enum WrongRun {
    /// That of one or two known mistakes.
    Mistaken(Forecast),
    /// A program's own, with the code of its key line. A share code leaves that out.
    Followed(
        FollowedRun,
        #[cfg_attr(
            checker_page,
            expect(dead_code, reason = "the checker only links to runs")
        )]
        Option<String>,
    ),
}

impl WrongRun {
    pub(crate) fn parting_second(&self, case: &Scenario) -> u64 {
        match self {
            Self::Mistaken(forecast) => forecast.departure(case).0,
            Self::Followed(followed, _) => followed.parting_second(),
        }
    }

    /// The run, and the second at which it is halted.
    #[cfg(feature = "desktop")]
    pub(crate) fn replay(&self) -> (RunSetup, Option<u64>) {
        match self {
            Self::Mistaken(forecast) => (forecast.setup().clone(), forecast.halts_at()),
            Self::Followed(followed, _) => {
                let (setup, end) = followed.replay();
                (setup, Some(end))
            }
        }
    }

    /// The same mistakes on another case, if they can be made there. A program's own steps belong to one case.
    #[cfg(feature = "desktop")]
    pub(crate) fn on(&self, case: &Scenario) -> Option<Self> {
        let words = matches!(self, Self::Mistaken(_)).then(|| self.to_words())?;
        Self::from_words(&Vec::from_iter(words.split(' ')), case)
    }

    /// What a share code needs to make it again.
    pub(crate) fn to_words(&self) -> String {
        match self {
            Self::Mistaken(forecast) => forecast.to_words(),
            Self::Followed(followed, _) => format!("followed {}", followed.to_words()),
        }
    }

    #[cfg(feature = "desktop")]
    pub(crate) fn from_words(words: &[&str], case: &Scenario) -> Option<Self> {
        Some(match words {
            ["followed", words @ ..] => Self::Followed(FollowedRun::from_words(words, case)?, None),
            _ => Self::Mistaken(Forecast::from_words(words, case)?),
        })
    }
}
