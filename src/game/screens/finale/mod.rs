//! The end of the campaign.

use bevy::prelude::*;

use crate::{
    game::{
        assets::{Art, Palette, ThemeColour},
        board::{DrawSystems, Seabed},
        campaign::CampaignProgress,
        navigation::{Destination, GoTo, PlayDailyReef},
        platform::clock::Day,
        runs::IdleClock,
        states::{FrameSystems, Screen},
        ui::{
            Element, Layer, Slot, Slots, UiSize, Views, column, row,
            widgets::{body, labelled_icon, panel, small, star},
        },
    },
    support::text::text,
};

/// Everyone, from left to right, with their sizes.
const CAST: [(Art, f32); 7] = [
    (Art::HappyPeer, 0.6),
    (Art::HappyPrey, 0.55),
    (Art::HappyBlocker, 0.7),
    (Art::HappyHead, 1.0),
    (Art::HappyPrey, 0.55),
    (Art::HappyPeer, 0.6),
    (Art::SlumpedShark, 0.8),
];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        view.in_set(FrameSystems::View)
            .run_if(in_state(Screen::Finale)),
    )
    .add_systems(
        PostUpdate,
        draw_cast
            .in_set(DrawSystems::Draw)
            .run_if(in_state(Screen::Finale)),
    );
}

fn view(campaign_progress: CampaignProgress, ui_size: UiSize, mut views: ResMut<Views>) {
    let (stars, width) = (
        campaign_progress.stars(None),
        (ui_size.size().x - 30.0).min(640.0),
    );
    let total = row([
        star(34.0).landing_after(0.8),
        Element::words(stars, 26.0)
            .one_line()
            .paint(ThemeColour::Accent),
    ]);
    let story = panel([
        body(text!("finale-story")).centred(),
        total.centred(),
        small(if stars.is_complete() {
            text!("finale-complete")
        } else {
            text!("finale-more")
        })
        .centred(),
        row([
            labelled_icon(Art::Map, text!("to-map"), GoTo(Destination::Map)).bright_if(true),
            labelled_icon(Art::Calendar, text!("daily"), PlayDailyReef(Day::today())),
        ])
        .centred(),
    ]);
    let screen = column([
        Element::words(text!("finale-title"), 38.0).centred(),
        Element::slot(Slot::Backdrop).size(width, width / 4.0),
        story.gap(14.0).padding(22.0, 18.0).width(width),
    ]);
    views.show(Layer::Screen, screen.gap(14.0).centred().grow());
}

fn draw_cast(slots: Slots, idle: Res<IdleClock>, mut seabed: Seabed) {
    seabed.draw_behind_menu(Palette::SHALLOWS, 600.0);
    let Some(stage) = slots.rect(Slot::Backdrop) else {
        return;
    };
    let unit = stage.width() / CAST.iter().map(|member| member.1).sum::<f32>();
    let mut left = stage.min.x;
    for (index, (art, size)) in CAST.into_iter().enumerate() {
        let hop = if art == Art::SlumpedShark {
            0.0
        } else {
            (4.0 * idle.seconds() + index as f32).sin().abs()
        };
        let bottom = stage.max.y - 0.2 * unit * hop;
        let place = Rect::new(left, bottom - size * unit, left + size * unit, bottom);
        seabed.canvas().art(art, place, Srgba::WHITE);
        left = place.max.x;
    }
}
