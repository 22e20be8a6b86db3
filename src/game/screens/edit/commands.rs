//! Applies edits to the open scenario, and undoes them.

use bevy::prelude::*;

use super::change::Change;
use crate::{
    game::{
        open_scenario::{EditGroup, OpenScenario},
        ui::Notice,
    },
    scenario::Scenario,
    support::text::text,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(apply_edit);
}

#[derive(Event, Clone)]
pub(super) enum EditCommand {
    Change(Change),
    /// The first part of a drag, which undoes as a whole.
    BeginStroke(Change),
    ContinueStroke(Change),
    Undo,
    Redo,
}

/// The drag that is under way.
#[derive(Component, Default)]
pub(super) struct Stroke(EditGroup);

fn apply_edit(
    command: On<EditCommand>,
    mut open: Single<&mut OpenScenario>,
    mut stroke: Single<&mut Stroke>,
    mut commands: Commands,
) {
    if !matches!(*command, EditCommand::ContinueStroke(_)) {
        **stroke = Stroke::default();
    }
    match command.clone() {
        EditCommand::Undo => open.undo(),
        EditCommand::Redo => open.redo(),
        EditCommand::Change(change) => match change.apply(open.scenario()) {
            Ok(new) => {
                if drops_pieces(open.scenario(), &new) {
                    commands.trigger(Notice(text!("pieces-dropped")));
                }
                open.edit(new);
            }
            Err(reason) => commands.trigger(Notice(reason)),
        },
        // A drag passes over what it cannot paint.
        EditCommand::BeginStroke(change) | EditCommand::ContinueStroke(change) => {
            if let Ok(new) = change.apply(open.scenario()) {
                open.edit_in(&mut stroke.0, new);
            }
        }
    }
}

/// Whether a change of game has taken something off besides a creature.
fn drops_pieces(old: &Scenario, new: &Scenario) -> bool {
    let has_lost_piece = || {
        old.board()
            .pieces()
            .any(|(_, piece)| !new.game().allows(piece) && !piece.is_creature())
    };
    new.game() != old.game() && (has_lost_piece() || new.turns() != old.turns())
}
