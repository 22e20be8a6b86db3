//! A page of boards to choose from, with previews.

mod lists;

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    game::{
        FrameSystems, OpenScenario, Screen,
        assets::{Art, ScenarioFile, Theme, ThemeColour},
        board::{Canvas, DrawSystems, draw_preview},
        input::{AddShortcuts, PadButton, Shortcut},
        navigation::{AskForPath, Destination, GoTo, Leave, Show, back_button},
        open_scenario::{name_of, title_of},
        platform::Awake,
        platform::UserFolder,
        store::{ChangeSetting, Pace, Progress, Settings, Store, fingerprint},
        ui::{
            ButtonStyle, Dialogs, Element, Layer, Slot, Slots, UiSize, Views, column, lines_of,
            row,
            widgets::{body, button, icon_button, page, pips, small},
        },
    },
    scenario::{Game, Named, Scenario},
    text::{Phrase, text},
};
pub(in crate::game) use lists::{BoardList, Gallery, TurnTo};

const SMALLEST_CARD: Vec2 = Vec2::new(186.0, 156.0);
const MOST_CARDS: UVec2 = UVec2::new(4, 3);
/// The height that the bars above and below the cards take.
const BARS: f32 = 116.0;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(lists::plugin)
        .add_observer(flip)
        .add_observer(pick)
        .add_observer(flip_by_wheel.run_if(in_state(Screen::Gallery)))
        .add_systems(
            Update,
            view.in_set(FrameSystems::View)
                .run_if(in_state(Screen::Gallery)),
        )
        .add_systems(
            PostUpdate,
            draw_previews
                .in_set(DrawSystems::Draw)
                .run_if(in_state(Screen::Gallery)),
        )
        .add_shortcuts(
            &[Screen::Gallery],
            [
                Shortcut::new(text!("key-page"), Flip(-1))
                    .key(KeyCode::PageUp)
                    .pad(PadButton::LeftShoulder),
                Shortcut::new(text!("key-page"), Flip(1))
                    .key(KeyCode::PageDown)
                    .pad(PadButton::RightShoulder),
            ],
        );
}

#[derive(Event, Clone, Copy)]
struct Flip(i32);

#[derive(Event, Clone, Copy)]
struct Pick(usize);

/// The entries of the open shelf, whether they are files or the cases of one.
#[derive(SystemParam)]
struct Entries<'w> {
    gallery: Res<'w, Gallery>,
    subject: Option<Res<'w, OpenScenario>>,
    files: Res<'w, Assets<ScenarioFile>>,
}

fn count(gallery: &Gallery, subject: Option<&OpenScenario>) -> usize {
    match (gallery.shelf(), subject) {
        (Some(BoardList::Cases(_)), Some(subject)) => subject.cases().len(),
        _ => gallery.entries().len(),
    }
}

impl Entries<'_> {
    fn file(&self, index: usize) -> Option<&ScenarioFile> {
        self.files.get(&self.gallery.entries().get(index)?.1)
    }

    fn scenario(&self, index: usize) -> Option<&Scenario> {
        match self.gallery.shelf()? {
            BoardList::Cases(_) => self.subject.as_ref()?.cases().get(index),
            _ => self.file(index)?.0.as_ref().ok()?.document.cases().first(),
        }
    }

    fn title(&self, index: usize) -> Phrase {
        match (self.gallery.entries().get(index), self.scenario(index)) {
            (Some((origin, _)), Some(scenario)) => title_of(scenario, Some(origin)),
            (Some((origin, _)), None) => name_of(Some(origin)),
            (None, _) => text!("case-number", number = index + 1),
        }
    }
}

/// The columns and rows of cards that fit.
fn grid(room: &UiSize) -> UVec2 {
    ((room.size() - Vec2::new(28.0, BARS)) / SMALLEST_CARD)
        .as_uvec2()
        .clamp(UVec2::ONE, MOST_CARDS)
}

fn flip(
    flip: On<Flip>,
    room: UiSize,
    subject: Option<Res<OpenScenario>>,
    mut gallery: ResMut<Gallery>,
) {
    let (per_page, count) = (
        grid(&room).element_product() as usize,
        count(&gallery, subject.as_deref()),
    );
    let page = (gallery.bookmark / per_page).saturating_add_signed(flip.0 as isize);
    if page * per_page < count {
        gallery.bookmark = page * per_page;
    }
}

fn flip_by_wheel(scroll: On<Pointer<Scroll>>, dialogs: Res<Dialogs>, mut commands: Commands) {
    if scroll.entity == scroll.original_event_target() && !dialogs.is_open() {
        commands.trigger(Flip(-lines_of(&scroll).round().clamp(-1.0, 1.0) as i32));
    }
}

fn pick(
    pick: On<Pick>,
    subject: Option<Res<OpenScenario>>,
    mut gallery: ResMut<Gallery>,
    mut commands: Commands,
) {
    gallery.bookmark = pick.0;
    match (gallery.shelf(), subject, gallery.entries().get(pick.0)) {
        (Some(BoardList::Cases(screen)), Some(subject), _) => {
            let mut subject = subject.clone();
            subject.choose_case(pick.0);
            commands.trigger(Show { subject, screen });
        }
        (Some(shelf), _, Some((origin, _))) => {
            let screen = if matches!(shelf, BoardList::Levels(_) | BoardList::Arcade) {
                Screen::Play
            } else {
                Screen::Watch
            };
            commands.trigger(Leave(Destination::Open(origin.clone(), screen)));
        }
        _ => {}
    }
}

fn view(
    entries: Entries,
    (progress, settings, home): (Res<Store<Progress>>, Res<Store<Settings>>, Res<UserFolder>),
    room: UiSize,
    (mut views, mut awake): (ResMut<Views>, ResMut<Awake>),
) {
    let Some(shelf) = entries.gallery.shelf() else {
        return;
    };
    let (grid, count) = (
        grid(&room),
        count(&entries.gallery, entries.subject.as_deref()),
    );
    let per_page = grid.element_product() as usize;
    let bookmark = entries.gallery.bookmark.min(count.saturating_sub(1));
    let shown = bookmark / per_page * per_page..count.min((bookmark / per_page + 1) * per_page);
    awake.keep_if(
        shown
            .clone()
            .any(|index| entries.file(index).is_none() && entries.scenario(index).is_none()),
    );

    let card = |index| {
        let badge = entries
            .scenario(index)
            .and_then(|scenario| badge(shelf, scenario, &progress, settings.arcade_pace));
        let is_broken = entries.file(index).is_some_and(|file| file.0.is_err());
        let preview = Element::slot(Slot::Preview(index))
            .grow()
            .centred()
            .children(is_broken.then(|| small(text!("unreadable")).paint(ThemeColour::Bad)));
        let card = column([preview, nameplate(entries.title(index), badge)])
            .gap(4.0)
            .padding(8.0, 7.0)
            .edge(ThemeColour::Button);
        card.on_press(Pick(index))
            .style(ButtonStyle::Card)
            .default_if(index == bookmark)
            .key(index)
    };
    // A short list gets larger cards.
    let grid = if count <= 4 { UVec2::splat(2) } else { grid };
    let cards = Element::default()
        .children(shown.map(card))
        .gap(10.0)
        .grow()
        .with(|node| {
            node.display = Display::Grid;
            node.grid_template_columns = RepeatedGridTrack::flex(grid.x as u16, 1.0);
            node.grid_template_rows = RepeatedGridTrack::flex(grid.y as u16, 1.0);
        });
    let cards = if count == 0 {
        row([body(text!("shelf-empty")).centred()]).centred().grow()
    } else {
        cards
    };

    let (title, tabs, about) = headings(
        shelf,
        entries.subject.as_deref(),
        settings.arcade_pace,
        &home,
    );
    let pages = count.div_ceil(per_page);
    let pager = [
        icon_button(Art::StepBack, text!("previous-page"), Flip(-1)),
        body(format!("{} / {pages}", bookmark / per_page + 1)).one_line(),
        icon_button(Art::StepForward, text!("next-page"), Flip(1)),
    ];
    let footer = row([small(about).grow()])
        .children(pager.into_iter().filter(|_| pages > 1))
        .height(36.0);
    // The cards are built anew once they arrive, so that the focus starts on one.
    views.show(
        Layer::Screen,
        page(
            back_button(GoTo(Screen::Menu)),
            title,
            tabs,
            [cards, footer],
        )
        .key((shelf, count > 0)),
    );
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

/// A shelf's title, its tabs, and a line about it.
fn headings(
    shelf: BoardList,
    subject: Option<&OpenScenario>,
    pace: Pace,
    home: &UserFolder,
) -> (Phrase, Vec<Element>, Phrase) {
    let tab = |name, other| button(name, TurnTo(other)).bright_if(other == shelf);
    let sources = || {
        vec![
            tab(text!("examples"), BoardList::Examples),
            tab(text!("mine"), BoardList::Mine),
            button(text!("open-file"), AskForPath),
        ]
    };
    match shelf {
        BoardList::Levels(game) => {
            let tabs = Game::ALL
                .iter()
                .map(|&game| tab(Phrase::of("game", game.name()), BoardList::Levels(game)));
            (
                text!("campaign"),
                tabs.collect(),
                Phrase::of("goal", game.name()),
            )
        }
        BoardList::Arcade => {
            let tabs = Pace::ALL.iter().map(|&other| {
                button(
                    Phrase::of("pace", other.name()),
                    ChangeSetting::ArcadePace(other),
                )
                .bright_if(other == pace)
            });
            (text!("arcade"), tabs.collect(), text!("goal-arcade"))
        }
        BoardList::Examples => (text!("watch"), sources(), text!("examples-about")),
        BoardList::Mine => (
            text!("watch"),
            sources(),
            text!("mine-about", folder = home.scenarios().as_path()),
        ),
        BoardList::Cases(_) => (
            name_of(subject.and_then(OpenScenario::origin)),
            Vec::new(),
            text!("cases-about"),
        ),
    }
}

fn badge(
    shelf: BoardList,
    scenario: &Scenario,
    progress: &Progress,
    pace: Pace,
) -> Option<Element> {
    match shelf {
        BoardList::Levels(_) => Some(pips(
            Art::Star,
            14.0,
            progress
                .best(&fingerprint(scenario))
                .map_or(0, |best| best.stars.into()),
            3,
        )),
        BoardList::Arcade => progress
            .score(&fingerprint(scenario), pace)
            .map(|score| small(text!("best-score", score = score)).paint(ThemeColour::Accent)),
        _ => None,
    }
}

fn draw_previews(entries: Entries, slots: Slots, theme: Res<Theme>, mut canvas: ResMut<Canvas>) {
    for (slot, area) in slots.iter() {
        if let Slot::Preview(index) = slot
            && let Some(scenario) = entries.scenario(index)
        {
            draw_preview(&mut canvas, &theme, area, scenario);
        }
    }
}
