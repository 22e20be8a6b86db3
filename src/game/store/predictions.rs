//! How well the player has predicted each board.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Progress, Store};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(record_prediction);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(in crate::game) struct Prediction {
    pub(in crate::game) asked: u32,
    /// The right answers in the first round that was finished.
    pub(in crate::game) first: u32,
    pub(in crate::game) best: u32,
}

impl Prediction {
    pub(in crate::game) fn of_round(right: u32, asked: u32) -> Self {
        Self {
            asked,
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
pub(in crate::game) struct RecordPrediction {
    /// A [`scripted_fingerprint`](super::scripted_fingerprint).
    pub(in crate::game) fingerprint: String,
    pub(in crate::game) round: Prediction,
}

fn record_prediction(record: On<RecordPrediction>, mut progress: ResMut<Store<Progress>>) {
    let RecordPrediction { fingerprint, round } = record.clone();
    progress.update(move |progress| progress.record_prediction(&fingerprint, round));
}
