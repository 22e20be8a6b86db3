//! The screen that pictures of a whole run are taken of, by `render` or for the player.

mod recorder;
mod view;

use bevy::{prelude::*, window::PrimaryWindow};
pub(in crate::game) use recorder::{PictureMade, Recorder};
#[cfg(not(target_family = "wasm"))]
pub(in crate::game) use view::PICTURE_SIZE;

use crate::{
    game::{
        navigation::{Destination, GoBack, Navigation},
        open_scenario::{ExportFile, OpenScenario},
        platform::Jobs,
        runs::{Marks, RunPlayer, visible_run},
        states::Screen,
        ui::Notice,
    },
    support::Named,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((recorder::plugin, view::plugin))
        .add_observer(export_picture.run_if(any_with_component::<PrimaryWindow>))
        .add_systems(OnEnter(Screen::Picture), spawn_screen);
}

fn spawn_screen(navigation: Res<Navigation>, jobs: Res<Jobs>, mut commands: Commands) {
    if let Destination::Picture(request) = navigation.current() {
        let player = RunPlayer::new(request.setup.clone(), *request.seconds.start(), &jobs);
        let marks = Marks {
            waves: !request.is_question,
            path: !request.is_question,
            ..default()
        };
        commands.spawn((
            visible_run(Screen::Picture, 0, player, marks),
            Recorder::new(request.clone(), &jobs),
        ));
    }
}

fn export_picture(
    made: On<PictureMade>,
    open: Single<&OpenScenario>,
    recorder: Single<&Recorder>,
    mut commands: Commands,
) {
    commands.trigger(GoBack);
    match made.0.clone() {
        Ok(bytes) => commands.trigger(ExportFile {
            name: open.stem(),
            extension: recorder.request().format.name(),
            bytes,
        }),
        Err(error) => commands.trigger(Notice(error.prose())),
    }
}
