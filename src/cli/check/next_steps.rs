//! Commands that a learner can copy, to look at the failing case.

use std::{env, path::Path};

use crate::{
    check::runner::find_on_path,
    support::text::{Phrase, printable_name, text},
};

pub(super) fn commands_for(case: &Path) -> Phrase {
    let command = |name| format!("{} {name} {}", own_name(), quoted(case));
    text!(
        "check-commands",
        watch = command("watch"),
        trace = command("trace")
    )
}

/// What starts this program in the user's shell, most of which do not look in the current folder.
fn own_name() -> String {
    let is_on_path = |own: &Path| {
        find_on_path("finfang")
            .is_some_and(|found| found.canonicalize().ok() == own.canonicalize().ok())
    };
    let Some(own) = env::current_exe().ok().filter(|own| !is_on_path(own)) else {
        return "finfang".into();
    };
    let here = env::current_dir().unwrap_or_default();
    let name = quoted(
        &own.strip_prefix(here)
            .map_or(own.clone(), |within| Path::new(".").join(within)),
    );
    // PowerShell takes a quoted word for a string, unless it is told to call it. Only `cmd` sets PROMPT.
    let is_string = cfg!(windows) && name.starts_with('"') && env::var_os("PROMPT").is_none();
    if is_string { format!("& {name}") } else { name }
}

/// A path as one word for this system's shell.
fn quoted(path: &Path) -> String {
    let path = printable_name(path.as_os_str());
    let is_plain =
        |c: char| c.is_alphanumeric() || "/._-:".contains(c) || cfg!(windows) && c == '\\';
    match (path.chars().all(is_plain), cfg!(windows)) {
        (true, _) => path,
        (false, true) => format!("\"{path}\""),
        (false, false) => format!("'{}'", path.replace('\'', r"'\''")),
    }
}
