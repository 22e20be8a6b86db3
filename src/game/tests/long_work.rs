//! Long work neither stops the frames nor outlives its use.
//!
//! These run with no threads, where a job gets on only while frames do. Work that was done
//! on the spot would be finished at once, and work that was not cancelled would still be counted.

use std::time::Duration;

use super::harness::{Player, source};
use crate::{
    game::{
        OpenScenario, Start,
        open_scenario::Export,
        platform::Threads,
        runs::{RunPlayer, TickBudget},
        states::Screen,
    },
    scenario::{Figure, Scenario, file::Format},
    support::text::Language,
};

/// A shark with nothing to eat, which takes a million seconds to starve.
fn long_reef() -> String {
    source(
        "reef",
        &format!(">{0}/{0}./{0}S", ".".repeat(60)),
        "[rules]\nedges = 'wrap'\nstarve = 1000000\nsave = 0\nstart_size = 1",
    )
}

fn without_threads(contents: &str, start: fn(OpenScenario) -> Start) -> Player {
    let open = OpenScenario::of(Scenario::parse(contents).unwrap());
    Player::launch_with(
        Threads::Unavailable,
        tempfile::tempdir().unwrap(),
        Some(Language::English),
        start(open),
    )
}

#[test]
fn a_long_answer_is_awaited_and_its_grading_ends_with_the_board() {
    let mut player = without_threads(&long_reef(), Start::Edit);
    player.strike("x");
    player.assert_shows("once it is worked out");
    assert!(player.scenario().expected().is_empty() && player.jobs() == 1);
    player.strike("Esc");
    assert_eq!((player.screen(), player.jobs()), (Screen::Menu, 0));
}

#[test]
fn an_awaited_answer_is_written_when_it_comes() {
    let mut player = without_threads(&long_reef().replace("1000000", "20000"), Start::Edit);
    player.strike("x");
    player.wait_until(|player| !player.scenario().expected().is_empty());
    assert_eq!(
        player.scenario().expected().figure(Figure::Time),
        Some(20_000)
    );
}

#[test]
fn an_edit_cancels_the_grading_of_the_board_before_it() {
    let mut player = without_threads(&long_reef(), Start::Edit);
    player.strike("Right Right r");
    player.wait_for("hit a rock");
    assert!(!player.text().contains("Grading"));
}

#[test]
fn a_held_hint_key_starts_one_search_and_a_move_ends_it() {
    let fish = ["1"; 19].join(" ");
    let mut player = without_threads(
        &source(
            "shark",
            &format!("S {fish}{}", format!("/1 {fish}").repeat(19)),
            "",
        ),
        Start::Play,
    );
    let goals = player.jobs();
    player.strike("h h h h h h");
    assert_eq!((goals, player.jobs()), (1, 2));
    player.strike("Right");
    assert_eq!(player.jobs(), 1);
    player.strike("Esc Tab Tab Tab Tab Enter");
    assert_eq!((player.screen(), player.jobs()), (Screen::Menu, 0));
}

#[test]
fn a_long_export_goes_on_in_the_background_and_quitting_asks() {
    let mut player = without_threads(&long_reef(), Start::Edit);
    let scenario = Scenario::parse(&long_reef()).unwrap();
    player.strike("Esc");
    let export = Export {
        scenario,
        format: Format::Toml,
        folder: player.path(""),
        name: "long".into(),
    };
    player.app.world_mut().trigger(export.clone());
    player.take_input();
    player.app.world_mut().trigger(export);
    player.strike("Ctrl+q");
    player.assert_shows("not written yet");
    assert_eq!((player.jobs(), player.app.should_exit()), (1, None));
    player.click("Quit anyway");
    assert!(player.app.should_exit().is_some() && !player.path("long.toml").exists());
}

#[test]
fn a_frame_does_not_play_every_tick_that_it_owes() {
    // Four frames owe 1,024 ticks. With its time used up at once, each plays only its first.
    for (budget, ticks) in [(Duration::ZERO, 4..=4), (Duration::MAX, 1023..=1024)] {
        let mut player = without_threads(&long_reef(), |open| Start::Watch(open, Some(0)));
        player.app.insert_resource(TickBudget::new(budget));
        player.wait_for("0 s");
        player.strike("Up Up Up Up Up Space");
        player.assert_shows("1024 ticks/s");
        let wanted = |player: &mut Player| player.only::<RunPlayer>().wanted();
        let before = wanted(&mut player);
        player.frames(4, Duration::from_millis(250));
        let played = wanted(&mut player) - before;
        assert!(ticks.contains(&played), "{played}");
    }
}
