//! What the window's commands say in a build without the `desktop` feature.

use std::path::Path;

use super::{
    Console, Exit,
    args::{Input, Picture},
};
use crate::{
    check::Failure,
    scenario::Scenario,
    support::{Error, text::text},
};

fn refuse() -> Result<(), Exit> {
    Err(Error::new(text!("no-desktop"))
        .fix(text!("use-solve"))
        .into())
}

pub(super) fn menu(_: &Console) -> Result<(), Exit> {
    refuse()
}

pub(super) fn watch(_: &Console, _: &Input, _: Option<u64>) -> Result<(), Exit> {
    refuse()
}

pub(super) fn predict(_: &Console, _: &Input) -> Result<(), Exit> {
    refuse()
}

pub(super) fn play(_: &Console, _: &Input) -> Result<(), Exit> {
    refuse()
}

pub(super) fn edit(_: &Console, _: &Input) -> Result<(), Exit> {
    refuse()
}

pub(super) fn render(_: &Console, _: &Input, _: &Picture) -> Result<(), Exit> {
    refuse()
}

pub(super) fn compare(_: &Console, _: &Failure) -> Result<(), Exit> {
    refuse()
}

/// Only the window uses assets.
pub(super) fn note_asset_faults(_: &Console, _: &Path) {}

pub(super) fn note_unknown_palette(_: &Console, _: &[Scenario]) {}
