//! Which entries are on the page, and turning it.

use std::ops::Range;

use bevy::prelude::*;

use super::entries::Entries;
use crate::{
    game::{
        input::{AddShortcuts, PadButton, Shortcut},
        navigation::{Navigation, SelectEntry},
        states::Screen,
        ui::{Dialogs, SHORTEST_SWIPE, UiSize, lines_of},
    },
    support::text::text,
};

const SMALLEST_CARD: Vec2 = Vec2::new(186.0, 156.0);
/// On a phone, two narrow cards are better than one.
const FEWEST_CARDS: UVec2 = UVec2::new(2, 1);
const MOST_CARDS: UVec2 = UVec2::new(4, 3);
/// The room that the margins, and the bars above and below the cards, take.
const SURROUND: Vec2 = Vec2::new(28.0, 116.0);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(turn_page)
        .add_observer(turn_by_wheel.run_if(in_state(Screen::Gallery)))
        .add_observer(turn_by_finger.run_if(in_state(Screen::Gallery)))
        .add_shortcuts(
            &[Screen::Gallery],
            [
                Shortcut::new(text!("key-page"), TurnPage(-1))
                    .key(KeyCode::PageUp)
                    .pad(PadButton::LeftShoulder),
                Shortcut::new(text!("key-page"), TurnPage(1))
                    .key(KeyCode::PageDown)
                    .pad(PadButton::RightShoulder),
            ],
        );
}

#[derive(Event, Clone, Copy)]
pub(super) struct TurnPage(pub(super) isize);

/// The page that the selected entry is on.
pub(super) struct CardPage {
    /// The columns and rows of cards that fit.
    pub(super) grid: UVec2,
    pub(super) selected: usize,
    /// Counted from 0.
    pub(super) number: usize,
    pub(super) pages: usize,
    pub(super) entries: Range<usize>,
}

impl CardPage {
    pub(super) fn new(count: usize, selected: usize, window: Vec2) -> Self {
        let grid = ((window - SURROUND) / SMALLEST_CARD)
            .as_uvec2()
            .clamp(FEWEST_CARDS, MOST_CARDS);
        let (per_page, selected) = (
            grid.element_product() as usize,
            selected.min(count.saturating_sub(1)),
        );
        let number = selected / per_page;
        Self {
            grid,
            selected,
            number,
            pages: count.div_ceil(per_page),
            entries: number * per_page..count.min((number + 1) * per_page),
        }
    }
}

fn turn_page(
    turn: On<TurnPage>,
    entries: Entries,
    navigation: Res<Navigation>,
    ui_size: UiSize,
    mut commands: Commands,
) {
    let page = CardPage::new(entries.count(), navigation.selected_entry(), ui_size.size());
    if let Some(number) = page
        .number
        .checked_add_signed(turn.0)
        .filter(|&number| number < page.pages && number != page.number)
    {
        commands.trigger(SelectEntry(number * page.grid.element_product() as usize));
    }
}

fn turn_by_wheel(scroll: On<Pointer<Scroll>>, dialogs: Res<Dialogs>, mut commands: Commands) {
    if scroll.entity == scroll.original_event_target() && !dialogs.is_open() {
        commands.trigger(TurnPage(
            -lines_of(&scroll).round().clamp(-1.0, 1.0) as isize
        ));
    }
}

fn turn_by_finger(swipe: On<Pointer<DragEnd>>, dialogs: Res<Dialogs>, mut commands: Commands) {
    let is_swipe = swipe.pointer_id.is_touch() && swipe.distance.length() > SHORTEST_SWIPE;
    if is_swipe && swipe.entity == swipe.original_event_target() && !dialogs.is_open() {
        commands.trigger(TurnPage(-swipe.distance.element_sum().signum() as isize));
    }
}
