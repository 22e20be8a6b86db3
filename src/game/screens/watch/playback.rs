//! Playing, pausing, stepping and jumping.

use bevy::prelude::*;

use super::summary::SummaryJob;
use crate::{
    game::{
        FrameSystems, Screen,
        input::{AddShortcuts, PadButton, Shortcut},
        platform::Awake,
        runs::{HAND_GLIDE, RunPlayer, VisibleRuns},
        ui::Dialogs,
    },
    scenario::Direction,
    text::{Phrase, text},
};

/// Ticks a second. One step past the last is as fast as possible.
const SPEEDS: [f64; 9] = [0.5, 1.0, 2.0, 4.0, 8.0, 16.0, 32.0, 128.0, 1024.0];
const USUAL_SPEED: usize = 3;
/// At full speed this many ticks of the fixed timestep a second each play all they can.
const RUSH_RATE: f64 = 30.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(wind)
        .add_systems(FixedUpdate, tick.run_if(in_state(Screen::Watch)))
        .add_systems(
            Update,
            keep_pace
                .in_set(FrameSystems::Follow)
                .run_if(in_state(Screen::Watch)),
        )
        .add_shortcuts(
            &[Screen::Watch],
            [
                Shortcut::new(text!("key-pause"), PlaybackCommand::Toggle)
                    .key(KeyCode::Space)
                    .key(KeyCode::Enter)
                    .pad(PadButton::South),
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
                Shortcut::new(text!("key-waves"), PlaybackCommand::ToggleWaves).key('B'),
            ],
        );
}

#[derive(Event, Clone, Copy)]
pub(in crate::game) enum PlaybackCommand {
    Toggle,
    StepBack,
    StepOn,
    PreviousEvent,
    NextEvent,
    To(u64),
    Speed(i32),
    ToggleWaves,
}

#[derive(Resource)]
pub(in crate::game) struct Playback {
    paused: bool,
    speed: usize,
}

impl Playback {
    pub(super) fn new(paused: bool) -> Self {
        Self {
            paused,
            speed: USUAL_SPEED,
        }
    }

    /// Playback that has run into the end is not paused, so a reload that lengthens the run plays on.
    pub(in crate::game) fn is_playing(&self, stage: &VisibleRuns) -> bool {
        !self.paused && !stage.reels.iter().all(RunPlayer::is_at_end)
    }

    pub(super) fn speed(&self) -> Phrase {
        SPEEDS.get(self.speed).map_or_else(
            || text!("speed-max"),
            |rate| text!("speed", rate = rate.to_string()),
        )
    }
}

/// The timeline's second: that of the run which has got furthest.
pub(super) fn now(stage: &VisibleRuns) -> u64 {
    stage.reels.iter().map(RunPlayer::wanted).max().unwrap_or(0)
}

fn tick(playback: Res<Playback>, dialogs: Res<Dialogs>, mut stage: ResMut<VisibleRuns>) {
    if !playback.paused && !dialogs.is_open() {
        match SPEEDS.get(playback.speed) {
            Some(rate) => stage
                .reels
                .iter_mut()
                .for_each(|reel| reel.step(rate.recip() as f32)),
            None => stage.reels.iter_mut().for_each(RunPlayer::rush),
        }
    }
}

fn keep_pace(
    playback: Res<Playback>,
    (stage, dialogs): (Res<VisibleRuns>, Res<Dialogs>),
    mut fixed: ResMut<Time<Fixed>>,
    mut awake: ResMut<Awake>,
) {
    let is_playing = playback.is_playing(&stage) && !dialogs.is_open();
    fixed.set_timestep_hz(SPEEDS.get(playback.speed).copied().unwrap_or(RUSH_RATE));
    if !is_playing || playback.is_changed() {
        let owed = fixed.overstep();
        fixed.discard_overstep(owed);
    }
    awake.keep_if(is_playing);
}

fn wind(
    wind: On<PlaybackCommand>,
    mut playback: ResMut<Playback>,
    mut stage: ResMut<VisibleRuns>,
    surveyor: Res<SummaryJob>,
) {
    let (now, survey) = (now(&stage), surveyor.survey());
    let target = match *wind {
        PlaybackCommand::Speed(by) => {
            return playback.speed = playback
                .speed
                .saturating_add_signed(by as isize)
                .min(SPEEDS.len());
        }
        PlaybackCommand::ToggleWaves => return stage.marks.waves ^= true,
        PlaybackCommand::Toggle => {
            playback.paused = playback.is_playing(&stage);
            if stage.reels.iter().all(RunPlayer::is_at_end) {
                stage.reels.iter_mut().for_each(|reel| reel.seek(0));
            }
            return;
        }
        PlaybackCommand::StepOn if stage.reels.iter().all(RunPlayer::is_settled) => {
            playback.paused = true;
            return stage
                .reels
                .iter_mut()
                .for_each(|reel| reel.step(HAND_GLIDE));
        }
        PlaybackCommand::StepOn => now.saturating_add(1),
        PlaybackCommand::StepBack => now.saturating_sub(1),
        PlaybackCommand::PreviousEvent => survey.map_or(now, |survey| survey.event_before(now)),
        PlaybackCommand::NextEvent => survey.map_or(now, |survey| survey.event_after(now)),
        PlaybackCommand::To(second) => second,
    };
    playback.paused = true;
    let target = survey.map_or(target, |survey| target.min(survey.last_second()));
    stage.reels.iter_mut().for_each(|reel| reel.seek(target));
}
