//! The player's keys and clicks as moves.

use std::collections::VecDeque;

use bevy::{ecs::system::SystemParam, prelude::*, window::WindowFocused};

use super::{
    autopilot::AutopilotControl, ending::Pause, game::GameInProgress, hint::AskHint,
    pointing::moves_for_click, refusal::reason_to_refuse, save_game::WatchReplay,
};
use crate::{
    game::{
        board::Viewport,
        cues::Cue,
        input::{AddShortcuts, Chord, PadButton, Shortcut},
        navigation::{Destination, GoTo},
        runs::{Ghost, MoveRefused, Pacing, RunPlayer, TickBudget, TickRate},
        states::{FrameSystems, Screen},
        store::{ArcadeSpeed, Control},
        ui::{CloseMenus, Dialogs, Gesture, Notice},
    },
    run::{Pilot, Run},
    scenario::{Direction, Ending, Game},
    support::text::{Phrase, text},
};

/// Moves a second on the way to a clicked cell.
const SWIM_RATE: f64 = 9.0;

pub(super) fn plugin(app: &mut App) {
    let steer = |control, direction| {
        Shortcut::new(text!("key-move"), Steer(direction))
            .towards(direction)
            .bound(control)
    };
    app.add_observer(steer_by_key)
        .add_observer(steer_by_gesture)
        .add_observer(rewind)
        .add_systems(FixedUpdate, tick)
        .add_systems(
            Update,
            (set_tick_rate, pause_unfocused).in_set(FrameSystems::Follow),
        )
        .add_shortcuts(
            &[Screen::Play],
            [
                steer(Control::Up, Direction::Up),
                steer(Control::Left, Direction::Left),
                steer(Control::Down, Direction::Down),
                steer(Control::Right, Direction::Right),
                Shortcut::new(text!("undo"), Rewind::Undo)
                    .key(Chord::ctrl('Z'))
                    .pad(PadButton::West)
                    .key(KeyCode::Backspace)
                    .bound(Control::Undo),
                Shortcut::new(text!("restart"), Rewind::Restart)
                    .key(KeyCode::PageUp)
                    .once()
                    .pad(PadButton::LeftShoulder)
                    .bound(Control::Restart),
                Shortcut::new(text!("key-hint"), AskHint)
                    .pad(PadButton::North)
                    .once()
                    .bound(Control::Hint),
                Shortcut::new(text!("pause"), Pause)
                    .escape()
                    .key(KeyCode::Space)
                    .key('P'),
                Shortcut::new(text!("watch-replay"), WatchReplay)
                    .key('V')
                    .once(),
                Shortcut::new(text!("key-edit"), GoTo(Destination::Edit))
                    .key('E')
                    .once(),
            ],
        );
}

#[derive(Event, Clone, Copy)]
struct Steer(Direction);

#[derive(Event, Clone, Copy)]
pub(super) enum Rewind {
    Undo,
    Restart,
}

/// Triggered after every move, undo and restart.
#[derive(Event)]
pub(super) struct MovesChanged;

#[derive(Component, Default)]
#[require(TickRate)]
pub(super) struct Steering {
    /// Moves that wait for the clock: the arcade's turns, or the way to a clicked cell.
    queue: VecDeque<Direction>,
    /// Whether the arcade snake is under way.
    is_running: bool,
}

impl Steering {
    pub(super) fn is_running(&self) -> bool {
        self.is_running
    }

    fn stop(&mut self) {
        *self = Self::default();
    }

    /// Each turn is judged against the one queued before it, so quick presses never reverse the snake.
    fn queue_turn(&mut self, heading: Direction, direction: Direction) {
        self.is_running = true;
        if self
            .queue
            .back()
            .unwrap_or(&heading)
            .side_towards(direction)
            .is_some()
        {
            self.queue.push_back(direction);
        }
    }

    /// The move that the clock makes now.
    fn next_move(&mut self, run: &Run, is_arcade: bool) -> Option<Direction> {
        match run.snake().filter(|_| is_arcade) {
            Some(_) if !self.is_running => None,
            Some(snake) if run.second() == 0 => Some(snake.heading()),
            Some(snake) => self.queue.pop_front().or(Some(snake.heading())),
            None => self.queue.pop_front(),
        }
    }
}

/// The game, and the runs that show it.
#[derive(SystemParam)]
struct Playing<'w, 's> {
    game: Single<'w, 's, &'static mut GameInProgress>,
    player: Single<'w, 's, &'static mut RunPlayer, Without<Ghost>>,
    entity: Single<'w, 's, Entity, (With<RunPlayer>, Without<Ghost>)>,
    ghost: Option<Single<'w, 's, &'static mut RunPlayer, With<Ghost>>>,
    commands: Commands<'w, 's>,
}

impl Playing<'_, '_> {
    /// Plays one second, if the pilot makes a move that is allowed.
    fn play(&mut self, pilot: &mut impl Pilot, pacing: Pacing) -> bool {
        let has_moved = self.player.step_with(pilot, pacing);
        if has_moved {
            self.game.go_on_to(self.player.setup());
            match &mut self.ghost {
                Some(ghost) if ghost.is_settled() => ghost.step(pacing),
                Some(ghost) => ghost.seek(self.player.wanted()),
                None => {}
            }
            self.commands.trigger(MovesChanged);
        }
        has_moved
    }

    fn refuse(&mut self, direction: Direction, reason: Phrase) {
        self.commands.trigger(Notice(reason));
        self.commands.trigger(MoveRefused {
            entity: *self.entity,
            direction,
        });
        self.commands.write_message(Cue::Bump);
    }

    fn rewind(&mut self, rewind: Rewind) {
        match rewind {
            Rewind::Undo => self.game.undo(),
            Rewind::Restart => {
                self.game.restart();
                if self
                    .player
                    .run()
                    .and_then(|run| run.status().ending())
                    .is_some_and(Ending::is_win)
                {
                    self.game.forget_hints();
                }
            }
        }
        let second = self.game.moves().len() as u64;
        self.player.load(self.game.setup().clone(), second);
        if let Some(ghost) = &mut self.ghost {
            ghost.seek(second);
        }
        self.commands.trigger(MovesChanged);
    }
}

fn moves_a_second(game: &GameInProgress, autopilot: &AutopilotControl) -> f64 {
    autopilot.speed_factor()
        * match game.arcade_speed() {
            Some(ArcadeSpeed::Slow) => 4.0,
            Some(ArcadeSpeed::Normal) => 7.0,
            Some(ArcadeSpeed::Fast) => 11.0,
            None => SWIM_RATE,
        }
}

fn steer_by_key(
    steer: On<Steer>,
    mut steering: Single<&mut Steering>,
    mut autopilot: Single<&mut AutopilotControl>,
    mut playing: Playing,
) {
    autopilot.turn_off();
    let Some(run) = playing.player.settled_run() else {
        return steering.queue.push_back(steer.0);
    };
    let heading = run.snake().map(|snake| snake.heading());
    match heading.filter(|_| playing.game.arcade_speed().is_some()) {
        _ if run.status().is_over() => {}
        Some(heading) => steering.queue_turn(heading, steer.0),
        None => {
            steering.stop();
            let mut direction = steer.0;
            let is_refused =
                playing.game.refuses_crashes() && run.safe_moves().all(|safe| safe != direction);
            let reason = reason_to_refuse(run, direction);
            if is_refused || !playing.play(&mut direction, Pacing::ByHand) {
                playing.refuse(direction, reason);
            }
        }
    }
}

fn steer_by_gesture(
    gesture: On<Gesture>,
    mut steering: Single<&mut Steering>,
    viewport: Single<&Viewport>,
    player: Single<&RunPlayer, Without<Ghost>>,
    mut commands: Commands,
) {
    let at = match *gesture {
        Gesture::Tap { at } => at,
        Gesture::Swipe(direction) => return commands.trigger(Steer(direction)),
        _ => return,
    };
    let Some(((_, cell), run)) = viewport.cell_at(at).zip(player.run()) else {
        return;
    };
    let moves = moves_for_click(run, cell);
    match (run.scenario().game(), moves.first()) {
        (Game::Shark, None) if Some(cell) != run.lead() && !run.status().is_over() => {
            commands.trigger(Notice(text!("refused-no-way")))
        }
        (Game::Shark, _) => steering.queue = moves.into(),
        (Game::Snake | Game::Reef, Some(&direction)) => commands.trigger(Steer(direction)),
        // The step is not allowed, and its refusal says why.
        (Game::Snake | Game::Reef, None) => {
            if let Some(direction) = run
                .lead()
                .and_then(|head| head.directions_towards(cell).next())
            {
                commands.trigger(Steer(direction));
            }
        }
    }
}

fn rewind(
    rewind: On<Rewind>,
    mut steering: Single<&mut Steering>,
    mut autopilot: Single<&mut AutopilotControl>,
    mut playing: Playing,
) {
    // A score would mean nothing with undo.
    if matches!(*rewind, Rewind::Restart) || playing.game.arcade_speed().is_none() {
        steering.stop();
        autopilot.turn_off();
        playing.rewind(*rewind);
        playing.commands.trigger(CloseMenus);
    }
}

fn tick(
    mut steering: Single<&mut Steering>,
    mut autopilot: Single<&mut AutopilotControl>,
    mut playing: Playing,
    dialogs: Res<Dialogs>,
    mut budget: ResMut<TickBudget>,
) {
    let Some(run) = playing
        .player
        .settled_run()
        .filter(|_| !dialogs.is_open() && budget.allows_tick())
    else {
        return;
    };
    let pacing = Pacing::Timed {
        seconds: moves_a_second(&playing.game, &autopilot).recip() as f32,
    };
    if let Some(pilot) = autopilot.pilot() {
        if playing.play(pilot, pacing) {
            playing.game.mark_assisted();
        } else {
            autopilot.turn_off();
        }
    } else if steering
        .next_move(run, playing.game.arcade_speed().is_some())
        .is_some_and(|mut direction| !playing.play(&mut direction, pacing))
    {
        steering.stop();
    }
}

fn set_tick_rate(
    game: Single<&GameInProgress>,
    mut steering: Single<&mut Steering>,
    autopilot: Single<&AutopilotControl>,
    mut rate: Single<&mut TickRate>,
    dialogs: Res<Dialogs>,
) {
    // After any dialog, or the autopilot, the snake waits for a key again.
    if dialogs.is_open() || autopilot.is_on() {
        steering.stop();
    }
    let is_moving = steering.is_running
        || autopilot.is_on() && !dialogs.is_open()
        || game.arcade_speed().is_none() && !steering.queue.is_empty();
    rate.set_if_neq(TickRate(
        is_moving.then(|| moves_a_second(&game, &autopilot)),
    ));
}

fn pause_unfocused(
    mut changes: MessageReader<WindowFocused>,
    steering: Single<&Steering>,
    mut commands: Commands,
) {
    if changes.read().filter(|change| !change.focused).count() > 0 && steering.is_running {
        commands.trigger(Pause);
    }
}
