//! The commands that print something about a case: `solve`, `trace`, `convert`, `generate` and `par`.

use std::time::Duration;

use indicatif::ProgressBar;

use super::{
    Console, Exit,
    args::{Input, TraceFormat},
    input::breaches,
};
use crate::{
    run::{
        Outcome, Run,
        trace::{self, Frame},
    },
    scenario::{
        Direction, Game, Rules, Scenario,
        file::{FileKind, Format},
        judge, toml,
    },
    solve::{
        generate,
        par::{self, Budget, Par},
        verify,
    },
    support::{
        Error, slicing,
        text::{Phrase, text},
    },
};

/// The seconds that are played between two updates of the progress on a terminal.
const SECONDS_PER_UPDATE: u64 = 256;
/// A trace that is printed faster than this shows no progress.
const QUICK_TRACE: Duration = Duration::from_millis(500);

pub(super) fn solve(console: &mut Console, input: &Input, json: bool) -> Result<(), Exit> {
    let document = input.document(console)?;
    let cases = if input.case.is_some() {
        std::slice::from_ref(document.case(input.case)?)
    } else {
        document.cases()
    };
    for (outcome, case) in outcomes(cases, console.run_clock()).into_iter().zip(cases) {
        match outcome.answer() {
            _ if json => console.json(&outcome)?,
            Some(answer) => console.write(&format!("{answer}\n"))?,
            None => {}
        }
        if document.kind() != FileKind::JudgeText {
            note_wrong_expect(console, case, outcome);
        }
        require_answer(console, outcome)?;
    }
    Ok(())
}

/// Stops after the first case that has no answer.
fn outcomes(cases: &[Scenario], clock: ProgressBar) -> Vec<Outcome> {
    let mut outcomes = Vec::new();
    for case in cases {
        let mut run = Run::new(case);
        while !run.status().is_over() {
            run.seek(run.second() + SECONDS_PER_UPDATE);
            clock.set_position(run.second());
        }
        let outcome = run.finish();
        outcomes.push(outcome);
        if outcome.answer().is_none() || outcomes.len() == cases.len() {
            // The system takes back millions of entities faster than we can drop them.
            std::mem::forget(run);
            break;
        }
    }
    outcomes
}

fn note_wrong_expect(console: &Console, case: &Scenario, outcome: Outcome) {
    if let Some(note) = verify::mismatch(verify::differences(case.expected(), outcome)) {
        console.note(note);
    }
}

fn require_answer(console: &Console, outcome: Outcome) -> Result<(), Exit> {
    if outcome.answer().is_none() {
        console.report(
            &Error::new(text!("never-ends", second = outcome.time())).fix(text!("never-ends-fix")),
        );
        return Err(Exit::Failed);
    }
    Ok(())
}

pub(super) fn trace(console: &mut Console, input: &Input, format: TraceFormat) -> Result<(), Exit> {
    let mut run = Run::new(&input.one_case(console)?);
    let clock = console.run_clock_while_printing();
    loop {
        if clock.elapsed() > QUICK_TRACE {
            clock.set_position(run.second());
        }
        match format {
            TraceFormat::Jsonl => console.json(&Frame::of(&run))?,
            TraceFormat::Text => {
                console.say(&text!(
                    "trace-second",
                    second = run.second(),
                    creatures = trace::creatures(&run)
                ))?;
                for &event in run.status().events() {
                    console.say(&Phrase::join(["-".into(), Phrase::from(event)], " "))?;
                }
                console.write(&(trace::picture(&run) + "\n"))?;
            }
        }
        if !run.step() {
            break;
        }
    }
    drop(clock);
    let outcome = run.finish();
    if let (TraceFormat::Text, Some(answer)) = (format, outcome.answer()) {
        console.say(&text!("trace-answer", answer = answer))?;
    }
    note_wrong_expect(console, run.scenario(), outcome);
    require_answer(console, outcome)
}

pub(super) fn convert(console: &mut Console, input: &Input, to: Format) -> Result<(), Exit> {
    let case = input.one_case(console)?;
    let spinner = console.spinner(&text!("progress-writing"));
    let converted = match to {
        Format::Toml => toml::write(&case),
        Format::Judge => judge::write(&case).map_err(|error| error.in_file(input.path()))?,
    };
    drop(spinner);
    if to == Format::Toml {
        return console.write(&converted);
    }
    let notes = case.notes();
    let extras = [
        ("title", notes.title.text().is_some()),
        ("guidance", notes.guidance.text().is_some()),
        ("hint", notes.hint.text().is_some()),
        ("palette", notes.palette.is_some()),
        ("seed", case.seed() != 0),
        ("solution", notes.solution.is_some()),
        ("[rules]", case.rules() != Rules::default()),
        ("[expect]", !case.expected().is_empty()),
    ];
    let left_out: Vec<&str> = extras
        .into_iter()
        .filter(|(_, present)| *present)
        .map(|(key, _)| key)
        .collect();
    if !left_out.is_empty() {
        console.note(text!("left-out", keys = left_out.join(", ")));
    }
    console.write(&converted)
}

pub(super) fn generate(
    console: &mut Console,
    game: Game,
    seed: u64,
    side: Option<u16>,
) -> Result<(), Exit> {
    let spinner = console.spinner(&text!("progress-writing"));
    let case = generate::case(game, seed, side);
    let judge_text = judge::write(&case)?;
    drop(spinner);
    if let Some(note) = breaches(&case) {
        console.note(note);
    }
    console.write(&judge_text)
}

pub(super) fn par(console: &mut Console, input: &Input, json: bool) -> Result<(), Exit> {
    let case = input.one_case(console)?;
    let bar = console.spinner(&text!("par-searching"));
    let found = slicing::finish(par::par(&case, &[], Budget::COMMAND));
    bar.finish_and_clear();
    let printed = if json {
        console.json(&found)
    } else {
        console.say(&par_report(&found, &case))
    };
    if found.proven && found.route.is_none() {
        Err(Exit::Failed)
    } else {
        printed
    }
}

fn par_report(found: &Par, case: &Scenario) -> Phrase {
    let Some(route) = &found.route else {
        return if found.proven {
            text!("par-no-win")
        } else {
            text!("par-unknown")
        };
    };
    let (best, route) = (route.len(), Direction::arrows(route));
    let standing = match found.greedy {
        _ if found.proven => text!("par-proven"),
        Some(_) if case.rules().stamina.is_none() => text!("par-unproven", fish = par::PROVEN_FISH),
        _ => text!("par-over-budget"),
    };
    match found.greedy {
        Some(greedy) => text!(
            "par-report",
            greedy = greedy,
            best = best,
            standing = standing,
            route = route
        ),
        None => text!(
            "par-snake-report",
            best = best,
            standing = standing,
            route = route
        ),
    }
}
