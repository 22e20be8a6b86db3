//! What a board is called on screen.

use crate::{
    game::assets::ScenarioSource,
    scenario::{Label, Scenario},
    support::text::{Phrase, text},
};

/// In characters: what the smallest window has room for.
const LONGEST_TITLE: usize = 32;
const LONGEST_CAPTION: usize = 130;

pub(in crate::game) fn name_of(source: Option<&ScenarioSource>) -> Phrase {
    match source {
        Some(ScenarioSource::Pasted(_)) => text!("pasted"),
        _ => source
            .and_then(ScenarioSource::file_name)
            .map_or_else(|| text!("untitled"), Phrase::from),
    }
    .shortened(LONGEST_TITLE)
}

pub(in crate::game) fn title_of(scenario: &Scenario, source: Option<&ScenarioSource>) -> Phrase {
    scenario
        .notes()
        .title
        .text()
        .map_or_else(|| name_of(source), |title| title.shortened(LONGEST_TITLE))
}

/// Guidance or a hint, as it fits beneath a board.
pub(super) fn caption_of(label: &Label) -> Option<Phrase> {
    Some(label.text()?.shortened(LONGEST_CAPTION))
}
