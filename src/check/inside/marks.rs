//! The steps that a program tells of itself, in lines such as `@ 2 3`.

use super::{Source, changes::numbers_in, numbering::Numbering};
use crate::{
    check::{cases::Case, examiner::Observation, runner::SourceLanguage},
    scenario::{Game, Piece, Pos, judge},
    solve::followed::{Step, direction_between, right_steps},
    support::text::{Phrase, text},
};

/// After this many right moves on the probe, the snake has turned.
const MOVES_TO_A_TURN: usize = 4;

pub(in crate::check) fn is_mark(line: &str) -> bool {
    line.trim_start().starts_with('@') && numbers_in(line).len() == 2
}

/// `None` if a mark is nowhere near the board. The start cell may be told too, and is no step.
fn cells(case: &Case, output: &str, numbering: Numbering) -> Option<Vec<Pos>> {
    let marks = output.lines().filter(|line| is_mark(line));
    let cells: Vec<Pos> = marks
        .map(|mark| numbering.cell(&numbers_in(mark), case.side()))
        .collect::<Option<_>>()?;
    let is_start = cells
        .first()
        .is_some_and(|&at| case.scenario.board().get(at).is_creature());
    Some(cells[usize::from(is_start)..].to_vec())
}

/// How the program numbers its cells, going by its marks on a probe.
pub(super) fn numbering(probe: &Case, output: &str) -> Option<Numbering> {
    let right = Vec::from_iter(right_steps(&probe.scenario).into_iter().map(|(_, at)| at));
    let fitting = Numbering::all(false).filter_map(|numbering| {
        let cells = cells(probe, output, numbering)?;
        let agreeing = cells
            .iter()
            .zip(&right)
            .take_while(|(own, right)| own == right)
            .count();
        let fits = match probe.scenario.game() {
            Game::Shark => {
                !cells.is_empty()
                    && cells
                        .iter()
                        .all(|&at| matches!(probe.scenario.board().get(at), Piece::Fish(_)))
            }
            _ if numbering.is_column_first() => agreeing >= MOVES_TO_A_TURN,
            _ => direction_between(judge::SNAKE_START.0, *cells.first()?).is_some(),
        };
        fits.then_some((agreeing, numbering))
    });
    Some(fitting.max_by_key(|&(agreeing, _)| agreeing)?.1)
}

pub(super) fn steps(failed: &Observation, output: &str, numbering: Numbering) -> Option<Vec<Step>> {
    let Observation { case, reply } = failed;
    // Only the end of a long output is kept.
    let mut cells = cells(case, output, numbering).filter(|_| !output.starts_with('…'))?;
    // A snake's line may stand before its test for a crash, and then tells of one cell for each second.
    let has_crash_cell = case.scenario.game().has_snake()
        && reply.is(cells.len() as u64)
        && cells.len() as u64 != case.answer - 1;
    cells.truncate(cells.len().saturating_sub(has_crash_cell.into()));
    Some(
        cells
            .into_iter()
            .map(|at| Step { at, line: None })
            .collect(),
    )
}

/// Words on how to have a program followed, and the line to add to it.
pub(super) fn advice(
    game: Game,
    source: Option<&Source>,
    has_marks: bool,
    was_recorded: bool,
) -> (Phrase, &'static str) {
    let place = if game == Game::Shark {
        text!("mark-place-meal")
    } else {
        text!("mark-place-move")
    };
    let line = match source.map(|source| source.language) {
        Some(SourceLanguage::Python) => r#"print("@", row, col)"#,
        Some(SourceLanguage::JavaScript) => r#"console.log("@", row, col);"#,
        Some(SourceLanguage::Java) => r#"System.out.println("@ " + row + " " + col);"#,
        Some(SourceLanguage::Cpp) if source.is_some_and(|source| source.text.contains("cout")) => {
            r#"std::cout << "@ " << row << " " << col << std::endl;"#
        }
        Some(SourceLanguage::C | SourceLanguage::Cpp) => {
            r#"printf("@ %d %d\n", row, col); fflush(stdout);"#
        }
        Some(SourceLanguage::Rust) => r#"println!("@ {row} {col}");"#,
        None => "@ 2 3",
    };
    let words = match source {
        _ if has_marks => text!("marks-not-followed", place = place),
        Some(_) if was_recorded => text!("not-followed", place = place),
        Some(_) => text!("add-mark", place = place),
        None => text!("print-mark", place = place),
    };
    (words, line)
}
