//! What the things on the board mean.

use bevy::prelude::*;

use crate::{
    game::{
        assets::{Art, ThemeColour},
        board::shows_length,
        runs::VisibleRuns,
        ui::{Dialog, Element, OpenDialog, ShowKeys, column, row, widgets::icon_button},
    },
    run::Run,
    scenario::{Edges, Tail},
    sim::FishKind,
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

fn show_legend(_: On<ShowLegend>, runs: VisibleRuns, mut commands: Commands) {
    let Some(run) = runs.first_run() else { return };
    let has_branches = runs
        .get(0)
        .is_some_and(|first| !first.search.branches().is_empty());
    let line = |(art, paint, words): (Art, ThemeColour, Phrase)| {
        row([
            Element::picture(art, 26.0).paint(paint),
            Element::words(words, 15.0).grow(),
        ])
        .gap(12.0)
    };
    let dialog = Dialog::new(text!("legend"))
        .part(column(entries(run, has_branches).map(line)).gap(6.0))
        .wide();
    let dialog = dialog
        .dismiss(text!("close"))
        .choice(text!("keys"), ShowKeys);
    commands.trigger(OpenDialog(dialog));
}

/// The marks that the board has now.
fn entries(run: &Run, has_branches: bool) -> impl Iterator<Item = (Art, ThemeColour, Phrase)> {
    use ThemeColour::{Accent, Good, Page, Snake, Text};
    let (scenario, rules, grid) = (run.scenario(), run.scenario().rules(), run.grid());
    let (shark, snake, reef) = (
        run.shark().is_some(),
        run.snake().is_some(),
        scenario.game().has_both(),
    );
    let feeds = shark && !scenario.has_chase();
    let has = |kind| {
        run.diet().is_some_and(|diet| {
            grid.all_fish()
                .any(|(_, size)| diet.fish_kind(size) == kind)
        })
    };
    let all = [
        (shark && !reef, Art::Star, Accent, text!("legend-shark-win")),
        (
            reef && feeds,
            Art::SlumpedShark,
            Text,
            text!("legend-hunger", moves = rules.starve),
        ),
        (reef && feeds, Art::Tile, Page, text!("legend-reach")),
        (has_branches, Art::Back, Accent, text!("legend-branches")),
        (shark && !feeds, Art::Shark, Text, text!("legend-chase")),
        (
            feeds && has(FishKind::Prey),
            Art::Prey,
            Text,
            text!("legend-prey"),
        ),
        (
            has(FishKind::Passable),
            Art::Peer,
            Text,
            text!("legend-peer"),
        ),
        (
            has(FishKind::Blocking),
            Art::Blocker,
            Text,
            text!("legend-blocker"),
        ),
        (feeds, Art::Shark, Text, text!("legend-growth")),
        (
            run.stamina().is_some(),
            Art::Heart,
            Good,
            text!("legend-stamina"),
        ),
        (shark && !reef, Art::Rival, Text, text!("legend-rival")),
        (shows_length(run), Art::Disc, Snake, text!("legend-length")),
        (
            snake && run.second() == 0,
            Art::Back,
            Text,
            text!("legend-first-move"),
        ),
        (
            grid.apple_count() > 0,
            Art::Apple,
            Text,
            text!("legend-apple", growth = rules.growth),
        ),
        (
            snake && rules.tail != Tail::Vacates,
            Art::Tail,
            Text,
            text!("legend-tail"),
        ),
        (
            snake && rules.tail == Tail::Vacates,
            Art::Ring,
            Good,
            text!("legend-open-tail"),
        ),
        (
            snake && rules.edges == Edges::Wrap,
            Art::Chevron,
            Text,
            text!("legend-wrap"),
        ),
    ];
    all.into_iter()
        .filter_map(|(is_shown, art, paint, words)| is_shown.then_some((art, paint, words)))
}
