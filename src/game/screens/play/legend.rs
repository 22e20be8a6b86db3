//! What the things on the board mean.

use bevy::prelude::*;

use super::game::GameInProgress;
use crate::{
    game::{
        assets::{Art, ThemeColour},
        ui::{Dialog, Element, OpenDialog, ShowKeys, column, row, widgets::icon_button},
    },
    scenario::Scenario,
    support::text::{Phrase, text},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(show_legend);
}

#[derive(Event, Clone)]
struct ShowLegend;

pub(super) fn legend_button() -> Element {
    icon_button(Art::Help, text!("legend"), ShowLegend)
}

fn show_legend(_: On<ShowLegend>, game: Single<&GameInProgress>, mut commands: Commands) {
    let line = |(art, paint, words): (Art, ThemeColour, Phrase)| {
        row([
            Element::picture(art, 30.0).paint(paint),
            Element::words(words, 15.0).grow(),
        ])
        .gap(12.0)
    };
    let dialog = Dialog::new(text!("legend")).part(column(entries(game.scenario()).map(line)));
    let dialog = dialog
        .dismiss(text!("close"))
        .choice(text!("keys"), ShowKeys);
    commands.trigger(OpenDialog(dialog));
}

fn entries(scenario: &Scenario) -> impl Iterator<Item = (Art, ThemeColour, Phrase)> {
    use ThemeColour::{Page, Text};
    let game = scenario.game();
    let (shark, snake, reef) = (game.has_shark(), game.has_snake(), game.has_both());
    let feeds = shark && !scenario.has_chase();
    let tires = shark && !reef && scenario.rules().stamina.is_some();
    let all = [
        (
            reef && feeds,
            Art::SlumpedShark,
            Text,
            text!("legend-hunger"),
        ),
        (reef && feeds, Art::Tile, Page, text!("legend-reach")),
        (shark && !feeds, Art::Shark, Text, text!("legend-chase")),
        (feeds, Art::Prey, Text, text!("legend-prey")),
        (shark, Art::Peer, Text, text!("legend-peer")),
        (shark, Art::Blocker, Text, text!("legend-blocker")),
        (feeds, Art::Shark, Text, text!("legend-growth")),
        (tires, Art::Moves, Text, text!("legend-stamina")),
        (shark && !reef, Art::Rival, Text, text!("legend-rival")),
        (reef && feeds, Art::Head, Text, text!("legend-length")),
        (snake, Art::Apple, Text, text!("legend-apple")),
        (snake && !reef, Art::Tail, Text, text!("legend-tail")),
        (snake && !reef, Art::Chevron, Text, text!("legend-wrap")),
    ];
    all.into_iter()
        .filter_map(|(is_shown, art, paint, words)| is_shown.then_some((art, paint, words)))
}
