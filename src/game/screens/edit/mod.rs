//! The board editor.

mod change;
mod draft;
mod grade;
mod panels;
mod prompts;
mod save;
mod tools;
mod view;

use bevy::prelude::*;
pub(in crate::game) use change::blank;
use draft::EditorTools;
pub(in crate::game) use save::{export_pair, unsaved_dialog};

use crate::game::{
    FrameSystems, OpenScenario, Screen,
    navigation::GoTo,
    platform::Jobs,
    runs::{Marks, RunPlayer, visible_run},
};
use crate::{run::RunSetup, scenario::Scenario};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<EditorTools>()
        .add_plugins((
            draft::plugin,
            tools::plugin,
            prompts::plugin,
            save::plugin,
            grade::plugin,
            view::plugin,
        ))
        .add_observer(record)
        .add_systems(OnEnter(Screen::Edit), (note_way_back, spawn_screen))
        .add_systems(
            Update,
            follow_subject
                .in_set(FrameSystems::Follow)
                .run_if(in_state(Screen::Edit)),
        );
}

/// Makes a played game the open board's script and solution, as one edit.
#[derive(Event, Clone)]
pub(in crate::game) struct Record(pub(in crate::game) Scenario);

fn record(
    record: On<Record>,
    mut subject: ResMut<OpenScenario>,
    mut draft: ResMut<EditorTools>,
    mut commands: Commands,
) {
    draft.commit(&mut subject, record.0.clone());
    commands.trigger(GoTo(Screen::Edit));
}

fn note_way_back(
    mut transitions: MessageReader<StateTransitionEvent<Screen>>,
    subject: Res<OpenScenario>,
    mut draft: ResMut<EditorTools>,
) {
    draft.attach(&subject);
    if let Some(from @ (Screen::Watch | Screen::Play)) = transitions
        .read()
        .last()
        .and_then(|transition| transition.exited)
    {
        draft.way_back = from;
    }
}

/// The editor shows a run of the board at second 0.
fn spawn_screen(open: Single<&OpenScenario>, jobs: Res<Jobs>, mut commands: Commands) {
    commands.spawn(visible_run(
        Screen::Edit,
        0,
        RunPlayer::new(RunSetup::new(open.scenario()), 0, &jobs),
        default(),
    ));
}

fn follow_subject(
    open: Single<&OpenScenario>,
    mut draft: ResMut<EditorTools>,
    mut player: Single<&mut RunPlayer>,
    mut marks: Single<&mut Marks>,
) {
    if player.is_settled() && player.setup().scenario() != open.scenario() {
        player.load(RunSetup::new(open.scenario()), 0);
    }
    draft.attach(&open);
    marks.cursor = Some(draft.cursor);
}
