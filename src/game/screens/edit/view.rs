//! The layout of the editor.

use bevy::prelude::*;

use super::{
    commands::EditCommand,
    grade::Grading,
    panels,
    tools::{EditorTools, SNAKE, SideTab, ToolCommand},
};
use crate::{
    game::{
        assets::{Art, Theme},
        board::zoom_buttons,
        navigation::{Destination, GoTo, back_button, share_button},
        open_scenario::{
            AskSavePath, CopyJudgeText, DownloadScenario, ExportJudgeText, OpenScenario, Save,
        },
        platform::IS_IN_PAGE,
        states::FrameSystems,
        ui::{
            Element, Layer, Slot, UiSize, Views, column, keys_button, row,
            widgets::{button, icon_button, labelled_icon, page, panel, stepper},
        },
        window::Layout,
    },
    scenario::{Game, Piece},
    support::text::{Phrase, text},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, view.in_set(FrameSystems::View));
}

fn view(
    open: Single<&OpenScenario>,
    tools: Single<&EditorTools>,
    grading: Single<&Grading>,
    theme: Res<Theme>,
    ui_size: UiSize,
    mut views: ResMut<Views>,
) {
    let scenario = open.scenario();
    let tab = |(tab, name)| {
        button(name, ToolCommand::Show(tab))
            .height(30.0)
            .bright_if(tab == tools.tab())
            .grow()
    };
    let tabs = row([
        (SideTab::Grade, text!("tab-grade")),
        (SideTab::Board, text!("tab-board")),
        (SideTab::Rules, text!("tab-rules")),
    ]
    .map(tab));
    let contents = match tools.tab() {
        SideTab::Grade => panels::grade(
            grading.last(),
            grading.par(scenario),
            grading.current(scenario).is_some(),
        ),
        SideTab::Board => panels::board(scenario, &theme),
        SideTab::Rules => panels::rules(scenario),
    };
    let (tabs, contents) = (
        tabs.gap(4.0).height(30.0),
        column(contents).scrolling().key(tools.tab()),
    );
    let (palette, board) = (
        palette(scenario.game(), &tools),
        Element::slot(Slot::Board(0)).grow(),
    );
    let history = [
        icon_button(Art::Undo, text!("undo"), EditCommand::Undo),
        icon_button(Art::Redo, text!("redo"), EditCommand::Redo),
    ];
    let exports = [
        button(text!("copy-judge"), CopyJudgeText),
        button(text!("export-pair"), ExportJudgeText),
        button(text!("save-as"), AskSavePath),
    ];
    let exports = exports
        .into_iter()
        .chain(IS_IN_PAGE.then(|| button(text!("download"), DownloadScenario)));
    let mut top_buttons = vec![
        labelled_icon(Art::Play, text!("play"), GoTo(Destination::PLAY)),
        button(text!("watch"), GoTo(Destination::WATCH)),
        button(text!("save"), Save::default()).bright_if(open.is_edited()),
        share_button(),
    ];
    let parts = match ui_size.layout() {
        Layout::Wide => {
            top_buttons.push(keys_button());
            let side = panel([tabs, contents.grow()]).width(284.0).clipped();
            let controls = row(history)
                .children([Element::spacer()])
                .children(exports)
                .children([Element::spacer()]);
            vec![
                row([column([palette.height(40.0), board]).grow(), side])
                    .stretched()
                    .grow(),
                controls.children(zoom_buttons()).gap(4.0),
            ]
        }
        Layout::Portrait => {
            top_buttons.extend([Element::spacer()].into_iter().chain(history));
            // The grade changes with each edit, and must not move the board under the finger.
            let contents = if tools.tab() == SideTab::Grade {
                contents.height((ui_size.size().y - 590.0).clamp(230.0, 280.0))
            } else {
                contents
            };
            vec![
                palette.wrapping().with(|node| node.flex_shrink = 0.0),
                row([board, column(zoom_buttons()).gap(4.0)])
                    .gap(4.0)
                    .stretched()
                    .grow(),
                panel([tabs, contents]).clipped(),
                row(exports).in_columns(2).gap(4.0),
            ]
        }
    };
    let title = if open.is_edited() {
        text!("edited-title", title = open.title())
    } else {
        open.title()
    };
    views.show(
        Layer::Screen,
        page(ui_size.layout(), back_button(), title, top_buttons, parts),
    );
}

fn palette(game: Game, tools: &EditorTools) -> Element {
    let brushes = [
        (Piece::Water, Art::Bubble, text!("piece-water")),
        (Piece::Rock, Art::Rock, text!("piece-rock")),
        (Piece::Shark, Art::Shark, text!("piece-shark")),
        (SNAKE, Art::Head, text!("key-snake")),
        (Piece::Apple, Art::Apple, text!("piece-apple")),
        (
            Piece::Fish(tools.fish_size()),
            Art::Peer,
            text!("piece-fish"),
        ),
    ];
    let brush = |(piece, art, name): (Piece, Art, Phrase)| {
        row([Element::picture(art, 32.0)])
            .centred()
            .size(44.0, 40.0)
            .on_press(ToolCommand::Choose(piece))
            .tip(name)
            .bright_if(piece == tools.brush())
            .key(art)
    };
    let resize_fish = |by| {
        ToolCommand::Choose(Piece::Fish(
            tools.fish_size().saturating_add_signed(by).max(1),
        ))
    };
    let size = game.has_shark().then(|| {
        stepper(
            text!("fish-size", size = tools.fish_size()),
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
}
