//! The screens, and the phases of a frame.

use bevy::{input_focus::InputFocusSystems, picking::PickingSystems, prelude::*};

pub(super) fn plugin(app: &mut App) {
    use FrameSystems::*;
    app.init_state::<Screen>()
        .configure_sets(
            PreUpdate,
            (Input, Receive)
                .chain()
                .after(PickingSystems::Last)
                .after(InputFocusSystems::Dispatch),
        )
        .configure_sets(Update, (Follow, Advance, Derive, View, Mount).chain());
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) enum Screen {
    #[default]
    Menu,
    /// The campaign's chapters.
    Map,
    Gallery,
    /// The end of the campaign.
    Finale,
    Settings,
    /// Checking a learner's program.
    Check,
    Watch,
    /// One second of a run, step by step.
    Steps,
    Predict,
    Play,
    Edit,
    /// A run that is being recorded as a PNG or a GIF, by `render` or from the window.
    Picture,
}

impl Screen {
    /// Whether a scenario is open. The arrow keys then act on its board, and do not move between buttons.
    pub(super) fn has_board(self) -> bool {
        match self {
            Self::Watch | Self::Steps | Self::Predict | Self::Play | Self::Edit | Self::Picture => {
                true
            }
            Self::Menu
            | Self::Map
            | Self::Gallery
            | Self::Finale
            | Self::Settings
            | Self::Check => false,
        }
    }

    /// Whether it is part of the game's own world, with its plants and its sound, and is no tool.
    pub(super) fn has_ambience(self) -> bool {
        match self {
            Self::Menu | Self::Map | Self::Gallery | Self::Finale | Self::Settings | Self::Play => {
                true
            }
            Self::Watch
            | Self::Steps
            | Self::Predict
            | Self::Edit
            | Self::Picture
            | Self::Check => false,
        }
    }
}

/// The phases of a frame, in order. Runs tick in `FixedUpdate`, and boards are drawn in `PostUpdate`.
///
/// Whatever can change the screen happens in `PreUpdate`. Bevy changes states straight after
/// that, so `Update` never runs a screen that has been left.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum FrameSystems {
    /// `PreUpdate`: input that Bevy's widgets do not handle becomes events.
    Input,
    /// `PreUpdate`: changed files and the results of jobs are taken in.
    Receive,
    /// `Update`: each screen restarts or moves its runs to match the open scenario.
    Follow,
    /// `Update`: seeks and animations move on.
    Advance,
    /// `Update`: whatever depends on where the runs now are is worked out, such as a result or a route to show.
    Derive,
    /// `Update`: each screen describes its interface.
    View,
    /// `Update`: the descriptions become entities.
    Mount,
}
