//! Builds a learner's source, with the changes that the judge would need.

use std::{
    fs,
    path::{MAIN_SEPARATOR, Path},
};

use super::toolchain::Toolchain;
use crate::{
    check::{
        Reply, Stop,
        runner::{SourceLanguage, allowances::Adapted},
    },
    support::{Error, slicing, text::text},
};

/// More than a compiler needs for its own files.
const ROOM_BYTES: usize = 16 << 20;

pub(super) struct Program {
    pub(super) copy: Adapted,
    pub(super) toolchain: Toolchain,
}

impl Program {
    pub(super) fn build(
        language: SourceLanguage,
        name: &str,
        source: &str,
        folder: &Path,
    ) -> Result<Self, Stop> {
        let mut toolchain = Toolchain::find(language, folder)?;
        let compile = async |copy: &Adapted| {
            if toolchain.language != copy.language {
                toolchain = Toolchain::find(copy.language, folder)?;
            }
            let errors = complaint(&toolchain, copy, folder)?;
            Ok(errors.map(|errors| without_folder(&errors, folder)))
        };
        let errors = match slicing::finish(Adapted::build(language, name, source, compile))? {
            Ok(copy) => return Ok(Self { copy, toolchain }),
            Err(errors) => errors,
        };
        // The source is blamed only if there is room to build it, and tools that can build anything.
        fs::write(folder.join("room"), vec![0; ROOM_BYTES])?;
        let empty = Adapted::new(language, name, empty_program(language));
        let problem = match complaint(&Toolchain::find(language, folder)?, &empty, folder)? {
            Some(_) => text!(
                "toolchain-broken",
                language = language.name(),
                errors = errors
            ),
            None => text!("does-not-compile", name = name, errors = errors),
        };
        Err(Error::new(problem).into())
    }

    /// A tool's words about the copy in `folder`, as they would be about the learner's own file.
    pub(super) fn in_learners_terms(&self, words: &str, folder: &Path) -> String {
        self.copy.in_learners_terms(&without_folder(words, folder))
    }
}

/// What the compiler says against `copy`, if anything.
fn complaint(toolchain: &Toolchain, copy: &Adapted, folder: &Path) -> Result<Option<String>, Stop> {
    fs::create_dir_all(folder.join("stand-ins/bits"))?;
    for (name, contents) in copy.files() {
        fs::write(folder.join(name), contents)?;
    }
    match toolchain.compiler.with(copy.flags()).run(folder)? {
        Some(Reply::Printed(_)) => Ok(None),
        Some(Reply::Crashed { errors, .. }) => Ok(Some(errors)),
        _ => Err(Error::new(text!("compiler-failed", language = copy.language.name())).into()),
    }
}

fn without_folder(words: &str, folder: &Path) -> String {
    words.replace(&format!("{}{MAIN_SEPARATOR}", folder.display()), "")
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
