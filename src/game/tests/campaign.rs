//! The map, unlocking, kept attempts, the ending and the daily reef.

use std::fs;

use bevy::{ecs::system::RunSystemOnce, prelude::*};

use super::harness::Player;
use crate::{
    game::{
        Start,
        assets::ChapterId,
        campaign::CampaignProgress,
        navigation::{BoardList, Destination, GoTo, PlayDailyReef, PlayLevel},
        platform::{TextPasted, clock::Day},
        runs::{Marks, ShownSearch},
        states::Screen,
        store::{Best, Progress, Store, fingerprint},
    },
    scenario::{Direction, Game},
    sim::Dice,
    support::text::Language,
};

fn ask<T: 'static>(player: &mut Player, question: fn(CampaignProgress) -> T) -> T {
    player.app.world_mut().run_system_once(question).unwrap()
}

fn best(player: &Player) -> Option<Best> {
    player
        .app
        .world()
        .resource::<Store<Progress>>()
        .best(&fingerprint(&player.scenario()))
}

fn stored_progress(player: &Player) -> String {
    fs::read_to_string(player.path("home/progress.toml")).unwrap_or_default()
}

fn relaunched(mut player: Player) -> Player {
    player.app.world_mut().write_message(AppExit::Success);
    player.take_input();
    Player::launch(player.folder, Some(Language::English), Start::Menu)
}

#[test]
fn a_newcomer_is_one_key_from_the_first_reef_and_continues_from_there() {
    let mut player = Player::at_menu();
    player.press("Enter");
    let first = player.scenario();
    assert_eq!((player.screen(), first.game()), (Screen::Play, Game::Reef));
    player.win();
    player.assert_shows("Perfect!");
    player.press("Enter");
    let second = player.scenario();
    assert!(second != first && player.run().second() == 0);

    let mut player = relaunched(player);
    player.rest();
    player.assert_shows("3 / ");
    player.click("Continue");
    assert_eq!(player.scenario(), second);
}

#[test]
fn a_level_refuses_a_crash_and_says_when_there_is_no_way_on() {
    let mut player = Player::at_menu();
    player.press("Enter Right Down Right Right");
    assert_eq!(Direction::arrows(player.run().moves()), ">>");
    let extras = ask(&mut player, |campaign_progress| {
        campaign_progress
            .campaign()
            .levels_of(ChapterId::new("9-extras"))
            .cloned()
            .collect::<Vec<_>>()
    });
    let dead_end = extras
        .into_iter()
        .find(|level| level.scenario().notes().title.english == "Dead end");
    player.trigger(PlayLevel(dead_end.unwrap()));
    player.press("Right Right Right Down Down Left Left");
    player.assert_shows("no way on from here");
    assert_eq!(
        (player.run().second(), player.run().status().ending()),
        (6, None)
    );
}

#[test]
fn an_attempt_outlasts_leaving_and_quitting_less_its_fatal_move() {
    let mut player = Player::at_menu();
    // The first level with stamina opens after one win.
    player.open_level("4-blue-water", 0);
    player.win();
    player.open_level("4-blue-water", 3);
    let first = player.scenario().notes().solution.as_ref().unwrap()[0];
    let there_and_back = format!("{first:?} {:?}", first.opposite());
    while !player.run().status().is_over() {
        player.press(&there_and_back);
    }
    let lost_in = player.run().second();
    player.click("Leave");
    assert!(player.read("home/progress.toml").contains("moves"));
    player.press("Enter");
    assert_eq!(player.run().second(), lost_in - 1);
    player.press("z");

    let mut player = relaunched(player);
    player.press("Enter");
    assert_eq!(player.run().second(), lost_in - 2);
    player.press("r");
    player.win();
    player.click("Leave");
    player.press("Enter");
    assert_eq!(player.run().second(), 0);
}

#[test]
fn a_win_and_the_end_of_its_attempt_are_written_together() {
    let mut player = Player::at_menu();
    player.press("Enter Right Right Up Up Up");
    player.wait_until(|player| stored_progress(player).contains(">>^^^"));
    player.strike("Up");
    player.wait_until(|player| stored_progress(player).contains("stars"));
    assert!(!stored_progress(&player).contains("moves"));
}

#[test]
fn the_first_hint_is_the_idea_and_a_win_with_hints_is_marked_until_it_is_repeated_alone() {
    let mut player = Player::at_menu();
    player.press("Enter h");
    let idea = player.scenario().notes().hint.english.clone();
    player.assert_shows(&idea);
    assert_eq!(player.of_run::<Marks>(0).hint, None);
    player.press("h");
    assert!(player.of_run::<Marks>(0).hint.is_some());
    player.press("r");
    player.win();
    player.assert_shows("Won with hints");
    assert!(best(&player).unwrap().hinted);
    player.press("r z");
    assert!(best(&player).unwrap().hinted);
    player.press("r");
    player.win();
    assert!(!best(&player).unwrap().hinted && !player.text().contains(&idea));
}

#[test]
fn a_locked_level_or_chapter_says_how_to_open_it() {
    let mut player = Player::at_menu();
    player.click("Campaign");
    player.click("The Deep");
    player.assert_shows("Win 27 more levels");
    player.click("The Shallows");
    player.press("Down Enter");
    player.assert_shows("Win one to open the next");
    assert_eq!(player.screen(), Screen::Gallery);
}

#[test]
fn in_any_order_of_wins_several_levels_are_open_and_none_closes_again() {
    let open = |campaign_progress: CampaignProgress| -> Vec<(String, bool)> {
        let levels = campaign_progress.campaign().levels().iter();
        let open =
            levels.filter(|level| campaign_progress.is_open(level) && !level.chapter().is_extra());
        open.map(|level| {
            (
                level.fingerprint().to_owned(),
                campaign_progress.best(level).is_some(),
            )
        })
        .collect()
    };
    let mut player = Player::at_menu();
    player.rest();
    let all = ask(&mut player, |campaign_progress| {
        let campaign = campaign_progress.campaign();
        campaign.levels().len() - campaign.levels_of(ChapterId::new("9-extras")).count()
    });
    for seed in 0..20 {
        player.app.insert_resource(Store::<Progress>::open(None));
        let (mut dice, mut before) = (Dice::new(seed), Vec::new());
        for wins in 0..all {
            let now = ask(&mut player, open);
            assert!(
                before
                    .iter()
                    .all(|old: &(String, bool)| now.iter().any(|new| new.0 == old.0))
            );
            let unwon: Vec<&String> = now
                .iter()
                .filter(|level| !level.1)
                .map(|level| &level.0)
                .collect();
            assert!(
                unwon.len() >= (all - wins).min(3),
                "seed {seed}, after {wins}"
            );
            let (level, won) = (
                unwon[dice.below(unwon.len())].clone(),
                Best {
                    seconds: 9,
                    stars: 1,
                    hinted: false,
                },
            );
            let mut progress = player.app.world_mut().resource_mut::<Store<Progress>>();
            progress.update(move |progress| progress.record_win(&level, won));
            before = now;
        }
    }
}

#[test]
fn every_star_of_the_first_release_still_counts_and_its_level_is_open() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("home")).unwrap();
    let released = include_str!("../../../tests/data/version-1/progress-of-every-level.toml");
    fs::write(folder.path().join("home/progress.toml"), released).unwrap();
    let mut player = Player::launch(folder, Some(Language::English), Start::Menu);
    // The total leaves out the extras, where the other 57 are.
    player.wait_for("27 / ");
    player.trigger(GoTo(Destination::List(BoardList::Levels(ChapterId::new(
        "9-extras",
    )))));
    player.assert_shows("57 / ");

    let open_wins = ask(&mut player, |campaign_progress| {
        let won = campaign_progress
            .campaign()
            .levels()
            .iter()
            .filter(|level| campaign_progress.best(level).is_some());
        won.filter(|level| {
            campaign_progress.is_open(level) && campaign_progress.wins_missing(level.chapter()) == 0
        })
        .count()
    });
    assert_eq!(open_wins, 28);
}

#[test]
fn the_last_level_leads_to_the_ending_which_the_map_then_offers() {
    let mut player = Player::at_menu();
    player.open_level("8-deep", 5);
    player.win();
    player.press("Enter");
    player.assert_shows("The reef is safe");
    player.press("Enter");
    player.click("The ending");
    assert_eq!(player.screen(), Screen::Finale);
}

#[test]
#[ignore = "a long sweep, which .ci/full runs"]
fn every_level_s_words_fit_the_smallest_window_in_both_languages() {
    for language in Language::ALL {
        let mut player = Player::launch(tempfile::tempdir().unwrap(), Some(language), Start::Menu);
        player.rest();
        let levels = ask(&mut player, |campaign_progress| {
            campaign_progress.campaign().levels().to_vec()
        });
        assert!(
            player
                .chapters()
                .iter()
                .all(|&id| levels.iter().any(|level| level.chapter().id() == id))
        );
        for level in levels {
            player.app.world_mut().trigger(PlayLevel(level));
            player.take_input();
            assert_eq!(player.cut_labels(), [""; 0]);
            player.strike("h");
            assert_eq!(player.cut_labels(), [""; 0]);
        }
    }
}

#[test]
fn a_daily_reef_adds_to_the_streak_and_has_a_result_to_copy() {
    let mut player = Player::at_menu();
    // The first has been won before, from a share code.
    let won = Best {
        seconds: 1,
        stars: 3,
        hinted: false,
    };
    player
        .app
        .world_mut()
        .resource_mut::<Store<Progress>>()
        .update(move |progress| progress.record_win("32520f0a7f729c29", won));
    for day in [20_813, 20_814] {
        player.trigger(PlayDailyReef(Day::new(day)));
        player.win();
    }
    player.press("Enter");
    let par = player.run().second();
    assert_eq!(
        player.copied(),
        format!("Fin & Fang, daily reef 2026-12-27\n★★★ {par} moves (par {par})\nStreak: 2 days.")
    );
}

#[test]
fn todays_reef_counts_when_it_comes_as_a_code_and_its_result_can_be_copied_later() {
    let mut sender = Player::at_menu();
    sender.trigger(PlayDailyReef(Day::today()));
    sender.press("c");
    let mut player = Player::at_menu();
    player.trigger(TextPasted(sender.copied()));
    player.win();
    player.assert_shows("Streak: 1 day");
    let mut player = relaunched(player);
    player.trigger(PlayDailyReef(Day::today()));
    player.click("Copy result");
    assert!(player.copied().contains("★★★"));
}

#[test]
fn watching_a_levels_solution_is_a_hint() {
    let mut player = Player::at_menu();
    player.press("Enter v");
    assert_eq!(player.screen(), Screen::Watch);
    player.press("Esc");
    player.win();
    assert!(best(&player).unwrap().hinted);
}

#[test]
fn a_restart_brings_back_the_guidance() {
    let mut player = Player::at_menu();
    player.press("Enter Right h r");
    player.assert_shows(&player.scenario().notes().guidance.english);
}

#[test]
fn a_reefs_shark_takes_the_way_that_was_drawn_for_the_move() {
    let mut player = Player::at_menu();
    for level in 0..6 {
        player.open_level("5-wreck", level);
        for &way in player.scenario().notes().solution.iter().flatten() {
            let search = player.of_run::<ShownSearch>(0);
            let branch = search
                .branches()
                .iter()
                .find(|branch| branch.moves.contains(&way));
            let drawn = branch.map_or(&search.explanation().unwrap().path, |branch| &branch.path);
            let next = *drawn.first().unwrap_or(&player.run().shark().unwrap().at());
            player.press(&format!("{way:?}"));
            assert_eq!(player.run().shark().unwrap().at(), next, "level {level}");
        }
    }
}
