//! Checks several files: a row for each, and then a summary.

use std::{
    cmp::Reverse,
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use indicatif::ProgressBar;

use super::{Checker, bar::Bar, note_findings, save, sheet::Sheet};
use crate::{
    check::{Record, Report, Stop, Verdict, runner::Solution},
    cli::{Console, Exit},
    solve::{mistakes::Mistake, verify},
    support::{
        Error,
        text::{Language, Phrase, natural_order, text},
    },
};

/// The files of these kinds in a folder are cases, or are made by tools. Any other may be someone's work.
const OTHER_EXTENSIONS: &str =
    "in out ans toml csv json class exe o obj pyc h iml xml sln vcxproj filters user";

pub(super) fn check(
    console: &mut Console,
    checker: &Checker,
    paths: &[PathBuf],
    mut sheet: Sheet,
) -> Result<(), Exit> {
    let files = submissions(console, paths)?;
    let (mut tally, language) = (Tally::default(), console.language());
    let bar = console.progress(&text!("checking-files"), files.len());
    for file in bar.wrap_iter(files.iter()) {
        let result = match checker.examine(Some(file), &Bar(ProgressBar::hidden(), language)) {
            Ok(report) => Ok(report),
            Err(Stop::Refused(error)) => Err(error),
            Err(Stop::Interrupted) => return Err(Exit::Interrupted),
        };
        let record = Record::new(Some(file), result.as_ref(), language);
        sheet.add(&record)?;
        tally.add(&record);
        // With the pipe closed, the sheet and the exit status must still tell the truth.
        _ = bar.suspend(|| {
            if checker.arguments.json {
                console.json(&record)
            } else {
                console.say(&row(file, &result, language))
            }?;
            console.flush()
        });
        if let (Some(folder), Ok(report)) = (&checker.arguments.save, &result) {
            save(
                report,
                folder,
                &format!("{}-", file.file_stem().unwrap_or_default().display()),
            )?;
        }
    }
    bar.finish_and_clear();
    let printed = if checker.arguments.json {
        Ok(())
    } else {
        console.say(&tally.summary())
    };
    match (tally.failed, tally.not_run) {
        (1.., _) => Err(Exit::Failed),
        (0, 1..) => Err(Exit::Reported),
        (0, 0) => printed,
    }
}

/// The files that `paths` name, and those in its folders that are not notes, cases or what a tool has made.
fn submissions(console: &Console, paths: &[PathBuf]) -> Result<Vec<PathBuf>, Error> {
    let may_be_work = |file: &Path| {
        let extension = file.extension().unwrap_or_default();
        file.is_file()
            && !OTHER_EXTENSIONS
                .split(' ')
                .any(|other| extension.eq_ignore_ascii_case(other))
    };
    let is_work = |file: &PathBuf| {
        let is_notes = matches!(Solution::find_in(file), Ok(None));
        if is_notes {
            console.note(text!("class-no-program", name = file.as_path()));
        }
        !is_notes
    };
    let mut files = Vec::new();
    for path in paths {
        if !path.is_dir() {
            files.push(path.clone());
            continue;
        }
        let (mut found, findings) = verify::files_in(path, may_be_work);
        note_findings(console, findings);
        found.sort_by_cached_key(|file| natural_order(&file.to_string_lossy()));
        files.extend(found.into_iter().filter(is_work));
    }
    if files.is_empty() {
        return Err(Error::new(text!("class-empty", name = paths[0].as_path()))
            .fix(text!("unknown-language-fix")));
    }
    Ok(files)
}

fn row(file: &Path, result: &Result<Report, Error>, language: Language) -> Phrase {
    let (mark, details) = match result {
        Ok(report) => report.in_brief(),
        Err(error) => (text!("row-not-run"), {
            let problem = error.problem().say(language);
            problem
                .lines()
                .next()
                .unwrap_or_default()
                .trim_end_matches(':')
                .into()
        }),
    };
    Phrase::join([mark, Phrase::join([file.into(), details], ": ")], "  ")
}

#[derive(Default)]
struct Tally {
    passed: usize,
    /// Those that passed, and that the judge would refuse.
    to_change: usize,
    failed: usize,
    not_run: usize,
    /// `None` counts the failures with no known mistake.
    mistakes: BTreeMap<Option<Mistake>, usize>,
}

impl Tally {
    fn add(&mut self, record: &Record) {
        match record.verdict {
            Verdict::Accepted => {
                self.passed += 1;
                self.to_change += usize::from(!record.changes.is_empty());
            }
            Verdict::NotRun => self.not_run += 1,
            Verdict::WrongAnswer | Verdict::Crash | Verdict::Timeout => {
                self.failed += 1;
                let unnamed = record.mistakes.is_empty().then_some(None);
                for mistake in record.mistakes.iter().copied().map(Some).chain(unnamed) {
                    *self.mistakes.entry(mistake).or_default() += 1;
                }
            }
        }
    }

    fn summary(&self) -> Phrase {
        let &Self {
            passed,
            to_change,
            failed,
            not_run,
            ..
        } = self;
        let counts = text!(
            "class-summary",
            files = passed + failed + not_run,
            passed = passed,
            failed = failed,
            not_run = not_run
        );
        let mut lines = vec!["".into(), counts];
        lines.extend((to_change > 0).then(|| text!("class-to-change", count = to_change)));
        lines.extend((failed > 0).then(|| text!("class-mistakes")));
        let mut mistakes = Vec::from_iter(&self.mistakes);
        mistakes.sort_by_key(|&(mistake, count)| (mistake.is_none(), Reverse(count)));
        lines.extend(mistakes.into_iter().map(|(mistake, count)| {
            let name = mistake.map_or(text!("class-unnamed"), Mistake::id_and_title);
            Phrase::join([format!("{count:>4}").into(), name], "  ")
        }));
        Phrase::join(lines, "\n")
    }
}
