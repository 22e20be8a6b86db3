//! The map: the campaign's chapters as places along one route.

mod places;

use bevy::prelude::*;

use crate::{
    game::{
        action::Action,
        assets::{Art, Chapter, Palette, Theme, ThemeColour},
        board::{DrawSystems, Seabed},
        campaign::{CampaignProgress, Level, locked},
        navigation::{BoardList, Destination, GoTo, Navigation, PlayLevel, back_button},
        states::{FrameSystems, Screen},
        ui::{
            ButtonStyle, Element, Layer, Slot, Slots, UiSize, Views, column, row,
            widgets::{button, chip, labelled_icon, page, star},
        },
        window::Layout,
    },
    support::{
        Named,
        text::{Phrase, text},
    },
};

/// In the interface's units.
const DOT_SPACING: f32 = 17.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        view.in_set(FrameSystems::View)
            .run_if(in_state(Screen::Map)),
    )
    .add_systems(
        PostUpdate,
        draw_route
            .in_set(DrawSystems::Draw)
            .run_if(in_state(Screen::Map)),
    );
}

fn view(
    campaign_progress: CampaignProgress,
    navigation: Res<Navigation>,
    ui_size: UiSize,
    mut views: ResMut<Views>,
) {
    let next = campaign_progress.level_to_continue();
    let focused = match navigation.last_left() {
        &Destination::List(BoardList::Levels(chapter)) => Some(chapter),
        _ => next.map(|level| level.chapter().id()),
    };
    let chapters = campaign_progress.campaign().chapters();
    let spots = places::places(chapters, ui_size.layout());
    let places = chapters
        .iter()
        .zip(spots)
        .enumerate()
        .map(|(index, (chapter, at))| {
            place(index, chapter, at, &campaign_progress, &ui_size)
                .default_if(Some(chapter.id()) == focused)
        });
    let tools = [
        Some(chip(star(18.0), campaign_progress.stars(None))),
        campaign_progress
            .has_ended()
            .then(|| button(text!("ending"), GoTo(Destination::Finale))),
        next.map(|level| {
            labelled_icon(Art::Play, text!("continue"), PlayLevel(level.clone())).bright_if(true)
        }),
    ];
    let map = Element::default().children(places).grow();
    views.show(
        Layer::Screen,
        page(
            ui_size.layout(),
            back_button(),
            text!("campaign"),
            tools.into_iter().flatten(),
            [map],
        ),
    );
}

fn place(
    index: usize,
    chapter: &Chapter,
    at: Vec2,
    campaign_progress: &CampaignProgress,
    ui_size: &UiSize,
) -> Element {
    let (size, picture, letters) = match ui_size.layout() {
        Layout::Wide if ui_size.is_low() => (Vec2::new(116.0, 100.0), 52.0, 13.0),
        Layout::Wide => (Vec2::new(136.0, 148.0), 92.0, 15.0),
        Layout::Portrait => (Vec2::new(116.0, 132.0), 78.0, 13.0),
    };
    let levels = || campaign_progress.campaign().levels_of(chapter.id());
    let open = Action::from(GoTo(Destination::List(BoardList::Levels(chapter.id()))));
    let (missing, stars) = (
        campaign_progress.wins_missing(chapter),
        campaign_progress.stars(Some(chapter.id())),
    );
    let small = |words: Phrase| Element::words(words, 13.0).one_line();
    let (status, action) = if missing == 0 {
        let paint = if stars.is_complete() {
            ThemeColour::Accent
        } else {
            ThemeColour::Text
        };
        let game = levels().next().filter(|_| !chapter.is_extra());
        let game = game.map(|level| {
            small(Phrase::of("game", level.scenario().game().name())).paint(ThemeColour::Faint)
        });
        let status = row(game).children([star(13.0), small(stars.into()).paint(paint)]);
        (status, open)
    } else {
        let status = row([
            Element::picture(Art::Lock, 13.0),
            small(text!("wins-missing", count = missing)),
        ]);
        (
            status.paint(ThemeColour::Faint),
            locked(
                text!("chapter-locked", count = missing),
                levels().any(Level::is_on_disk),
                open,
            ),
        )
    };
    let name = Element::words(chapter.title(), letters).one_line();
    let plate = column([name, status.gap(4.0)])
        .gap(0.0)
        .centred()
        .padding(6.0, 3.0)
        .fill(ThemeColour::Page);
    let landmark = Element::slot(Slot::Preview(index)).size(picture, picture);
    column([landmark, plate])
        .gap(2.0)
        .centred()
        .size(size.x, size.y)
        .on_press(action)
        .style(ButtonStyle::Card)
        .with(|node| {
            (node.position_type, node.left, node.top) =
                (PositionType::Absolute, percent(at.x), percent(at.y));
            (node.margin.left, node.margin.top) = (px(-size.x / 2.0), px(-size.y / 2.0));
        })
}

/// A dotted line joins the chapters, and each landmark lies in a pool of its own water. The extras lie off the route.
fn draw_route(
    slots: Slots,
    campaign_progress: CampaignProgress,
    ui_size: UiSize,
    theme: Res<Theme>,
    mut seabed: Seabed,
) {
    let scale = ui_size.pixel_scale();
    seabed.draw_behind_menu(Palette::BLUE_WATER, ui_size.size().x - 90.0);
    let chapters = campaign_progress.campaign().chapters().iter().enumerate();
    let places: Vec<(&Chapter, Rect)> = chapters
        .filter_map(|(index, chapter)| Some((chapter, slots.rect(Slot::Preview(index))?)))
        .collect();
    let canvas = seabed.canvas();
    if theme.is_decorated() {
        for &(chapter, rect) in &places {
            canvas.art(
                Art::Glow,
                rect.inflate(0.55 * rect.width()),
                theme.in_palette(chapter.palette()).get(ThemeColour::Water),
            );
        }
    }
    let on_route: Vec<_> = places
        .iter()
        .filter(|(chapter, _)| !chapter.is_extra())
        .collect();
    for pair in on_route.windows(2) {
        let (from, to) = (pair[0].1.center(), pair[1].1.center());
        let colour = match campaign_progress.wins_missing(pair[1].0) {
            0 => theme.get(ThemeColour::Accent),
            _ => theme.get(ThemeColour::Faint).with_alpha(0.4),
        };
        let dots = (from.distance(to) / (DOT_SPACING * scale)) as u16;
        for part in (1..dots).map(|dot| f32::from(dot) / f32::from(dots)) {
            let at = from.lerp(to, part)
                + (to - from).perp() * 0.06 * (std::f32::consts::TAU * part).sin();
            canvas.art(
                Art::Disc,
                Rect::from_center_size(at, Vec2::splat(6.0 * scale)),
                colour,
            );
        }
    }
    for (chapter, rect) in places {
        let brightness = if campaign_progress.wins_missing(chapter) == 0 {
            1.0
        } else {
            0.5
        };
        canvas.art(chapter.landmark(), rect, Srgba::gray(brightness));
    }
}
