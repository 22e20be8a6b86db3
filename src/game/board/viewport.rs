//! Zoom, pan and fit, and the mapping between cells and pixels.

use bevy::prelude::*;

use super::pen::{centre, vector};
use crate::{
    game::{
        OpenScenario, Screen,
        assets::Art,
        input::{AddShortcuts, Chord, Shortcut},
        runs::VisibleRuns,
        ui::{Element, Gesture, Slot, Slots, UiSize, widgets::icon_button},
    },
    run::Run,
    scenario::{Board, Direction, Extent, Pos},
    text::text,
};

/// In the interface's units: the room for labels, and the largest that a cell is fitted or zoomed to.
const LABEL_ROOM: f32 = 24.0;
const LARGEST_CELL: f32 = 112.0;
/// Smaller cells are drawn as plain squares of colour, unless the board has few pieces.
const DETAILED_CELL: f32 = 17.0;
const FEW_PIECES: usize = 600;
const ZOOM_STEP: f32 = 1.5;

pub(super) fn plugin(app: &mut App) {
    let pan = |direction| {
        Shortcut::new(text!("key-pan"), ViewCommand::Pan(direction)).key(Chord::shift(direction))
    };
    app.init_resource::<Viewport>()
        .add_observer(move_view)
        .add_observer(follow_gesture)
        .add_shortcuts(
            &[Screen::Watch, Screen::Play, Screen::Edit],
            [
                Shortcut::new(text!("key-zoom"), ViewCommand::Zoom(ZOOM_STEP))
                    .key('+')
                    .key('='),
                Shortcut::new(text!("key-zoom"), ViewCommand::Zoom(ZOOM_STEP.recip())).key('-'),
                Shortcut::new(text!("fit"), ViewCommand::Fit).key('F'),
                pan(Direction::Left),
                pan(Direction::Up),
                pan(Direction::Down),
                pan(Direction::Right),
            ],
        );
}

pub(in crate::game) fn zoom_buttons() -> [Element; 3] {
    [
        icon_button(
            Art::Minus,
            text!("zoom-out"),
            ViewCommand::Zoom(ZOOM_STEP.recip()),
        ),
        icon_button(Art::Plus, text!("zoom-in"), ViewCommand::Zoom(ZOOM_STEP)),
        icon_button(Art::Fit, text!("fit"), ViewCommand::Fit),
    ]
}

#[derive(Event, Clone, Copy)]
enum ViewCommand {
    Zoom(f32),
    Pan(Direction),
    Fit,
}

/// Where a board lies in the window, in physical pixels.
#[derive(Clone, Copy, Debug)]
pub(in crate::game) struct BoardLayout {
    area: Rect,
    corner: Vec2,
    pub(super) cell: f32,
    pub(super) extent: Extent,
}

fn cells_of(extent: Extent) -> Vec2 {
    Vec2::new(extent.columns.into(), extent.rows.into())
}

impl BoardLayout {
    /// The whole board in the middle of `area`.
    pub(super) fn fitted(area: Rect, extent: Extent, largest_cell: f32) -> Self {
        let cell = (area.size() / cells_of(extent))
            .min_element()
            .clamp(0.01, largest_cell);
        Self::around(area, extent, cell, cells_of(extent) / 2.0)
    }

    /// Cells of a whole number of pixels keep the lines between them even.
    fn around(area: Rect, extent: Extent, cell: f32, middle: Vec2) -> Self {
        let cell = if cell > 8.0 { cell.floor() } else { cell };
        Self {
            area,
            corner: (area.center() - middle * cell).round(),
            cell,
            extent,
        }
    }

    pub(in crate::game) fn to_pixels(self, cells: Vec2) -> Vec2 {
        self.corner + cells * self.cell
    }

    pub(super) fn to_cells(self, pixels: Vec2) -> Vec2 {
        (pixels - self.corner) / self.cell
    }

    pub(super) fn board(self) -> Rect {
        Rect::from_corners(Vec2::ZERO, cells_of(self.extent))
    }

    /// The pixels in which some of the board shows.
    pub(super) fn shown(self) -> Rect {
        Rect::from_corners(self.corner, self.to_pixels(cells_of(self.extent))).intersect(self.area)
    }

    /// The columns and the rows that show.
    pub(super) fn visible(self) -> [std::ops::Range<u16>; 2] {
        let (first, end) = (
            self.to_cells(self.shown().min),
            self.to_cells(self.shown().max)
                .ceil()
                .min(cells_of(self.extent)),
        );
        [first.x as u16..end.x as u16, first.y as u16..end.y as u16]
    }

    pub(super) fn visible_cells(self) -> impl Iterator<Item = Pos> {
        let [columns, rows] = self.visible();
        rows.flat_map(move |y| columns.clone().map(move |x| Pos::from_xy(x, y)))
    }

    pub(super) fn shows(self, at: Pos) -> bool {
        self.area
            .inflate(self.cell)
            .contains(self.to_pixels(centre(at)))
    }

    pub(super) fn shows_detail(self, board: &Board, pixel_scale: f32) -> bool {
        self.cell >= DETAILED_CELL * pixel_scale
            || self.cell >= 3.0 && board.pieces().nth(FEW_PIECES).is_none()
    }

    pub(in crate::game) fn cell_at(self, pixels: Vec2) -> Option<Pos> {
        let cells = self.to_cells(pixels);
        let at = Pos::from_xy(cells.x as u16, cells.y as u16);
        (self.shown().contains(pixels) && self.extent.contains(at)).then_some(at)
    }
}

#[derive(Resource, Default)]
pub(in crate::game) struct Viewport {
    /// The size of a cell in pixels and the cells in the middle, or `None` to fit the board.
    zoomed: Option<(f32, Vec2)>,
    layouts: Vec<Option<BoardLayout>>,
    largest_cell: f32,
    /// The cursor or the creature, which the view follows when it moves out of sight.
    followed: Option<Pos>,
    visit: u64,
}

impl Viewport {
    pub(in crate::game) fn layout(&self, index: usize) -> Option<BoardLayout> {
        *self.layouts.get(index)?
    }

    /// The board that the pointer is over, and the cell.
    pub(in crate::game) fn cell_at(&self, pixels: Vec2) -> Option<(usize, Pos)> {
        (0..self.layouts.len())
            .find_map(|index| Some((index, self.layout(index)?.cell_at(pixels)?)))
    }

    fn view(&self, layout: BoardLayout) -> (f32, Vec2) {
        self.zoomed
            .unwrap_or((layout.cell, layout.to_cells(layout.area.center())))
    }

    /// Zooms so that the cells under `pivot` stay there.
    fn zoom(&mut self, layout: BoardLayout, factor: f32, pivot: Vec2) {
        let (old, middle) = self.view(layout);
        let new = (old * factor).min(self.largest_cell);
        self.zoomed = Some((
            new,
            middle + (pivot - layout.area.center()) * (old.recip() - new.recip()),
        ));
    }

    fn pan(&mut self, pixels: Vec2) {
        self.zoomed = self
            .zoomed
            .map(|(cell, middle)| (cell, middle + pixels / cell));
    }

    fn place(&mut self, area: Rect, extent: Extent, follow: Option<Pos>) -> BoardLayout {
        let fitted = BoardLayout::fitted(area, extent, self.largest_cell);
        self.zoomed = self.zoomed.filter(|&(cell, _)| cell > fitted.cell * 1.05);
        let Some((cell, middle)) = &mut self.zoomed else {
            return fitted;
        };
        let half = (area.half_size() / *cell).min(cells_of(extent) / 2.0);
        if let Some(at) = follow
            .map(centre)
            .filter(|at| ((*at - *middle).abs() + 0.5).cmpgt(half).any())
        {
            *middle = at;
        }
        *middle = middle.clamp(half, cells_of(extent) - half);
        BoardLayout::around(area, extent, *cell, *middle)
    }
}

pub(super) fn lay_out_boards(
    slots: Slots,
    room: UiSize,
    stage: Res<VisibleRuns>,
    subject: Option<Res<OpenScenario>>,
    mut viewport: ResMut<Viewport>,
) {
    let visit = subject.map_or(0, |subject| subject.visit());
    if visit != viewport.visit {
        *viewport = Viewport { visit, ..default() };
    }
    let now = stage.marks.cursor.or(stage.run().and_then(Run::lead));
    let follow = now.filter(|_| std::mem::replace(&mut viewport.followed, now) != now);
    viewport.largest_cell = LARGEST_CELL * room.pixel_scale();
    let layouts = stage.reels.iter().enumerate().map(|(index, reel)| {
        let (slot, extent) = (slots.rect(Slot::Board(index))?, reel.run()?.grid().extent());
        let labels = Vec2::new(if extent.rows > 99 { 1.6 } else { 1.0 }, 1.0)
            * LABEL_ROOM
            * room.pixel_scale();
        let area = Rect::from_corners(slot.min + labels, slot.max - 8.0 * room.pixel_scale());
        Some(viewport.place(area, extent, follow))
    });
    viewport.layouts = layouts.collect();
}

fn move_view(command: On<ViewCommand>, mut viewport: ResMut<Viewport>) {
    let Some(layout) = viewport.layout(0) else {
        return;
    };
    match *command {
        ViewCommand::Zoom(factor) => {
            let creature = viewport
                .followed
                .map(|at| layout.to_pixels(centre(at)))
                .filter(|&at| layout.area.contains(at));
            viewport.zoom(layout, factor, creature.unwrap_or(layout.area.center()));
        }
        ViewCommand::Pan(direction) => viewport.pan(vector(direction) * layout.area.size() / 4.0),
        ViewCommand::Fit => viewport.zoomed = None,
    }
}

fn follow_gesture(
    gesture: On<Gesture>,
    screen: Res<State<Screen>>,
    mut viewport: ResMut<Viewport>,
) {
    match *gesture {
        Gesture::Scroll { lines, at } => {
            let index = viewport
                .layouts
                .iter()
                .position(|layout| layout.is_some_and(|layout| layout.area.contains(at)))
                .unwrap_or(0);
            viewport
                .layout(index)
                .into_iter()
                .for_each(|layout| viewport.zoom(layout, ZOOM_STEP.powf(lines / 2.0), at));
        }
        // In play and in the editor, the left button has other work.
        Gesture::Drag { button, from, to }
            if button != PointerButton::Primary || *screen == Screen::Watch =>
        {
            viewport.pan(from - to);
        }
        _ => {}
    }
}
