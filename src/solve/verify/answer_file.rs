//! A file that holds only answers.

use std::path::{Path, PathBuf};

use crate::support::{
    Error, reading,
    spans::span_in,
    text::{shortened, text},
};

pub(super) struct AnswerFile {
    pub(super) path: PathBuf,
    /// Each with its line.
    pub(super) answers: Vec<(u64, usize)>,
}

impl AnswerFile {
    /// It must hold one answer for each case.
    pub(super) fn load(path: PathBuf, cases: usize) -> Result<Self, Error> {
        let answers = read(&path, cases).map_err(|error| error.in_file(Some(&path)))?;
        Ok(Self { path, answers })
    }
}

fn read(path: &Path, cases: usize) -> Result<Vec<(u64, usize)>, Error> {
    let bytes = reading::read(path)?;
    let source = reading::decode(&bytes)?;
    let words = source
        .lines()
        .zip(1..)
        .flat_map(|(line, number)| line.split_whitespace().map(move |word| (word, number)));
    let (mut answers, mut count) = (Vec::new(), 0_usize);
    for (word, line) in words {
        let answer = word.parse().map_err(|_| {
            let error = Error::new(text!("out-not-number", word = shortened(word, 20)));
            error
                .fix(text!("out-fix"))
                .at(&source, span_in(&source, word))
        })?;
        count += 1;
        answers.extend((count <= cases).then_some((answer, line)));
    }
    if count != cases {
        return Err(
            Error::new(text!("out-count", answers = count, cases = cases)).fix(text!("out-fix")),
        );
    }
    Ok(answers)
}
