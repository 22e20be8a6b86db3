//! The figures, the legend and the script that stand beside a board.

use super::pieces::fish_art;
use crate::{
    game::{
        assets::{Art, ThemeColour},
        runs::VisibleRunItem,
        ui::{
            Element, column, row,
            widgets::{entry, figure, pips, small},
        },
        window::Layout,
    },
    run::Run,
    scenario::{Pos, Rule, Scenario, Side, Turn},
    sim::{FishKind, Snake, Terrain},
    support::text::{Phrase, text},
};

const MOST_PIPS: u32 = 8;

fn gauge(name: Phrase, art: Art, filled: u32, total: u32) -> Element {
    if total <= MOST_PIPS {
        entry(name, pips(art, 12.0, filled, total))
    } else {
        figure(name, format!("{filled} / {total}"))
    }
}

/// The rules that differ from the judge's, less those that a gauge or a count already shows.
pub(in crate::game) fn ungauged_rules(scenario: &Scenario) -> impl Iterator<Item = Rule> {
    let changed = scenario.rules().changed(scenario.game());
    changed.filter(|rule| !matches!(rule, Rule::Starve | Rule::Save | Rule::Stamina))
}

/// The creatures' figures at the run's current second.
pub(in crate::game) fn creature_figures(run: &Run) -> Vec<Element> {
    let (rules, mut lines) = (run.scenario().rules(), Vec::new());
    if let Some(shark) = run.shark() {
        let appetite = shark.appetite();
        lines.push(figure(text!("shark-size"), shark.size()));
        lines.push(gauge(
            text!("meals-to-grow"),
            Art::Disc,
            appetite.meals,
            appetite.meals_to_grow(&rules),
        ));
    }
    lines.extend(
        run.snake()
            .map(|snake| figure(text!("snake-length"), snake.length())),
    );
    if let Some(hunger) = run.hunger() {
        lines.push(gauge(
            text!("hunger"),
            Art::Disc,
            hunger.seconds(),
            rules.starve,
        ));
        lines.push(figure(
            text!("fish-to-save", save = rules.save),
            run.grid().fish_count(),
        ));
    }
    lines.extend(run.stamina().map(|stamina| {
        gauge(
            Rule::Stamina.into(),
            Art::Disc,
            stamina.left(),
            stamina.full(),
        )
    }));
    lines.extend(ungauged_rules(run.scenario()).map(|rule| {
        entry(
            rule.into(),
            Element::words(rules.get(rule), 14.0).one_line(),
        )
        .paint(ThemeColour::Peer)
    }));
    lines
}

pub(in crate::game) fn legend(layout: Layout) -> Element {
    let line = |fish_kind| {
        row([
            Element::picture(fish_art(fish_kind).0, 22.0),
            small(fish_kind_text(fish_kind)),
        ])
    };
    let lines = [FishKind::Prey, FishKind::Passable, FishKind::Blocking].map(line);
    match layout {
        Layout::Wide => column(lines).gap(2.0),
        Layout::Portrait => row(lines.map(|line| line.gap(4.0)))
            .gap(10.0)
            .centred()
            .height(22.0),
    }
}

fn fish_kind_text(fish_kind: FishKind) -> Phrase {
    match fish_kind {
        FishKind::Prey => text!("fish-kind-prey"),
        FishKind::Passable => text!("fish-kind-passable"),
        FishKind::Blocking => text!("fish-kind-blocking"),
    }
}

/// The script as the judge gives it, from the turn with the index `first`, and cut after `most` turns.
pub(in crate::game) fn turn_list(scenario: &Scenario, first: usize, most: usize) -> Phrase {
    let turns = scenario.turns().get(first..).unwrap_or_default();
    let listed = turns
        .iter()
        .take(most)
        .map(|turn| format!("{}\u{a0}{}", turn.after, turn.side.letter()));
    match turns.len() {
        0 => text!("why-no-turns"),
        count => Phrase::join(listed.chain((count > most).then(|| "…".into())), ",  "),
    }
}

/// A few turns of the script, with the next one marked.
pub(in crate::game) fn script(run: &Run, lines: usize) -> Element {
    let turns = run.scenario().turns();
    // A snake that crashes never makes that second's turn.
    let crashed = run.snake().is_some_and(Snake::has_crashed);
    let next =
        turns.partition_point(|turn| u64::from(turn.after) + u64::from(crashed) <= run.second());
    let first = next
        .saturating_sub(1)
        .min(turns.len().saturating_sub(lines));
    let line = |(index, turn): (usize, &Turn)| {
        let art = if turn.side == Side::Left {
            Art::TurnLeft
        } else {
            Art::TurnRight
        };
        let words = Element::words(format!("{} {}", turn.after, turn.side.letter()), 15.0)
            .one_line()
            .grow();
        let line = row([
            Element::picture(art, 16.0),
            words,
            Element::words(turn.side, 14.0),
        ])
        .height(22.0)
        .padding(8.0, 0.0);
        match index.cmp(&next) {
            std::cmp::Ordering::Less => line.paint(ThemeColour::Faint),
            std::cmp::Ordering::Equal if !run.status().is_over() => {
                line.fill(ThemeColour::Accent).paint(ThemeColour::Ink)
            }
            _ => line,
        }
    };
    let heading = small(text!("script-heading", made = next, count = turns.len()));
    column([heading])
        .children(turns.iter().enumerate().skip(first).take(lines).map(line))
        .gap(2.0)
}

/// All that is known of one cell.
pub(in crate::game) fn cell_details(shown: &VisibleRunItem, at: Pos) -> Option<Phrase> {
    let run = shown.player.run()?;
    let (grid, diet) = (run.grid(), run.diet());
    let is_head = run.body().next() == Some(at);
    let things = [
        run.shark()
            .filter(|shark| shark.at() == at)
            .map(|shark| text!("cell-shark", size = shark.size())),
        is_head.then(|| text!("cell-head")),
        (grid.has_snake(at) && !is_head).then(|| {
            if run.body().next_back() == Some(at) {
                text!("cell-tail")
            } else {
                text!("cell-body")
            }
        }),
        diet.zip(grid.sized_fish(at)).map(|(diet, (_, size))| {
            text!(
                "cell-fish",
                size = size,
                regard = fish_kind_text(diet.fish_kind(size))
            )
        }),
        grid.apple(at).map(|_| text!("piece-apple")),
        (grid.terrain(at) == Some(Terrain::Rock)).then(|| text!("piece-rock")),
    ];
    let mut things: Vec<Phrase> = things.into_iter().flatten().collect();
    if things.is_empty() {
        things.push(text!("piece-water"));
    }
    let reached = shown
        .search
        .explanation()
        .and_then(|found| found.reached.iter().find(|cell| cell.0 == at));
    things.extend(reached.map(|&(_, distance)| text!("cell-distance", distance = distance)));
    Some(text!("cell", at = at, things = Phrase::join(things, ", ")))
}
