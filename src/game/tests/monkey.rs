//! Random keys, clicks, drags and resizes in adjacent frames. Nothing may panic, and no edit may vanish.
//!
//! `FINFANG_MONKEY_ACTIONS` sets the number of actions, and `FINFANG_MONKEY_SEED` the seed.

use std::{env, fs, time::Duration};

use bevy::{
    input::{
        ButtonState,
        mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel},
        touch::TouchPhase,
    },
    input_focus::tab_navigation::TabIndex,
    prelude::*,
    window::WindowCloseRequested,
};

use super::harness::{Player, source};
use crate::{
    game::{
        OpenScenario, Start,
        assets::ChapterId,
        input::InputQueue,
        navigation::{BoardList, Destination, GoTo, LeaveBoard, ShowScenario},
        open_scenario::CloseScenario,
        platform::{TextPasted, Threads},
    },
    scenario::Scenario,
    sim::Dice,
    support::text::{Language, text},
};

const KEYS: &str = "Esc Esc Enter Enter Space Tab Tab Up Down Left Right Right Home End PageUp PageDown Backspace \
    e e p v i q x z y r h b f a s n 0 1 7 + - [ ] ? ㅁ Ctrl+z Ctrl+y Ctrl+s Ctrl+e Ctrl+Left Ctrl+Up Ctrl+Down Ctrl+Right";
const FILES: [(&str, &str); 3] = [
    ("cases.txt", "3\n0 1 1\n1 9 0\n0 0 0\n\n2\n9 0\n0 1\n"),
    ("broken.txt", "2\n9 9\n"),
    ("one.txt", "1\n9\n"),
];
const ACTIONS_A_ROUND: usize = 60;

struct Monkey {
    player: Player,
    dice: Dice,
}

impl Monkey {
    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.dice.below(choices.len())]
    }

    fn anywhere(&mut self) -> Vec2 {
        Vec2::new(self.dice.below(900) as f32, self.dice.below(700) as f32)
    }

    fn on_a_widget(&mut self) -> Vec2 {
        let world = self.player.app.world_mut();
        let mut widgets = world.query_filtered::<&UiGlobalTransform, With<TabIndex>>();
        let mut places: Vec<Vec2> = widgets
            .iter(world)
            .map(|place| place.translation)
            .chain([Vec2::ZERO])
            .collect();
        places.sort_by(|a, b| a.x.total_cmp(&b.x).then(a.y.total_cmp(&b.y)));
        self.pick(&places)
    }

    fn act(&mut self) {
        let window = self.player.window;
        match self.dice.below(100) {
            0..50 => {
                let keys: Vec<&str> = KEYS.split_whitespace().collect();
                let key = self.pick(&keys);
                self.player.tap_chord(key);
            }
            50..75 => {
                let place = self.on_a_widget();
                self.player.point(place);
                self.player.mouse(ButtonState::Pressed);
                self.player.mouse(ButtonState::Released);
            }
            75..88 => {
                let (place, button) = (
                    self.anywhere(),
                    self.pick(&[MouseButton::Left, MouseButton::Left, MouseButton::Right]),
                );
                let state = self.pick(&[ButtonState::Pressed, ButtonState::Released]);
                self.player.point(place);
                self.player.send(MouseButtonInput {
                    button,
                    state,
                    window,
                });
            }
            88..91 => {
                let y = self.pick(&[-3.0, 1.0, 4.0]);
                self.player.send(MouseWheel {
                    unit: MouseScrollUnit::Line,
                    x: 0.0,
                    y,
                    window,
                    phase: TouchPhase::Moved,
                });
            }
            91..96 => {
                let size = self.pick(&[
                    (800.0, 600.0),
                    (800.0, 600.0),
                    (1100.0, 50.0),
                    (30.0, 700.0),
                    (1.0, 1.0),
                    (1920.0, 1080.0),
                ]);
                self.player.resize(size.into());
            }
            96 => {
                let (name, _) = self.pick(&FILES);
                self.player.drop_file(name);
            }
            97 => {
                let (_, contents) = self.pick(&FILES);
                self.player
                    .app
                    .world_mut()
                    .trigger(TextPasted(contents.into()));
            }
            98 => {
                _ = self
                    .player
                    .app
                    .world_mut()
                    .write_message(WindowCloseRequested { window })
            }
            _ => self.player.send(Ime::Preedit {
                window,
                value: "상".into(),
                cursor: None,
            }),
        }
    }

    /// Puts the player on a screen, so that chance need not find the way there.
    fn visit(&mut self, destination: &Destination) {
        let boards = [
            source("reef", "S . 1 ./# . . a/> . 2 .", ""),
            source("snake", "> . a/. . .", "[rules]\napples = 'respawn'"),
            source("shark", "S 1 2/1 . 3", ""),
        ];
        let board = Scenario::parse(&boards[self.dice.below(boards.len())]).unwrap();
        // A key or a dropped file from the last round can lead elsewhere, so one try may not be enough.
        self.player.wait_until(|player| {
            let world = player.app.world_mut();
            world.trigger(CloseScenario);
            world.trigger(LeaveBoard);
            world.flush();
            if destination.screen().has_board() {
                world.trigger(ShowScenario {
                    scenario: OpenScenario::of(board.clone()),
                    destination: destination.clone(),
                });
            } else {
                world.trigger(GoTo(destination.clone()));
            }
            player.frames(1, Duration::ZERO);
            player.screen() == destination.screen()
        });
    }

    /// Runs a frame, in which edits may be discarded only if the player was being asked about them.
    fn keeps_edits_for_a_frame(&mut self) -> bool {
        let was_asked = asks_about_edits(&mut self.player);
        self.player.app.insert_resource(EditsDiscarded(false));
        self.player.frames(1, Duration::from_millis(40));
        was_asked || !self.player.app.world().resource::<EditsDiscarded>().0
    }
}

/// Where the rounds begin, in turn.
fn destinations() -> [Destination; 10] {
    [
        Destination::Edit,
        Destination::PLAY,
        Destination::WATCH,
        Destination::Steps {
            second: 0,
            step: 0,
            hides_later: false,
        },
        Destination::Predict,
        Destination::List(BoardList::Levels(ChapterId::new("1-shallows"))),
        Destination::Settings,
        Destination::Map,
        Destination::Finale,
        Destination::Menu,
    ]
}

/// Whether a scenario had unsaved edits at the moment when it was closed.
///
/// A look between frames cannot tell, as one frame can both save or undo the edits and close it.
#[derive(Resource, Default)]
struct EditsDiscarded(bool);

fn note_discarded_edits(
    close: On<Remove, OpenScenario>,
    scenarios: Query<&OpenScenario>,
    mut discarded: ResMut<EditsDiscarded>,
) {
    discarded.0 |= scenarios.get(close.entity).unwrap().is_edited();
}

/// In any language, as random input changes the settings too.
fn asks_about_edits(player: &mut Player) -> bool {
    let shown = player.text();
    Language::ALL
        .iter()
        .any(|&language| shown.contains(&text!("unsaved-title").say(language)))
}

fn act_at_random(seed: u64, threads: Threads) {
    let actions =
        env::var("FINFANG_MONKEY_ACTIONS").map_or(720, |actions| actions.parse().unwrap());
    let seed = env::var("FINFANG_MONKEY_SEED").map_or(seed, |seed| seed.parse().unwrap());
    let mut player = Player::launch_with(
        threads,
        tempfile::tempdir().unwrap(),
        Some(Language::English),
        Start::Menu,
    );
    player
        .app
        .init_resource::<EditsDiscarded>()
        .add_observer(note_discarded_edits);
    FILES
        .iter()
        .for_each(|(name, contents)| fs::write(player.path(name), contents).unwrap());
    let mut monkey = Monkey {
        player,
        dice: Dice::new(seed),
    };
    let (destinations, mut has_changed_screen) = (destinations(), false);
    for action in 0..actions {
        let destination = &destinations[action / ACTIONS_A_ROUND % destinations.len()];
        if action % ACTIONS_A_ROUND == 0 {
            monkey.visit(destination);
        }
        monkey.act();
        // Actions come faster than they are handled, up to a point.
        while monkey.dice.percent(60)
            || action % 8 == 0 && !monkey.player.app.world().resource::<InputQueue>().is_idle()
        {
            assert!(
                monkey.keeps_edits_for_a_frame(),
                "edits were lost at action {action}, with this on screen:\n{}",
                monkey.player.text()
            );
            has_changed_screen |= monkey.player.screen() != destination.screen();
        }
    }
    // Which screens it finds depends on when background work ends, and so differs between runs.
    assert!(has_changed_screen, "the input has had no effect");
}

#[test]
fn a_monkey_breaks_nothing() {
    act_at_random(1, Threads::Available);
}

#[test]
#[ignore = "a long sweep, which .ci/full runs"]
fn a_monkey_breaks_nothing_with_no_threads() {
    act_at_random(2, Threads::Unavailable);
}
