//! The layout of the editor.

use bevy::prelude::*;

use super::{
    EditorTools,
    draft::{EditCommand, SideTab},
    grade::Grading,
    panels,
    prompts::AskFor,
    save::{Export, Save},
    tools::{SNAKE, ToolCommand},
};
use crate::{
    game::{
        FrameSystems, OpenScenario, Screen,
        assets::Art,
        board::zoom_buttons,
        navigation::{Destination, GoTo, Leave, back_button},
        ui::keys_button,
        ui::{
            Element, Layer, Slot, Views, column, row,
            widgets::{button, icon_button, labelled_icon, page, panel, stepper},
        },
    },
    scenario::{Game, Piece},
    text::{Phrase, text},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        view.in_set(FrameSystems::View)
            .run_if(in_state(Screen::Edit)),
    );
}

fn view(
    subject: If<Res<OpenScenario>>,
    draft: Res<EditorTools>,
    grader: Res<Grading>,
    mut views: ResMut<Views>,
) {
    let scenario = subject.scenario();
    let tab = |(tab, name)| {
        button(name, ToolCommand::Show(tab))
            .height(30.0)
            .bright_if(tab == draft.tab)
            .grow()
    };
    let tabs = row([
        (SideTab::Grade, text!("tab-grade")),
        (SideTab::Board, text!("tab-board")),
        (SideTab::Rules, text!("tab-rules")),
    ]
    .map(tab));
    let contents = match draft.tab {
        SideTab::Grade => panels::grade(grader.last(), grader.current(scenario).is_some()),
        SideTab::Board => panels::board(scenario),
        SideTab::Rules => panels::rules(scenario),
    };
    let side = panel([
        tabs.gap(4.0).height(30.0),
        column(contents).grow().key(draft.tab),
    ])
    .width(284.0)
    .clipped();
    let easel = column([
        palette(scenario.game(), &draft),
        Element::slot(Slot::Board(0)).grow(),
    ])
    .grow();

    let controls = row([
        icon_button(Art::Undo, text!("undo"), EditCommand::Undo),
        icon_button(Art::Redo, text!("redo"), EditCommand::Redo),
        Element::spacer(),
        button(text!("copy-judge"), Export::Clipboard),
        button(text!("export-pair"), Export::Pair),
        button(text!("save-as"), AskFor::SavePath),
        Element::spacer(),
    ]);
    let tools = [
        labelled_icon(Art::Play, text!("play"), GoTo(Screen::Play)),
        button(text!("watch"), GoTo(Screen::Watch)),
        button(text!("save"), Save::plain()).bright_if(subject.is_edited()),
        keys_button(),
    ];
    let title = if subject.is_edited() {
        text!("edited-title", title = subject.title())
    } else {
        subject.title()
    };
    let parts = [
        row([easel, side]).stretched().grow(),
        controls.children(zoom_buttons()).gap(4.0),
    ];
    views.show(
        Layer::Screen,
        page(back_button(Leave(Destination::Back)), title, tools, parts),
    );
}

fn palette(game: Game, draft: &EditorTools) -> Element {
    let brushes = [
        (Piece::Water, Art::Bubble, text!("piece-water")),
        (Piece::Rock, Art::Rock, text!("piece-rock")),
        (Piece::Shark, Art::Shark, text!("piece-shark")),
        (SNAKE, Art::Head, text!("key-snake")),
        (Piece::Apple, Art::Apple, text!("piece-apple")),
        (Piece::Fish(draft.fish_size), Art::Peer, text!("piece-fish")),
    ];
    let brush = |(piece, art, name): (Piece, Art, Phrase)| {
        row([Element::picture(art, 32.0)])
            .centred()
            .size(44.0, 40.0)
            .on_press(ToolCommand::Choose(piece))
            .tip(name)
            .bright_if(piece == draft.brush)
            .key(art)
    };
    let resize_fish = |by| {
        ToolCommand::Choose(Piece::Fish(
            draft.fish_size.saturating_add_signed(by).max(1),
        ))
    };
    let size = game.has_shark().then(|| {
        stepper(
            text!("fish-size", size = draft.fish_size),
            64.0,
            resize_fish,
        )
    });
    row(brushes
        .into_iter()
        .filter(|brush| game.allows(brush.0))
        .map(brush))
    .children(size)
    .centred()
    .gap(6.0)
    .height(40.0)
}
