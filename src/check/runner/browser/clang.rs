//! The page compiles C and C++ with Clang for WebAssembly. This makes up for where that differs from the judge's GCC.

use super::sandbox::Build;
use crate::check::runner::{
    SourceLanguage,
    allowances::{
        Adapted,
        c_dialect::{self, Repair},
        tokens::Tokens,
    },
};
use crate::support::text::Phrase;

/// A `throw` ends the program, as the library has no exceptions. The memory is 256 MiB of stack and 1 GiB more.
const COMMON_FLAGS: &str = "-fignore-exceptions -ferror-limit=3 -Wl,-z,stack-size=268435456,--max-memory=1342177280 \
    -D_WASI_EMULATED_PROCESS_CLOCKS -lwasi-emulated-process-clocks -D_WASI_EMULATED_MMAN -lwasi-emulated-mman \
    -D_WASI_EMULATED_SIGNAL -lwasi-emulated-signal";
/// Clang would otherwise drop an endless loop that prints nothing.
const USUAL_FLAGS: &str = "-O2 -w -fno-finite-loops";
/// Each check traps, and the debugging information then tells the line and the reason. A check for null
/// would treble the time to compile.
const INSPECTION_FLAGS: &str = "-O0 -gline-tables-only -Wall -fsanitize=bounds,return -fsanitize-trap=all \
    -fsanitize-coverage=bb,trace-pc,no-prune -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE -DFINFANG_INSPECTION";
/// Signs, in a compiler's errors, of what the judge has and the page does not.
const LACKING: [&str; 16] = [
    "'ext/",
    "'bits/",
    "'tr1/",
    "intrin.h",
    "'sys/",
    "rlimit",
    "RLIMIT",
    "setjmp",
    "pthread",
    "'fork'",
    "__gcd",
    "__lg",
    "_Find_",
    "__gnu",
    "maximum memory",
    "undefined symbol: __",
];
/// With GCC, each of these headers is needed for its names unless one of the others is there. Clang's library brings
/// them in unasked.
const NOT_BROUGHT_IN: [(&str, &str, &[&str]); 3] = [
    ("cstring", "memset memcpy", &["string.h", "memory.h"]),
    ("climits", "INT_MAX INT_MIN", &["limits.h"]),
    ("algorithm", "sort stable_sort", &["functional", "regex"]),
];

pub(super) fn build(copy: &Adapted, is_for_inspection: bool) -> Build {
    let (compiler, support) = match copy.language {
        SourceLanguage::C => ("clang", "support.c"),
        _ => ("clang++", "support.cpp"),
    };
    let mut files = copy.files();
    files[0].1 = with_wide_longs(&copy.text);
    files.push((support, include_str!("../inspectors/page_support.c").into()));
    let own_flags = if is_for_inspection {
        INSPECTION_FLAGS
    } else {
        USUAL_FLAGS
    };
    let flags = [COMMON_FLAGS, own_flags]
        .into_iter()
        .flat_map(|flags| flags.split(' '));
    let command = [compiler, copy.language.file_name(), support]
        .into_iter()
        .chain(flags);
    Build {
        language: "c",
        files,
        command: command.chain(copy.flags()).collect(),
        is_for_inspection,
    }
}

/// A `long` has 64 bits on the judge, and would have 32 here.
fn with_wide_longs(source: &str) -> String {
    let tokens = Tokens::of(source);
    let widened = tokens.replaced(|index| {
        let word = tokens.word(index);
        let is_alone = ![tokens.word_before(index), tokens.word(index + 1)]
            .iter()
            .any(|other| ["long", "double"].contains(other));
        let suffix = word.trim_start_matches(|c: char| c.is_ascii_digit());
        let is_whole_number = suffix != word && tokens.word_before(index) != ".";
        match word {
            "long" if is_alone => Some("long long".into()),
            "LONG_MAX" | "LONG_MIN" => Some(format!("L{word}")),
            _ if is_whole_number && suffix.eq_ignore_ascii_case("l") => {
                Some(format!("{word}{suffix}"))
            }
            _ => None,
        }
    });
    widened.replace("%ld", "%lld").replace("%lu", "%llu")
}

/// The first error, if that is of something that the judge has and the page does not.
pub(super) fn lacking(errors: &str) -> Option<&str> {
    let (_, first) = errors.lines().find_map(|line| line.split_once("error: "))?;
    LACKING
        .iter()
        .any(|sign| first.contains(sign))
        .then_some(first)
}

/// What `source` must change for the judge's GCC, given the repairs that Clang needed in `copy`.
pub(super) fn changes_for_gcc(copy: &Adapted, source: &str) -> Vec<Phrase> {
    let tokens = Tokens::of(source);
    let included = tokens
        .indices()
        .filter(|&index| tokens.has_at(index, &["#", "include"]));
    let included = Vec::from_iter(
        included.filter_map(|index| tokens.rest_of_line(index).split(['"', '<', '>']).nth(1)),
    );
    if copy.language != SourceLanguage::Cpp || included.contains(&"bits/stdc++.h") {
        return copy.changes();
    }
    let mut copy = copy.clone();
    let includes = |header: &str| {
        let in_c = header.strip_prefix('c').map(|name| format!("{name}.h"));
        included
            .iter()
            .any(|&name| name == header || Some(name) == in_c.as_deref())
    };
    copy.repairs.retain(|repair| match repair {
        Repair::Include(_) => true,
        Repair::Rename(name) => match name.as_str() {
            "y0" | "y1" | "yn" | "j0" | "j1" | "jn" => includes("cmath"),
            "index" => includes("cstring"),
            "stack" | "list" | "bitset" => includes(name),
            _ => c_dialect::header_with(name).is_none_or(includes),
        },
    });
    for (header, names, others) in NOT_BROUGHT_IN {
        let is_used = |name| {
            let before = Vec::from_iter(
                tokens
                    .indices()
                    .filter(|&index| tokens.word(index) == name)
                    .map(|index| tokens.word_before(index)),
            );
            !before.is_empty()
                && !before
                    .iter()
                    .any(|word| ["define", "void", "int", "."].contains(word))
        };
        let repair = Repair::Include(header.into());
        let is_there = includes(header) || others.iter().any(|other| included.contains(other));
        if !is_there && names.split(' ').any(is_used) && !copy.repairs.contains(&repair) {
            copy.repairs.push(repair);
        }
    }
    copy.changes()
}
