//! The cursor, the brush and the panel that is open.

use bevy::prelude::*;

use super::{change::Change, commands::EditCommand};
use crate::{
    game::{
        board::Viewport,
        open_scenario::OpenScenario,
        runs::Marks,
        states::{FrameSystems, Screen},
        ui::Gesture,
    },
    scenario::{Direction, Piece, Pos},
};

pub(super) const SNAKE: Piece = Piece::Snake(Direction::Right);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(use_tool)
        .add_observer(paint_by_pointer.run_if(in_state(Screen::Edit)))
        .add_systems(
            Update,
            fit_to_board
                .in_set(FrameSystems::Follow)
                .run_if(in_state(Screen::Edit)),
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
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum SideTab {
    Grade,
    Board,
    Rules,
}

/// On the open scenario's entity, so that they are as they were after a trial run.
#[derive(Component)]
pub(super) struct EditorTools {
    cursor: Pos,
    brush: Piece,
    fish_size: u32,
    tab: SideTab,
}

impl Default for EditorTools {
    fn default() -> Self {
        Self {
            cursor: Pos::new(1, 1),
            brush: Piece::Fish(1),
            fish_size: 1,
            tab: SideTab::Grade,
        }
    }
}

impl EditorTools {
    pub(super) fn brush(&self) -> Piece {
        self.brush
    }

    /// Of the fish brush, whether or not that is the chosen one.
    pub(super) fn fish_size(&self) -> u32 {
        self.fish_size
    }

    pub(super) fn tab(&self) -> SideTab {
        self.tab
    }
}

/// Keeps the cursor on the board, and the brush one that the game has.
fn fit_to_board(
    open: Single<&OpenScenario>,
    mut tools: Single<&mut EditorTools>,
    mut marks: Single<&mut Marks>,
) {
    let (game, extent) = (open.scenario().game(), open.scenario().board().extent());
    tools.cursor = Pos::new(
        tools.cursor.row().min(extent.rows),
        tools.cursor.column().min(extent.columns),
    );
    if !game.allows(tools.brush) {
        tools.brush = if game.has_shark() {
            Piece::Fish(tools.fish_size)
        } else {
            Piece::Apple
        };
    }
    marks.cursor = Some(tools.cursor);
}

fn use_tool(
    command: On<ToolCommand>,
    open: Single<&OpenScenario>,
    mut tools: Single<&mut EditorTools>,
    mut commands: Commands,
) {
    if let ToolCommand::Choose(piece) | ToolCommand::Paint(piece) = *command {
        tools.brush = piece;
        if let Piece::Fish(size) = piece {
            tools.fish_size = size;
        }
    }
    match *command {
        ToolCommand::Move(way)
            if open
                .scenario()
                .board()
                .extent()
                .contains(tools.cursor.step(way)) =>
        {
            tools.cursor = tools.cursor.step(way)
        }
        ToolCommand::Paint(_) | ToolCommand::PaintBrush => commands.trigger(EditCommand::Change(
            Change::Paint(tools.cursor, tools.brush),
        )),
        ToolCommand::Show(tab) => tools.tab = tab,
        ToolCommand::Move(_) | ToolCommand::Choose(_) => {}
    }
}

fn paint_by_pointer(
    gesture: On<Gesture>,
    viewport: Single<&Viewport>,
    mut tools: Single<&mut EditorTools>,
    mut commands: Commands,
) {
    let (from, to, is_press) = match *gesture {
        Gesture::Press {
            button: PointerButton::Primary,
            at,
        } => (at, at, true),
        Gesture::Drag {
            button: PointerButton::Primary,
            from,
            to,
        } => (from, to, false),
        _ => return,
    };
    // A quick drag leaves no gaps.
    let samples = from.distance(to) as u32 + 1;
    let along = (0..=samples).map(|sample| from.lerp(to, sample as f32 / samples as f32));
    let cells: Vec<Pos> = along
        .filter_map(|at| viewport.cell_at(at))
        .map(|(_, at)| at)
        .collect();
    let last = cells
        .last()
        .copied()
        .filter(|&last| is_press || last != tools.cursor);
    if last.is_none() && !is_press {
        return;
    }
    tools.cursor = last.unwrap_or(tools.cursor);
    let change = match last {
        Some(last) if tools.brush.is_creature() => Change::Paint(last, tools.brush),
        _ => Change::PaintCells(cells, tools.brush),
    };
    commands.trigger(if is_press {
        EditCommand::BeginStroke(change)
    } else {
        EditCommand::ContinueStroke(change)
    });
}
