//! The scrub bar: its marks, and dragging along it.

use bevy::prelude::*;

use super::{
    playback::{PlaybackCommand, now},
    summary::{END, GROWTH, MEAL, SummaryJob, TURN},
};
use crate::game::{
    assets::{Art, Theme, ThemeColour},
    board::{Canvas, DrawSystems},
    runs::VisibleRuns,
    ui::{Element, Slot, Slots},
};
use crate::support::text::text;

/// How one kind of event is marked.
struct Mark {
    bit: u8,
    art: Art,
    colour: ThemeColour,
    /// As a part of the bar's height.
    size: f32,
}

const MARKS: [Mark; 4] = [
    Mark {
        bit: MEAL,
        art: Art::Disc,
        colour: ThemeColour::Prey,
        size: 0.22,
    },
    Mark {
        bit: TURN,
        art: Art::Tile,
        colour: ThemeColour::Text,
        size: 0.3,
    },
    Mark {
        bit: GROWTH,
        art: Art::Star,
        colour: ThemeColour::Good,
        size: 0.5,
    },
    Mark {
        bit: END,
        art: Art::Burst,
        colour: ThemeColour::Bad,
        size: 0.5,
    },
];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, draw_bar.in_set(DrawSystems::Draw));
}

const HEIGHT: f32 = 28.0;

/// The slider that the bar is drawn into. Its margins leave room for the knob at either end.
pub(super) fn scrub_bar(now: u64, last_second: u64) -> Element {
    Element::slot(Slot::ScrubBar)
        .slider(now as f32, last_second as f32, |second| {
            PlaybackCommand::To(second.round() as u64)
        })
        .named(text!("time"))
        .height(HEIGHT)
        .with(|node| {
            (node.margin, node.border_radius) = (
                UiRect::horizontal(px(0.3 * HEIGHT)),
                BorderRadius::all(px(8)),
            )
        })
}

/// The line that the knob travels, in the lower half of the slot.
fn track(slot: Rect) -> Rect {
    let (middle, half) = (slot.min.y + slot.height() * 0.72, slot.height() * 0.1);
    Rect::new(slot.min.x, middle - half, slot.max.x, middle + half)
}

fn draw_bar(
    slots: Slots,
    job: Single<&SummaryJob>,
    runs: VisibleRuns,
    theme: Res<Theme>,
    mut canvas: ResMut<Canvas>,
) {
    let Some(slot) = slots.rect(Slot::ScrubBar) else {
        return;
    };
    let track = track(slot);
    canvas.fill(track, theme.get(ThemeColour::Button));
    let Some(summary) = job.summary() else { return };
    let along = |second: f32| {
        track.min.x + track.width() * (second / summary.last_second().max(1) as f32).min(1.0)
    };
    let square = |x: f32, y: f32, part: f32| {
        Rect::from_center_size(Vec2::new(x, y), Vec2::splat(slot.height() * part))
    };

    let behind = runs
        .get(0)
        .map_or(0.0, |first| 1.0 - first.glide.progress());
    let knob = along(now(runs.iter().map(|shown| shown.player)) as f32 - behind);
    canvas.fill(
        Rect {
            max: track.max.with_x(knob),
            ..track
        },
        theme.get(ThemeColour::Wave),
    );
    for Mark {
        bit,
        art,
        colour,
        size,
    } in MARKS
    {
        // Turns sit on the track, so that a meal in the same second does not hide them.
        let y = if bit == TURN {
            track.center().y
        } else {
            slot.min.y + slot.height() * 0.26
        };
        let mut taken = f32::MIN;
        for &(second, _) in summary.bar().iter().filter(|(_, kinds)| kinds & bit != 0) {
            let mark = square(along(second as f32), y, size);
            if mark.min.x > taken {
                canvas.art(art, mark, theme.get(colour));
                taken = mark.max.x;
            }
        }
    }
    canvas.art(
        Art::Disc,
        square(knob, track.center().y, 0.56),
        theme.get(ThemeColour::Text),
    );
}
