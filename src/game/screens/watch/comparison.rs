//! The words that go with a wrong run beside the right one.

use bevy::prelude::*;

use crate::{
    game::{
        navigation::WatchMode,
        ui::{Element, column, widgets::quoted_line},
    },
    solve::{mistakes::Sign, wrong_run::WrongRun},
    support::{
        Named,
        text::{Phrase, text},
    },
};

/// They are put together once, as that takes a run.
#[derive(Component)]
pub(super) struct Comparison {
    pub(super) title: Phrase,
    /// Above the wrong run.
    pub(super) name: Phrase,
    /// What stands in place of its size and place, which are then not all known.
    pub(super) caveat: Option<Phrase>,
    /// Its caption where it is halted.
    pub(super) halted: Phrase,
    explanation: Phrase,
    key_line: Option<(Phrase, Option<String>)>,
}

impl Comparison {
    pub(super) fn of(mode: &WatchMode) -> Option<Self> {
        let WatchMode::Comparison { wrong_run, .. } = mode else {
            return None;
        };
        Some(match &**wrong_run {
            WrongRun::Mistaken(forecast) => Self {
                title: text!("compare-title", id = forecast.mistake().name()),
                name: forecast
                    .answer()
                    .map_or(text!("mistaken-run-fails"), |answer| {
                        text!("mistaken-run", answer = answer)
                    }),
                caveat: None,
                halted: match forecast.sign() {
                    Sign::Answer(answer) => text!("why-halted-answer", answer = answer),
                    Sign::Hang | Sign::AnswerOrTimeOut(_) => text!("why-halted-slow"),
                    Sign::Crash | Sign::AnswerOrCrash(_) | Sign::AnswerOrStackOverflow(_) => {
                        text!("why-halted-crash")
                    }
                    _ => text!("why-halted"),
                },
                explanation: Phrase::join(
                    [forecast.mistake().title(), forecast.mistake().explanation()],
                    ": ",
                ),
                key_line: None,
            },
            WrongRun::Followed(followed, code) => Self {
                title: text!("followed-title"),
                name: followed
                    .answer()
                    .map_or(text!("followed-run-fails"), |answer| {
                        text!("followed-run", answer = answer.to_string())
                    }),
                caveat: Some(text!("followed-caveat")),
                halted: text!("why-followed-so-far"),
                explanation: Phrase::join(followed.story(), " "),
                key_line: followed.key_line().map(|(words, _)| (words, code.clone())),
            },
        })
    }

    pub(super) fn explanation(&self) -> Element {
        let line = self.key_line.clone().map(|(words, code)| match code {
            Some(code) => quoted_line(words, &code),
            None => Element::words(text!("sentence", words = words), 15.0),
        });
        column([Element::words(self.explanation.clone(), 15.0)])
            .children(line)
            .gap(4.0)
    }
}
