//! Zoom, pan and fit.

use bevy::prelude::*;

use super::{
    DrawSystems,
    layout::{BoardLayout, cells_of, centre, vector},
    shore::SHORE_WIDTH,
};
use crate::{
    game::{
        assets::Art,
        input::{AddShortcuts, Chord, Shortcut},
        open_scenario::OpenScenario,
        runs::VisibleRuns,
        states::Screen,
        ui::{Element, Gesture, Slot, Slots, UiSize, widgets::icon_button},
    },
    scenario::{Direction, Extent, Pos},
    support::text::text,
};

/// In the interface's units: the room for labels, and the largest that a cell is fitted or zoomed to.
const LABEL_ROOM: f32 = 24.0;
const LARGEST_CELL: f32 = 112.0;
const LARGEST_SCENIC_CELL: f32 = 128.0;
const ZOOM_STEP: f32 = 1.5;

pub(super) fn plugin(app: &mut App) {
    let pan = |direction| {
        Shortcut::new(text!("key-pan"), ViewCommand::Pan(direction)).key(Chord::shift(direction))
    };
    app.register_required_components::<OpenScenario, Viewport>();
    app.add_observer(move_view)
        .add_observer(follow_gesture)
        .add_systems(PostUpdate, lay_out_boards.in_set(DrawSystems::LayOut))
        .add_shortcuts(
            &[
                Screen::Watch,
                Screen::Steps,
                Screen::Predict,
                Screen::Play,
                Screen::Edit,
            ],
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

/// On the open scenario's entity, so that the zoom stays from one screen to the next. The menu's backdrop has its own.
#[derive(Component, Default)]
pub(in crate::game) struct Viewport {
    /// `None` fits the board.
    zoomed: Option<Zoom>,
    layouts: Vec<Option<BoardLayout>>,
    largest_cell: f32,
    /// In cells: the room that a fitted board leaves for its shore.
    margin: f32,
    /// The cursor or the creature, which the view follows when it moves out of sight.
    followed: Option<Pos>,
}

#[derive(Clone, Copy)]
struct Zoom {
    /// The size of a cell, in pixels.
    cell: f32,
    /// The point of the board that is in the middle of the view, in cells.
    middle: Vec2,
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

    fn view(&self, layout: BoardLayout) -> Zoom {
        self.zoomed.unwrap_or(Zoom {
            cell: layout.cell,
            middle: layout.to_cells(layout.area.center()),
        })
    }

    /// That of the board under a point, or else the first.
    fn layout_at(&self, point: Vec2) -> Option<BoardLayout> {
        let under = self
            .layouts
            .iter()
            .flatten()
            .find(|layout| layout.area.contains(point));
        under.copied().or(self.layout(0))
    }

    /// Zooms so that the cells under `pivot` stay there.
    fn zoom(&mut self, layout: BoardLayout, factor: f32, pivot: Vec2) {
        let Zoom { cell: old, middle } = self.view(layout);
        let new = (old * factor).min(self.largest_cell);
        self.zoomed = Some(Zoom {
            cell: new,
            middle: middle + (pivot - layout.area.center()) * (old.recip() - new.recip()),
        });
    }

    fn pan(&mut self, pixels: Vec2) {
        if let Some(zoom) = &mut self.zoomed {
            zoom.middle += pixels / zoom.cell;
        }
    }

    fn place(&mut self, area: Rect, extent: Extent, follow: Option<Pos>) -> BoardLayout {
        let fitted = BoardLayout::fitted(area, extent, self.margin, self.largest_cell);
        self.zoomed = self.zoomed.filter(|zoom| zoom.cell > fitted.cell * 1.05);
        let Some(Zoom { cell, middle }) = &mut self.zoomed else {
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

fn lay_out_boards(
    slots: Slots,
    ui_size: UiSize,
    runs: VisibleRuns,
    mut viewport: Single<&mut Viewport>,
) {
    let scale = ui_size.pixel_scale();
    let now = runs
        .get(0)
        .and_then(|first| first.marks.cursor.or_else(|| first.player.run()?.lead()));
    let follow = now.filter(|_| std::mem::replace(&mut viewport.followed, now) != now);
    let scenery = runs.get(0).and_then(|first| first.scenery);
    viewport.largest_cell = scale * scenery.map_or(LARGEST_CELL, |_| LARGEST_SCENIC_CELL);
    viewport.margin = scenery
        .filter(|scenery| scenery.has_ground)
        .map_or(0.0, |_| SHORE_WIDTH);
    let layouts = runs.iter().map(|shown| {
        let (slot, extent) = (
            slots
                .rect(Slot::Board(**shown.index))
                .or(slots.rect(Slot::Backdrop))?,
            shown.player.run()?.grid().extent(),
        );
        let top = slots
            .rect(Slot::Problems)
            .map_or(slot.min.y, |problems| problems.max.y.max(slot.min.y));
        let bottom = slots.rect(Slot::Menu).map_or(slot.max.y, |menu| {
            (menu.min.y - 6.0 * scale).min(slot.max.y)
        });
        let labels = Vec2::new(if extent.rows > 99 { 1.6 } else { 1.0 }, 1.0) * LABEL_ROOM * scale;
        let (before, after) = scenery.map_or((labels, 8.0 * scale), |_| (Vec2::ZERO, 0.0));
        let area = Rect {
            min: slot.min.with_y(top) + before,
            max: slot.max.with_y(bottom) - after,
        };
        (!area.is_empty()).then(|| viewport.place(area, extent, follow))
    });
    viewport.layouts = layouts.collect();
}

fn move_view(command: On<ViewCommand>, mut viewport: Single<&mut Viewport>) {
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
    mut viewport: Single<&mut Viewport>,
) {
    match *gesture {
        Gesture::Scroll { lines, at } => {
            if let Some(layout) = viewport.layout_at(at) {
                viewport.zoom(layout, ZOOM_STEP.powf(lines / 2.0), at);
            }
        }
        Gesture::Pinch { at, from, to } => {
            if let Some(layout) = viewport.layout_at(at) {
                viewport.zoom(
                    layout,
                    at.distance(to).max(1.0) / at.distance(from).max(1.0),
                    at.midpoint(from),
                );
                viewport.pan((from - to) / 2.0);
            }
        }
        // In play and in the editor, the left button has other work.
        Gesture::Drag { button, from, to }
            if button != PointerButton::Primary
                || matches!(**screen, Screen::Watch | Screen::Steps) =>
        {
            viewport.pan(from - to);
        }
        _ => {}
    }
}
