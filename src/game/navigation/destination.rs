//! A screen, with all that it needs to know when it is entered.

use std::{mem::discriminant, ops::RangeInclusive};

use super::{lists::BoardList, packs::OpenPack};
use crate::{
    game::{
        assets::{FileContents, ScenarioSource},
        states::Screen,
    },
    run::RunSetup,
    scenario::{Direction, Scenario},
    solve::wrong_run::WrongRun,
    support::named_enum,
};

#[derive(Clone)]
pub(in crate::game) enum Destination {
    Menu,
    Settings,
    Map,
    Finale,
    List(BoardList),
    Cases(CaseList),
    Pack(OpenPack),
    #[cfg(not(target_family = "wasm"))]
    Check(super::Program),
    Watch(WatchMode),
    /// The search that is under way at this second, or the second that the snake plays next.
    Steps {
        second: u64,
        /// Counted from 0.
        step: usize,
        /// Whether later searches stay hidden, as they have yet to be predicted.
        hides_later: bool,
    },
    Predict,
    Play(PlayMode),
    Edit,
    Picture(PictureRequest),
}

impl Destination {
    /// The open scenario's own run, playing from the start.
    pub(in crate::game) const WATCH: Self = Self::Watch(WatchMode::OwnRun { paused_at: None });
    pub(in crate::game) const PLAY: Self = Self::Play(PlayMode::Resume);

    pub(super) fn is_same_kind(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Watch(own), Self::Watch(other)) => discriminant(own) == discriminant(other),
            _ => discriminant(self) == discriminant(other),
        }
    }

    pub(in crate::game) fn screen(&self) -> Screen {
        match self {
            Self::Menu => Screen::Menu,
            Self::Settings => Screen::Settings,
            Self::Map => Screen::Map,
            Self::Finale => Screen::Finale,
            Self::List(_) | Self::Cases(_) | Self::Pack(_) => Screen::Gallery,
            #[cfg(not(target_family = "wasm"))]
            Self::Check(_) => Screen::Check,
            Self::Watch(_) => Screen::Watch,
            Self::Steps { .. } => Screen::Steps,
            Self::Predict => Screen::Predict,
            Self::Play(_) => Screen::Play,
            Self::Edit => Screen::Edit,
            Self::Picture(_) => Screen::Picture,
        }
    }
}

/// A file of several cases, to pick one from.
#[derive(Clone)]
pub(in crate::game) struct CaseList {
    pub(in crate::game) source: Option<ScenarioSource>,
    pub(in crate::game) contents: FileContents,
    /// Where the picked case opens.
    pub(in crate::game) then: Box<Destination>,
}

named_enum! {
    /// Its name is the ending of its files.
    pub(crate) enum PictureFormat {
        Png = "png",
        Gif = "gif",
    }
}

#[derive(Clone)]
pub(in crate::game) struct PictureRequest {
    pub(in crate::game) setup: RunSetup,
    pub(in crate::game) format: PictureFormat,
    /// A PNG shows the first. A GIF stops at the last, or where the run ends.
    pub(in crate::game) seconds: RangeInclusive<u64>,
    /// Whether the target, the path and the answer are left out.
    pub(in crate::game) is_question: bool,
}

#[derive(Clone)]
pub(in crate::game) enum WatchMode {
    OwnRun {
        paused_at: Option<u64>,
    },
    /// A game that was played.
    Replay {
        setup: RunSetup,
        paused_at: Option<u64>,
    },
    /// A mistaken run beside the right one.
    Comparison {
        wrong_run: Box<WrongRun>,
        /// The case that the mistake was found on, as the open scenario may be edited.
        case: Scenario,
        /// With `None`, the second in which the runs part.
        paused_at: Option<u64>,
    },
}

impl WatchMode {
    /// With `None`, it opens as it did the first time.
    pub(in crate::game) fn paused_at(mut self, second: Option<u64>) -> Self {
        let (Self::OwnRun { paused_at }
        | Self::Replay { paused_at, .. }
        | Self::Comparison { paused_at, .. }) = &mut self;
        *paused_at = second;
        self
    }
}

#[derive(Clone)]
pub(in crate::game) enum PlayMode {
    /// Goes on with the game in progress, or starts one.
    Resume,
    /// Starts again, and makes the moves the board's turn script.
    Record,
    /// Goes on from these moves, which came in a share code.
    After(Vec<Direction>),
}
