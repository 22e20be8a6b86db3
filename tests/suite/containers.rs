//! Cases in comments, strings and markup.

use finfang::{run::Run, scenario::Scenario};
use proptest::{collection::vec, prelude::*, sample::select};

use crate::support::{SHARK, SNAKE, seeded, solve, verify};

fn marked(marker: &str, text: &str) -> String {
    text.lines()
        .map(|line| format!("{marker}{line}\n"))
        .collect()
}

fn escaped(text: &str) -> String {
    text.replace('\n', "\\n")
}

/// Each wraps a case and its answer.
const CONTAINERS: [fn(&str, u64) -> String; 23] = [
    |case, answer| format!("입력 : {case}출력 : {answer}\n오답 : 99"),
    |case, answer| {
        format!(
            "{{\"test\":\"{}\",\"correct_answers\":[\"{answer}\"]}}",
            escaped(case)
        )
    },
    |case, answer| format!("|`{}`|`{answer}`|", case.trim_end().replace('\n', "`<br>`")),
    |case, answer| {
        let rows = case
            .replace('\n', " | |\n| ")
            .replacen("| |", &format!("| {answer} |"), 1);
        format!("| Input | Output |\n|--|--|\n| {rows}")
    },
    |case, answer| format!("\"\"\"\n{case}\n{answer}\n\"\"\""),
    |case, answer| format!("'''{}'''\n# {answer}", case.trim_end()),
    |case, answer| {
        format!(
            "/**\n * 예제\n{} *\n * 정답: {answer}초\n */",
            marked(" * ", case)
        )
    },
    |case, answer| format!("/* {case}answer {answer} */"),
    |case, answer| format!("# my case\n{}# => {answer}", marked("# ", case)),
    |case, answer| format!("{}    //{answer}", marked("    //", case)),
    |case, answer| {
        format!(
            "const input = `{}`.split(\"\\n\");\n// answer{answer}",
            case.trim_end()
        )
    },
    |case, answer| format!("auto in = R\"({})\";\n// ans: {answer}", case.trim_end()),
    |case, answer| {
        format!(
            "sys.stdin = io.StringIO('{}')\n# 답 {answer}",
            escaped(case)
        )
    },
    |case, answer| {
        let lines: Vec<_> = case.lines().map(|line| format!("\"{line}\\n\"")).collect();
        format!(
            "String in = {};\n// expected: {answer}",
            lines.join(" +\n    ")
        )
    },
    |case, answer| {
        format!(
            "tests.push({{ input: \"{}\", expected: {answer} }});",
            escaped(case)
        )
    },
    |case, answer| {
        format!(
            "{{\"id\":7,\"input\":\"{}\",\"output\":\"{answer}\\r\\n\"}},",
            case.replace('\n', "\\r\\n")
        )
    },
    |case, answer| {
        format!(
            "{{\n  \"expected\": \"{answer}\",\n  \"input\": \"{}\",\n  \"timeLimit\": 2000\n}}",
            escaped(case)
        )
    },
    |case, answer| {
        format!(
            "<h2>예제 입력 1</h2><pre id=\"in\">{case}</pre><h2>예제 출력 1</h2><pre>{answer}</pre>"
        )
    },
    |case, answer| {
        format!(
            "<pre><code class=\"text\">{}</code></pre>\n<pre><code>{answer}\n</code></pre>",
            case.trim_end()
        )
    },
    |case, answer| {
        format!(
            "<p>{}</p><p><b>정답</b>: {answer}</p>",
            case.replace(' ', "&nbsp;").replace('\n', "<br />")
        )
    },
    |case, answer| {
        format!(
            "| # | 입력 | 출력 |\n|---|---|---|\n| 1 | {} | {answer} |",
            case.trim_end().replace('\n', "<br>")
        )
    },
    |case, answer| {
        format!(
            "{}\noutput\n{}",
            marked("> ", case),
            marked("> ", &answer.to_string())
        )
    },
    |case, answer| format!("{}answer: {answer}", case.replace('\n', "  // 2 more\n")),
];

const CODE: [&str; 22] = [
    "import sys",
    "size = 2",
    "answer = 0",
    "game = Game(3)",
    "dx = [-1, 0, 1, 0]",
    "dy = [\n    0, 1,\n    0, -1\n]",
    "if (queue.length === 0) break;",
    "while hunger > 0",
    "for (int i = 0; i < 4; i++) {",
    "}",
    "vector<int> fish(20);",
    "printf(\"0\\n\");",
    "print('it isn\\'t 9')",
    "if c == 'D': turn += 1  # 90",
    "    return 0",
    "def bfs():\n    \"\"\"Finds 1 fish.\"\"\"",
    "x = 1\n# 1. 상어의 크기: 2\ny = 2",
    "const state = {\n  time: 0,\n  size: 2\n};",
    "labels = ['1', '2', '3']",
    "#include <queue>",
    "step(/* dx */ 1, 0);",
    "half = n // 2",
];

fn shark_case() -> impl Strategy<Value = String> {
    let cells =
        (2..6_usize).prop_flat_map(|side| (Just(side), vec(0..4_u8, side * side), 0..side * side));
    cells.prop_map(|(side, mut cells, shark)| {
        cells[shark] = 9;
        let row = |row: &[u8]| row.iter().map(u8::to_string).collect::<Vec<_>>().join(" ") + "\n";
        format!(
            "{side}\n{}",
            cells.chunks(side).map(row).collect::<String>()
        )
    })
}

/// With no 9, as two apples with one are a shark's board once the turns are lost.
fn snake_case() -> impl Strategy<Value = String> {
    (4..9_usize, 0..4_usize, vec(select(&['D', 'L'][..]), 1..4)).prop_map(
        |(side, apples, turns)| {
            let apple_lines: String = (0..apples)
                .map(|apple| format!("{} {}\n", apple + 1, side - apple))
                .collect();
            let turn_lines: String = turns
                .iter()
                .zip(1..)
                .map(|(letter, turn)| format!("{} {letter}\n", 2 * turn))
                .collect();
            format!(
                "{side}\n{apples}\n{apple_lines}{}\n{turn_lines}",
                turns.len()
            )
        },
    )
}

fn cases() -> impl Strategy<Value = Vec<String>> {
    prop_oneof![vec(shark_case(), 1..4), vec(snake_case(), 1..4)]
}

fn code() -> impl Strategy<Value = Vec<String>> {
    vec(
        vec(select(&CODE[..]), 0..4)
            .prop_map(|lines| format!("main()\n{}\nmain()\n", lines.join("\n"))),
        4,
    )
}

fn answer_to(case: &str) -> u64 {
    Run::new(&Scenario::parse(case).unwrap()).finish().time()
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn cases_and_answers_come_back_from_every_container_amid_code(cases in cases(), code in code()) {
        let files: Vec<(String, String)> = CONTAINERS.iter().enumerate().map(|(index, wrap)| {
            let wrapped = cases.iter().zip(&code).map(|(case, code)| format!("{code}{}\n", wrap(case, answer_to(case))));
            (format!("{index}.txt"), wrapped.collect::<String>() + &code[3])
        }).collect();
        let ran = verify(&files.iter().map(|(name, text)| (name.as_str(), text.as_str())).collect::<Vec<_>>());
        let passed = format!("{} passed, 0 failed\n", cases.len() * CONTAINERS.len());
        prop_assert_eq!((ran.out, ran.errors), (passed, String::new()), "{:#?}", files);
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn a_wrapped_case_is_the_same_case(cases in cases(), code in code(), wrap in 0..CONTAINERS.len()) {
        let (case, answer) = (&cases[0], answer_to(&cases[0]));
        let text = format!("{}{}\n{}", code[0], CONTAINERS[wrap](case, answer), code[1]);
        prop_assert_eq!(Scenario::parse(&text), Scenario::parse(&format!("{case}{answer}")), "{}", text);
    }

    #[test]
    fn a_wrapped_case_that_has_lost_a_line_is_refused(cases in cases(), wrap in 0..CONTAINERS.len(), lost: prop::sample::Index) {
        let mut lines: Vec<&str> = cases[0].split_inclusive('\n').collect();
        lines.remove(1 + lost.index(lines.len() - 1));
        let text = CONTAINERS[wrap](&lines.concat(), 77);
        prop_assert!(Scenario::parse(&text).is_err(), "{}", text);
    }
}

#[test]
fn an_error_points_into_the_file_as_it_was_written() {
    solve("x = 1\nsea = \"2\\n9 0\\n0 9\"").assert_refused(&[
        ":2:18:",
        "sea = \"2\\n9 0\\n0 9\"",
        "second shark",
    ]);
}

#[test]
fn a_list_of_lines_and_a_table_of_cells_are_cases() {
    assert_eq!(
        solve("const lines = [\n  '2',\n  '9 0',\n  '0 1',\n];").out,
        "2\n"
    );
    assert_eq!(solve("2\n\n| 9 | 0 |\n|---|---|\n| 0 | 1 |").out, "2\n");
}

#[test]
fn among_bare_cases_one_that_is_commented_out_is_skipped_with_a_note() {
    let commented = marked("  # ", SHARK);
    assert_eq!(solve(commented.replace('\n', "\n\n")).out, "5\n");
    for (live, answer) in [(SHARK, "5\n"), (SNAKE, "8\n")] {
        let ran = solve(commented.clone() + live);
        assert!(
            ran.out == answer && ran.errors.contains("skipped"),
            "{ran:?}"
        );
    }
    assert_eq!(
        solve(format!("{commented}\"\"\"\n{SHARK}\"\"\"")).out,
        "5\n5\n"
    );
}

#[test]
fn numbers_in_a_comment_do_not_displace_a_bare_answer() {
    let ran = verify(&[("1.txt", &format!("{SHARK}{SHARK}# 1\n# 2\nanswer: 5"))]);
    assert_eq!(ran.out, "1 passed, 0 failed, 1 skipped\n");
}

#[test]
fn a_row_that_is_commented_out_is_not_part_of_its_case() {
    assert_eq!(solve("2\n# 9 1\n# 1 1\n9 0\n0 1\n").out, "2\n");
}
