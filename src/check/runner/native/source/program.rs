//! Builds a learner's source, with the changes that the judge would need.

use std::{
    fs,
    path::{MAIN_SEPARATOR, Path},
};

use super::{
    c_dialect::{self, RENAMING, Repair},
    java::{self, WORKER_CLASS},
    tool::Tool,
    toolchain::{ADDED_HEADERS, Toolchain},
};
use crate::{
    check::{Reply, Stop, runner::SourceLanguage},
    support::{
        Error,
        text::{Phrase, shortened, text},
    },
};

const COMPILER_LINES: usize = 20;
/// A compiler stops after a few errors, so it may take some rounds to hear them all.
const MOST_REPAIR_ROUNDS: usize = 8;
/// More than a compiler needs for its own files.
const ROOM_BYTES: usize = 16 << 20;

pub(super) struct Program {
    pub(super) language: SourceLanguage,
    /// The learner's name for the source, which messages show.
    pub(super) name: String,
    /// The copy that was built.
    pub(super) source: String,
    pub(super) toolchain: Toolchain,
    /// What the learner's source must change before the judge will take it.
    pub(super) changes: Vec<Phrase>,
}

impl Program {
    pub(super) fn build(
        language: SourceLanguage,
        name: &str,
        source: &str,
        folder: &Path,
    ) -> Result<Self, Stop> {
        let mut program = Self::new(language, name, source, folder)?;
        let Some(errors) = program.compile_with_repairs(folder)? else {
            return Ok(program);
        };
        // Visual Studio's users often write C with a little C++ in it.
        if language == SourceLanguage::C
            && let Ok(mut as_cpp) = Self::new(SourceLanguage::Cpp, name, source, folder)
            && as_cpp.compile_with_repairs(folder)?.is_none()
        {
            return Ok(as_cpp);
        }
        let errors = program.in_learners_terms(&errors, folder);
        let lines = errors
            .trim()
            .lines()
            .filter(|line| !line.contains("(node:") && !line.contains("at node:"));
        let errors = Phrase::join(
            lines.take(COMPILER_LINES).map(|line| shortened(line, 200)),
            "\n",
        );
        // The source is blamed only if there is room to build it, and tools that can build anything.
        fs::write(folder.join("room"), vec![0; ROOM_BYTES])?;
        let problem =
            match Self::new(language, name, empty_program(language), folder)?.compile(folder)? {
                Some(_) => text!(
                    "toolchain-broken",
                    language = language.name(),
                    errors = errors
                ),
                None => text!("does-not-compile", name = name, errors = errors),
            };
        Err(Error::new(problem).into())
    }

    fn new(
        language: SourceLanguage,
        name: &str,
        source: &str,
        folder: &Path,
    ) -> Result<Self, Stop> {
        let (source, changes) = match language {
            SourceLanguage::Java => java::adapt(source),
            SourceLanguage::C | SourceLanguage::Cpp => c_dialect::adapt(source),
            SourceLanguage::Python => (without_coding_line(source), Vec::new()),
            SourceLanguage::JavaScript | SourceLanguage::Rust => (source.into(), Vec::new()),
        };
        Ok(Self {
            language,
            name: name.into(),
            source,
            toolchain: Toolchain::find(language, folder)?,
            changes,
        })
    }

    /// What `compiler` says against the source, if anything.
    fn complaint(&self, compiler: &Tool, folder: &Path) -> Result<Option<String>, Stop> {
        fs::write(folder.join(self.language.file_name()), &self.source)?;
        match compiler.run(folder)? {
            Some(Reply::Printed(_)) => Ok(None),
            Some(Reply::Crashed { errors, .. }) => Ok(Some(errors)),
            _ => Err(Error::new(text!("compiler-failed", language = self.language.name())).into()),
        }
    }

    /// The first compiler's errors, if none takes the source. One that does is put first.
    fn compile(&mut self, folder: &Path) -> Result<Option<String>, Stop> {
        let mut first_errors = None;
        for (index, compiler) in self.toolchain.compilers.iter().enumerate() {
            match self.complaint(compiler, folder)? {
                Some(errors) => _ = first_errors.get_or_insert(errors),
                None => {
                    self.toolchain.compilers.swap(0, index);
                    return Ok(None);
                }
            }
        }
        Ok(first_errors)
    }

    /// The errors that are left once C or C++ has its missing headers, and no names that clash with the library's.
    fn compile_with_repairs(&mut self, folder: &Path) -> Result<Option<String>, Stop> {
        let is_cpp = self.language == SourceLanguage::Cpp;
        let (mut errors, mut headers) = (self.compile(folder)?, String::new());
        if !is_cpp && self.language != SourceLanguage::C {
            return Ok(errors);
        }
        for _ in 0..MOST_REPAIR_ROUNDS {
            let made = self.changes.len();
            for repair in Repair::all_for(errors.as_deref().unwrap_or_default(), is_cpp) {
                match &repair {
                    _ if self.changes.contains(&repair.change()) => continue,
                    Repair::Include(header) => headers += &format!("#include <{header}>\n"),
                    Repair::Rename(name) => self.source = c_dialect::renamed(&self.source, name),
                }
                self.changes.push(repair.change());
            }
            if self.changes.len() == made {
                break;
            }
            fs::write(folder.join(ADDED_HEADERS), &headers)?;
            errors = self.complaint(&self.toolchain.compilers[0], folder)?;
        }
        Ok(errors)
    }

    /// A tool's words about the copy in `folder`, as they would be about the learner's own file.
    pub(super) fn in_learners_terms(&self, words: &str, folder: &Path) -> String {
        words
            .replace(&format!("{}{MAIN_SEPARATOR}", folder.display()), "")
            .replace(self.language.file_name(), &self.name)
            .replace(&format!("{WORKER_CLASS}.exit"), "System.exit")
            .replace(RENAMING, "")
    }
}

fn empty_program(language: SourceLanguage) -> &'static str {
    match language {
        SourceLanguage::Python | SourceLanguage::JavaScript => "",
        SourceLanguage::Java => "class Main {}",
        SourceLanguage::C => "#include <stdio.h>\nint main() {}",
        SourceLanguage::Cpp => "#include <vector>\nint main() {}",
        SourceLanguage::Rust => "fn main() {}",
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
