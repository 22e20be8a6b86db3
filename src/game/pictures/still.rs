//! Saving what the window shows of a board, without its buttons.

use bevy::prelude::*;

use super::{Painter, PictureContents};
use crate::{
    game::{
        action::Action,
        input::{AddShortcuts, Shortcut},
        open_scenario::{ExportFile, OpenScenario},
        platform::{Awake, Jobs},
        states::Screen,
        ui::{Element, HidesPointer, OpenDialog, Slot, column},
    },
    support::text::text,
};

/// In pixels.
const MARGIN: f32 = 8.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(pose)
        .add_systems(Last, save_picture)
        .add_shortcuts(
            &[Screen::Watch, Screen::Steps, Screen::Predict],
            [Shortcut::new(text!("save-picture"), SavePicture)
                .key('X')
                .once()],
        );
}

#[derive(Event, Clone)]
pub(in crate::game) struct SavePicture;

/// The parts of a screen that a picture of it shows, one above the other.
pub(in crate::game) fn pictured(parts: impl IntoIterator<Item = Element>) -> Element {
    Element::slot(Slot::Picture)
        .children([column(parts).gap(10.0).grow()])
        .grow()
}

/// The board is drawn once with no pointer on it, and is then painted.
#[derive(Component)]
#[require(HidesPointer)]
struct Posing;

fn pose(
    _: On<SavePicture>,
    screen: Res<State<Screen>>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    commands.spawn((Posing, DespawnOnExit(**screen)));
    awake.keep();
}

fn save_picture(
    posing: Single<Entity, With<Posing>>,
    open: Single<&OpenScenario>,
    contents: PictureContents,
    images: Res<Assets<Image>>,
    jobs: Res<Jobs>,
    mut commands: Commands,
) {
    commands.entity(*posing).despawn();
    let Some(snapshot) = Painter::with_margin(MARGIN).paint(&contents, &images) else {
        return;
    };
    let name = open.stem();
    commands.spawn(jobs.start_action(async move {
        match snapshot.into_png() {
            Ok(bytes) => Action::from(ExportFile {
                name,
                extension: "png",
                bytes: bytes.into(),
            }),
            Err(error) => OpenDialog::error(text!("not-exported"), &error).into(),
        }
    }));
}
