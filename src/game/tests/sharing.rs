//! Share codes, from one player's screen to another's.

use super::harness::{Player, source};
use crate::{
    game::{Start, platform::TextPasted, runs::RunPlayer, states::Screen},
    scenario::{Direction, Pos},
    share::{Share, View},
    solve::{mistakes::Mistake, wrong_run::WrongRun},
};

fn pasting(text: String) -> Player {
    let mut player = Player::at_menu();
    player.app.world_mut().trigger(TextPasted(text));
    player.rest();
    player
}

/// Another player, who has pasted the code of this one's screen.
fn receiver(sender: &mut Player) -> Player {
    sender.press("c");
    pasting(sender.copied())
}

#[test]
fn a_code_opens_each_screen_at_its_moment() {
    let board = source("shark", "S . 1/. . ./1 . .", "title = '<b>상어</b>'");
    let mut sender = Player::with_file("board.toml", &board, Start::Play);
    for (keys, screen, shark) in [
        ("Down Right", Screen::Play, Pos::new(2, 2)),
        ("v Home Right", Screen::Watch, Pos::new(2, 1)),
        ("e 2", Screen::Edit, Pos::new(1, 1)),
        ("v Home Right", Screen::Watch, Pos::new(1, 2)),
    ] {
        sender.press(keys);
        let mut receiver = receiver(&mut sender);
        assert_eq!(
            (receiver.screen(), receiver.head()),
            (screen, shark),
            "{keys}"
        );
        assert_eq!(receiver.scenario(), sender.scenario());
        receiver.assert_shows("<b>상어</b>");
    }
}

#[test]
fn a_shared_game_goes_on_and_a_shared_win_earns_nothing() {
    let mut sender = Player::with_file("board.toml", &source("shark", "S . 1", ""), Start::Play);
    sender.press("Right");
    let mut other = receiver(&mut sender);
    other.press("Right");
    other.assert_shows("Perfect");
    let mut third = receiver(&mut other);
    third.assert_shows("Replay");
    assert!(!third.path("home/progress.toml").exists());
}

#[test]
fn a_comparison_is_shared_at_the_second_that_is_shown() {
    let mut sender = Player::with_file("tie.txt", "2\n0 1\n1 9\n", |open| {
        let forecast = Mistake::LeftFirst.forecast(0, open.scenario());
        Start::Compare(open, Box::new(WrongRun::Mistaken(forecast)))
    });
    sender.press("End");
    let mut receiver = receiver(&mut sender);
    receiver.assert_shows("left-first");
    receiver.assert_shows("3 / 3");
    assert_eq!(
        receiver.of_run::<RunPlayer>(1).run().unwrap().lead(),
        Some(Pos::new(1, 2))
    );
}

#[test]
fn a_code_with_impossible_moves_or_seconds_stops_where_it_must() {
    let scenario = crate::scenario::Scenario::parse(&source("shark", "S . 1", "")).unwrap();
    let moves = vec![Direction::Right, Direction::Up, Direction::Up];
    let open = |view| {
        pasting(
            Share {
                scenario: scenario.clone(),
                view,
            }
            .encode()
            .unwrap(),
        )
    };
    assert_eq!(open(View::Watch { second: u64::MAX }).run().second(), 2);
    let mut player = open(View::Play { moves });
    assert_eq!(player.run().second(), 1);
    player.press("Right");
    player.assert_shows("Perfect");
}

#[test]
fn a_damaged_code_is_refused_as_a_code() {
    let mut player = pasting("https://localhost/#ff1.eNoLT0xJ".into());
    player.assert_shows("damaged or cut short");
    assert_eq!(player.screen(), Screen::Menu);
}

#[test]
fn a_code_from_steps_opens_at_its_step_and_leads_on_to_watch() {
    let mut sender = Player::with_file("a.txt", "3\n0 0 2\n3 9 0\n1 0 1", |open| {
        Start::Watch(open, Some(0))
    });
    sender.press("i Right Right Right");
    let place = |player: &mut Player| {
        player
            .text()
            .lines()
            .find(|line| line.contains("tep 4"))
            .map(String::from)
    };
    let shown = place(&mut sender).unwrap();
    let mut player = receiver(&mut sender);
    assert_eq!(place(&mut player), Some(shown));
    player.click("Watch");
    assert_eq!(player.screen(), Screen::Watch);
}
