//! Playing a board by hand, on the same tick systems as every other run.

mod ending;
mod hint;
mod keep;
mod session;
mod steering;
mod view;

use bevy::prelude::*;
use session::Session;

use super::{
    FrameSystems, Screen, Subject,
    stage::Stage,
    store::{Settings, Store},
    ui::Dialogs,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        steering::plugin,
        hint::plugin,
        ending::plugin,
        keep::plugin,
        view::plugin,
    ))
    .add_systems(OnEnter(Screen::Play), begin)
    .add_systems(
        Update,
        begin
            .run_if(subject_has_changed)
            .run_if(in_state(Screen::Play))
            .in_set(FrameSystems::Load),
    );
}

fn subject_has_changed(subject: Option<Res<Subject>>, session: Option<Res<Session>>) -> bool {
    subject
        .zip(session)
        .is_some_and(|(subject, session)| session.scenario() != subject.scenario())
}

/// A game in progress outlasts a look at its replay or at the editor.
fn begin(
    subject: Res<Subject>,
    settings: Res<Store<Settings>>,
    session: Option<ResMut<Session>>,
    (mut stage, mut dialogs): (ResMut<Stage>, ResMut<Dialogs>),
    mut commands: Commands,
) {
    dialogs.close_menus();
    match session.filter(|session| session.is_of(&subject)) {
        Some(mut session) => *stage = session.resume(),
        None => {
            let session = Session::new(&subject, settings.arcade_pace);
            *stage = session.stage();
            commands.insert_resource(session);
        }
    }
}
