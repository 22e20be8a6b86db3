//! Playing a board by hand, on the same tick systems as every other run.

mod ending;
mod game;
mod hint;
mod save_game;
mod steering;
mod view;

use bevy::prelude::*;
use game::GameInProgress;

use crate::game::{
    FrameSystems, OpenScenario, Screen,
    runs::VisibleRuns,
    store::{Settings, Store},
    ui::CloseMenus,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        steering::plugin,
        hint::plugin,
        ending::plugin,
        save_game::plugin,
        view::plugin,
    ))
    .add_systems(OnEnter(Screen::Play), begin)
    .add_systems(
        Update,
        begin
            .run_if(subject_has_changed)
            .run_if(in_state(Screen::Play))
            .before(FrameSystems::Follow),
    );
}

fn subject_has_changed(
    subject: Option<Res<OpenScenario>>,
    session: Option<Res<GameInProgress>>,
) -> bool {
    subject
        .zip(session)
        .is_some_and(|(subject, session)| session.scenario() != subject.scenario())
}

/// A game in progress outlasts a look at its replay or at the editor.
fn begin(
    subject: Res<OpenScenario>,
    settings: Res<Store<Settings>>,
    session: Option<ResMut<GameInProgress>>,
    mut stage: ResMut<VisibleRuns>,
    mut commands: Commands,
) {
    commands.trigger(CloseMenus);
    match session.filter(|session| session.is_of(&subject)) {
        Some(mut session) => *stage = session.resume(),
        None => {
            let session = GameInProgress::new(&subject, settings.arcade_pace);
            *stage = session.stage();
            commands.insert_resource(session);
        }
    }
}
