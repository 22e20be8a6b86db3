//! All that is shown of one step.

use std::ops::Range;

use crate::{
    game::{assets::ThemeColour, runs::Annotation},
    scenario::Pos,
    support::text::Phrase,
};

pub(super) struct Page {
    /// Each line, with how far it is indented.
    pub(super) code: Vec<(u8, Phrase)>,
    pub(super) marked_lines: Range<usize>,
    pub(super) lists: Vec<CellList>,
    pub(super) annotations: Vec<(Pos, Annotation)>,
    pub(super) caption: Phrase,
    /// Which part of the run this is.
    pub(super) place: Phrase,
}

/// One of the program's collections.
pub(super) struct CellList {
    pub(super) name: Phrase,
    pub(super) cells: Vec<ListedCell>,
    /// The rows that it gets beside the board.
    pub(super) rows: usize,
}

pub(super) struct ListedCell {
    pub(super) at: Pos,
    pub(super) distance: Option<u32>,
    /// For a cell that this step is about.
    pub(super) highlight: Option<ThemeColour>,
}
