//! Playing, pausing, stepping and jumping.

use bevy::prelude::*;

use super::summary::SummaryJob;
use crate::{
    game::{
        input::{AddShortcuts, PadButton, Shortcut},
        runs::{Marks, Pacing, RunPlayer, TickBudget, TickRate},
        states::{FrameSystems, Screen},
        ui::Dialogs,
    },
    scenario::Direction,
    support::text::{Phrase, text},
};

/// Ticks a second. One step past the last is as fast as possible.
const SPEEDS: [f64; 9] = [0.5, 1.0, 2.0, 4.0, 8.0, 16.0, 32.0, 128.0, 1024.0];
const USUAL_SPEED: usize = 3;
/// At full speed this many ticks of the fixed timestep a second each play all they can.
const FAST_FORWARD_RATE: f64 = 30.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(control_playback)
        .add_observer(toggle_waves)
        .add_systems(FixedUpdate, tick)
        .add_systems(Update, set_tick_rate.in_set(FrameSystems::Follow))
        .add_shortcuts(
            &[Screen::Watch],
            [
                Shortcut::new(text!("key-pause"), PlaybackCommand::Toggle)
                    .key(KeyCode::Space)
                    .key(KeyCode::Enter)
                    .pad(PadButton::South)
                    .once(),
                Shortcut::new(text!("key-step"), PlaybackCommand::StepBack)
                    .towards(Direction::Left),
                Shortcut::new(text!("key-step"), PlaybackCommand::StepOn).towards(Direction::Right),
                Shortcut::new(text!("key-event"), PlaybackCommand::PreviousEvent)
                    .key('[')
                    .key(',')
                    .key(KeyCode::PageUp)
                    .pad(PadButton::LeftShoulder),
                Shortcut::new(text!("key-event"), PlaybackCommand::NextEvent)
                    .key(']')
                    .key('.')
                    .key(KeyCode::PageDown)
                    .pad(PadButton::RightShoulder),
                Shortcut::new(text!("key-ends"), PlaybackCommand::To(0)).key(KeyCode::Home),
                Shortcut::new(text!("key-ends"), PlaybackCommand::To(u64::MAX)).key(KeyCode::End),
                Shortcut::new(text!("key-speed"), PlaybackCommand::Speed(-1))
                    .towards(Direction::Down),
                Shortcut::new(text!("key-speed"), PlaybackCommand::Speed(1)).towards(Direction::Up),
                Shortcut::new(text!("key-waves"), ToggleWaves)
                    .key('B')
                    .once(),
            ],
        );
}

#[derive(Event, Clone, Copy)]
pub(super) enum PlaybackCommand {
    Toggle,
    StepBack,
    StepOn,
    PreviousEvent,
    NextEvent,
    To(u64),
    Speed(i32),
}

#[derive(Event, Clone, Copy)]
pub(super) struct ToggleWaves;

#[derive(Component)]
#[require(TickRate)]
pub(super) struct Playback {
    is_paused: bool,
    /// An index into [`SPEEDS`].
    speed: usize,
}

impl Playback {
    pub(super) fn new(is_paused: bool) -> Self {
        Self {
            is_paused,
            speed: USUAL_SPEED,
        }
    }

    pub(super) fn is_paused(&self) -> bool {
        self.is_paused
    }

    /// Playback that has run into the end is not paused, so a reload that lengthens the run plays on.
    pub(super) fn is_playing<'a>(&self, players: impl IntoIterator<Item = &'a RunPlayer>) -> bool {
        !self.is_paused && !players.into_iter().all(RunPlayer::is_at_end)
    }

    pub(super) fn speed(&self) -> Phrase {
        SPEEDS.get(self.speed).map_or_else(
            || text!("speed-max"),
            |rate| text!("speed", rate = rate.to_string()),
        )
    }
}

/// The timeline's second: that of the run which has got furthest.
pub(super) fn now<'a>(players: impl IntoIterator<Item = &'a RunPlayer>) -> u64 {
    players
        .into_iter()
        .map(RunPlayer::wanted)
        .max()
        .unwrap_or(0)
}

fn tick(
    playback: Single<&Playback>,
    players: Query<&mut RunPlayer>,
    dialogs: Res<Dialogs>,
    mut budget: ResMut<TickBudget>,
) {
    if !playback.is_paused && !dialogs.is_open() && budget.allows_tick() {
        for mut player in players {
            match SPEEDS.get(playback.speed) {
                Some(rate) => player.step(Pacing::Timed {
                    seconds: rate.recip() as f32,
                }),
                None => player.fast_forward(),
            }
        }
    }
}

fn set_tick_rate(
    playback: Single<&Playback>,
    mut rate: Single<&mut TickRate>,
    players: Query<&RunPlayer>,
    dialogs: Res<Dialogs>,
) {
    let is_playing = playback.is_playing(players) && !dialogs.is_open();
    rate.set_if_neq(TickRate(is_playing.then(|| {
        SPEEDS
            .get(playback.speed)
            .copied()
            .unwrap_or(FAST_FORWARD_RATE)
    })));
}

fn toggle_waves(_: On<ToggleWaves>, marks: Query<&mut Marks>) {
    for mut marks in marks {
        marks.waves = !marks.waves;
    }
}

fn control_playback(
    command: On<PlaybackCommand>,
    mut playback: Single<&mut Playback>,
    summary: Single<&SummaryJob>,
    mut players: Query<&mut RunPlayer>,
) {
    let (now, summary) = (now(&players), summary.summary());
    playback.is_paused = match *command {
        PlaybackCommand::Speed(_) => playback.is_paused,
        PlaybackCommand::Toggle => playback.is_playing(&players),
        _ => true,
    };
    let target = match *command {
        PlaybackCommand::Speed(by) => {
            playback.speed = playback
                .speed
                .saturating_add_signed(by as isize)
                .min(SPEEDS.len());
            None
        }
        PlaybackCommand::Toggle => players.iter().all(RunPlayer::is_at_end).then_some(0),
        PlaybackCommand::StepOn if players.iter().all(RunPlayer::is_settled) => {
            players
                .iter_mut()
                .for_each(|mut player| player.step(Pacing::ByHand));
            None
        }
        PlaybackCommand::StepOn => Some(now.saturating_add(1)),
        PlaybackCommand::StepBack => Some(now.saturating_sub(1)),
        PlaybackCommand::PreviousEvent => summary.map(|summary| summary.event_before(now)),
        PlaybackCommand::NextEvent => summary.map(|summary| summary.event_after(now)),
        PlaybackCommand::To(second) => Some(second),
    };
    if let Some(target) = target {
        for mut player in players {
            player.seek(summary.map_or(target, |summary| target.min(summary.last_second())));
        }
    }
}
