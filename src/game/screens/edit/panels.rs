//! The three tabs beside the board.

use super::{
    change::Change,
    commands::EditCommand,
    grade::{Grade, StoreSolution, WriteExpect},
    prompts::AskFor,
};
use crate::{
    game::{
        assets::{Art, Theme, ThemeColour},
        navigation::{Destination, GoTo, PlayMode, ShowMistake},
        ui::{
            Element, column, row,
            widgets::{button, divider, entry, figure, labelled_icon, small, stepper},
        },
    },
    scenario::{Apples, Game, Rule, Scenario},
    solve::{mistakes::Mistake, par::Par},
    support::{
        Named,
        text::{Language, Phrase, text},
    },
};

pub(super) fn grade(grade: Option<&Grade>, par: Option<&Par>, is_current: bool) -> Vec<Element> {
    let Some(grade) = grade else {
        return vec![small(text!("grading"))];
    };
    let line = |text: Phrase, paint| Element::words(text, 14.0).paint(paint);
    let seconds = |seconds: u64| text!("seconds", seconds = seconds);
    let par = match par.map(|par| (par.best(), par.proven)) {
        Some((Some(best), true)) => seconds(best),
        Some((Some(best), false)) => text!("at-most", seconds = best),
        Some((None, true)) => text!("cannot-be-won"),
        Some((None, false)) => text!("not-known"),
        None => "…".into(),
    };
    let legality = match &grade.objections[..] {
        [] => line(text!("judge-legal"), ThemeColour::Good),
        objections => line(
            text!(
                "judge-illegal",
                reasons = Phrase::join(objections.iter().cloned(), ", ")
            ),
            ThemeColour::Bad,
        ),
    };
    let exposes = grade.exposes.as_ref().map(|mistakes| match &mistakes[..] {
        [] => small(text!("exposes-none")),
        _ => {
            let chip = |&mistake: &Mistake| {
                row([Element::words(mistake.name(), 13.0).one_line()])
                    .padding(6.0, 2.0)
                    .on_press(ShowMistake {
                        mistake,
                        case: grade.scenario.clone(),
                    })
                    .tip(mistake.explanation())
                    .key(mistake.name())
            };
            column([
                small(text!("exposes")),
                row(mistakes.iter().map(chip)).wrapping().gap(4.0),
            ])
            .gap(4.0)
        }
    });
    let stated = grade.faults.as_ref().map(|faults| match faults.first() {
        None => line(text!("expect-holds"), ThemeColour::Good),
        Some(fault) => line(
            text!("expect-differs", fault = fault.clone()),
            ThemeColour::Bad,
        ),
    });
    let facts = column([
        figure(
            text!("answer"),
            grade
                .outcome
                .answer()
                .map_or_else(|| text!("no-answer"), Phrase::from),
        )
        .paint(ThemeColour::Accent),
        small(grade.outcome.ending()),
        figure(text!("par"), par),
        divider(),
        legality,
    ]);
    let facts = facts.children(exposes).gap(5.0).grow().scrolling();
    let facts = if is_current {
        facts
    } else {
        facts.paint(ThemeColour::Faint)
    };
    [facts]
        .into_iter()
        .chain(stated)
        .chain([row([
            button(text!("write-answer"), WriteExpect).tip(text!("write-expect")),
            button(text!("store-solution"), StoreSolution).tip(text!("store-solution-about")),
        ]
        .map(|button| button.padding(4.0, 0.0).grow()))
        .gap(4.0)
        .height(36.0)])
        .collect()
}

pub(super) fn board(scenario: &Scenario, theme: &Theme) -> Vec<Element> {
    let (game, extent) = (scenario.game(), scenario.board().extent());
    let resize = |rows, columns| EditCommand::Change(Change::Resize { rows, columns });
    let choose = |&other: &Game| {
        button(
            Phrase::of("game", other.name()),
            EditCommand::Change(Change::Game(other)),
        )
        .bright_if(other == game)
        .grow()
    };
    let mut lines = vec![
        row(Game::ALL.iter().map(choose)).gap(4.0),
        entry(
            text!("rows"),
            stepper(extent.rows.into(), 56.0, |by| resize(by, 0)),
        ),
        entry(
            text!("columns"),
            stepper(extent.columns.into(), 56.0, |by| resize(0, by)),
        ),
        in_both_languages(text!("title"), AskFor::Title),
        in_both_languages(text!("guidance"), AskFor::Guidance),
        palette(scenario, theme),
    ];
    if game.has_snake() {
        lines.extend([
            divider(),
            row([
                button(text!("body"), AskFor::Body),
                button(
                    text!("script-button", count = scenario.turns().len()),
                    AskFor::Turns,
                )
                .grow(),
            ])
            .gap(4.0),
            labelled_icon(
                Art::Play,
                text!("record"),
                GoTo(Destination::Play(PlayMode::Record)),
            )
            .tip(text!("record-about")),
        ]);
    }
    lines
}

/// Steps through the theme's palettes, and through having none.
fn palette(scenario: &Scenario, theme: &Theme) -> Element {
    let own = &scenario.notes().palette;
    let all: Vec<_> = [None]
        .into_iter()
        .chain(theme.palette_names().map(|name| Some(name.to_owned())))
        .collect();
    let place = all.iter().position(|name| name == own).unwrap_or(0) as i32;
    let step = |by: i32| {
        let next = all[(place + by).rem_euclid(all.len() as i32) as usize].clone();
        EditCommand::Change(Change::Palette(next))
    };
    let name = own.as_deref().map_or(text!("palette-usual"), |name| {
        Phrase::from(name).shortened(12)
    });
    entry(text!("palette"), stepper(name, 86.0, step))
}

fn in_both_languages(name: Phrase, ask: fn(Language) -> AskFor) -> Element {
    let edit = |language: Language| {
        labelled_icon(Art::Edit, language.own_name().into(), ask(language))
            .named(text!(
                "label-in",
                label = name.clone(),
                language = language.own_name()
            ))
            .padding(8.0, 0.0)
            .height(30.0)
    };
    entry(name.clone(), row(Language::ALL.map(edit)).gap(4.0))
}

pub(super) fn rules(scenario: &Scenario) -> Vec<Element> {
    let rule = |rule: Rule| {
        entry(
            rule.into(),
            stepper(scenario.rules().get(rule).into(), 76.0, move |by| {
                EditCommand::Change(Change::Rule(rule, by))
            }),
        )
    };
    let has_seed = scenario.seed() != 0
        || scenario.game().has_snake() && scenario.rules().apples == Apples::Respawn;
    let seed = has_seed.then(|| {
        entry(
            text!("seed"),
            stepper(scenario.seed().into(), 76.0, |by| {
                EditCommand::Change(Change::Seed(by))
            }),
        )
    });
    vec![
        column(Rule::of(scenario.game()).map(rule))
            .children(seed)
            .gap(3.0),
    ]
}
