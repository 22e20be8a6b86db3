//! The title screen.

use bevy::prelude::*;

use crate::{
    game::{
        action::Action,
        assets::{Art, ThemeColour},
        board::{DrawSystems, draw_seabed},
        navigation::{AskForPath, BoardList, Destination, GoTo, Navigation, Quit, ShowScenario},
        open_scenario::OpenScenario,
        platform::{IS_IN_PAGE, RequestPaste, page::OpenChecker},
        states::{FrameSystems, Screen},
        ui::{
            Element, Layer, UiSize, Views, column, row,
            widgets::{button, small},
        },
        window::Layout,
    },
    scenario::Game,
    text::{Phrase, text},
};

const PORTRAIT_WIDTH: f32 = 350.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        view.in_set(FrameSystems::View)
            .run_if(in_state(Screen::Menu)),
    )
    .add_systems(
        PostUpdate,
        draw_seabed
            .in_set(DrawSystems::Draw)
            .run_if(in_state(Screen::Menu)),
    );
}

fn tile(art: Art, name: Phrase, about: Phrase, action: impl Into<Action>) -> Element {
    let words = column([Element::words(name, 20.0), small(about)])
        .gap(0.0)
        .grow();
    row([Element::picture(art, 52.0), words])
        .gap(14.0)
        .padding(16.0, 0.0)
        .height(88.0)
        .on_press(action)
}

fn title(layout: Layout) -> Element {
    let (logo, name, tagline) = match layout {
        Layout::Wide => (124.0, 54.0, 17.0),
        Layout::Portrait => (92.0, 42.0, 14.0),
    };
    let words = column([
        Element::words("Fin & Fang", name),
        Element::words(text!("tagline"), tagline).paint(ThemeColour::Faint),
    ]);
    let (logo, words) = (Element::picture(Art::Logo, logo), words.gap(0.0));
    match layout {
        Layout::Wide => row([logo, words]).gap(20.0),
        Layout::Portrait => row([logo, words.grow()]).gap(14.0).width(PORTRAIT_WIDTH),
    }
    .padding(0.0, 12.0)
}

fn view(navigation: Res<Navigation>, ui_size: UiSize, mut views: ResMut<Views>) {
    // The focus comes back to the button that the player left by.
    let left = navigation.last_left();
    let list = |list| GoTo(Destination::List(list));
    let editor = ShowScenario {
        scenario: OpenScenario::blank(None, Game::Shark),
        destination: Destination::Edit,
    };
    let tiles = [
        tile(
            Art::Shark,
            text!("campaign"),
            text!("campaign-about"),
            list(navigation.campaign()),
        ),
        tile(
            Art::Head,
            text!("arcade"),
            text!("arcade-about"),
            list(BoardList::Arcade),
        )
        .default_if(matches!(left, Destination::List(BoardList::Arcade))),
        tile(
            Art::Prey,
            text!("watch"),
            text!("watch-about"),
            list(BoardList::Examples),
        )
        .default_if(matches!(
            left,
            Destination::List(BoardList::Examples | BoardList::Mine)
        )),
        tile(Art::Coral, text!("editor"), text!("editor-about"), editor)
            .default_if(matches!(left, Destination::Edit)),
    ];
    let buttons = [
        button(text!("open-file"), AskForPath),
        button(text!("paste"), RequestPaste),
        button(text!("settings"), GoTo(Destination::Settings))
            .default_if(matches!(left, Destination::Settings)),
        if IS_IN_PAGE {
            button(text!("check-code"), OpenChecker)
        } else {
            button(text!("quit"), Quit)
        },
    ];
    let (columns, width) = match ui_size.layout() {
        Layout::Wide => (2, 672.0),
        Layout::Portrait => (1, PORTRAIT_WIDTH),
    };
    let menu = column([
        title(ui_size.layout()),
        row(tiles).in_columns(columns).gap(12.0).width(width),
        row(buttons).in_columns(2 * columns).gap(12.0).width(width),
    ]);
    views.show(
        Layer::Screen,
        menu.gap(12.0)
            .centred()
            .grow()
            .with(|node| node.padding.bottom = px(70)),
    );
}
