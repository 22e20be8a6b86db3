//! What the gallery shows of a pack besides its cards.

use super::results::ask_for_name;
use crate::{
    game::{
        assets::Art,
        navigation::{Destination, GoTo, OpenPack, SharePack},
        store::Progress,
        ui::{
            Dialog, Element, OpenDialog,
            widgets::{button, icon_button, pips},
        },
    },
    share::pack::PackMode,
    support::{
        Named,
        text::{Phrase, text},
    },
};

/// A dialog has room for this many reasons.
const MOST_REASONS: usize = 5;

/// Its title, its tabs, and a line about it.
pub(super) fn headings(open: &OpenPack) -> (Phrase, Vec<Element>, Phrase) {
    let tab = |&mode: &PackMode| {
        let destination = Destination::Pack(open.with_mode(mode));
        button(Phrase::new(mode.name()), GoTo(destination)).bright_if(mode == open.mode)
    };
    let tools = PackMode::ALL.iter().map(tab).chain([icon_button(
        Art::Share,
        text!("share-pack"),
        SharePack,
    )]);
    (
        Phrase::from(open.pack.name()).shortened(24),
        tools.collect(),
        Phrase::of("pack-about", open.mode.name()),
    )
}

pub(super) fn footer_buttons(open: &OpenPack) -> impl Iterator<Item = Element> {
    let reasons = open.pack.left_out();
    let more = (reasons.len() > MOST_REASONS).then(|| "…".into());
    let shown = Phrase::join(
        reasons.iter().take(MOST_REASONS).cloned().chain(more),
        "\n\n",
    );
    let label = text!("pack-left-out", count = reasons.len());
    let left_out = button(
        label.clone(),
        OpenDialog(Dialog::message(label, shown).wide()),
    );
    (!reasons.is_empty())
        .then_some(left_out)
        .into_iter()
        .chain([button(text!("export-results"), ask_for_name())])
}

pub(super) fn badge(open: &OpenPack, index: usize, progress: &Progress) -> Option<Element> {
    let stars = match open.mode {
        PackMode::Play => progress
            .best(open.fingerprint(index))
            .map(|best| best.stars),
        PackMode::Predict => progress
            .prediction(open.scripted_fingerprint(index))
            .map(|prediction| prediction.stars()),
        PackMode::Watch => return None,
    };
    Some(pips(Art::Star, 14.0, stars.unwrap_or(0).into(), 3))
}
