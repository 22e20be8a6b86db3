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
        input::{AddShortcuts, Chord, PadButton, Shortcut},
        navigation::{Destination, GoTo, Leave},
        ui::Gesture,
    },
    scenario::{Direction, Piece},
    text::text,
};

pub(super) const SNAKE: Piece = Piece::Snake(Direction::Right);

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
    app.add_observer(use_tool)
        .add_observer(paint_by_pointer)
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
                Shortcut::new(text!("save"), Save::plain()).key(Chord::ctrl('S')),
                Shortcut::new(text!("save-as"), AskFor::SavePath)
                    .key(Chord::ctrl(Chord::shift('S'))),
                Shortcut::new(text!("copy-judge"), Export::Clipboard).key(Chord::ctrl('C')),
                Shortcut::new(text!("export-pair"), Export::Pair).key(Chord::ctrl('E')),
                Shortcut::new(text!("key-play"), GoTo(Screen::Play)).key('P'),
                Shortcut::new(text!("watch"), GoTo(Screen::Watch)).key('V'),
                Shortcut::new(text!("key-way-back"), ToolCommand::GoBack).key('E'),
                Shortcut::new(text!("back"), Leave(Destination::Back)).escape(),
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
            button: PointerButton::Primary,
            at,
            ..
        } => (at, at, true),
        Gesture::Drag {
            button: PointerButton::Primary,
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
