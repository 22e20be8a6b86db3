//! The languages that a source file may be in, and what the judge allows each.

#[cfg(not(checker_page))]
use std::path::Path;
use std::time::Duration;

use crate::scenario::Game;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SourceLanguage {
    Python,
    JavaScript,
    Java,
    C,
    Cpp,
    Rust,
}

impl SourceLanguage {
    #[cfg(not(checker_page))]
    pub(crate) fn of(path: &Path) -> Option<Self> {
        Self::named(path.extension()?.to_str()?)
    }

    /// By a file's extension, or by the tag of a code block.
    pub(crate) fn named(name: &str) -> Option<Self> {
        Some(match name.to_ascii_lowercase().as_str() {
            "py" | "python" | "python3" => Self::Python,
            "js" | "javascript" => Self::JavaScript,
            "java" => Self::Java,
            "c" => Self::C,
            "cpp" | "cc" | "cxx" | "c++" => Self::Cpp,
            "rs" | "rust" => Self::Rust,
            _ => return None,
        })
    }

    /// The language that pasted source is in, going by signs that the others lack.
    pub(crate) fn of_source(source: &str) -> Option<Self> {
        const SIGNS: [(SourceLanguage, &[&str]); 6] = [
            (
                SourceLanguage::Python,
                &[
                    "(input(",
                    "= input(",
                    "input().",
                    "sys.stdin",
                    "open(0",
                    "\ndef ",
                    "in range(",
                    " elif ",
                    "deque(",
                    "print(",
                ],
            ),
            (
                SourceLanguage::JavaScript,
                &[
                    "require(",
                    "console.log",
                    "process.std",
                    "readFileSync",
                    "function ",
                    "===",
                ],
            ),
            (
                SourceLanguage::Java,
                &[
                    "import java",
                    "static void main",
                    "System.out",
                    "System.in",
                    "String[]",
                ],
            ),
            (
                SourceLanguage::C,
                &["#include", "int main", "scanf(", "printf(", "<stdio.h>"],
            ),
            (
                SourceLanguage::Cpp,
                &[
                    "#include",
                    "int main",
                    "scanf(",
                    "printf(",
                    "namespace std",
                    "cin >>",
                    "cout <<",
                ],
            ),
            (
                SourceLanguage::Rust,
                &["fn main", "let mut ", "println!", "use std::"],
            ),
        ];
        // Kotlin, Swift, Go and C#.
        const OTHERS: [&str; 6] = [
            "fun main",
            "readLine()!",
            "import Foundation",
            "\nfunc ",
            "package main",
            "using System",
        ];
        let count = |signs: &[&str]| signs.iter().filter(|sign| source.contains(**sign)).count();
        let scores = SIGNS
            .into_iter()
            .rev()
            .map(|(language, signs)| (language, count(signs)));
        let (language, score) = scores.max_by_key(|&(_, score)| score)?;
        // C has `bool` only with its header, so the author's compiler took it for C++.
        let has_bare_bool =
            source.contains("bool ") && count(&["stdbool", "define bool", " bool;"]) == 0;
        let language = if language == Self::C && has_bare_bool {
            Self::Cpp
        } else {
            language
        };
        (score > 0 && count(&OTHERS) == 0).then_some(language)
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Python => "Python",
            Self::JavaScript => "JavaScript",
            Self::Java => "Java",
            Self::C => "C",
            Self::Cpp => "C++",
            Self::Rust => "Rust",
        }
    }

    pub(crate) fn is_c_or_cpp(self) -> bool {
        matches!(self, Self::C | Self::Cpp)
    }

    /// What the copy is called. The learner's own name might hide a module of the language's, as `queue.py` does.
    pub(crate) fn file_name(self) -> &'static str {
        match self {
            Self::Python => "Main.py",
            Self::JavaScript => "Main.js",
            Self::Java => "Main.java",
            Self::C => "Main.c",
            Self::Cpp => "Main.cpp",
            Self::Rust => "Main.rs",
        }
    }

    pub(super) fn judge_time_limit(self, game: Game) -> Duration {
        let seconds = match game {
            Game::Shark => 2,
            Game::Snake | Game::Reef => 1,
        };
        Duration::from_secs(match self {
            Self::Python | Self::JavaScript => 3 * seconds + 2,
            Self::Java => 2 * seconds + 1,
            Self::C | Self::Cpp | Self::Rust => seconds,
        })
    }

    /// In megabytes.
    pub(super) fn judge_memory_limit(self, game: Game) -> u64 {
        let plain = match game {
            Game::Shark => 512,
            Game::Snake | Game::Reef => 128,
        };
        match self {
            Self::Python => 2 * plain + 32,
            Self::JavaScript => 2 * plain,
            Self::Java => 2 * plain + 16,
            Self::Rust => plain + 16,
            Self::C | Self::Cpp => plain,
        }
    }
}

/// Whether the judge finds standard input by this name. Its programs run in the root folder.
pub(super) fn is_standard_input(file: &str) -> bool {
    file.ends_with("dev/stdin")
}

/// A snake program has to tell the letters of a turn apart, and a shark program has to find the 9.
pub(crate) fn likely_game(source: &str) -> Option<Game> {
    if ["'D'", "\"D\"", "'L'", "\"L\""]
        .iter()
        .any(|letter| source.contains(letter))
    {
        Some(Game::Snake)
    } else {
        source
            .split(|c: char| !c.is_alphanumeric())
            .any(|word| word == "9")
            .then_some(Game::Shark)
    }
}

#[cfg(test)]
mod tests {
    use super::{SourceLanguage::*, *};

    #[test]
    fn the_language_of_each_sample_program_is_told_from_its_text() {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs");
        let sources = folder
            .join("sources")
            .read_dir()
            .unwrap()
            .map(|entry| entry.unwrap().path());
        for path in sources.chain([folder.join("shark.rs")]) {
            let source = std::fs::read_to_string(&path).unwrap();
            assert_eq!(
                SourceLanguage::of_source(&source),
                SourceLanguage::of(&path),
                "{path:?}"
            );
        }
        let half_written = "#include <queue>\ntypedef long long ll;\nvoid input() {}";
        assert_eq!(SourceLanguage::of_source(half_written), Some(C));
        assert_eq!(
            SourceLanguage::of_source("#include <stdio.h>\nbool seen[9];"),
            Some(Cpp)
        );
        assert_eq!(
            SourceLanguage::of_source("let n = Int(readLine()!)!\nprint(n)"),
            None
        );
        assert_eq!(SourceLanguage::of_source("n=int(input())"), Some(Python));
        assert_eq!(SourceLanguage::of_source("fun main() { print(1) }"), None);
        assert_eq!(SourceLanguage::of_source("3\n0 0 0\n0 9 0\n0 0 1"), None);
    }

    #[test]
    fn the_time_limits_are_the_judges() {
        let limits = |game| {
            [Cpp, Java, Python, JavaScript]
                .map(|language| language.judge_time_limit(game).as_secs())
        };
        assert_eq!(
            [limits(Game::Shark), limits(Game::Snake)],
            [[2, 5, 8, 8], [1, 3, 5, 5]]
        );
    }
}
