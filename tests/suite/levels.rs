//! What makes a level of the campaign a good one.
//!
//! The first line of a chapter's level names what its idea needs: `# Needs: RULE = VALUE` or
//! `# Needs: cells ROW,COLUMN …`. Without that, par must differ.

use std::{
    collections::{BTreeSet, VecDeque},
    fs,
};

use finfang::{
    run::{Pilot, Run},
    scenario::{Direction, Game, Pos, Scenario},
    sim::Terrain,
};
use proptest::{prelude::*, sample::Index, strategy::ValueTree, test_runner::TestRunner};
use toml_edit::DocumentMut;

use crate::support::{files_under, finfang, seeded};

/// Chance can win any level that can be won, so one of these games may.
const RANDOM_GAMES: u32 = 100;

struct Level {
    /// Such as `1-shallows/2-name.toml`.
    name: String,
    text: String,
    file: DocumentMut,
    scenario: Scenario,
    par: u64,
}

fn levels() -> Vec<Level> {
    let read = |path: std::path::PathBuf| {
        let text = fs::read_to_string(&path).unwrap();
        let file: DocumentMut = text.parse().unwrap();
        let name = |path: &std::path::Path| path.file_name().unwrap().display().to_string();
        Level {
            name: format!("{}/{}", name(path.parent().unwrap()), name(&path)),
            scenario: Scenario::parse(&text).unwrap(),
            par: file["solution"].as_str().unwrap().len() as u64,
            file,
            text,
        }
    };
    files_under("assets/levels").into_iter().map(read).collect()
}

fn in_chapters() -> impl Iterator<Item = Level> {
    levels()
        .into_iter()
        .filter(|level| !level.name.contains("extras/"))
}

fn past_the_openings() -> impl Iterator<Item = Level> {
    in_chapters()
        .filter(|level| !level.name.contains("/1-") && !level.name.starts_with("1-shallows/2-"))
}

fn proven_par(text: &str) -> Option<u64> {
    let found = finfang(&["par", "--json"], text).json();
    assert_eq!(found["proven"], true, "{text}");
    found["best"].as_u64()
}

fn makes_par(level: &Level, mut pilot: impl Pilot) -> bool {
    let outcome = Run::piloted(&level.scenario).play(&mut pilot, level.par);
    outcome.is_some_and(|outcome| outcome.ending().is_win())
}

#[test]
fn each_game_has_its_share_of_the_chapters() {
    for (game, least) in [(Game::Reef, 24), (Game::Snake, 14), (Game::Shark, 14)] {
        assert!(
            in_chapters()
                .filter(|level| level.scenario.game() == game)
                .count()
                >= least,
            "{game}"
        );
    }
}

#[test]
fn every_solution_is_proven_to_be_par() {
    for level in levels() {
        assert_eq!(proven_par(&level.text), Some(level.par), "{}", level.name);
    }
}

#[test]
fn every_level_has_guidance_and_a_hint_in_the_words_of_a_player() {
    for level in levels() {
        for (key, language) in [
            ("guidance", "en"),
            ("guidance", "ko"),
            ("hint", "en"),
            ("hint", "ko"),
        ] {
            let words = level.file[key][language].as_str().unwrap();
            let has_jargon = ["BFS", "seconds"].iter().any(|word| words.contains(word));
            assert!(
                (1..=130).contains(&words.chars().count()) && !has_jargon,
                "{}: {words}",
                level.name
            );
        }
    }
}

fn without_idea(level: &Level) -> String {
    let first_line = level.text.lines().next().unwrap();
    let (mut file, needs) = (
        level.file.clone(),
        first_line.strip_prefix("# Needs: ").expect(&level.name),
    );
    file.remove("solution");
    if let Some((rule, value)) = needs.split_once(" = ") {
        file["rules"][rule] = value.parse().unwrap();
        return file.to_string();
    }
    let board = level.file["board"].as_str().unwrap().lines();
    let mut rows: Vec<Vec<&str>> = board.map(|row| row.split_whitespace().collect()).collect();
    for cell in needs.strip_prefix("cells ").unwrap().split(' ') {
        let (row, column) = cell.split_once(',').unwrap();
        rows[row.parse::<usize>().unwrap() - 1][column.parse::<usize>().unwrap() - 1] = ".";
    }
    let rows: Vec<String> = rows.iter().map(|row| row.join(" ")).collect();
    file["board"] = format!("'''\n{}'''", rows.join("\n")).parse().unwrap();
    file.to_string()
}

#[test]
fn every_level_needs_its_idea() {
    for level in in_chapters() {
        assert_ne!(
            proven_par(&without_idea(&level)),
            Some(level.par),
            "{}",
            level.name
        );
    }
}

/// The moves from `from` to the nearest of `targets`, round rocks.
fn distance(run: &Run, from: Pos, targets: &[Pos]) -> u32 {
    let (mut seen, mut queue) = (BTreeSet::from([from]), VecDeque::from([(from, 0)]));
    while let Some((at, moves)) = queue.pop_front() {
        if targets.contains(&at) {
            return moves;
        }
        let ways = [
            Direction::Up,
            Direction::Left,
            Direction::Right,
            Direction::Down,
        ];
        let neighbours = ways.into_iter().filter_map(|way| run.neighbour(at, way));
        let open = neighbours
            .filter(|&next| run.grid().terrain(next) == Some(Terrain::Water) && seen.insert(next));
        queue.extend(open.map(|next| (next, moves + 1)));
    }
    u32::MAX
}

/// Goes for the nearest apple, and for `afterwards` once there is none.
fn greedy(afterwards: fn(&Run) -> Vec<Pos>) -> impl Pilot {
    move |run: &Run| {
        let targets = Some(run.apples())
            .filter(|apples| !apples.is_empty())
            .unwrap_or_else(|| afterwards(run));
        let head = run.snake()?.head();
        run.safe_moves().min_by_key(|&way| {
            run.neighbour(head, way)
                .map(|next| distance(run, next, &targets))
        })
    }
}

#[test]
fn greedy_play_does_not_make_par() {
    let fish = |run: &Run| run.fish().iter().map(|fish| fish.0).collect();
    let shark = |run: &Run| run.shark().iter().map(|shark| shark.at()).collect();
    for level in past_the_openings() {
        let does = if level.scenario.game() == Game::Shark {
            let outcome = Run::new(&level.scenario).finish();
            outcome.ending().is_win() && outcome.time() <= level.par
        } else {
            makes_par(&level, greedy(fish)) || makes_par(&level, greedy(shark))
        };
        assert!(!does, "{}", level.name);
    }
}

#[test]
fn random_play_does_not_make_par() {
    let mut runner = TestRunner::new(seeded(0));
    let mut random = |run: &Run| {
        let (moves, pick): (Vec<Direction>, _) = (
            run.safe_moves().collect(),
            any::<Index>().new_tree(&mut runner),
        );
        (!moves.is_empty()).then(|| *pick.unwrap().current().get(&moves))
    };
    for level in past_the_openings() {
        let lucky = (0..RANDOM_GAMES).filter(|_| makes_par(&level, &mut random));
        assert!(lucky.count() <= 1, "{}", level.name);
    }
}

#[test]
fn both_kinds_of_careless_play_do_make_par_on_an_easy_board() {
    let scenario = Scenario::parse("game = 'snake'\nboard = '> . a'").unwrap();
    let easy = Level {
        scenario,
        par: 2,
        ..levels().remove(0)
    };
    assert!(makes_par(&easy, greedy(|_| Vec::new())));
    assert!(makes_par(&easy, |run: &Run| run.safe_moves().last()));
}
