//! The editor's history, cursor and brush. The edited scenario itself is the open [`OpenScenario`]'s.

use bevy::prelude::*;

use super::change::Change;
use crate::{
    game::{OpenScenario, Screen, ui::Notice},
    scenario::{Piece, Pos, Scenario},
    text::text,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(amend);
}

#[derive(Event, Clone)]
pub(super) enum EditCommand {
    Change(Change),
    /// Part of a drag, which undoes as a whole.
    Stroke(Change),
    Undo,
    Redo,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum SideTab {
    Grade,
    Board,
    Rules,
}

#[derive(Resource)]
pub(super) struct EditorTools {
    visit: u64,
    past: Vec<Scenario>,
    future: Vec<Scenario>,
    /// Whether the drag under way already has its step in `past`.
    pub(super) is_mid_stroke: bool,
    pub(super) cursor: Pos,
    pub(super) brush: Piece,
    pub(super) fish_size: u32,
    pub(super) tab: SideTab,
    pub(super) way_back: Screen,
}

impl Default for EditorTools {
    fn default() -> Self {
        Self {
            visit: 0,
            past: Vec::new(),
            future: Vec::new(),
            is_mid_stroke: false,
            cursor: Pos::new(1, 1),
            brush: Piece::Fish(1),
            fish_size: 1,
            tab: SideTab::Grade,
            way_back: Screen::Watch,
        }
    }
}

impl EditorTools {
    /// Starts afresh for another subject, and keeps the cursor and the brush valid for this one.
    pub(super) fn attach(&mut self, subject: &OpenScenario) {
        if self.visit != subject.visit() {
            *self = Self {
                visit: subject.visit(),
                ..default()
            };
        }
        let (game, extent) = (
            subject.scenario().game(),
            subject.scenario().board().extent(),
        );
        self.cursor = Pos::new(
            self.cursor.row().min(extent.rows),
            self.cursor.column().min(extent.columns),
        );
        if !game.allows(self.brush) {
            self.brush = if game.has_shark() {
                Piece::Fish(self.fish_size)
            } else {
                Piece::Apple
            };
        }
    }

    pub(super) fn commit(&mut self, subject: &mut OpenScenario, new: Scenario) {
        self.attach(subject);
        if new != *subject.scenario() {
            self.past.push(subject.scenario().clone());
            self.future.clear();
            subject.edit(new);
        }
    }
}

fn amend(
    amend: On<EditCommand>,
    mut subject: ResMut<OpenScenario>,
    mut draft: ResMut<EditorTools>,
    mut commands: Commands,
) {
    let draft = &mut *draft;
    let mut travel = |from: &mut Vec<Scenario>, to: &mut Vec<Scenario>| {
        if let Some(scenario) = from.pop() {
            to.push(subject.scenario().clone());
            subject.edit(scenario);
        }
    };
    let was_mid_stroke = std::mem::take(&mut draft.is_mid_stroke);
    match amend.clone() {
        EditCommand::Undo => travel(&mut draft.past, &mut draft.future),
        EditCommand::Redo => travel(&mut draft.future, &mut draft.past),
        EditCommand::Change(change) => match change.apply(subject.scenario()) {
            Ok(new) => {
                let old = subject.scenario();
                let has_lost = old
                    .board()
                    .pieces()
                    .any(|(_, piece)| !new.game().allows(piece) && !piece.is_creature());
                if new.game() != old.game() && (has_lost || new.turns() != old.turns()) {
                    commands.trigger(Notice(text!("pieces-dropped")));
                }
                draft.commit(&mut subject, new);
            }
            Err(reason) => commands.trigger(Notice(reason)),
        },
        EditCommand::Stroke(change) => {
            let new = change
                .apply(subject.scenario())
                .ok()
                .filter(|new| new != subject.scenario());
            draft.is_mid_stroke = was_mid_stroke || new.is_some();
            match new {
                Some(new) if was_mid_stroke => subject.edit(new),
                Some(new) => draft.commit(&mut subject, new),
                None => {}
            }
        }
    }
    draft.attach(&subject);
}
