//! What the things on the board mean.

use crate::{
    game::{
        assets::{Art, ThemeColour},
        ui::{Dialog, Element, OpenDialog, ShowKeys, column, row, widgets::icon_button},
    },
    scenario::Game,
    text::{Phrase, text},
};

pub(super) fn legend_button(game: Game) -> Element {
    let line = |(art, paint, words): (Art, ThemeColour, Phrase)| {
        row([
            Element::picture(art, 30.0).paint(paint),
            Element::words(words, 15.0).grow(),
        ])
        .gap(12.0)
    };
    let dialog = Dialog::new(text!("legend")).part(column(entries(game).map(line)));
    let dialog = dialog
        .dismiss(text!("close"))
        .choice(text!("keys"), ShowKeys);
    icon_button(Art::Help, text!("legend"), OpenDialog(dialog))
}

fn entries(game: Game) -> impl Iterator<Item = (Art, ThemeColour, Phrase)> {
    use ThemeColour::{Page, Text};
    let (shark, snake, reef) = (game.has_shark(), game.has_snake(), game.has_both());
    let all = [
        (reef, Art::SlumpedShark, Text, text!("legend-hunger")),
        (reef, Art::Tile, Page, text!("legend-reach")),
        (shark, Art::Prey, Text, text!("legend-prey")),
        (shark, Art::Peer, Text, text!("legend-peer")),
        (shark, Art::Blocker, Text, text!("legend-blocker")),
        (shark, Art::Shark, Text, text!("legend-growth")),
        (shark && !reef, Art::Moves, Text, text!("legend-stamina")),
        (shark && !reef, Art::Rival, Text, text!("legend-rival")),
        (reef, Art::Head, Text, text!("legend-length")),
        (snake, Art::Apple, Text, text!("legend-apple")),
        (snake && !reef, Art::Tail, Text, text!("legend-tail")),
        (snake && !reef, Art::Chevron, Text, text!("legend-wrap")),
    ];
    all.into_iter()
        .filter_map(|(is_shown, art, paint, words)| is_shown.then_some((art, paint, words)))
}
