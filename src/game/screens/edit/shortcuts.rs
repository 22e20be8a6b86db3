//! The editor's keys.

use bevy::prelude::*;

use super::{
    change::Change,
    commands::EditCommand,
    grade::{StoreSolution, WriteExpect},
    tools::{SNAKE, ToolCommand},
};
use crate::{
    game::{
        input::{AddShortcuts, Chord, PadButton, Shortcut},
        navigation::{Destination, GoBack, GoTo, Navigation},
        open_scenario::{AskSavePath, CopyJudgeText, ExportJudgeText, Save},
        states::Screen,
    },
    scenario::{Direction, Piece},
    support::text::text,
};

pub(super) fn plugin(app: &mut App) {
    let ways = [
        Direction::Left,
        Direction::Up,
        Direction::Down,
        Direction::Right,
    ];
    let resize = |way: Direction| {
        let (columns, rows) = way.offset();
        let change = Change::Resize {
            rows: rows.into(),
            columns: columns.into(),
        };
        Shortcut::new(text!("key-resize"), EditCommand::Change(change)).key(Chord::ctrl(way))
    };
    let fish = |(digit, size): (char, u32)| {
        Shortcut::new(text!("key-fish"), ToolCommand::Paint(Piece::Fish(size))).key(digit)
    };
    let editor = &[Screen::Edit];
    app.add_observer(go_back_to_run)
        .add_shortcuts(
            editor,
            ways.map(|way| Shortcut::new(text!("key-cursor"), ToolCommand::Move(way)).towards(way)),
        )
        .add_shortcuts(editor, ('1'..='9').zip(1..).map(fish))
        .add_shortcuts(
            editor,
            [
                Shortcut::new(text!("piece-water"), ToolCommand::Paint(Piece::Water))
                    .key('0')
                    .key('.')
                    .key(KeyCode::Delete)
                    .key(KeyCode::Backspace),
                Shortcut::new(text!("piece-rock"), ToolCommand::Paint(Piece::Rock))
                    .key('R')
                    .key('#'),
                Shortcut::new(text!("piece-apple"), ToolCommand::Paint(Piece::Apple)).key('A'),
                Shortcut::new(text!("piece-shark"), ToolCommand::Paint(Piece::Shark)).key('S'),
                Shortcut::new(text!("key-snake"), ToolCommand::Paint(SNAKE)).key('N'),
                Shortcut::new(text!("key-brush"), ToolCommand::PaintBrush)
                    .key(KeyCode::Space)
                    .key(KeyCode::Enter)
                    .pad(PadButton::South),
            ],
        )
        .add_shortcuts(editor, ways.map(resize))
        .add_shortcuts(
            editor,
            [
                Shortcut::new(text!("key-undo-redo"), EditCommand::Undo)
                    .key(Chord::ctrl('Z'))
                    .pad(PadButton::West)
                    .key('Z'),
                Shortcut::new(text!("key-undo-redo"), EditCommand::Redo)
                    .key(Chord::ctrl('Y'))
                    .key(Chord::ctrl(Chord::shift('Z')))
                    .key('Y'),
                Shortcut::new(text!("write-expect"), WriteExpect).key('X'),
                Shortcut::new(text!("store-solution"), StoreSolution).key('L'),
                Shortcut::new(text!("save"), Save::default())
                    .key(Chord::ctrl('S'))
                    .once(),
                Shortcut::new(text!("save-as"), AskSavePath)
                    .key(Chord::ctrl(Chord::shift('S')))
                    .once(),
                Shortcut::new(text!("copy-judge"), CopyJudgeText)
                    .key(Chord::ctrl('C'))
                    .once(),
                Shortcut::new(text!("export-pair"), ExportJudgeText)
                    .key(Chord::ctrl('E'))
                    .once(),
                Shortcut::new(text!("key-play"), GoTo(Destination::PLAY))
                    .key('P')
                    .once(),
                Shortcut::new(text!("watch"), GoTo(Destination::WATCH))
                    .key('V')
                    .once(),
                Shortcut::new(text!("key-way-back"), BackToRun)
                    .key('E')
                    .once(),
            ],
        );
}

/// Goes to watching or playing, whichever the editor was entered from.
#[derive(Event, Clone, Copy)]
struct BackToRun;

fn go_back_to_run(_: On<BackToRun>, navigation: Res<Navigation>, mut commands: Commands) {
    if navigation.previous().screen().has_board() {
        commands.trigger(GoBack)
    } else {
        commands.trigger(GoTo(Destination::WATCH))
    }
}
