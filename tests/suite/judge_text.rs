//! Judge text as people keep it.

use std::fs;

use finfang::scenario::Scenario;
use proptest::{collection::vec, prelude::*};

use crate::support::{SHARK, SNAKE, finfang, in_project, seeded, solve};

fn line_at_fault(text: &str) -> usize {
    Scenario::parse(text).unwrap_err().line().unwrap()
}

#[test]
fn every_messy_file_gives_its_answers_or_names_a_line() {
    let files: Vec<_> = ["tests/data/messy", "tests/data/embedded"]
        .iter()
        .flat_map(|folder| fs::read_dir(in_project(folder)).unwrap())
        .map(|entry| entry.unwrap().path())
        .collect();
    assert!(files.len() > 50);
    for path in files
        .iter()
        .filter(|path| path.extension().is_some_and(|extension| extension == "txt"))
    {
        let ran = finfang(&["solve".as_ref(), path.as_os_str()], "");
        match fs::read_to_string(path.with_extension("answers")) {
            Ok(answers) => assert_eq!((ran.status, ran.out), (0, answers), "{path:?}"),
            Err(_) => ran.assert_refused(&["line ", "fix: "]),
        }
    }
}

#[test]
fn every_encoding_and_line_end_reads_alike() {
    let text = format!("예제 입력 1\n{SNAKE}정답 → 8\n");
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| {
        text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>()
    };
    let marked = format!("\u{feff}{text}");
    for bytes in [
        text.replace('\n', "\r").into_bytes(),
        text.replace(' ', "\u{3000}\u{200b}").into_bytes(),
        utf16(&marked, u16::to_be_bytes),
        utf16(&marked, u16::to_le_bytes),
        encoding_rs::EUC_KR.encode(&text).0.into(),
        SNAKE
            .bytes()
            .map(|byte| if byte == b' ' { 0xa0 } else { byte })
            .collect(),
    ] {
        assert_eq!(solve(&bytes).out, "8\n", "{bytes:?}");
    }
    solve(utf16(&text, u16::to_le_bytes)).assert_refused(&["not a text file", "UTF-8"]);
}

#[test]
#[cfg(target_os = "linux")]
fn a_few_bytes_are_read_in_the_encoding_of_the_system() {
    let converted = |locale: &str, contents: &[u8]| {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, contents).unwrap();
        let mut convert = crate::support::command(&["convert", "--to", "toml"]);
        let ran = convert.arg(file.path()).env("LANGUAGE", locale).output();
        String::from_utf8(ran.unwrap().stdout).unwrap()
    };
    for (locale, bytes, title) in [
        ("en_US", &b"Tom\x92s"[..], "Tom’s"),
        ("en_US", b"d\xe9\xe7u", "déçu"),
        ("ko_KR", b"BFS\xb7\xce \xb9\xec", "BFS로 뱀"),
        ("ko_KR", b"\x8cc", "똠"),
    ] {
        let file = [b"game = 'shark'\nboard = 'S'\ntitle = '", bytes, b"'"].concat();
        assert!(converted(locale, &file).contains(title), "{title}");
    }
    assert!(converted("en_US", b"2\n9\xa0\xa00\n0 1").contains("S .\n. 1"));
}

#[test]
fn a_lone_number_is_a_count_an_answer_or_a_side_as_the_file_requires() {
    assert_eq!(solve(format!("2\n{SNAKE}8\n{SNAKE}")).out, "8\n8\n");
    assert_eq!(
        solve(format!("{SHARK}3\n{SHARK}1\n9\n0\n")).out,
        "5\n5\n0\n"
    );
    assert_eq!(solve("1\n1\n9\n").out, "0\n");
    assert_eq!(solve("4\n0\n0\n4\n4\n0\n0\n").out, "4\n4\n");
}

#[test]
fn a_file_that_reads_as_both_games_is_ambiguous_until_one_is_chosen() {
    // Two shark cases and an answer, or a count and one snake case with two apples.
    let text = "1\n9\n2\n9 1\n1 2\n0\n";
    solve(text).assert_refused(&["ambiguous", "--game"]);
    assert_eq!(finfang(&["solve", "--game", "shark"], text).out, "0\n4\n");
    assert_eq!(finfang(&["solve", "--game", "snake"], text).out, "9\n");
}

#[test]
fn a_fault_names_its_line() {
    for (text, line) in [
        ("3\n0 1 1\n1 9\n0 0 0", 3),
        ("3\n0 1 1\n1 9 0", 3),
        ("2\n9 0\n0 9", 3),
        ("title\n2\n0 0\n0 1", 2),
        ("2\n9 -1\n0 0", 2),
        ("2\n9 0\n0 4294967296", 3),
        ("5\n2\n2 2\n2 2\n0", 4),
        ("5\n1\n6 1\n0", 3),
        ("5\n1\n0 2\n0", 3),
        ("5\n0\n1\n0 D", 4),
        ("5\n0\n1\n3 X", 4),
        ("5\n0\n1\n3 D\n4 L", 5),
        ("0\n0\n0", 1),
        ("2049\n0\n1\n3 D", 1),
        (&format!("3\n{SHARK}{SHARK}"), 1),
        (&format!("{SHARK}answer: 5\nresult: 4"), 6),
        (&format!("{SHARK}{SNAKE}"), 5),
        (&format!("{SNAKE}8\n{SHARK}"), 9),
    ] {
        assert_eq!(line_at_fault(text), line, "{text}");
    }
}

#[test]
fn an_error_shows_the_place_the_line_and_the_fix() {
    solve("2\n9 0\n0 9\n").assert_refused(&[":3:3:", "3 | 0 9", "second shark", "exactly one 9"]);
}

#[test]
fn a_mistyped_row_is_pointed_out() {
    solve("3\n0 1 1\n1 9 O 0\n0 0 0\n").assert_refused(&["line 3, `1 9 O 0`, was skipped"]);
    solve("3\n001\n000\n090\n").assert_refused(&["spaces between the cells"]);
}

#[test]
fn input_outside_the_judges_limits_runs_with_a_note() {
    let ran = solve("2\n9 1\n7 0\n");
    assert_eq!((ran.status, ran.out.as_str()), (0, "1\n"));
    assert!(ran.errors.contains("largest fish is 7"), "{ran:?}");
    assert_eq!(solve(SHARK).errors, "");
}

#[test]
fn input_past_our_limits_is_refused() {
    solve(format!("3000\n{}", "0 ".repeat(3000))).assert_refused(&["2048"]);
    solve(vec![b'\n'; (64 << 20) + 1]).assert_refused(&["64 MiB"]);
    solve([0_u8; 64]).assert_refused(&["not a text file"]);
    solve("").assert_refused(&["empty"]);
}

#[test]
fn an_error_cannot_carry_terminal_escapes() {
    let ran = solve("game = \"shark\"\nboard = \"S 1\"\n\"\\u001b[2J\" = 1");
    assert!(ran.status == 2 && !ran.errors.contains('\u{1b}'), "{ran:?}");
}

/// Good text of either format with a few bytes changed, dropped or added.
fn mutated() -> impl Strategy<Value = Vec<u8>> {
    let files = [
        "assets/scenarios/reef-01-fence.toml",
        "assets/scenarios/shark-01-feeding-time.toml",
        "tests/data/messy/labelled-answers.txt",
        "tests/data/embedded/escaped-newlines.txt",
        "tests/data/embedded/pre-tags.txt",
        "tests/data/embedded/star-comment.txt",
    ];
    let mut seeds = files
        .map(|path| fs::read(in_project(path)).unwrap())
        .to_vec();
    seeds.extend([SHARK.into(), SNAKE.repeat(2).into()]);
    let byte = prop_oneof![
        any::<u8>(),
        prop::sample::select(&b"0123456789 \n\n\"#=[]{}-,.SD><'`/*|\\:"[..])
    ];
    (
        prop::sample::select(seeds),
        vec((any::<prop::sample::Index>(), byte, 0..3), 1..5),
    )
        .prop_map(|(mut bytes, edits)| {
            for (place, byte, kind) in edits {
                let at = place.index(bytes.len());
                bytes.splice(at..at + usize::from(kind > 0), (kind < 2).then_some(byte));
            }
            bytes
        })
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn any_bytes_give_a_scenario_that_runs_or_an_error_that_prints(
        bytes in prop_oneof![4 => mutated(), 1 => vec(any::<u8>(), 0..60)],
        suffix in prop::sample::select(&[".txt", ".toml"][..]),
    ) {
        let file = tempfile::Builder::new().suffix(suffix).tempfile().unwrap();
        fs::write(&file, bytes).unwrap();
        match Scenario::load(&file) {
            Ok(scenario) => prop_assert_eq!(finfang::run::Run::new(&scenario).status().second(), 0),
            Err(error) => prop_assert!(error.to_string().contains("fix: "), "{error}"),
        }
    }
}
