//! Recording a turn script by playing.
//!
//! Every move goes straight into the open scenario as an edit, so no way of leaving can lose it.

use bevy::prelude::*;

use super::{game::GameInProgress, steering::MovesChanged};
use crate::{
    game::{
        navigation::{Destination, Navigation, PlayMode, UpdateDestination},
        open_scenario::{EditGroup, OpenScenario},
        runs::VisibleRuns,
        states::Screen,
        ui::Notice,
    },
    support::text::text,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(record_moves)
        .add_systems(OnEnter(Screen::Edit), end);
}

/// On the open scenario's entity, until the player is back in the editor. It undoes as one step.
#[derive(Component, Default)]
pub(super) struct Recording(EditGroup);

pub(super) fn begin(
    navigation: Res<Navigation>,
    game: Single<(Entity, &mut GameInProgress)>,
    mut commands: Commands,
) {
    if matches!(navigation.current(), Destination::Play(PlayMode::Record)) {
        let (entity, mut game) = game.into_inner();
        game.restart_to_record();
        commands.entity(entity).insert(Recording::default());
        commands.trigger(UpdateDestination(Destination::PLAY));
        commands.trigger(Notice(text!("recording")));
    }
}

fn record_moves(
    _: On<MovesChanged>,
    open: Single<(&mut OpenScenario, &GameInProgress, &mut Recording)>,
    runs: VisibleRuns,
) {
    let (mut open, game, mut recording) = open.into_inner();
    // A restart alone does not wipe the script.
    if !game.moves().is_empty() {
        let run = runs.get(0).and_then(|first| first.player.settled_run());
        open.edit_in(&mut recording.0, game.as_played(run));
    }
}

fn end(recording: Single<Entity, With<Recording>>, mut commands: Commands) {
    commands.entity(*recording).remove::<Recording>();
}
