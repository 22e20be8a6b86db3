//! The layout of the steps: the board, the code, and the program's collections.

use bevy::prelude::*;

use super::{
    WatchOn,
    cursor::{MOST_SEARCHED_CELLS, Move, Part, StepCursor},
    page::{CellList, ListedCell, Page},
    search_page, snake_page,
};
use crate::{
    game::{
        assets::{Art, ThemeColour},
        board::{caption, zoom_buttons},
        navigation::{back_button, share_button},
        open_scenario::OpenScenario,
        pictures::pictured,
        runs::{Annotations, VisibleRuns},
        states::FrameSystems,
        ui::{
            ButtonStyle, Element, Layer, Slot, UiSize, Views, column, keys_button, row,
            widgets::{
                self, body, caption_strip, divider, icon_button, labelled_icon, panel, small,
            },
        },
        window::Layout,
    },
    support::text::{Phrase, text},
};

const PANEL_WIDTH: f32 = 330.0;
const CELLS_A_ROW: usize = 4;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (annotate, view).chain().in_set(FrameSystems::View));
}

fn page_of(cursor: &StepCursor, open: &OpenScenario) -> Option<Page> {
    let (step, second) = (cursor.step(), cursor.second());
    Some(match cursor.part()? {
        Part::Search(search) => {
            search_page::page(search, step, second, open.scenario().rules().tie_break)
        }
        Part::Second(snake) => snake_page::page(snake, snake.phases()[step], second + 1),
    })
}

fn annotate(open: Single<&OpenScenario>, shown: Single<(&StepCursor, &mut Annotations)>) {
    let (cursor, mut annotations) = shown.into_inner();
    annotations.set_if_neq(Annotations(
        page_of(cursor, &open)
            .map(|page| page.annotations)
            .unwrap_or_default(),
    ));
}

fn view(
    open: Single<&OpenScenario>,
    cursor: Single<&StepCursor>,
    runs: VisibleRuns,
    ui_size: UiSize,
    mut views: ResMut<Views>,
) {
    let Some(shown) = runs.get(0) else { return };
    let (layout, page) = (ui_size.layout(), page_of(&cursor, &open));
    let words = match &page {
        Some(page) => page.caption.clone(),
        None if cursor.is_too_large() => text!("too-large-to-step", limit = MOST_SEARCHED_CELLS),
        None => caption(&shown),
    };
    let (board, program) = (
        Element::slot(Slot::Board(0)).grow(),
        page.as_ref().map(|page| program(page, layout)),
    );
    let middle = match layout {
        Layout::Wide => row([board])
            .children(program.map(|program| program.width(PANEL_WIDTH)))
            .stretched(),
        Layout::Portrait => column([board]).children(program),
    };
    let mut tools = vec![
        labelled_icon(Art::Play, text!("watch"), WatchOn),
        share_button(),
    ];
    match layout {
        Layout::Wide => tools.push(keys_button()),
        Layout::Portrait => tools.extend([Element::spacer()].into_iter().chain(zoom_buttons())),
    }
    let parts = [
        pictured([middle.grow(), caption_strip(layout, body(words))]),
        controls(&cursor, page.as_ref(), layout),
    ];
    let title = text!("steps-title", title = open.title());
    views.show(
        Layer::Screen,
        widgets::page(layout, back_button(), title, tools, parts),
    );
}

fn program(page: &Page, layout: Layout) -> Element {
    let line = |(index, (indent, words)): (usize, &(u8, Phrase))| {
        let line = row([Element::words(words.clone(), 14.0).one_line()])
            .height(20.0)
            .with(|node| node.padding.left = px(6.0 + 14.0 * f32::from(*indent)));
        let line = if page.marked_lines.contains(&index) {
            line.fill(ThemeColour::Accent).paint(ThemeColour::Ink)
        } else {
            line
        };
        line.with(|node| node.border_radius = BorderRadius::all(px(4)))
    };
    let lists = page.lists.iter().map(|list| match layout {
        Layout::Wide => cell_list(list, list.rows),
        Layout::Portrait => cell_list(list, 2 / page.lists.len()),
    });
    panel([
        column(page.code.iter().enumerate().map(line)).gap(0.0),
        divider(),
    ])
    .children(lists)
    .gap(6.0)
    .padding(10.0, 8.0)
    .scrolling()
}

/// A list that does not fit keeps both its ends.
fn cell_list(list: &CellList, rows: usize) -> Element {
    let (count, room) = (list.cells.len(), rows * CELLS_A_ROW);
    let (front, back) = if count <= room {
        (count, 0)
    } else {
        (room - 1 - room / 3, room / 3)
    };
    let skipped = (count > room).then(|| row([small("…")]).centred());
    let cells = row(list.cells[..front].iter().map(listed_cell))
        .children(skipped)
        .children(list.cells[count - back..].iter().map(listed_cell))
        .in_columns(CELLS_A_ROW as u16)
        .gap(3.0)
        .height(rows as f32 * 25.0)
        .with(|node| node.align_content = AlignContent::Start);
    column([small(list.name.clone()).one_line(), cells])
        .gap(3.0)
        .with(|node| node.flex_shrink = 0.0)
}

fn listed_cell(cell: &ListedCell) -> Element {
    let distance = cell.distance.map(|distance| {
        Element::words(distance, 12.0)
            .one_line()
            .paint(ThemeColour::Wave)
    });
    let words = format!("({},{})", cell.at.row(), cell.at.column());
    let chip = row([Element::words(words, 13.0).one_line()])
        .children(distance)
        .gap(4.0)
        .centred()
        .height(22.0);
    match cell.highlight {
        Some(colour) => chip.fill(colour).paint(ThemeColour::Ink),
        None => chip.fill(ThemeColour::Page),
    }
}

fn controls(cursor: &StepCursor, page: Option<&Page>, layout: Layout) -> Element {
    let is_search = matches!(cursor.part(), Some(Part::Search(_)));
    let (back, on) = if is_search {
        (text!("previous-search"), text!("next-search"))
    } else {
        (text!("step-back"), text!("step-on"))
    };
    let buttons = [
        Some(icon_button(Art::Start, back, Move::PartBack)),
        is_search.then(|| icon_button(Art::EventBack, text!("previous-ring"), Move::RingBack)),
        Some(icon_button(
            Art::StepBack,
            text!("previous-step"),
            Move::StepBack,
        )),
        Some(
            icon_button(Art::StepForward, text!("next-step"), Move::StepOn)
                .width(52.0)
                .style(ButtonStyle::Bright),
        ),
        is_search.then(|| icon_button(Art::EventForward, text!("next-ring"), Move::RingOn)),
        Some(icon_button(Art::End, on, Move::PartOn)),
    ];
    let buttons = buttons.into_iter().flatten();
    let place = page.zip(cursor.part()).map(|(page, part)| {
        let words = text!(
            "step-of",
            place = page.place.clone(),
            step = cursor.step() + 1,
            steps = part.steps()
        );
        Element::words(words, 15.0).one_line()
    });
    match layout {
        Layout::Wide => row(buttons)
            .children([row(place).padding(8.0, 0.0).grow()])
            .children(zoom_buttons()),
        Layout::Portrait => row(buttons.map(Element::grow)).height(36.0),
    }
    .gap(4.0)
}
