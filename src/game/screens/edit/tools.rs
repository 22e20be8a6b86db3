//! The cursor and the brushes, by key and by mouse.

use bevy::prelude::*;

use super::{
    EditorTools,
    change::Change,
    draft::{EditCommand, SideTab},
    grade::WriteExpect,
    prompts::AskFor,
    save::{Export, Save},
};
use crate::{
    game::{
        OpenScenario, Screen,
        board::Viewport,
        input::{AddShortcuts, Gesture, Shortcut},
        navigation::{Destination, GoTo, Leave},
    },
    scenario::{Direction, Piece},
    text::text,
};

const DIGITS: [&str; 9] = ["1", "2", "3", "4", "5", "6", "7", "8", "9"];
pub(super) const SNAKE: Piece = Piece::Snake(Direction::Right);

pub(super) fn plugin(app: &mut App) {
    let ways = [
        ("Left", Direction::Left),
        ("Up", Direction::Up),
        ("Down", Direction::Down),
        ("Right", Direction::Right),
    ];
    let resizes = [
        ("Ctrl+Left", 0, -1),
        ("Ctrl+Up", -1, 0),
        ("Ctrl+Down", 1, 0),
        ("Ctrl+Right", 0, 1),
    ];
    let resize = |(keys, rows, columns)| {
        Shortcut::new(
            keys,
            text!("key-resize"),
            EditCommand::Change(Change::Resize { rows, columns }),
        )
    };
    let fish = |(keys, size)| {
        Shortcut::new(
            keys,
            text!("key-fish"),
            ToolCommand::Paint(Piece::Fish(size)),
        )
    };
    let editor = &[Screen::Edit];
    app.add_observer(use_tool)
        .add_observer(paint_by_pointer)
        .add_shortcuts(
            editor,
            ways.map(|(keys, way)| {
                Shortcut::new(keys, text!("key-cursor"), ToolCommand::Move(way))
            }),
        )
        .add_shortcuts(editor, DIGITS.into_iter().zip(1..).map(fish))
        .add_shortcuts(
            editor,
            [
                Shortcut::new(
                    "0 . Delete Backspace",
                    text!("piece-water"),
                    ToolCommand::Paint(Piece::Water),
                ),
                Shortcut::new("R #", text!("piece-rock"), ToolCommand::Paint(Piece::Rock)),
                Shortcut::new("A", text!("piece-apple"), ToolCommand::Paint(Piece::Apple)),
                Shortcut::new("S", text!("piece-shark"), ToolCommand::Paint(Piece::Shark)),
                Shortcut::new("N", text!("key-snake"), ToolCommand::Paint(SNAKE)),
                Shortcut::new("Space Enter", text!("key-brush"), ToolCommand::PaintBrush),
            ],
        )
        .add_shortcuts(editor, resizes.map(resize))
        .add_shortcuts(
            editor,
            [
                Shortcut::new("Ctrl+Z Z", text!("key-undo-redo"), EditCommand::Undo),
                Shortcut::new(
                    "Ctrl+Y Ctrl+Shift+Z Y",
                    text!("key-undo-redo"),
                    EditCommand::Redo,
                ),
                Shortcut::new("X", text!("write-expect"), WriteExpect),
                Shortcut::new("Ctrl+S", text!("save"), Save::plain()),
                Shortcut::new("Ctrl+Shift+S", text!("save-as"), AskFor::SavePath),
                Shortcut::new("Ctrl+C", text!("copy-judge"), Export::Clipboard),
                Shortcut::new("Ctrl+E", text!("export-pair"), Export::Pair),
                Shortcut::new("P", text!("key-play"), GoTo(Screen::Play)),
                Shortcut::new("V", text!("watch"), GoTo(Screen::Watch)),
                Shortcut::new("E", text!("key-way-back"), ToolCommand::GoBack),
                Shortcut::new("Esc", text!("back"), Leave(Destination::Back)),
            ],
        );
}

#[derive(Event, Clone, Copy)]
pub(super) enum ToolCommand {
    Move(Direction),
    Choose(Piece),
    /// Chooses a brush, and paints at the cursor.
    Paint(Piece),
    PaintBrush,
    Show(SideTab),
    /// To watching or playing, whichever the editor was entered from.
    GoBack,
}

fn use_tool(
    tool: On<ToolCommand>,
    subject: Res<OpenScenario>,
    mut draft: ResMut<EditorTools>,
    mut commands: Commands,
) {
    if let ToolCommand::Choose(piece) | ToolCommand::Paint(piece) = *tool {
        draft.brush = piece;
        if let Piece::Fish(size) = piece {
            draft.fish_size = size;
        }
    }
    match *tool {
        ToolCommand::Move(way)
            if subject
                .scenario()
                .board()
                .extent()
                .contains(draft.cursor.step(way)) =>
        {
            draft.cursor = draft.cursor.step(way)
        }
        ToolCommand::Paint(_) | ToolCommand::PaintBrush => commands.trigger(EditCommand::Change(
            Change::Paint(draft.cursor, draft.brush),
        )),
        ToolCommand::Show(tab) => draft.tab = tab,
        ToolCommand::GoBack => commands.trigger(GoTo(draft.way_back)),
        ToolCommand::Move(_) | ToolCommand::Choose(_) => {}
    }
}

fn paint_by_pointer(
    gesture: On<Gesture>,
    screen: Res<State<Screen>>,
    viewport: Res<Viewport>,
    mut draft: ResMut<EditorTools>,
    mut commands: Commands,
) {
    let (from, to, is_press) = match *gesture {
        _ if *screen != Screen::Edit => return,
        Gesture::Press {
            button: MouseButton::Left,
            at,
            ..
        } => (at, at, true),
        Gesture::Drag {
            button: MouseButton::Left,
            from,
            to,
            ..
        } => (from, to, false),
        _ => return,
    };
    draft.is_mid_stroke &= !is_press;
    // A quick drag leaves no gaps.
    let samples = from.distance(to) as u32 + 1;
    let along = (0..=samples).map(|sample| from.lerp(to, sample as f32 / samples as f32));
    let cells: Vec<_> = along
        .filter_map(|at| viewport.cell_at(at))
        .map(|(_, at)| at)
        .collect();
    let Some(&last) = cells
        .last()
        .filter(|&&last| is_press || last != draft.cursor)
    else {
        return;
    };
    draft.cursor = last;
    let change = if draft.brush.is_creature() {
        Change::Paint(last, draft.brush)
    } else {
        Change::Sweep(cells, draft.brush)
    };
    commands.trigger(EditCommand::Stroke(change));
}
