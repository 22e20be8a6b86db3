//! The scrub bar: its marks, and dragging along it.

use bevy::prelude::*;

use super::{
    playback::{PlaybackCommand, now},
    summary::{END, GROWTH, MEAL, SummaryJob, TURN},
};
use crate::game::{
    Screen,
    assets::{Art, Theme, ThemeColour},
    board::{Canvas, DrawSystems},
    input::Gesture,
    runs::VisibleRuns,
    ui::{Slot, Slots},
};

/// Each kind of mark: its bit, its shape, its colour, and its height on the bar from 0 to 1.
const MARKS: [(u8, Art, ThemeColour, f32); 4] = [
    (MEAL, Art::Disc, ThemeColour::Prey, 0.22),
    (TURN, Art::Tile, ThemeColour::Text, 0.3),
    (GROWTH, Art::Star, ThemeColour::Good, 0.5),
    (END, Art::Burst, ThemeColour::Bad, 0.5),
];

pub(super) fn plugin(app: &mut App) {
    app.add_observer(scrub).add_systems(
        PostUpdate,
        draw_bar
            .in_set(DrawSystems::Stamp)
            .run_if(in_state(Screen::Watch)),
    );
}

/// The line that the knob travels, in the lower half of the slot.
fn track(slot: Rect) -> Rect {
    let (middle, inset) = (slot.min.y + slot.height() * 0.72, slot.height() * 0.3);
    Rect::new(
        slot.min.x + inset,
        middle - slot.height() * 0.1,
        slot.max.x - inset,
        middle + slot.height() * 0.1,
    )
}

fn scrub(
    gesture: On<Gesture>,
    slots: Slots,
    surveyor: If<Res<SummaryJob>>,
    mut commands: Commands,
) {
    let (Gesture::Press {
        slot: Slot::ScrubBar,
        at,
        ..
    }
    | Gesture::Drag {
        slot: Slot::ScrubBar,
        to: at,
        ..
    }) = *gesture
    else {
        return;
    };
    if let Some((track, survey)) = slots.rect(Slot::ScrubBar).map(track).zip(surveyor.survey()) {
        let part = f64::from((at.x - track.min.x) / track.width()).clamp(0.0, 1.0);
        commands.trigger(PlaybackCommand::To(
            (part * survey.last_second() as f64).round() as u64,
        ));
    }
}

fn draw_bar(
    slots: Slots,
    (surveyor, stage, theme): (Res<SummaryJob>, Res<VisibleRuns>, Res<Theme>),
    mut canvas: ResMut<Canvas>,
) {
    let Some(slot) = slots.rect(Slot::ScrubBar) else {
        return;
    };
    let track = track(slot);
    canvas.fill(track, theme.get(ThemeColour::Button));
    let Some(survey) = surveyor.survey() else {
        return;
    };
    let along = |second: f32| {
        track.min.x + track.width() * (second / survey.last_second().max(1) as f32).min(1.0)
    };
    let square = |x: f32, y: f32, part: f32| {
        Rect::from_center_size(Vec2::new(x, y), Vec2::splat(slot.height() * part))
    };

    let behind = stage
        .reel()
        .and_then(|reel| reel.motion())
        .map_or(0.0, |motion| 1.0 - motion.progress());
    let knob = along(now(&stage) as f32 - behind);
    canvas.fill(
        Rect {
            max: track.max.with_x(knob),
            ..track
        },
        theme.get(ThemeColour::Wave),
    );
    for (bit, art, paint, size) in MARKS {
        // Turns sit on the track, so that a meal in the same second does not hide them.
        let y = if bit == TURN {
            track.center().y
        } else {
            slot.min.y + slot.height() * 0.26
        };
        let mut taken = f32::MIN;
        for &(second, _) in survey.bar().iter().filter(|(_, kinds)| kinds & bit != 0) {
            let mark = square(along(second as f32), y, size);
            if mark.min.x > taken {
                canvas.art(art, mark, theme.get(paint));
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
