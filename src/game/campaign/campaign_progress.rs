//! How far the player has come: stars, open levels, and what to play next.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::levels::{Campaign, Level};
use crate::{
    game::{
        action::Action,
        assets::{Chapter, ChapterId},
        store::{Best, Progress, Store},
        ui::{Dialog, Notice, OpenDialog, widgets::body},
    },
    support::text::{Phrase, text},
};

/// So many of a chapter's unwon levels are open at a time, so that no one level is a wall.
const OPEN_AT_ONCE: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::game) struct Stars {
    earned: usize,
    possible: usize,
}

impl Stars {
    pub(in crate::game) fn is_complete(self) -> bool {
        self.earned == self.possible
    }
}

impl From<Stars> for Phrase {
    fn from(stars: Stars) -> Self {
        format!("{} / {}", stars.earned, stars.possible).into()
    }
}

#[derive(SystemParam)]
pub(in crate::game) struct CampaignProgress<'w> {
    campaign: Res<'w, Campaign>,
    progress: Res<'w, Store<Progress>>,
}

impl CampaignProgress<'_> {
    pub(in crate::game) fn campaign(&self) -> &Campaign {
        &self.campaign
    }

    pub(in crate::game) fn progress(&self) -> &Progress {
        &self.progress
    }

    pub(in crate::game) fn is_saved(&self) -> bool {
        self.progress.is_saved()
    }

    pub(in crate::game) fn best(&self, level: &Level) -> Option<Best> {
        self.progress.best(level.fingerprint())
    }

    fn is_won(&self, level: &Level) -> bool {
        self.best(level).is_some()
    }

    pub(in crate::game) fn is_chapter_won(&self, chapter: ChapterId) -> bool {
        self.campaign
            .levels_of(chapter)
            .all(|level| self.is_won(level))
    }

    /// Of one chapter, or of all but the extras.
    pub(in crate::game) fn stars(&self, chapter: Option<ChapterId>) -> Stars {
        let all = self.campaign.levels().iter();
        let levels = all.filter(|level| {
            chapter.map_or(!level.chapter().is_extra(), |chapter| {
                level.chapter().id() == chapter
            })
        });
        Stars {
            earned: levels
                .clone()
                .filter_map(|level| self.best(level))
                .map(|best| usize::from(best.stars.min(3)))
                .sum(),
            possible: 3 * levels.count(),
        }
    }

    /// How many more wins open the chapter. One in which a level has been won is open.
    pub(in crate::game) fn wins_missing(&self, chapter: &Chapter) -> usize {
        let won = self
            .campaign
            .levels()
            .iter()
            .filter(|level| self.is_won(level));
        if won
            .clone()
            .any(|level| level.chapter().id() == chapter.id())
        {
            return 0;
        }
        chapter.wins().saturating_sub(won.count())
    }

    pub(in crate::game) fn is_open(&self, level: &Level) -> bool {
        let earlier = self
            .campaign
            .levels_of(level.chapter().id())
            .filter(|other| other.index() < level.index());
        self.is_won(level)
            || (level.chapter().is_extra()
                || earlier.filter(|other| !self.is_won(other)).count() < OPEN_AT_ONCE)
                && self.wins_missing(level.chapter()) == 0
    }

    /// The level whose win ends the story.
    fn last_level(&self) -> Option<&Level> {
        self.campaign
            .levels()
            .iter()
            .rfind(|level| !level.chapter().is_extra())
    }

    pub(in crate::game) fn is_last(&self, level: &Level) -> bool {
        self.last_level()
            .is_some_and(|last| last.fingerprint() == level.fingerprint())
    }

    pub(in crate::game) fn has_ended(&self) -> bool {
        self.last_level().is_some_and(|last| self.is_won(last))
    }

    /// The first level that is open and unwon, looking from the one of this index on. The extras come last.
    fn unwon_from(&self, start: usize) -> Option<&Level> {
        let (earlier, later) = self.campaign.levels().split_at(start);
        let is_among_extras = later
            .first()
            .is_some_and(|level| level.chapter().is_extra() && level.index() > 0);
        let unwon = later
            .iter()
            .chain(earlier)
            .filter(|level| !self.is_won(level) && self.is_open(level));
        unwon.min_by_key(|level| level.chapter().is_extra() && !is_among_extras)
    }

    fn place_of(&self, fingerprint: &str) -> Option<usize> {
        self.campaign
            .levels()
            .iter()
            .position(|level| level.fingerprint() == fingerprint)
    }

    /// `None` once every level is won.
    pub(in crate::game) fn level_to_continue(&self) -> Option<&Level> {
        let last = self
            .progress
            .last_level()
            .and_then(|last| self.place_of(last));
        self.unwon_from(last.unwrap_or(0))
    }

    /// The next of its chapter, or else the next that is still to be won.
    pub(in crate::game) fn level_after(&self, level: &Level) -> Option<&Level> {
        let next = self.place_of(level.fingerprint())? + 1;
        let in_chapter = self
            .campaign
            .levels()
            .get(next)
            .filter(|next| next.chapter().id() == level.chapter().id());
        in_chapter
            .filter(|next| self.is_open(next))
            .or_else(|| self.unwon_from(next))
    }
}

/// What pressing something that is locked does: it gives the `reason`, and lets a designer `open` it all the same.
pub(in crate::game) fn locked(reason: Phrase, is_on_disk: bool, open: Action) -> Action {
    if !is_on_disk {
        return Notice(reason).into();
    }
    let dialog = Dialog::new(text!("locked"))
        .part(body(reason))
        .part(body(text!("locked-on-disk")));
    OpenDialog(
        dialog
            .dismiss(text!("close"))
            .choice(text!("try-anyway"), open),
    )
    .into()
}
