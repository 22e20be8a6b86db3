//! A program that the player has brought to be checked.

use std::{path::PathBuf, sync::Arc};

use bevy::prelude::*;

use super::{Destination, GoTo};
use crate::{
    check::{Report, runner::SourceLanguage},
    game::{
        action::Action,
        platform::{
            checker::Submission,
            storage::{self, FileVersion},
        },
        states::Screen,
    },
    support::Error,
};

/// Nothing runs it until the player says so. By default there is none yet.
#[derive(Clone, Default)]
pub(in crate::game) struct Program {
    pub(in crate::game) submission: Option<Submission>,
    /// What the last check said.
    pub(in crate::game) result: Option<Arc<Result<Report, Error>>>,
    /// The file as it was when that check began.
    pub(in crate::game) version: Option<FileVersion>,
}

/// Checks a program at once. It is for the checking screen, which has said what that means.
#[derive(Event, Clone)]
pub(in crate::game) struct CheckProgram(pub(in crate::game) Submission);

/// What to do with a file that the player has opened on `screen`, if it is to be taken for a program.
pub(super) fn open_as_program(path: PathBuf, screen: Screen) -> Option<Action> {
    let is_source = SourceLanguage::of(&path).is_some();
    let submission = storage::is_file(&path).then_some(Submission::File(path))?;
    if screen == Screen::Check {
        return Some(CheckProgram(submission).into());
    }
    let program = Program {
        submission: Some(submission),
        ..default()
    };
    is_source.then(|| GoTo(Destination::Check(program)).into())
}
