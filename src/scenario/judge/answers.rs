//! Gives each case the answer that is noted for it, if there is only one way to do so.

use std::ops::Range;

use super::{
    cases::{Case, Fault},
    leftovers::{Leftovers, broken_case},
    lines::{AnswerLabel, Lines},
    shapes::{Reach, words},
};
use crate::{
    scenario::{Game, MAX_SIDE},
    support::{Error, spans::span_in, text::text},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Answer {
    pub(super) value: u32,
    /// Where it is in the file.
    pub(super) offset: usize,
}

pub(super) struct Answers {
    pub(super) by_case: Vec<Option<Answer>>,
    /// Where the numbers are that nothing was made of.
    pub(super) skipped: Vec<usize>,
    /// Whether the answers stand together, and not each beneath its case.
    pub(super) are_together: bool,
}

/// A number that must turn out to be an answer or the count of cases.
#[derive(Clone, Copy)]
struct Candidate {
    answer: Answer,
    /// The number of cases above it.
    gap: usize,
    source: Source,
    /// Whether it is skipped, and not refused, if it has no place.
    is_doubtful: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Source {
    /// With the index of its line.
    Bare(usize),
    Labelled(Reach),
}

fn numbers_in<'a>(
    lines: &Lines<'a>,
    part: &'a str,
) -> impl Iterator<Item = Option<Answer>> + use<'a> {
    let text = lines.text();
    words(part).map(move |word| {
        Some(Answer {
            value: word.parse().ok()?,
            offset: span_in(text, word).start,
        })
    })
}

fn text_of<'a>(lines: &Lines<'a>, label: &AnswerLabel) -> &'a str {
    &lines.text()[label.numbers.start as usize..label.numbers.end as usize]
}

/// Each label with the number of cases above it. Inside a case, only one that must be an answer counts, and for that case.
fn labels_by_gap<'a>(
    lines: &'a Lines,
    cases: &'a [Case],
) -> impl Iterator<Item = (&'a AnswerLabel, usize)> {
    lines.labels().iter().filter_map(|label| {
        let next_line = label.next_line as usize;
        let begun = cases.partition_point(|case| case.lines.start < next_line);
        let is_inside = cases[..begun]
            .last()
            .is_some_and(|case| next_line < case.lines.end);
        (!is_inside || label.reach == Reach::Anything && !label.is_tentative)
            .then_some((label, begun))
    })
}

fn candidates(
    lines: &Lines,
    cases: &[Case],
    leftovers: &Leftovers,
) -> Result<Vec<Candidate>, Fault> {
    let mut found = Vec::new();
    for &(line, gap) in &leftovers.singles {
        let answer = Answer {
            value: lines.single(line).unwrap_or_default(),
            offset: lines.span(line, None).start,
        };
        let is_no_side = !(1..=MAX_SIDE.into()).contains(&answer.value);
        found.push(Candidate {
            answer,
            gap,
            source: Source::Bare(line),
            is_doubtful: is_no_side && lines.is_apart(line),
        });
    }
    for (label, gap) in labels_by_gap(lines, cases).filter(|(label, _)| !label.is_tentative) {
        let numbers = text_of(lines, label);
        let answer = numbers_in(lines, numbers).next().flatten().ok_or_else(|| {
            let error = Error::new(text!("bad-number")).fix(text!(
                "number-range",
                least = 0_u32,
                most = u32::MAX
            ));
            Fault::outside(
                error,
                span_in(lines.text(), numbers),
                label.next_line as usize,
            )
        })?;
        found.push(Candidate {
            answer,
            gap,
            source: Source::Labelled(label.reach),
            is_doubtful: label.is_beyond_code,
        });
    }
    found.sort_by_key(|candidate| candidate.answer.offset);
    // The first number beneath a case has its place.
    for in_gap in found.chunk_by_mut(|first, second| first.gap == second.gap) {
        in_gap[0].is_doubtful &= in_gap[0].gap == 0;
    }
    Ok(found)
}

pub(super) fn attach(lines: &Lines, cases: &[Case], game: Game) -> Result<Answers, Fault> {
    let leftovers = Leftovers::of(lines, cases, game)?;
    if cases.is_empty() {
        let line = leftovers.singles.first().map_or(0, |&(line, _)| line);
        return Err(broken_case(lines, cases, 0, line, game));
    }
    let mut candidates = candidates(lines, cases, &leftovers)?;
    let mut answers = arrange(lines, cases, &candidates).or_else(|_| {
        let doubtful = candidates.extract_if(.., |candidate| candidate.is_doubtful);
        let skipped = doubtful.map(|candidate| candidate.answer.offset).collect();
        let arranged = arrange(lines, cases, &candidates);
        arranged
            .map(|answers| Answers { skipped, ..answers })
            .map_err(|misfit| refusal(lines, cases, &candidates, misfit, game))
    })?;
    answers.skipped.extend(
        leftovers
            .skipped
            .iter()
            .map(|&line| lines.span(line, None).start),
    );
    add_row(lines, cases, &leftovers, &mut answers);
    add_tentative(lines, cases, &mut answers);
    answers.skipped.sort_unstable();
    Ok(answers)
}

/// Fails with the first candidate that has no place.
fn arrange(lines: &Lines, cases: &[Case], candidates: &[Candidate]) -> Result<Answers, Candidate> {
    let rest = without_count(candidates, cases.len());
    let mut by_case = vec![None; cases.len()];
    let are_together =
        rest.len() == cases.len() && (is_block(lines, cases, rest) || is_each_above(rest));
    for (index, candidate) in rest.iter().enumerate() {
        let index = if are_together {
            Some(index)
        } else {
            candidate.gap.checked_sub(1)
        };
        if index.is_none_or(|index| by_case[index].replace(candidate.answer).is_some()) {
            return Err(*candidate);
        }
    }
    Ok(Answers {
        by_case,
        skipped: Vec::new(),
        are_together,
    })
}

/// The count stands alone above the cases, or beside a block of answers there.
fn without_count(candidates: &[Candidate], count: usize) -> &[Candidate] {
    let is_count = |candidate: &Candidate| {
        matches!(candidate.source, Source::Bare(_)) && candidate.answer.value as usize == count
    };
    let leading = candidates.partition_point(|candidate| candidate.gap == 0);
    let is_all_above = leading == count + 1 && leading == candidates.len();
    match candidates {
        [rest @ .., last] if is_all_above && is_count(last) => rest,
        [first, rest @ ..] if (is_all_above || leading == 1) && is_count(first) => rest,
        _ => candidates,
    }
}

/// Whether bare numbers follow one another, above all the cases or beneath them.
fn is_block(lines: &Lines, cases: &[Case], candidates: &[Candidate]) -> bool {
    let gap = candidates[0].gap;
    let continues = |(index, candidate): (usize, &Candidate)| match candidate.source {
        Source::Bare(line) => {
            candidate.gap == gap && (index == 0 || !lines.spacing(line).has_remark())
        }
        _ => false,
    };
    let is_placed = match cases {
        // One number just above one case is a wrong count.
        [only] => gap == 0 && lines.spacing(only.lines.start).has_remark(),
        _ => gap == 0 || gap == cases.len(),
    };
    is_placed && candidates.iter().enumerate().all(continues)
}

fn is_each_above(candidates: &[Candidate]) -> bool {
    candidates.iter().enumerate().all(|(index, candidate)| {
        candidate.gap == index && candidate.source == Source::Labelled(Reach::Anything)
    })
}

fn refusal(
    lines: &Lines,
    cases: &[Case],
    candidates: &[Candidate],
    misfit: Candidate,
    game: Game,
) -> Fault {
    let Answer { value, offset } = misfit.answer;
    let span: Range<usize> = offset..offset + value.to_string().len();
    let is_alone = candidates
        .iter()
        .filter(|other| other.gap == misfit.gap)
        .count()
        == 1;
    match misfit.source {
        Source::Labelled(_) => {
            let error = Error::new(text!("stray-answer")).fix(text!("stray-answer-fix"));
            Fault::outside(error, span, cases[misfit.gap.saturating_sub(1)].lines.end)
        }
        Source::Bare(_) if is_alone => {
            let error = Error::new(text!("wrong-count", count = value, found = cases.len()));
            Fault::outside(error.fix(text!("wrong-count-fix")), span, lines.len())
        }
        Source::Bare(line) => {
            let fault = broken_case(lines, cases, misfit.gap, line, game);
            if fault.is_in_next_line {
                Fault {
                    error: fault.error.fix(text!("answers-fix", count = cases.len())),
                    ..fault
                }
            } else {
                fault
            }
        }
    }
}

/// A line with a number for each case gives the answers, if it is the only such line and nothing else gives any.
fn add_row(lines: &Lines, cases: &[Case], leftovers: &Leftovers, answers: &mut Answers) {
    let labelled = labels_by_gap(lines, cases)
        .map(|(label, _)| text_of(lines, label))
        .filter(|row| words(row).nth(1).is_some());
    let rows: Vec<&str> = leftovers
        .rows
        .iter()
        .map(|&line| lines.text_of(line))
        .chain(labelled)
        .collect();
    match rows[..] {
        [row]
            if words(row).count() == cases.len() && answers.by_case.iter().all(Option::is_none) =>
        {
            answers.by_case = numbers_in(lines, row).collect();
            answers.are_together = true;
        }
        _ => answers
            .skipped
            .extend(rows.iter().map(|row| span_in(lines.text(), row).start)),
    }
}

fn add_tentative(lines: &Lines, cases: &[Case], answers: &mut Answers) {
    let tentative = || {
        labels_by_gap(lines, cases).filter(|(label, _)| {
            label.is_tentative && words(text_of(lines, label)).nth(1).is_none()
        })
    };
    let is_comment = |label: &AnswerLabel| label.reach == Reach::Punctuation;
    // `# 1` above the first case shows that such lines number the cases.
    let are_numbered = tentative().any(|(label, gap)| {
        gap == 0 && is_comment(label) && matches!(text_of(lines, label), "0" | "1")
    });
    let named = || tentative().filter(|(label, _)| !is_comment(label));
    let are_above = named().map(|(_, gap)| gap).eq(0..cases.len());
    let may_be_above = named()
        .next()
        .is_some_and(|(label, gap)| gap == 0 && !label.is_beyond_code);
    for (label, gap) in tentative() {
        let index = match is_comment(label) {
            true if are_numbered || gap == 0 => continue,
            false if are_above => Some(gap),
            false if may_be_above => None,
            _ => gap.checked_sub(1),
        };
        match index.map(|index| &mut answers.by_case[index]) {
            Some(place @ None) => {
                *place = numbers_in(lines, text_of(lines, label)).next().flatten()
            }
            Some(Some(_)) => {}
            None => answers.skipped.push(label.numbers.start as usize),
        }
    }
}
