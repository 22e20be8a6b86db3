//! The layout of the gallery.

use bevy::prelude::*;

use super::{
    entries::{Entries, Gallery},
    own_boards, pack,
    pages::{CardPage, TurnPage},
};
use crate::{
    game::{
        assets::{Art, Palette, Theme, ThemeColour},
        board::{DrawSystems, Seabed, draw_preview},
        campaign::{CampaignProgress, Level, Medals, locked},
        input::Chord,
        navigation::{AskForPath, BoardList, Destination, GoTo, Navigation, back_button},
        open_scenario::name_of,
        platform::UserFolder,
        states::FrameSystems,
        store::{ArcadeSpeed, ChangeSetting, Progress, Settings, Store, fingerprint},
        ui::{
            ButtonStyle, Element, Layer, Slot, Slots, UiSize, Views, column, row,
            widgets::{self, body, button, chip, icon_button, pips, small, star},
        },
        window::Layout,
    },
    scenario::Scenario,
    solve::mistakes::Mistake,
    support::{
        Named,
        text::{Phrase, text},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, view.in_set(FrameSystems::View))
        .add_systems(PostUpdate, draw_previews.in_set(DrawSystems::Draw));
}

fn view(
    entries: Entries,
    navigation: Res<Navigation>,
    campaign_progress: CampaignProgress,
    settings: Res<Store<Settings>>,
    folder: Res<UserFolder>,
    ui_size: UiSize,
    mut views: ResMut<Views>,
) {
    let page = CardPage::new(entries.count(), navigation.selected_entry(), ui_size.size());
    let cards = page.entries.clone().map(|index| {
        let badge = entries
            .scenario(index)
            .and_then(|scenario| match entries.gallery() {
                Gallery::Pack(open) => pack::badge(open, index, campaign_progress.progress()),
                Gallery::Files(..) | Gallery::Cases(..) => badge(
                    navigation.list()?,
                    scenario,
                    campaign_progress.progress(),
                    settings.arcade_speed,
                ),
            });
        let card = if let Some(level) = locked_level(&entries, index, &campaign_progress) {
            let lock = Element::picture(Art::Lock, 18.0).paint(ThemeColour::Faint);
            card(&entries, index, Some(lock))
                .on_press(locked(
                    text!("level-locked"),
                    level.is_on_disk(),
                    entries.opening(index),
                ))
                .named(entries.title(index))
        } else {
            card(&entries, index, badge)
        };
        let card = match navigation.list() {
            Some(BoardList::Mistakes) => card.tip(Mistake::ALL[index].explanation()),
            _ => card,
        };
        card.default_if(index == page.selected)
    });
    let cards = match entries.count() {
        0 => row([body(text!("list-empty")).centred()]).centred().grow(),
        _ if page.grid.y == 1 => grid(page.grid, cards),
        // A short list gets larger cards.
        1..=4 => grid(UVec2::splat(2), cards),
        5..=6 if page.grid.x > 2 && page.pages == 1 => grid(UVec2::new(3, 2), cards),
        7..=8 if page.grid.x > 3 && page.pages == 1 => grid(UVec2::new(4, 2), cards),
        _ => grid(page.grid, cards),
    };
    let (title, tabs, about) = headings(
        entries.gallery(),
        page.selected,
        settings.arcade_speed,
        &folder,
        &campaign_progress,
    );
    let pager = [
        icon_button(Art::StepBack, text!("previous-page"), TurnPage(-1)),
        body(format!("{} / {}", page.number + 1, page.pages)).one_line(),
        icon_button(Art::StepForward, text!("next-page"), TurnPage(1)),
    ];
    // On a phone, a pack's buttons take the room of the line about it.
    let has_room = ui_size.layout() == Layout::Wide || navigation.pack().is_none();
    let footer = row(has_room.then(|| small(about).paint(ThemeColour::Text).grow()))
        .children(navigation.pack().into_iter().flat_map(pack::footer_buttons))
        .children(pager.into_iter().filter(|_| page.pages > 1))
        .with(|node| (node.min_height, node.flex_shrink) = (px(36), 0.0));
    views.show(
        Layer::Screen,
        widgets::page(
            ui_size.layout(),
            back_button(),
            title,
            tabs,
            [cards, footer],
        ),
    );
}

fn grid(size: UVec2, cards: impl Iterator<Item = Element>) -> Element {
    Element::default()
        .children(cards)
        .gap(10.0)
        .grow()
        .with(|node| {
            node.display = Display::Grid;
            node.grid_template_columns = RepeatedGridTrack::flex(size.x as u16, 1.0);
            node.grid_template_rows = RepeatedGridTrack::flex(size.y as u16, 1.0);
        })
}

fn card(entries: &Entries, index: usize, badge: Option<Element>) -> Element {
    let fault = entries
        .is_broken(index)
        .then(|| small(text!("unreadable")).paint(ThemeColour::Bad));
    let preview = Element::slot(Slot::Preview(index))
        .grow()
        .centred()
        .children(fault);
    let card = column([preview, nameplate(entries.title(index), badge)])
        .children(entries.own_path(index).map(own_boards::file_line))
        .gap(4.0)
        .padding(8.0, 7.0)
        .edge(ThemeColour::Button);
    card.on_press(entries.opening(index))
        .named(entries.title(index))
        .style(ButtonStyle::Card)
        .key(index)
}

/// A card's title and badge. A long title takes a second line from the preview, and no more.
fn nameplate(title: Phrase, badge: Option<Element>) -> Element {
    let title = Element::words(title, 15.0)
        .grow()
        .clipped()
        .with(|node| node.max_height = px(36));
    row([title])
        .children(badge)
        .gap(4.0)
        .with(|node| (node.min_height, node.flex_shrink) = (px(22), 0.0))
}

/// The gallery's title, its tabs, and a line about it.
fn headings(
    gallery: &Gallery,
    selected: usize,
    arcade_speed: ArcadeSpeed,
    folder: &UserFolder,
    campaign_progress: &CampaignProgress,
) -> (Phrase, Vec<Element>, Phrase) {
    let shown = match gallery {
        Gallery::Files(list, _) => *list,
        Gallery::Pack(open) => return pack::headings(&open.with_selected(selected)),
        Gallery::Cases(cases, _) => {
            return (
                name_of(cases.source.as_ref()),
                Vec::new(),
                text!("cases-about"),
            );
        }
    };
    let tab = |name, list| button(name, GoTo(Destination::List(list))).bright_if(list == shown);
    let sources = || {
        vec![
            tab(text!("examples"), BoardList::Examples),
            tab(text!("mistakes"), BoardList::Mistakes),
            tab(text!("mine"), BoardList::Mine),
            button(text!("open-file"), AskForPath),
        ]
    };
    match shown {
        BoardList::Levels(id) => match campaign_progress.campaign().chapter(id) {
            Some(chapter) => (
                chapter.title(),
                vec![chip(star(18.0), campaign_progress.stars(Some(id)))],
                chapter.story(),
            ),
            None => (text!("campaign"), Vec::new(), "".into()),
        },
        BoardList::Arcade => {
            let tab = |&other: &ArcadeSpeed| {
                button(
                    Phrase::of("pace", other.name()),
                    ChangeSetting::ArcadeSpeed(other),
                )
                .bright_if(other == arcade_speed)
            };
            (
                text!("arcade"),
                ArcadeSpeed::ALL.iter().map(tab).collect(),
                text!("goal-arcade"),
            )
        }
        BoardList::Examples => (
            text!("watch"),
            sources(),
            text!("examples-about", keys = Chord::ctrl('V').to_string()),
        ),
        BoardList::Mistakes => (text!("watch"), sources(), text!("mistakes-about")),
        BoardList::Mine => (
            text!("watch"),
            sources(),
            text!("mine-about", folder = folder.scenarios().as_path()),
        ),
    }
}

fn badge(
    list: BoardList,
    scenario: &Scenario,
    progress: &Progress,
    arcade_speed: ArcadeSpeed,
) -> Option<Element> {
    match list {
        BoardList::Levels(_) => {
            let best = progress.best(&fingerprint(scenario));
            let mark = best
                .filter(|best| best.hinted)
                .map(|_| Element::picture(Art::Hint, 14.0).paint(ThemeColour::Faint));
            Some(
                row(mark)
                    .children([pips(
                        Art::Star,
                        14.0,
                        best.map_or(0, |best| best.stars.into()),
                        3,
                    )])
                    .gap(3.0),
            )
        }
        BoardList::Arcade => progress
            .score(&fingerprint(scenario), arcade_speed)
            .map(|score| {
                let best = small(text!("best-score", score = score)).paint(ThemeColour::Accent);
                row(Medals::of(scenario)
                    .earned(score)
                    .map(|medal| medal.picture(22.0)))
                .children([best.one_line()])
                .gap(3.0)
            }),
        BoardList::Examples | BoardList::Mistakes | BoardList::Mine => None,
    }
}

fn locked_level<'a>(
    entries: &Entries,
    index: usize,
    campaign_progress: &'a CampaignProgress,
) -> Option<&'a Level> {
    let Gallery::Files(BoardList::Levels(chapter), _) = *entries.gallery() else {
        return None;
    };
    let mut levels = campaign_progress.campaign().levels_of(chapter);
    levels.find(|level| level.index() == index && !campaign_progress.is_open(level))
}

fn draw_previews(
    entries: Entries,
    slots: Slots,
    campaign_progress: CampaignProgress,
    theme: Res<Theme>,
    mut seabed: Seabed,
) {
    let palette = match *entries.gallery() {
        Gallery::Files(BoardList::Levels(id), _) => campaign_progress
            .campaign()
            .chapter(id)
            .map(|chapter| chapter.palette()),
        Gallery::Files(BoardList::Arcade, _) => Some(Palette::KELP_FOREST),
        Gallery::Files(BoardList::Examples | BoardList::Mistakes | BoardList::Mine, _)
        | Gallery::Cases(..)
        | Gallery::Pack(_) => None,
    };
    let theme = palette.map_or_else(|| theme.clone(), |palette| theme.in_palette(palette));
    if let Some(palette) = palette {
        let window = seabed.window();
        seabed.draw(palette, Rect::from_corners(Vec2::ZERO, 2.0 * window.max));
        seabed
            .canvas()
            .fill(window, theme.get(ThemeColour::Page).with_alpha(0.8));
    }
    for (slot, area) in slots.iter() {
        if let Slot::Preview(index) = slot
            && let Some(scenario) = entries.scenario(index)
        {
            let own = Palette::of(scenario).map(|own| theme.in_palette(own));
            let drawn = draw_preview(
                seabed.canvas(),
                own.as_ref().unwrap_or(&theme),
                area,
                scenario,
                palette.is_some(),
            );
            if locked_level(&entries, index, &campaign_progress).is_some() {
                seabed
                    .canvas()
                    .fill_in_front(drawn, theme.get(ThemeColour::Shade));
            }
        }
    }
}
