//! The copy of a source that is built, with the changes that the judge would need.

use super::{
    c_dialect::{self, RENAMING, Repair},
    java::{self, WORKER_CLASS},
};
use crate::{
    check::{Stop, runner::SourceLanguage},
    support::text::{Phrase, shortened},
};

const COMPILER_LINES: usize = 20;
/// A compiler stops after a few errors, so it may take some rounds to hear them all.
const MOST_REPAIR_ROUNDS: usize = 8;
/// It comes before the source, and holds the headers that the source lacks.
const ADDED_HEADERS: &str = "added-headers.h";
const C_FLAGS: &str = "-DONLINE_JUDGE -DBOJ -idirafter stand-ins -include";
/// The judge's GCC takes these, and newer compilers and Clang do not.
const LENIENT_C_FLAGS: &str = "-Wno-error=implicit-function-declaration -Wno-error=implicit-int \
    -Wno-error=int-conversion -Wno-error=incompatible-pointer-types";
const LENIENT_CPP_FLAGS: &str = "-Wno-c++11-narrowing";

#[derive(Clone)]
pub(crate) struct Adapted {
    pub(crate) language: SourceLanguage,
    /// The learner's name for the source, which messages show.
    pub(crate) name: String,
    pub(crate) text: String,
    /// What the compiler's complaints have led to.
    pub(crate) repairs: Vec<Repair>,
    /// What was changed before any compiler saw it.
    first_changes: Vec<Phrase>,
    /// An index into [`standards`].
    standard: usize,
}

impl Adapted {
    pub(crate) fn new(language: SourceLanguage, name: &str, source: &str) -> Self {
        let (text, first_changes) = match language {
            SourceLanguage::Java => java::adapt(source),
            SourceLanguage::C | SourceLanguage::Cpp => c_dialect::adapt(source),
            SourceLanguage::Python => (without_coding_line(source), Vec::new()),
            SourceLanguage::JavaScript | SourceLanguage::Rust => (source.into(), Vec::new()),
        };
        Self {
            language,
            name: name.into(),
            text,
            repairs: Vec::new(),
            first_changes,
            standard: 0,
        }
    }

    /// The copy that `compile` took last, or else the errors to show. `compile` returns a compiler's errors.
    pub(crate) async fn build(
        language: SourceLanguage,
        name: &str,
        source: &str,
        mut compile: impl AsyncFnMut(&Self) -> Result<Option<String>, Stop>,
    ) -> Result<Result<Self, Phrase>, Stop> {
        let mut copy = Self::new(language, name, source);
        let Some(errors) = copy.compile_with_repairs(&mut compile).await? else {
            return Ok(Ok(copy));
        };
        // Visual Studio's users often write C with a little C++ in it.
        if language == SourceLanguage::C {
            let mut as_cpp = Self::new(SourceLanguage::Cpp, name, source);
            if let Ok(None) = as_cpp.compile_with_repairs(&mut compile).await {
                return Ok(Ok(as_cpp));
            }
        }
        let errors = copy.in_learners_terms(&errors);
        let lines = errors
            .trim()
            .lines()
            .filter(|line| !line.contains("(node:") && !line.contains("at node:"));
        Ok(Err(Phrase::join(
            lines.take(COMPILER_LINES).map(|line| shortened(line, 200)),
            "\n",
        )))
    }

    /// The errors that are left once C or C++ has its missing headers, and no names that clash with the library's.
    async fn compile_with_repairs(
        &mut self,
        compile: &mut impl AsyncFnMut(&Self) -> Result<Option<String>, Stop>,
    ) -> Result<Option<String>, Stop> {
        let mut errors = compile(self).await?;
        for standard in 1..standards(self.language).len() {
            if errors.is_some() {
                self.standard = standard;
                errors = compile(self).await?.and(errors);
            }
        }
        if errors.is_some() {
            self.standard = 0;
        }
        for _ in 0..MOST_REPAIR_ROUNDS {
            if !errors.as_deref().is_some_and(|errors| self.repair(errors)) {
                break;
            }
            errors = compile(self).await?;
        }
        Ok(errors)
    }

    /// Whether `errors` led to any change.
    fn repair(&mut self, errors: &str) -> bool {
        let made = self.repairs.len();
        let repairs = Repair::all_for(errors, self.language == SourceLanguage::Cpp);
        for repair in repairs.filter(|_| self.language.is_c_or_cpp()) {
            match &repair {
                _ if self.repairs.contains(&repair) => continue,
                Repair::Include(_) => {}
                Repair::Rename(name) => self.text = c_dialect::renamed(&self.text, name),
            }
            self.repairs.push(repair);
        }
        self.repairs.len() > made
    }

    /// What the compiler's folder must hold: each file's path and its contents.
    pub(crate) fn files(&self) -> Vec<(&'static str, String)> {
        let mut files = vec![(self.language.file_name(), self.text.clone())];
        if self.language.is_c_or_cpp() {
            let added = self.repairs.iter().filter_map(|repair| match repair {
                Repair::Include(header) => Some(format!("#include <{header}>\n")),
                Repair::Rename(_) => None,
            });
            files.push((ADDED_HEADERS, added.collect()));
            files.push(("stand-ins/bits/stdc++.h", c_dialect::all_headers()));
        }
        files
    }

    /// What any compiler of the language is to be told.
    pub(crate) fn flags(&self) -> Vec<&'static str> {
        let for_c = match self.language {
            SourceLanguage::C => &[C_FLAGS, ADDED_HEADERS, LENIENT_C_FLAGS][..],
            SourceLanguage::Cpp => &[C_FLAGS, ADDED_HEADERS, LENIENT_CPP_FLAGS],
            _ => &[],
        };
        let flags = for_c
            .iter()
            .chain(standards(self.language).get(self.standard));
        flags.flat_map(|flags| flags.split(' ')).collect()
    }

    /// What the learner's source must change before the judge will take it.
    pub(crate) fn changes(&self) -> Vec<Phrase> {
        let repairs = self.repairs.iter().map(Repair::change);
        self.first_changes.iter().cloned().chain(repairs).collect()
    }

    /// A tool's words about the copy, as they would be about the learner's own file.
    pub(crate) fn in_learners_terms(&self, words: &str) -> String {
        words
            .replace(self.language.file_name(), &self.name)
            .replace(&format!("{WORKER_CLASS}.exit"), "System.exit")
            .replace(RENAMING, "")
    }
}

/// The judge lets one choose among these, so they are tried in turn.
fn standards(language: SourceLanguage) -> &'static [&'static str] {
    match language {
        SourceLanguage::C => &["-std=gnu11"],
        SourceLanguage::Cpp => &["-std=gnu++17", "-std=gnu++2a", "-std=gnu++14"],
        SourceLanguage::Rust => &["--edition=2021", "--edition=2024"],
        _ => &[],
    }
}

/// The copy is in UTF-8, whatever the source says of itself.
fn without_coding_line(source: &str) -> String {
    let is_coding_line = |index, line: &str| {
        index < 2 && line.trim_start().starts_with('#') && line.contains("coding")
    };
    source
        .split_inclusive('\n')
        .enumerate()
        .map(|(index, line)| {
            if is_coding_line(index, line) {
                "\n"
            } else {
                line
            }
        })
        .collect()
}
