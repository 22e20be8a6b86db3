//! One test for each of the snake's rules.

use finfang::{
    scenario::{Direction, Ending, Pos},
    sim::Apple,
};

use crate::support::{finish, start};

const LAP: &str = r#"turns = [[1, "D"], [2, "D"], [3, "D"], [4, "D"], [5, "D"]]"#;

fn end(board: &str, rest: &str) -> (u64, Ending) {
    let outcome = finish("snake", board, rest);
    (outcome.time(), outcome.ending())
}

#[test]
fn a_script_with_no_turns_runs_into_the_edge_and_that_second_counts() {
    assert_eq!(end("> . .", ""), (3, Ending::HitEdge));
}

#[test]
fn a_rock_ends_the_run() {
    assert_eq!(end("> . #", ""), (2, Ending::HitRock));
}

#[test]
fn an_apple_keeps_the_tail_in_place() {
    let mut run = start("snake", "> . a . .", "");
    assert_eq!(
        [(); 3].map(|()| (run.step(), run.snake().unwrap().length()).1),
        [1, 2, 2]
    );
    assert!(run.grid().has_snake(Pos::new(1, 3)) && !run.grid().has_snake(Pos::new(1, 2)));
}

#[test]
fn a_turn_comes_after_its_second_counted_from_the_start() {
    let mut run = start(
        "snake",
        "> . . ./. . . .",
        r#"turns = [[2, "D"], [3, "L"]]"#,
    );
    let mut pose = |second| {
        (
            run.seek(second),
            run.snake()
                .map(|snake| (snake.head(), snake.heading()))
                .unwrap(),
        )
            .1
    };
    assert_eq!(
        [pose(2), pose(3)],
        [
            (Pos::new(1, 3), Direction::Down),
            (Pos::new(2, 3), Direction::Right)
        ]
    );
}

#[test]
fn the_head_entering_the_tails_cell_ends_the_run() {
    assert_eq!(
        end(
            "> a a a/. . . .",
            r#"turns = [[3, "D"], [4, "D"], [5, "D"]]"#
        ),
        (6, Ending::HitTail)
    );
}

#[test]
fn the_head_entering_the_body_ends_the_run() {
    assert_eq!(
        end(
            "> a a a/. . . a",
            r#"turns = [[3, "D"], [4, "D"], [5, "D"]]"#
        ),
        (6, Ending::HitBody)
    );
}

#[test]
fn the_start_cell_is_body() {
    assert_eq!(end("> a/a a", LAP), (4, Ending::HitTail));
}

#[test]
fn an_eaten_apples_cell_is_water_when_visited_again() {
    let outcome = finish("snake", "> a/. .", LAP);
    assert_eq!(
        (outcome.time(), outcome.length(), outcome.meals()),
        (7, Some(2), 1)
    );
}

#[test]
fn a_tail_that_vacates_lets_the_head_follow_it_unless_it_is_growing() {
    assert_eq!(
        end("> a/a a", &format!("{LAP}\n[rules]\ntail = \"vacates\"")),
        (7, Ending::HitEdge)
    );
    assert_eq!(
        end(
            "> a/a a",
            &format!("{LAP}\n[rules]\ntail = \"vacates\"\ngrowth = 2")
        ),
        (4, Ending::HitTail)
    );
}

#[test]
fn growth_is_gained_one_segment_a_second() {
    let lengths = |growth| {
        let mut run = start(
            "snake",
            "> a . . . .",
            &format!("[rules]\ngrowth = {growth}"),
        );
        [(); 4].map(|()| (run.step(), run.snake().unwrap().length()).1)
    };
    assert_eq!((lengths(3), lengths(0)), ([2, 3, 4, 4], [1; 4]));
}

#[test]
fn wrapping_edges_lead_to_the_far_side() {
    assert_eq!(
        end("# . > .", "[rules]\nedges = \"wrap\""),
        (2, Ending::HitRock)
    );
    assert_eq!(
        end("^/#/.", "[rules]\nedges = \"wrap\""),
        (2, Ending::HitRock)
    );
}

#[test]
fn a_run_that_repeats_itself_stops_with_no_answer() {
    for rules in ["", "apples = \"respawn\"\ngrowth = 0"] {
        let outcome = finish(
            "snake",
            "> a . . .",
            &format!("[rules]\nedges = \"wrap\"\n{rules}"),
        );
        assert_eq!(
            (outcome.ending(), outcome.answer()),
            (Ending::Endless, None)
        );
    }
}

#[test]
fn a_run_is_not_endless_while_a_turn_is_still_to_come() {
    assert_eq!(
        end(
            "> . ./# # #",
            "turns = [[500, \"D\"]]\n[rules]\nedges = \"wrap\""
        ),
        (501, Ending::HitRock)
    );
}

#[test]
fn a_respawned_apple_lands_on_a_free_cell_that_the_seed_decides() {
    let landing = |seed| {
        let mut run = start(
            "snake",
            "> a . #/. . . #",
            &format!("seed = {seed}\n[rules]\napples = \"respawn\""),
        );
        run.step();
        let world = run.world_mut();
        world.query::<&Apple>().single(world).unwrap().at()
    };
    let cells: std::collections::BTreeSet<Pos> = (0..40).map(landing).collect();
    assert_eq!(
        Vec::from_iter(cells),
        [(1, 3), (2, 1), (2, 2), (2, 3)].map(|(row, column)| Pos::new(row, column))
    );
    assert_eq!(landing(7), landing(7));
}
