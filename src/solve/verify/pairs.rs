//! Which file holds the answers to which.

use std::{
    fs,
    path::{Path, PathBuf},
};

const INPUT_WORDS: [&str; 2] = ["input", "in"];
/// Where both are there, `output` is what a program printed.
const ANSWER_WORDS: [&str; 6] = ["expected", "answer", "ans", "output", "out", "result"];

pub(super) fn has_extension(path: &Path, wanted: &str) -> bool {
    path.extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
}

pub(super) fn answer_file(input: &Path) -> Option<PathBuf> {
    // A program that writes to `output.txt` may have left it empty.
    let has_contents =
        |path: &PathBuf| fs::metadata(path).is_ok_and(|file| file.is_file() && file.len() > 0);
    by_extension(input, &["in"], &["out", "ans"])
        .or_else(|| by_word(input, &INPUT_WORDS, &ANSWER_WORDS).find(has_contents))
}

#[cfg(not(checker_page))]
pub(super) fn input_file(answers: &Path) -> Option<PathBuf> {
    by_extension(answers, &["out", "ans"], &["in"])
        .or_else(|| by_word(answers, &ANSWER_WORDS, &INPUT_WORDS).find(|path| path.is_file()))
}

/// This works on a name in any encoding.
fn by_extension(path: &Path, from: &[&str], to: &[&str]) -> Option<PathBuf> {
    from.iter()
        .find(|extension| has_extension(path, extension))?;
    let mut others = to
        .iter()
        .flat_map(|extension| spellings(extension))
        .map(|extension| path.with_extension(extension));
    others.find(|other| other.is_file())
}

/// The paths with one of the words `to` for one of `from`: in the file's name, or else in its folder's.
fn by_word(path: &Path, from: &[&str], to: &[&str]) -> impl Iterator<Item = PathBuf> {
    // A scenario holds its own answer, so `way-in.toml` and `way-out.toml` are no pair.
    let from = if has_extension(path, "toml") {
        &[]
    } else {
        from
    };
    let renamed = |path: &Path| {
        let name = path
            .file_name()
            .and_then(|name| name.to_str())
            .unwrap_or_default();
        let around = around_word(name, from);
        let names = to
            .iter()
            .flat_map(|word| spellings(word))
            .filter_map(|word| around.map(|(before, after)| format!("{before}{word}{after}")));
        names
            .map(|name| path.with_file_name(name))
            .collect::<Vec<_>>()
    };
    let beside = renamed(path);
    let names: Vec<_> = beside
        .iter()
        .map(PathBuf::as_path)
        .chain([path])
        .filter_map(Path::file_name)
        .map(ToOwned::to_owned)
        .collect();
    let folders = path.parent().map(renamed).unwrap_or_default();
    let elsewhere = folders.into_iter().filter(|folder| folder.is_dir());
    beside.into_iter().chain(
        elsewhere
            .flat_map(move |folder| names.clone().into_iter().map(move |name| folder.join(name))),
    )
}

/// What comes before and after the last of `words` in a name such as `sol_input0.txt` or `solInput0.txt`.
fn around_word<'a>(name: &'a str, words: &[&str]) -> Option<(&'a str, &'a str)> {
    let is_letter = |c: char| c.is_ascii_alphabetic();
    name.char_indices().rev().find_map(|(start, first)| {
        let (before, rest) = name.split_at(start);
        let (word, after) = rest.split_at(rest.find(|c| !is_letter(c)).unwrap_or(rest.len()));
        let starts_word = !before.ends_with(is_letter)
            || first.is_ascii_uppercase() && before.ends_with(|c: char| c.is_ascii_lowercase());
        (starts_word && words.iter().any(|known| known.eq_ignore_ascii_case(word)))
            .then_some((before, after))
    })
}

fn spellings(word: &str) -> [String; 3] {
    let capitals = word.to_uppercase();
    [
        word.to_owned(),
        format!("{}{}", &capitals[..1], &word[1..]),
        capitals,
    ]
}
