//! The board editor.

mod change;
mod commands;
mod grade;
mod panels;
mod prompts;
mod shortcuts;
mod tools;
mod view;

use bevy::prelude::*;

use crate::{
    game::{
        navigation::{CopyShare, ShareScreen},
        open_scenario::OpenScenario,
        platform::Jobs,
        runs::{RunPlayer, visible_run},
        states::{FrameSystems, Screen},
    },
    run::RunSetup,
    share::{Share, View},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        commands::plugin,
        tools::plugin,
        prompts::plugin,
        grade::plugin,
        shortcuts::plugin,
        view::plugin,
    ))
    .add_observer(share_board.run_if(in_state(Screen::Edit)))
    .add_systems(OnEnter(Screen::Edit), spawn_screen)
    .add_systems(
        Update,
        follow_scenario
            .in_set(FrameSystems::Follow)
            .run_if(in_state(Screen::Edit)),
    );
}

/// The editor shows a run of the board at second 0.
fn spawn_screen(open: Single<(Entity, &OpenScenario)>, jobs: Res<Jobs>, mut commands: Commands) {
    let (entity, open) = *open;
    commands
        .entity(entity)
        .insert_if_new(tools::EditorTools::default());
    commands.spawn((
        Name::new("Editor"),
        DespawnOnExit(Screen::Edit),
        grade::Grading::default(),
        commands::Stroke::default(),
    ));
    commands.spawn(visible_run(
        Screen::Edit,
        0,
        RunPlayer::new(RunSetup::new(open.scenario()), 0, &jobs),
        default(),
    ));
}

fn follow_scenario(open: Single<&OpenScenario>, mut player: Single<&mut RunPlayer>) {
    if player.is_settled() && player.setup().scenario() != open.scenario() {
        player.load(RunSetup::new(open.scenario()), 0);
    }
}

fn share_board(_: On<ShareScreen>, open: Single<&OpenScenario>, mut commands: Commands) {
    commands.trigger(CopyShare(Share {
        scenario: open.scenario().clone(),
        view: View::Edit,
    }));
}
