//! How well the player has predicted each board.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Progress, Store};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(record_answers);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(in crate::game) struct Prediction {
    pub(in crate::game) asked: u32,
    /// The questions that were answered rightly when they were first asked.
    pub(in crate::game) first: u32,
    pub(in crate::game) best: u32,
}

impl Prediction {
    pub(in crate::game) fn of_round(answers: &[bool]) -> Self {
        let right = answers.iter().filter(|&&is_right| is_right).count() as u32;
        Self {
            asked: answers.len() as u32,
            first: right,
            best: right,
        }
    }

    /// Three for all, two for two thirds, and one for any.
    pub(in crate::game) fn stars(self) -> u8 {
        u8::from(self.best > 0)
            + u8::from(3 * u64::from(self.best) >= 2 * u64::from(self.asked))
            + u8::from(self.best == self.asked)
    }
}

#[derive(Event, Clone)]
pub(in crate::game) struct RecordAnswers {
    /// A [`scripted_fingerprint`](super::scripted_fingerprint).
    pub(in crate::game) fingerprint: String,
    /// Whether each answer of the round so far was right.
    pub(in crate::game) answers: Vec<bool>,
    pub(in crate::game) is_finished: bool,
}

fn record_answers(record: On<RecordAnswers>, mut progress: ResMut<Store<Progress>>) {
    let RecordAnswers {
        fingerprint,
        answers,
        is_finished,
    } = record.clone();
    progress.update(move |progress| {
        let mut first = progress
            .first_answers
            .remove(&fingerprint)
            .unwrap_or_default();
        first.extend(answers.iter().skip(first.len()));
        if is_finished {
            let round = Prediction {
                first: Prediction::of_round(&first).best,
                ..Prediction::of_round(&answers)
            };
            progress.record_prediction(&fingerprint, round);
        } else if progress.prediction(&fingerprint).is_none() {
            progress.first_answers.insert(fingerprint.clone(), first);
        }
    });
}
