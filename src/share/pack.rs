//! Packs: the boards of one folder, in order, for a class to work through.

use std::path::{Path, PathBuf};

use crate::{
    scenario::{Label, Scenario, file::Document},
    solve::verify,
    support::{
        Error, named_enum,
        slicing::checkpoint,
        text::{Phrase, natural_order, text},
    },
};

pub(crate) const MOST_BOARDS: usize = 200;

named_enum! {
    /// What picking a board of a pack does.
    pub(crate) enum PackMode {
        Play = "play",
        Predict = "predict",
        Watch = "watch",
    }
}

#[derive(Debug, PartialEq)]
pub(crate) struct Pack {
    name: String,
    /// At least one, and each has a title.
    boards: Vec<Scenario>,
    /// For each board that was read from a folder, its file and its number there.
    origins: Vec<(PathBuf, usize)>,
    /// Why each file that looked like a board is not among them.
    left_out: Vec<Phrase>,
}

impl Pack {
    /// `None` if there are no boards, or too many. One with no title goes by its number.
    pub(crate) fn new(name: String, boards: Vec<Scenario>) -> Option<Self> {
        let boards: Vec<_> = boards
            .into_iter()
            .zip(1..)
            .map(|(board, number): (_, usize)| titled(board, &number.to_string()))
            .collect();
        (1..=MOST_BOARDS).contains(&boards.len()).then(|| Self {
            name,
            boards,
            origins: Vec::new(),
            left_out: Vec::new(),
        })
    }

    /// Reads the boards among `files`, which lie in `folder`.
    pub(crate) async fn read(folder: &Path, mut files: Vec<PathBuf>) -> Result<Self, Error> {
        files.retain(|path| verify::holds_cases(path));
        files.sort_by_cached_key(|path| natural_order(&stem_of(path)));
        let name = folder
            .file_name()
            .unwrap_or(folder.as_os_str())
            .to_string_lossy()
            .into_owned();
        let mut pack = Self {
            name,
            boards: Vec::new(),
            origins: Vec::new(),
            left_out: Vec::new(),
        };
        for path in files {
            match (pack.boards.len() < MOST_BOARDS).then(|| Document::load(&path, None)) {
                Some(Ok(document)) if pack.add(&path, document.cases()) => {}
                Some(Ok(_)) | None => pack.left_out.push(text!(
                    "pack-full",
                    limit = MOST_BOARDS,
                    name = stem_of(&path)
                )),
                Some(Err(error)) => pack.left_out.push(error.prose()),
            }
            checkpoint().await;
        }
        if pack.boards.is_empty() {
            let error = Error::new(text!("pack-empty", folder = folder));
            return Err(error.fix(
                pack.left_out
                    .into_iter()
                    .next()
                    .unwrap_or_else(|| text!("pack-empty-fix")),
            ));
        }
        Ok(pack)
    }

    /// Returns whether there was room for all of a file's cases.
    fn add(&mut self, path: &Path, cases: &[Scenario]) -> bool {
        let (stem, room) = (stem_of(path), MOST_BOARDS - self.boards.len());
        for (case, number) in cases.iter().take(room).zip(1..) {
            let name = if cases.len() == 1 {
                stem.clone()
            } else {
                format!("{stem} #{number}")
            };
            self.origins.push((path.to_owned(), number));
            self.boards.push(titled(case.clone(), &name));
        }
        cases.len() <= room
    }

    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    pub(crate) fn boards(&self) -> &[Scenario] {
        &self.boards
    }

    /// `None` for a pack that came in a share code.
    pub(crate) fn folder(&self) -> Option<&Path> {
        self.origins.first()?.0.parent()
    }

    /// Where the board that had `index` in an `earlier` reading of the folder is now.
    pub(crate) fn place_of(&self, earlier: &Self, index: usize) -> Option<usize> {
        let origin = earlier.origins.get(index)?;
        self.origins.iter().position(|other| other == origin)
    }

    pub(crate) fn left_out(&self) -> &[Phrase] {
        &self.left_out
    }
}

fn stem_of(path: &Path) -> String {
    path.file_stem()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned()
}

fn titled(board: Scenario, name: &str) -> Scenario {
    match board.notes().title.text() {
        Some(_) => board,
        None => board.with_notes(|notes| notes.title = Label::plain(name)),
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::support::{slicing::finish, text::Language};

    const CASE: &str = "2\n9 0\n0 1\n";

    fn read(files: &[(&str, &str)]) -> Result<Pack, Error> {
        let folder = tempfile::tempdir().unwrap();
        let write = |&(name, contents): &(&str, &str)| {
            fs::write(folder.path().join(name), contents).unwrap();
            folder.path().join(name)
        };
        finish(Pack::read(folder.path(), files.iter().map(write).collect()))
    }

    #[test]
    fn boards_come_in_the_order_of_their_numbers_and_what_is_broken_is_named() {
        let pack = read(&[
            ("10.in", CASE),
            ("10.out", "2"),
            ("2-두 개.txt", &[CASE; 2].join("\n")),
            ("1.toml", "game = 'shark'\ntitle = 'First'\nboard = 'S 1'"),
            ("3.toml", "game = 'shark'\nboard = 'S ?'"),
            ("slides.png", "x"),
        ])
        .unwrap();
        let titles: Vec<_> = pack
            .boards()
            .iter()
            .map(|board| board.notes().title.english.as_str())
            .collect();
        assert_eq!(titles, ["First", "2-두 개 #1", "2-두 개 #2", "10"]);
        assert!(
            matches!(pack.left_out(), [only] if only.say(Language::English).contains("3.toml"))
        );
    }

    #[test]
    fn a_pack_is_never_empty_and_says_where_it_was_cut_short() {
        assert!(
            read(&[("notes.md", "x")])
                .unwrap_err()
                .to_string()
                .contains("no boards")
        );
        let pack = read(&[("many.txt", &[CASE; MOST_BOARDS + 1].join("\n"))]).unwrap();
        assert_eq!(
            (pack.boards().len(), pack.left_out().len()),
            (MOST_BOARDS, 1)
        );
    }
}
