//! The title screen, the lists of boards, and the settings.

use bevy::prelude::*;

use crate::game::{
    FrameSystems, OpenScenario, Screen,
    action::Action,
    assets::{Art, Theme, ThemeColour},
    board::{Canvas, DrawSystems},
    navigation::{AskForPath, Destination, GoTo, Leave, Show},
    platform::RequestPaste,
    screens::gallery::{BoardList, Gallery, TurnTo},
    ui::{
        ButtonStyle, Element, Layer, UiSize, Views, column, row,
        widgets::{button, small},
    },
};
use crate::{
    scenario::Game,
    text::{Phrase, text},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Menu), |mut gallery: ResMut<Gallery>| {
        gallery.turn_to(None)
    })
    .add_systems(
        Update,
        view.in_set(FrameSystems::View)
            .run_if(in_state(Screen::Menu)),
    )
    .add_systems(
        PostUpdate,
        draw_seabed
            .in_set(DrawSystems::Draw)
            .run_if(in_state(Screen::Menu).or_else(in_state(Screen::Settings))),
    );
}

fn view(mut views: ResMut<Views>) {
    let tile = |art, name: Phrase, about: Phrase, action: Action| {
        let words = column([Element::words(name, 20.0), small(about)])
            .gap(0.0)
            .grow();
        row([Element::picture(art, 52.0), words])
            .gap(14.0)
            .padding(16.0, 0.0)
            .size(330.0, 88.0)
            .on_press(action)
    };
    let editor = Show {
        subject: OpenScenario::blank(None, Game::Shark),
        screen: Screen::Edit,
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
                TurnTo(BoardList::Levels(Game::Shark)).into(),
            ),
            tile(
                Art::Head,
                text!("arcade"),
                text!("arcade-about"),
                TurnTo(BoardList::Arcade).into(),
            ),
        ])
        .gap(12.0),
        row([
            tile(
                Art::Prey,
                text!("watch"),
                text!("watch-about"),
                TurnTo(BoardList::Examples).into(),
            ),
            tile(
                Art::Coral,
                text!("editor"),
                text!("editor-about"),
                editor.into(),
            ),
        ])
        .gap(12.0),
        row([
            button(text!("open-file"), AskForPath),
            button(text!("paste"), RequestPaste),
            button(text!("settings"), GoTo(Screen::Settings)),
            button(text!("quit"), Leave(Destination::Quit)),
        ]
        .map(|button| button.style(ButtonStyle::Plain).grow()))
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

/// Kelp, coral and rocks along the bottom, with a few bubbles above.
fn draw_seabed(room: UiSize, theme: Res<Theme>, mut canvas: ResMut<Canvas>) {
    const PLANTS: [(Art, f32); 7] = [
        (Art::Kelp, 150.0),
        (Art::Rock, 54.0),
        (Art::Coral, 86.0),
        (Art::Kelp, 96.0),
        (Art::OtherRock, 40.0),
        (Art::Kelp, 70.0),
        (Art::Coral, 60.0),
    ];
    let (size, scale) = (room.size(), room.pixel_scale());
    let mut put = |art, at: Vec2, side: f32, colour| {
        canvas.art(
            art,
            Rect::from_center_size(at * scale, Vec2::splat(side * scale)),
            colour,
        )
    };
    for index in 0..(size.x / 64.0) as usize + 1 {
        let (art, side) = PLANTS[index % PLANTS.len()];
        let x = 30.0 + index as f32 * 64.0;
        // The plants stay low under the middle, where the buttons are.
        let side = side * (0.6 + 0.9 * (x / size.x - 0.5).abs());
        let sunk = if matches!(art, Art::Rock | Art::OtherRock) {
            0.3
        } else {
            0.46
        };
        put(
            art,
            Vec2::new(x, size.y - side * sunk),
            side,
            Srgba::gray(0.72),
        );
        let rise = (index * 137 % 100) as f32 / 100.0;
        put(
            Art::Bubble,
            Vec2::new(x + 20.0, size.y * (0.05 + 0.75 * rise)),
            10.0 + (index * 7 % 16) as f32,
            theme.get(ThemeColour::Wave).with_alpha(0.2),
        );
    }
}
