//! Where each chapter lies on the map, in percent of the room that the map has.

use bevy::prelude::*;

use crate::game::{assets::Chapter, window::Layout};

const PORTRAIT_COLUMNS: usize = 3;
/// The middle of a place stays within this on a wide map, so that all of it shows.
const ROOM: Rect = Rect {
    min: Vec2::new(9.0, 15.0),
    max: Vec2::new(91.0, 85.0),
};
/// About what one place takes of a wide map.
const PLACE_SIZE: Vec2 = Vec2::new(17.0, 30.0);

pub(super) fn places(chapters: &[Chapter], layout: Layout) -> Vec<Vec2> {
    match layout {
        Layout::Wide => as_given(chapters),
        Layout::Portrait => (0..chapters.len())
            .map(|index| winding(index, chapters.len()))
            .collect(),
    }
}

/// A chapter that gives no place gets the emptiest.
fn as_given(chapters: &[Chapter]) -> Vec<Vec2> {
    let given = |chapter: &Chapter| Some(chapter.place()?.clamp(ROOM.min, ROOM.max));
    let mut taken: Vec<Vec2> = chapters.iter().filter_map(given).collect();
    let mut emptiest = || {
        let room_at = |at: &Vec2| {
            let gaps = taken
                .iter()
                .map(|&other| ((other - *at).abs() / PLACE_SIZE).max_element());
            gaps.fold(f32::MAX, f32::min)
        };
        let spots = (0..21 * 21_u16).map(|index| {
            ROOM.max - ROOM.size() * Vec2::new((index % 21).into(), (index / 21).into()) / 20.0
        });
        let spot = spots
            .max_by(|a, b| room_at(a).total_cmp(&room_at(b)))
            .unwrap_or_default();
        taken.push(spot);
        spot
    };
    chapters
        .iter()
        .map(|chapter| given(chapter).unwrap_or_else(&mut emptiest))
        .collect()
}

/// A phone has room only for rows, which the route takes to the right and to the left in turn.
fn winding(index: usize, count: usize) -> Vec2 {
    let (row, step) = (index / PORTRAIT_COLUMNS, index % PORTRAIT_COLUMNS);
    let column = if row.is_multiple_of(2) {
        step
    } else {
        PORTRAIT_COLUMNS - 1 - step
    };
    let rows = count.div_ceil(PORTRAIT_COLUMNS);
    Vec2::new(
        16.0 + 34.0 * column as f32,
        100.0 * (row as f32 + 0.5) / rows as f32,
    )
}
