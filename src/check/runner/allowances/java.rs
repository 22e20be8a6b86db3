//! Makes a Java source one that the judge would compile: no package, and a class `Main`.

use super::tokens::Tokens;
use crate::support::text::{Phrase, text};

/// It stands in for `System` before `.exit`, so that a warm worker outlives the call.
pub(crate) const WORKER_CLASS: &str = "finfang.Worker";

/// The adapted source, with its lines where they were, and what the learner must change to match.
pub(crate) fn adapt(source: &str) -> (String, Vec<Phrase>) {
    let tokens = Tokens::of(source);
    let word = |index| tokens.word(index);
    let (mut depth, mut class, mut main_class, mut top_level) = (0_usize, "", None, Vec::new());
    for index in tokens.indices() {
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
        tokens.indices().find(|&index| word(index) == ";")
    } else {
        None
    };
    let renamed = main_class.filter(|&name| name != "Main");
    let adapted = tokens.replaced(|index| match word(index) {
        _ if package_end.is_some_and(|end| index <= end) => Some(""),
        // Only the class that the file is named after may be public.
        "public" if top_level[index] => Some(""),
        "Main" if renamed.is_some() => Some("Main_"),
        name if Some(name) == renamed => Some("Main"),
        "System"
            if tokens.has_at(index + 1, &[".", "exit"])
                && tokens.word_before(index) != "."
                && tokens.word_before(index) != "static" =>
        {
            Some(WORKER_CLASS)
        }
        _ => None,
    });
    let changes = [
        package_end.map(|_| text!("change-package")),
        renamed.map(|name| text!("change-class", name = name)),
    ];
    (adapted, changes.into_iter().flatten().collect())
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
