//! Makes a Java source one that the judge would compile: no package, and a class `Main`.

use std::ops::Range;

use crate::support::text::{Phrase, text};

/// The names and signs of a source, outside its comments and literals.
fn tokens(source: &str) -> Vec<Range<usize>> {
    let is_name = |c: char| c.is_alphanumeric() || c == '_' || c == '$';
    let (mut found, mut at) = (Vec::new(), 0);
    while let Some(first) = source[at..].chars().next() {
        let rest = &source[at..];
        let through = |start: usize, end: &str| {
            rest[start..]
                .find(end)
                .map_or(rest.len(), |found| start + found + end.len())
        };
        at += match first {
            _ if rest.starts_with("//") => through(2, "\n"),
            _ if rest.starts_with("/*") => through(2, "*/"),
            _ if rest.starts_with("\"\"\"") => through(3, "\"\"\""),
            '"' | '\'' => {
                let mut is_escaped = false;
                let is_end = |c: char| {
                    !std::mem::replace(&mut is_escaped, false) && {
                        is_escaped = c == '\\';
                        c == first || c == '\n'
                    }
                };
                rest[1..].find(is_end).map_or(rest.len(), |end| end + 2)
            }
            _ if first.is_whitespace() => first.len_utf8(),
            _ => {
                let length = if is_name(first) {
                    rest.find(|c| !is_name(c)).unwrap_or(rest.len())
                } else {
                    first.len_utf8()
                };
                found.push(at..at + length);
                length
            }
        };
    }
    found
}

/// The adapted source, with its lines where they were, and what the learner must change to match.
pub(super) fn adapt(source: &str) -> (String, Vec<Phrase>) {
    let tokens = tokens(source);
    let word = |index: usize| tokens.get(index).map_or("", |token| &source[token.clone()]);
    let (mut depth, mut class, mut main_class, mut top_level) = (0_usize, "", None, Vec::new());
    for index in 0..tokens.len() {
        match word(index) {
            "{" => depth += 1,
            "}" => depth = depth.saturating_sub(1),
            "class" | "interface" | "enum" if depth == 0 => class = word(index + 1),
            "void" if depth == 1 && word(index + 1) == "main" && main_class != Some("Main") => {
                main_class = Some(class)
            }
            _ => {}
        }
        top_level.push(depth == 0);
    }
    let package_end = if word(0) == "package" {
        (0..tokens.len()).find(|&index| word(index) == ";")
    } else {
        None
    };
    let renamed = main_class.filter(|&name| name != "Main");
    let (mut adapted, mut copied) = (String::new(), 0);
    for (index, token) in tokens.iter().enumerate() {
        let replacement = match word(index) {
            _ if package_end.is_some_and(|end| index <= end) => "",
            // Only the class that the file is named after may be public.
            "public" if top_level[index] => "",
            "Main" if renamed.is_some() => "Main_",
            name if Some(name) == renamed => "Main",
            _ => continue,
        };
        adapted += &source[copied..token.start];
        adapted += replacement;
        copied = token.end;
    }
    let changes = [
        package_end.map(|_| text!("change-package")),
        renamed.map(|name| text!("change-class", name = name)),
    ];
    (
        adapted + &source[copied..],
        changes.into_iter().flatten().collect(),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_class_with_main_becomes_main_whatever_comments_and_literals_say() {
        let source = "/* class A { */ package 백준.bfs;\nclass Fish { char c = '\\''; String s = \"} 뱀 \\\\\"; }\n\
            public class 뱀 { // }\n public static void main(String[] a) { new 뱀(); } }";
        let (adapted, changes) = adapt(source);
        assert_eq!(
            changes,
            [text!("change-package"), text!("change-class", name = "뱀")]
        );
        assert!(
            adapted.contains("\"} 뱀 ")
                && adapted.contains(" class Main { // }\n public static")
                && adapted.contains("new Main()")
        );
        assert!(!adapted.contains("package") && adapted.lines().count() == source.lines().count());
    }

    #[test]
    fn a_source_that_the_judge_takes_needs_no_change() {
        assert_eq!(
            adapt("public class Main { public static void main(String[] a) {} }").1,
            []
        );
    }

    #[test]
    fn a_half_finished_source_is_left_for_the_compiler() {
        for source in [
            "",
            "package a",
            "class \"상",
            "/* 상어",
            "}}} void main",
            "'\\",
        ] {
            assert_eq!(adapt(source).0, source);
        }
    }
}
