//! Saving what the window shows of a board, without its buttons.

use bevy::{
    prelude::*,
    render::view::screenshot::{Screenshot, ScreenshotCaptured},
};

use super::snapshot::Snapshot;
use crate::{
    game::{
        action::Action,
        input::{AddShortcuts, Shortcut},
        open_scenario::{ExportFile, OpenScenario},
        platform::{Awake, Jobs},
        states::{FrameSystems, Screen},
        ui::{Element, OpenDialog, Slot, Slots, column},
    },
    text::text,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(save_picture)
        .add_systems(
            Update,
            stay_awake
                .in_set(FrameSystems::Advance)
                .run_if(any_with_component::<Screenshot>),
        )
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

/// A screenshot comes back only while frames are drawn.
fn stay_awake(mut awake: ResMut<Awake>) {
    awake.keep();
}

fn save_picture(
    _: On<SavePicture>,
    open: Single<&OpenScenario>,
    slots: Slots,
    mut commands: Commands,
) {
    let Some(area) = slots.rect(Slot::Picture) else {
        return;
    };
    let name = open.stem();
    let save = move |captured: On<ScreenshotCaptured>, jobs: Res<Jobs>, mut commands: Commands| {
        // A little of the page around the parts makes a margin.
        let (snapshot, name) = (
            Snapshot::of(&captured.image, area.inflate(8.0)),
            name.clone(),
        );
        commands.spawn(jobs.start_action(async move {
            match snapshot.and_then(Snapshot::into_png) {
                Ok(bytes) => Action::from(ExportFile {
                    name,
                    extension: "png",
                    bytes: bytes.into(),
                }),
                Err(error) => OpenDialog::error(text!("not-exported"), &error).into(),
            }
        }));
    };
    commands.spawn(Screenshot::primary_window()).observe(save);
}
