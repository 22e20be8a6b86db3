//! Makes C and C++ as Visual Studio takes them into what the judge's GCC does, and lists the changes.

use super::tokens::Tokens;
use crate::{
    check::runner::SourceLanguage,
    support::text::{Phrase, text},
};

/// What a name that clashes with the library's is given in the copy.
pub(crate) const RENAMING: &str = "_of_the_learner";

const WINDOWS_HEADERS: [&str; 12] = [
    "pch.h",
    "stdafx.h",
    "framework.h",
    "targetver.h",
    "sdkddkver.h",
    "windows.h",
    "conio.h",
    "tchar.h",
    "crtdbg.h",
    "direct.h",
    "io.h",
    "process.h",
];
/// Each with what the judge has in its place. The sizes that `scanf_s` takes come last here, where they do no harm.
const WINDOWS_NAMES: [(&str, &str); 13] = [
    ("scanf_s", "scanf"),
    ("sscanf_s", "sscanf"),
    ("fscanf_s", "fscanf"),
    ("printf_s", "printf"),
    ("freopen_s", "freopen"),
    ("_getch", "getchar"),
    ("getch", "getchar"),
    ("_tmain", "main"),
    ("_TCHAR", "char"),
    ("__int64", "long long"),
    ("__max", "std::max"),
    ("__min", "std::min"),
    ("Sleep", "(void)"),
];
/// The headers that Visual Studio brings in unasked, and what a solution uses from each.
const HEADERS: [(&str, &str); 21] = [
    (
        "algorithm",
        "sort stable_sort min max min_element max_element find count fill fill_n reverse copy",
    ),
    ("array", "array"),
    ("cassert", "assert"),
    ("cctype", "isdigit isalpha toupper tolower"),
    (
        "climits",
        "INT_MAX INT_MIN UINT_MAX LONG_MAX LLONG_MAX SHRT_MAX",
    ),
    ("cmath", "sqrt pow fabs floor ceil"),
    ("cstdbool", "bool true false"),
    (
        "cstdint",
        "INT32_MAX INT64_MAX int8_t int16_t int32_t int64_t uint8_t uint32_t uint64_t",
    ),
    (
        "cstdio",
        "scanf printf puts getchar freopen stdin FILE NULL",
    ),
    ("cstdlib", "abs exit malloc calloc free qsort atoi system"),
    ("cstring", "memset memcpy strcmp strcpy strlen"),
    ("deque", "deque"),
    ("functional", "greater less function"),
    ("iostream", "cin cout endl ios ios_base"),
    ("limits", "numeric_limits"),
    ("map", "map"),
    ("queue", "queue priority_queue"),
    ("set", "set"),
    ("string", "string to_string stoi"),
    ("tuple", "tuple tie make_tuple get"),
    ("vector", "vector"),
];

/// What a solution expects of `bits/stdc++.h`, besides [`HEADERS`]. Only GCC has that header.
const MORE_HEADERS: &str = "bitset cfloat ctime fstream iomanip iterator list memory numeric sstream stack unordered_map unordered_set utility";

/// What stands in for `bits/stdc++.h`.
pub(super) fn all_headers() -> String {
    let names = HEADERS
        .map(|(name, _)| name)
        .into_iter()
        .chain(MORE_HEADERS.split(' '));
    names
        .filter(|&name| name != "cstdbool")
        .map(|name| format!("#include <{name}>\n"))
        .collect()
}

pub(crate) fn header_with(name: &str) -> Option<&'static str> {
    let has_name = |(_, names): &(&str, &str)| names.split(' ').any(|one| one == name);
    Some(HEADERS.into_iter().find(has_name)?.0)
}

/// What is said to be C may in fact be C++.
pub(crate) fn true_language(language: SourceLanguage, source: &str) -> SourceLanguage {
    if language == SourceLanguage::C && is_cpp(source) {
        SourceLanguage::Cpp
    } else {
        language
    }
}

fn is_cpp(source: &str) -> bool {
    let tokens = Tokens::of(source);
    tokens.indices().any(|index| {
        let includes = tokens.has_at(index, &["#", "include", "<"]);
        includes && tokens.word(index + 4) == ">"
            || tokens.has_at(index, &["using", "namespace"])
            || tokens.has_at(index, &["std", ":", ":"])
    })
}

/// For each word, whether it is under an `#if` that may keep it from the judge.
fn guarded(tokens: &Tokens) -> Vec<bool> {
    let mut conditions: Vec<bool> = Vec::new();
    let is_guarded = |index| {
        match (tokens.word(index), tokens.word(index + 1)) {
            ("#", "if" | "ifdef" | "ifndef") => {
                conditions.push(tokens.word(index + 2).parse() != Ok(1))
            }
            ("#", "endif") => _ = conditions.pop(),
            _ => {}
        }
        conditions.contains(&true)
    };
    tokens.indices().map(is_guarded).collect()
}

/// The source without what only Windows has. This goes by its words, as GCC for Windows would not complain.
pub(crate) fn adapt(source: &str) -> (String, Vec<Phrase>) {
    let (tokens, mut changes) = (Tokens::of(source), Vec::new());
    let is_defined = |name| {
        let declares =
            |index| ["define", "void", "int", "char"].contains(&tokens.word_before(index));
        name != "_tmain"
            && tokens
                .indices()
                .any(|index| tokens.word(index) == name && declares(index))
    };
    let guarded = guarded(&tokens);
    let (mut depth, mut is_in_void_main, mut dropped_until) = (0_usize, false, 0);
    let adapted = tokens.replaced(|index| {
        let (change, replacement) = match tokens.word(index) {
            _ if index < dropped_until => return Some(""),
            "{" | "}" => {
                depth = depth.saturating_add_signed(if tokens.word(index) == "{" { 1 } else { -1 });
                is_in_void_main &= depth > 0;
                return None;
            }
            _ if guarded[index] => return None,
            "#" if tokens.word(index + 1) == "include" => {
                let header = tokens.rest_of_line(index).split(['"', '<', '>']).nth(1)?;
                WINDOWS_HEADERS
                    .contains(&header.to_lowercase().as_str())
                    .then_some(())?;
                (text!("change-header", name = header), "//")
            }
            "void" if depth == 0 && tokens.word(index + 1) == "main" => {
                is_in_void_main = true;
                (text!("change-void-main"), "int")
            }
            "return" if is_in_void_main && tokens.word(index + 1) == ";" => {
                return Some("return 0");
            }
            word => {
                let &(name, usual) = WINDOWS_NAMES
                    .iter()
                    .find(|(name, _)| *name == word && !is_defined(word))?;
                match name {
                    "Sleep" | "getch" | "_getch" => {
                        (text!("change-remove-call", name = name), usual)
                    }
                    // Its first argument, such as `&file,`, has no place in `freopen`.
                    "freopen_s" if tokens.word(index + 4) == "," => {
                        dropped_until = index + 5;
                        (text!("change-name", name = name, usual = usual), "freopen(")
                    }
                    _ => (text!("change-name", name = name, usual = usual), usual),
                }
            }
        };
        if !changes.contains(&change) {
            changes.push(change);
        }
        Some(replacement)
    });
    (adapted, changes)
}

/// What mends a compiler's complaint.
#[derive(Clone, PartialEq)]
pub(crate) enum Repair {
    Include(String),
    Rename(String),
}

impl Repair {
    /// For the errors that GCC or Clang has printed.
    pub(crate) fn all_for(errors: &str, is_cpp: bool) -> impl Iterator<Item = Self> {
        let complaints = errors
            .lines()
            .filter_map(|line| Some(line.split_once(" error: ")?.1));
        complaints.filter_map(move |complaint| {
            let quoted = complaint.split(['\'', '‘', '’']).nth(1)?;
            let declared = quoted.split(['[', '(']).next()?;
            let mut names = declared
                .split(|c: char| !c.is_alphanumeric() && c != '_')
                .filter(|name| !name.is_empty());
            if complaint.contains("different kind") || complaint.starts_with("reference to") {
                let name = names.next_back().filter(|name| !name.ends_with(RENAMING))?;
                return Some(Self::Rename(name.into()));
            }
            let is_lacking = [
                "declared",
                "name a",
                "not a",
                "incomplete",
                "named",
                "unknown type",
                "undefined template",
            ];
            is_lacking.iter().find(|sign| complaint.contains(**sign))?;
            let header = names.find_map(header_with)?;
            let in_c = || Some(format!("{}.h", header.strip_prefix('c')?));
            Some(Self::Include(if is_cpp { header.into() } else { in_c()? }))
        })
    }

    pub(crate) fn change(&self) -> Phrase {
        match self {
            Self::Include(header) => text!("change-include", name = header.as_str()),
            Self::Rename(name) => text!("change-clash", name = name.as_str()),
        }
    }
}

/// `source` with the learner's own `name` renamed, and the library's left alone.
pub(crate) fn renamed(source: &str, name: &str) -> String {
    let tokens = Tokens::of(source);
    tokens.replaced(|index| {
        let is_call = tokens.word(index + 1) == "(";
        let follows =
            |words: &[&str]| index >= words.len() && tokens.has_at(index - words.len(), words);
        let is_the_librarys = follows(&[":", ":"])
            || follows(&["include", "<"])
            || is_call && (follows(&["."]) || follows(&["-", ">"]))
            || is_call && ["NULL", "nullptr"].contains(&tokens.word(index + 2));
        (tokens.word(index) == name && !is_the_librarys).then(|| format!("{name}{RENAMING}"))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_the_source_itself_keeps_from_the_judge_needs_no_change() {
        for source in [
            "#ifdef _WIN32\n#include <Windows.h>\nvoid wait() { Sleep(1); }\n#endif\nint main() {}",
            "#define scanf_s scanf\nint main() { scanf_s(\"%d\", 0); } // void main",
            "void Sleep() {} int main() { Sleep(); }",
            "#endif }} #include",
        ] {
            assert_eq!(adapt(source), (source.to_owned(), Vec::new()));
        }
    }

    #[test]
    fn clangs_complaints_are_understood() {
        let errors = "a.cpp:3:5: error: redefinition of 'time' as different kind of symbol\n\
            a.cpp:9:3: error: use of undeclared identifier 'memset'\n\
            a.cpp:9:9: error: no template named 'queue'\n\
            a.cpp:9:9: error: use of undeclared identifier 'fish'";
        let wanted = [
            Repair::Rename("time".into()),
            Repair::Include("cstring".into()),
            Repair::Include("queue".into()),
        ];
        assert!(Repair::all_for(errors, true).eq(wanted));
    }
}
