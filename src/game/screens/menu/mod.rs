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
            Element, Layer, Views, column, row,
            widgets::{button, small},
        },
    },
    scenario::Game,
    text::{Phrase, text},
};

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
        .size(330.0, 88.0)
        .on_press(action)
}

fn view(navigation: Res<Navigation>, mut views: ResMut<Views>) {
    // The focus comes back to the button that the player left by.
    let left = navigation.last_left();
    let list = |list| GoTo(Destination::List(list));
    let editor = ShowScenario {
        scenario: OpenScenario::blank(None, Game::Shark),
        destination: Destination::Edit,
    };
    let title = column([
        Element::words("Fin & Fang", 54.0),
        Element::words(text!("tagline"), 17.0).paint(ThemeColour::Faint),
    ])
    .gap(0.0);
    let menu = column([
        row([Element::picture(Art::Logo, 124.0), title])
            .gap(20.0)
            .padding(0.0, 12.0),
        row([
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
        ])
        .gap(12.0),
        row([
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
        ])
        .gap(12.0),
        row([
            button(text!("open-file"), AskForPath),
            button(text!("paste"), RequestPaste),
            button(text!("settings"), GoTo(Destination::Settings))
                .default_if(matches!(left, Destination::Settings)),
            if IS_IN_PAGE {
                button(text!("check-code"), OpenChecker)
            } else {
                button(text!("quit"), Quit)
            },
        ]
        .map(Element::grow))
        .gap(12.0)
        .width(672.0),
    ]);
    views.show(
        Layer::Screen,
        menu.gap(12.0)
            .centred()
            .grow()
            .with(|node| node.padding.bottom = px(70)),
    );
}
