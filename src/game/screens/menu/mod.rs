//! The title screen.

mod backdrop;

use bevy::prelude::*;

use crate::{
    game::{
        action::Action,
        assets::{Art, ThemeColour},
        campaign::CampaignProgress,
        navigation::{
            AskForPath, BoardList, Destination, GoTo, MakingDailyReef, Navigation, PlayDailyReef,
            PlayLevel, Quit, ShowScenario,
        },
        open_scenario::OpenScenario,
        platform::{IS_IN_PAGE, RequestPaste, clock::Day},
        states::{FrameSystems, Screen},
        ui::{
            ButtonStyle, Element, Layer, Slot, UiSize, Views, column, row,
            widgets::{button, small, star},
        },
        window::Layout,
    },
    scenario::Game,
    support::text::{Phrase, text},
};

const WIDE_WIDTH: f32 = 700.0;
const PORTRAIT_WIDTH: f32 = 350.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        view.in_set(FrameSystems::View)
            .run_if(in_state(Screen::Menu)),
    )
    .add_plugins(backdrop::plugin);
}

fn tile(picture: Element, name: Phrase, about: Phrase, action: impl Into<Action>) -> Element {
    let words = column([Element::words(name, 19.0), small(about)])
        .gap(0.0)
        .grow();
    row([picture, words])
        .gap(14.0)
        .padding(14.0, 0.0)
        .on_press(action)
        .style(ButtonStyle::Dark)
}

fn picture(art: Art) -> Element {
    Element::picture(art, 48.0)
}

/// A count at the end of a tile.
fn tally(picture: Element, count: impl Into<Phrase>) -> Element {
    row([picture, Element::words(count, 15.0).one_line()]).gap(4.0)
}

fn continue_tile(campaign_progress: &CampaignProgress) -> Element {
    if campaign_progress.campaign().levels().is_empty() {
        return tile(
            picture(Art::SHALLOWS),
            text!("start-playing"),
            text!("loading"),
            GoTo(Destination::Map),
        );
    }
    let Some(level) = campaign_progress.level_to_continue() else {
        return tile(
            picture(Art::DEEP),
            text!("ending"),
            text!("all-won"),
            GoTo(Destination::Finale),
        );
    };
    let has_played = campaign_progress.progress().last_level().is_some()
        || campaign_progress
            .campaign()
            .levels()
            .iter()
            .any(|level| campaign_progress.best(level).is_some());
    let chapter = level.chapter().title();
    tile(
        picture(level.chapter().landmark()),
        if has_played {
            text!("continue")
        } else {
            text!("start-playing")
        },
        text!("level-in-chapter", chapter = chapter, title = level.title()),
        PlayLevel(level.clone()),
    )
}

fn daily_tile(campaign_progress: &CampaignProgress, is_being_made: bool) -> Element {
    let (today, progress) = (Day::today(), campaign_progress.progress());
    let about = match (is_being_made, progress.has_won_on(today)) {
        (true, _) => text!("daily-making"),
        (false, true) => text!("daily-won"),
        (false, false) => text!("daily-about"),
    };
    let streak = Some(progress.streak(today)).filter(|&days| days > 0);
    let flame = Element::picture(Art::Flame, 18.0).paint(ThemeColour::Bronze);
    tile(
        picture(Art::HappyPrey),
        text!("daily"),
        about,
        PlayDailyReef(today),
    )
    .children(streak.map(|days| tally(flame, days)))
}

#[cfg(target_family = "wasm")]
fn open_checker() -> Action {
    crate::game::platform::page::OpenChecker.into()
}

#[cfg(not(target_family = "wasm"))]
fn open_checker() -> Action {
    GoTo(Destination::Check(default())).into()
}

fn title(layout: Layout) -> Element {
    let (logo, name, tagline) = match layout {
        Layout::Wide => (124.0, 54.0, 17.0),
        Layout::Portrait => (92.0, 42.0, 14.0),
    };
    let words = column([
        Element::words("Fin & Fang", name),
        Element::words(text!("tagline"), tagline),
    ]);
    let (logo, words) = (Element::picture(Art::Logo, logo), words.gap(0.0));
    match layout {
        Layout::Wide => row([logo, words]).gap(20.0).centred().width(WIDE_WIDTH),
        Layout::Portrait => row([logo, words.grow()]).gap(10.0).width(PORTRAIT_WIDTH),
    }
    .padding(10.0, 12.0)
    // The words would be hard to read whenever the backdrop's snake passed behind them.
    .fill(ThemeColour::Panel)
}

fn view(
    navigation: Res<Navigation>,
    campaign_progress: CampaignProgress,
    making: Query<(), With<MakingDailyReef>>,
    ui_size: UiSize,
    mut views: ResMut<Views>,
) {
    // The focus comes back to the button that the player left by.
    let left = navigation.last_left();
    let list = |list| GoTo(Destination::List(list));
    let editor = ShowScenario {
        scenario: OpenScenario::blank(None, Game::Shark),
        destination: Destination::Edit,
    };
    let tiles = [
        continue_tile(&campaign_progress)
            .bright_if(true)
            .with(|node| node.grid_column = GridPlacement::start_end(1, -1)),
        tile(
            picture(Art::Landmark("place-coral-gates")),
            text!("campaign"),
            text!("campaign-about"),
            GoTo(Destination::Map),
        )
        .children([tally(star(18.0), campaign_progress.stars(None))]),
        daily_tile(&campaign_progress, !making.is_empty()),
        tile(
            picture(Art::Head),
            text!("arcade"),
            text!("arcade-about"),
            list(BoardList::Arcade),
        )
        .default_if(matches!(left, Destination::List(BoardList::Arcade))),
        tile(
            picture(Art::Shark),
            text!("watch"),
            text!("watch-about"),
            list(BoardList::Examples),
        )
        .default_if(matches!(
            left,
            Destination::List(BoardList::Examples | BoardList::Mistakes | BoardList::Mine)
        )),
        tile(
            picture(Art::Coral).paint(ThemeColour::Coral),
            text!("editor"),
            text!("editor-about"),
            editor,
        )
        .default_if(matches!(left, Destination::Edit)),
        tile(
            picture(Art::Hint).paint(ThemeColour::Accent),
            text!("check-code"),
            text!("check-code-about"),
            open_checker(),
        )
        .default_if(left.screen() == Screen::Check),
    ];
    let buttons = [
        button(text!("open-file"), AskForPath),
        button(text!("paste"), RequestPaste),
        button(text!("settings"), GoTo(Destination::Settings))
            .default_if(matches!(left, Destination::Settings)),
    ];
    let buttons = Vec::from_iter(
        buttons
            .into_iter()
            .chain((!IS_IN_PAGE).then(|| button(text!("quit"), Quit))),
    );
    let (columns, width, height, gap) = match ui_size.layout() {
        Layout::Wide => (
            2,
            WIDE_WIDTH,
            if ui_size.is_low() { 68.0 } else { 76.0 },
            10.0,
        ),
        Layout::Portrait => (1, PORTRAIT_WIDTH, 62.0, 6.0),
    };
    let button_columns = if IS_IN_PAGE { 3 } else { 2 * columns };
    let menu = column([Element::slot(Slot::Backdrop).covering()])
        .children((!ui_size.is_low()).then(|| title(ui_size.layout())))
        .children([
            row(tiles.map(|tile| tile.height(height)))
                .in_columns(columns)
                .gap(gap)
                .width(width),
            row(buttons
                .into_iter()
                .map(|button| button.style(ButtonStyle::Dark)))
            .in_columns(button_columns)
            .gap(gap)
            .width(width),
        ]);
    views.show(Layer::Screen, menu.gap(gap).centred().grow());
}
