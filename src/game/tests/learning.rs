//! Steps, predictions, mistakes, and the offer to check a program.

use std::fs;

use super::harness::{Player, source};
use crate::{
    game::{
        OpenScenario, Start,
        navigation::{BoardList, Destination, GoTo, ShowMistake, ShowScenario},
        runs::{Annotation, Annotations, Marks, RunPlayer},
        states::Screen,
        window::SMALLEST_WINDOW,
    },
    scenario::{Direction, Pos, Scenario},
    solve::mistakes::Mistake,
    support::{Named, text::Language},
};

/// The search meets (3, 3) first, and (3, 1) wins.
const TIE: &str = "3\n0 0 2\n3 9 0\n1 0 1";
const SNAKE: &str = "4\n1\n1 2\n1\n2 D";

fn watching(case: &str) -> Player {
    Player::with_file("case.txt", case, |open| Start::Watch(open, Some(0)))
}

fn heading(player: &Player) -> Direction {
    player.run().snake().unwrap().heading()
}

#[test]
fn a_search_is_stepped_by_cell_and_by_ring_both_ways_and_on_to_the_next() {
    let mut player = watching(TIE);
    player.press("i Right");
    player.assert_shows("at distance 1: (1, 2), (2, 3), (3, 2).");
    player.press("Down Down");
    player.assert_shows("Visit (3, 1): prey");
    player.press("Right Right");
    player.assert_shows(
        "(3, 1) beats (3, 3): they are in the same row, and column 1 is left of column 3.",
    );
    player.press("Right");
    assert!(
        player
            .of_run::<Annotations>(0)
            .0
            .contains(&(Pos::new(3, 1), Annotation::Target))
    );
    player.press("Right");
    player.assert_shows("The search at 2 s");
    assert_eq!(player.head(), Pos::new(3, 1));
    player.press("Left");
    player.assert_shows("The target is (3, 1)");
    player.press("PageDown PageDown PageDown PageDown Right");
    player.assert_shows("There is no candidate");
    player.press("Esc Right i");
    player.assert_shows("The search at 0 s");
}

#[test]
fn a_snake_moves_before_it_turns_and_its_last_second_stops_at_the_crash() {
    let mut player = watching(SNAKE);
    player.press("i Right Right Right");
    player.assert_shows("There is an apple at (1, 2)");
    player.press("PageDown Right Right");
    player.assert_shows("head first: 3");
    player.press("Right");
    player.assert_shows("head first: 2");
    assert_eq!(
        (player.head(), heading(&player)),
        (Pos::new(1, 3), Direction::Right)
    );
    player.press("Right");
    assert_eq!(
        (player.head(), heading(&player)),
        (Pos::new(1, 3), Direction::Down)
    );
    player.press("Esc End i");
    player.assert_shows("In second 6 the snake ran off the board");
    player.press("Right Left Left");
    player.assert_shows("Second 5 is over");
}

#[test]
fn a_prediction_hides_the_answer_until_the_guess_and_then_says_why() {
    let mut player = watching(TIE);
    player.press("q i");
    assert_eq!(player.screen(), Screen::Predict);
    assert!(!player.of_run::<Marks>(0).path && !player.text().contains("Answer"));
    let [water, loser] = [(1, 1), (3, 3)].map(|(row, column)| player.cell(row, column));
    player.drag(water, water);
    player.assert_shows("no fish in that cell");
    player.drag(loser, loser);
    player.rest();
    player.assert_shows("(3, 3) is just as near, but loses the tie");
    player.assert_shows("The one at (3, 1) wins");
    player.press("i PageDown");
    player.assert_shows("The search at 0 s");
    player.press("Esc");
    player.assert_shows("loses the tie");
    player.press("Enter");
    player.press("Right Right Enter");
    player.assert_shows("Right!");
    player.press("Enter");
    player.press("Up Up Enter");
    player.press("Enter");
    player.press("0");
    player.assert_shows("3 / 4");
    player.press("r Down Left Enter");
    player.assert_shows("1 / 1");
    assert!(
        player
            .read("home/progress.toml")
            .contains("asked = 4\nfirst = 3\nbest = 3")
    );
}

#[test]
fn a_snake_plays_to_its_end_once_the_learner_has_said_where_that_is() {
    let mut player = Player::with_file("case.txt", SNAKE, Start::Predict);
    player.press("Down Enter");
    player.assert_shows("The head ends at (4, 3)");
    assert!(player.run().status().is_over());
    player.press("r");
    player.press("Right Right Down Down Down Down Enter");
    player.assert_shows("Right!");
    assert!(
        player
            .read("home/progress.toml")
            .contains("first = 0\nbest = 1")
    );
}

#[test]
fn the_gallery_and_the_editors_chips_lead_to_a_mistake_beside_the_right_run() {
    let mut player = Player::at_menu();
    player.trigger(GoTo(Destination::List(BoardList::Mistakes)));
    player.press("Right Right Enter");
    player.assert_shows("Mistake: search-order");
    player.assert_shows("Mistaken: answers 8");
    player.press("Esc");
    assert_eq!(player.screen(), Screen::Gallery);

    let mut player = Player::with_file("board.toml", &source("shark", "2 1/S 3", ""), Start::Edit);
    player.press("Right Down 2");
    player.click("equal-blocks");
    player.rest();
    player.assert_shows("Right: answers 2");
    assert_eq!(
        player.of_run::<RunPlayer>(1).setup().scenario().board(),
        player.scenario().board()
    );
    player.press("Esc");
    player.assert_shows("unsaved");
}

#[test]
fn a_dropped_program_does_not_run_unasked_and_its_cases_can_be_opened_instead() {
    let mut player = watching(SNAKE);
    let program = format!(
        "\"\"\"\n{TIE}\n\"\"\"\nopen({:?}, 'w')\n",
        player.path("ran")
    );
    fs::write(player.path("풀이.py"), program).unwrap();
    player.drop_file("풀이.py");
    player.rest();
    player.assert_shows("Check this program?");
    player.click("Only open its cases");
    player.rest();
    assert_eq!(player.scenario(), Scenario::parse(TIE).unwrap());
    player.press("Esc Esc");
    assert!(player.screen() == Screen::Menu && !player.path("ran").exists());
}

#[test]
#[ignore = "a long sweep, which .ci/full runs"]
fn the_lessons_fit_the_smallest_window_and_a_phone_in_both_languages() {
    for (language, size) in Language::ALL.into_iter().flat_map(|language| {
        [SMALLEST_WINDOW, crate::game::window::SMALLEST_PORTRAIT].map(|size| (language, size))
    }) {
        let mut player = Player::launch(tempfile::tempdir().unwrap(), Some(language), Start::Menu);
        player.resize(size);
        for (case, keys) in [
            (
                TIE,
                "F2/Right/Down Down/Right Right/Right/Esc q/Down Right Enter/?",
            ),
            (SNAKE, "F2/Right Right/Esc q/Down Enter"),
        ] {
            let scenario = OpenScenario::of(Scenario::parse(case).unwrap());
            player.trigger(ShowScenario {
                scenario,
                destination: Destination::WATCH,
            });
            player.assert_fits("watching");
            player.press("Home i");
            for keys in keys.split('/') {
                player.press(keys);
                player.assert_fits(&format!("{keys} in {language:?}"));
            }
        }
        let words = |mistake: &Mistake| mistake.explanation().say(language).len();
        let mistake = Mistake::ALL.iter().copied().max_by_key(words).unwrap();
        let case = Scenario::load(format!(
            "{}/assets/mistakes/{mistake}.toml",
            env!("CARGO_MANIFEST_DIR")
        ))
        .unwrap();
        player.trigger(ShowMistake { mistake, case });
        player.assert_fits(mistake.name());
    }
}

#[test]
fn the_keys_that_the_list_of_lessons_shows_work_in_it() {
    for (key, screen) in [("i", Screen::Steps), ("q", Screen::Predict)] {
        let mut player = watching(TIE);
        player.click("Learn");
        player.press(key);
        assert_eq!(player.screen(), screen);
    }
}

#[test]
fn a_mistaken_runs_caption_says_what_its_board_shows() {
    let mut player = Player::at_menu();
    let captions = [
        (
            Mistake::SmallestFirst,
            "(3, 2), 2 steps from where the search began. The rules would choose (2, 2)",
        ),
        (
            Mistake::LayerTooFar,
            "(1, 2), 2 steps from where the search began. The rules would choose (2, 2)",
        ),
        (Mistake::WrittenOff, "(3, 3) is edible and within reach"),
        (
            Mistake::InfinitySmall,
            "(20, 15) is edible and within reach",
        ),
        (
            Mistake::Manhattan,
            "(2, 2) by a way that the rules do not allow",
        ),
        (
            Mistake::SecondShort,
            "That second counts. The program goes no further, and prints 1.",
        ),
        (Mistake::RecursionDeep, "likely to crash"),
    ];
    for (mistake, caption) in captions {
        let case = Scenario::load(format!(
            "{}/assets/mistakes/{mistake}.toml",
            env!("CARGO_MANIFEST_DIR")
        ))
        .unwrap();
        player.trigger(GoTo(Destination::Map));
        player.trigger(ShowMistake { mistake, case });
        player.rest();
        player.assert_shows(caption);
    }
}

#[test]
fn a_round_is_recorded_at_its_last_answer_and_leaving_does_not_clear_a_first_try() {
    let board = source("shark", "1 S . 1", "guidance = 'Count the steps.'");
    let mut player = Player::with_file("a.toml", &board, Start::Predict);
    player.rest();
    player.assert_shows("Count the steps.");
    let answer = |player: &mut Player, column| {
        player.rest();
        let cell = player.cell(1, column);
        player.drag(cell, cell);
        player.rest();
    };
    answer(&mut player, 4);
    let open = OpenScenario::of(player.scenario());
    let mut player = Player::launch(player.folder, Some(Language::English), Start::Predict(open));
    answer(&mut player, 1);
    player.press("Enter");
    answer(&mut player, 4);
    let stored = player.read("home/progress.toml");
    assert!(
        stored.contains("asked = 2\nfirst = 1\nbest = 2"),
        "{stored}"
    );
}
