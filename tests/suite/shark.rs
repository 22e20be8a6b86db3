//! One test for each of the shark's rules.

use finfang::scenario::{Ending, Pos};

use crate::support::{finish, start};

fn at_second(board: &str, rules: &str, second: u64) -> Pos {
    let mut run = start("shark", board, &format!("[rules]\n{rules}"));
    run.seek(second);
    run.shark().unwrap().at()
}

fn time(board: &str, rules: &str) -> u64 {
    finish("shark", board, &format!("[rules]\n{rules}")).time()
}

#[test]
fn it_swims_one_cell_a_second() {
    assert_eq!(
        [0, 1, 2, 3].map(|second| at_second("S . . 1", "", second).column()),
        [1, 2, 3, 4]
    );
}

#[test]
fn it_eats_only_smaller_fish() {
    let outcome = finish("shark", "2 S 1", "");
    assert_eq!(
        (outcome.meals(), outcome.answer(), outcome.ending()),
        (1, Some(1), Ending::NoPrey)
    );
}

#[test]
fn it_swims_through_fish_of_its_own_size() {
    assert_eq!(time("S 2 1/. . .", ""), 2);
}

#[test]
fn larger_fish_and_rocks_block_it() {
    assert_eq!((time("S 3 1/. . .", ""), time("S # 1/. . .", "")), (4, 4));
}

#[test]
fn it_takes_the_fish_that_is_nearest_by_path() {
    assert_eq!(at_second("1 3 S . . 1/. . . . . .", "", 3), Pos::new(1, 6));
}

#[test]
fn a_tie_goes_to_the_topmost_and_then_the_leftmost() {
    assert_eq!(at_second(". 1 ./1 S 1", "", 1), Pos::new(1, 2));
    assert_eq!(at_second("1 S 1/. 1 .", "", 1), Pos::new(1, 1));
}

#[test]
fn a_tie_is_not_settled_by_the_order_of_the_search() {
    // An up, left, right, down search meets the fish at (2, 1) first.
    assert_eq!(at_second(". S . 1/1 . . .", "", 2), Pos::new(1, 4));
}

#[test]
fn each_step_is_the_first_of_up_left_right_down_on_a_shortest_path() {
    assert_eq!(at_second("1 ./. S", "", 1), Pos::new(1, 2));
    assert_eq!(at_second(". S/1 .", "", 1), Pos::new(1, 1));
    assert_eq!(at_second("S ./. 1", "", 1), Pos::new(1, 2));
    assert_eq!(at_second("S . #/. # ./. . 1", "", 1), Pos::new(2, 1));
}

#[test]
fn it_grows_after_as_many_meals_as_its_size_and_the_count_restarts() {
    let mut run = start("shark", "S 1 1 1 1 1", "");
    assert_eq!(
        [(); 5].map(|()| (run.step(), run.shark().unwrap().size()).1),
        [2, 3, 3, 3, 4]
    );
}

#[test]
fn its_start_cell_is_ordinary_water() {
    assert_eq!(time("1 9 . 1", ""), 4);
}

#[test]
fn a_walled_in_shark_ends_at_second_zero() {
    let mut run = start("shark", "S 3/3 1", "");
    assert_eq!(run.outcome().map(|outcome| outcome.answer()), Some(Some(0)));
    assert!(!run.step());
}

#[test]
fn it_grows_past_size_nine_and_then_eats_a_nine() {
    let outcome = finish("shark", &format!("S {} 9 10", "1 ".repeat(44)), "");
    assert_eq!(
        (outcome.size(), outcome.meals(), outcome.time()),
        (Some(10), 45, 45)
    );
}

#[test]
fn start_size_sets_the_first_size() {
    assert_eq!(
        [1, 2, 4].map(|size| time("S 1 3", &format!("start_size = {size}"))),
        [0, 1, 2]
    );
}

#[test]
fn meals_to_grow_fixes_the_meals_for_each_growth() {
    assert_eq!(
        finish("shark", "S 1 2 3", "[rules]\nmeals_to_grow = 1").size(),
        Some(5)
    );
}

#[test]
fn equal_fish_can_block_or_be_eaten() {
    assert_eq!(time("S 2 1/. . .", "equal_fish = \"block\""), 4);
    assert_eq!(time("S 2", "equal_fish = \"eat\""), 1);
}

#[test]
fn tie_break_can_put_the_column_first() {
    assert_eq!(
        at_second(". 1/1 S", "tie_break = \"left-top\"", 1),
        Pos::new(2, 1)
    );
}

#[test]
fn the_largest_size_does_not_overflow() {
    let outcome = finish(
        "shark",
        "S 1 4294967295",
        "[rules]\nstart_size = 4294967295\nmeals_to_grow = 1",
    );
    assert_eq!((outcome.size(), outcome.meals()), (Some(u32::MAX), 1));
}

#[test]
fn stamina_limits_the_moves_from_one_meal_to_the_next() {
    let end = |stamina: &str| {
        let outcome = finish(
            "shark",
            "S . 1 . . 1",
            &format!("[rules]\nstamina = {stamina}"),
        );
        (outcome.ending(), outcome.time())
    };
    assert_eq!(
        ["1", "2", "3", "'endless'"].map(end),
        [
            (Ending::Exhausted, 1),
            (Ending::Exhausted, 4),
            (Ending::NoPrey, 5),
            (Ending::NoPrey, 5)
        ]
    );
}
