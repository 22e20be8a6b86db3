//! Handing the arcade's snake to the autopilot, and taking it back.

use bevy::prelude::*;

use super::game::GameInProgress;
use crate::{
    game::{
        runs::{Ghost, Plan, RunPlayer},
        states::FrameSystems,
        ui::Notice,
    },
    solve::autopilot::{Autopilot, LONGEST_SIDE},
    support::text::{Phrase, text},
};

/// Times the arcade's own speed.
const SPEEDS: [u8; 4] = [1, 4, 16, 64];

pub(super) fn plugin(app: &mut App) {
    app.add_observer(toggle)
        .add_observer(change_speed)
        .add_systems(Update, show_plan.in_set(FrameSystems::Derive));
}

#[derive(Event, Clone, Copy)]
pub(super) struct ToggleAutopilot;

#[derive(Event, Clone, Copy)]
pub(super) struct ChangeAutopilotSpeed(pub(super) i32);

#[derive(Component, Default)]
pub(super) struct AutopilotControl {
    /// `None` while the player steers.
    pilot: Option<Autopilot>,
    /// An index into [`SPEEDS`].
    speed: usize,
}

impl AutopilotControl {
    pub(super) fn is_on(&self) -> bool {
        self.pilot.is_some()
    }

    pub(super) fn pilot(&mut self) -> Option<&mut Autopilot> {
        self.pilot.as_mut()
    }

    pub(super) fn turn_off(&mut self) {
        self.pilot = None;
    }

    pub(super) fn speed_factor(&self) -> f64 {
        if self.is_on() {
            SPEEDS[self.speed].into()
        } else {
            1.0
        }
    }

    pub(super) fn speed(&self) -> Phrase {
        format!("×{}", SPEEDS[self.speed]).into()
    }
}

fn toggle(
    _: On<ToggleAutopilot>,
    game: Single<&GameInProgress>,
    mut control: Single<&mut AutopilotControl>,
    mut commands: Commands,
) {
    if !Autopilot::takes(game.scenario()) {
        let words = text!("autopilot-needs-snake", limit = LONGEST_SIDE);
        return commands.trigger(Notice(text!("note", note = words)));
    }
    control.pilot = (!control.is_on()).then(Autopilot::default);
}

fn change_speed(change: On<ChangeAutopilotSpeed>, mut control: Single<&mut AutopilotControl>) {
    control.speed = control
        .speed
        .saturating_add_signed(change.0 as isize)
        .min(SPEEDS.len() - 1);
}

fn show_plan(
    mut control: Single<&mut AutopilotControl>,
    shown: Single<(&RunPlayer, &mut Plan), Without<Ghost>>,
) {
    let (player, mut plan) = shown.into_inner();
    let cells = control
        .pilot()
        .zip(player.settled_run())
        .map(|(pilot, run)| {
            pilot.think(run);
            pilot.plan().collect()
        });
    plan.set_if_neq(Plan(cells.unwrap_or_default()));
}
