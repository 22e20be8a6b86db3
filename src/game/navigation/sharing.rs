//! Copying what is on screen as a share code, and opening one.

use bevy::prelude::*;

use super::{
    destination::{Destination, PlayMode, WatchMode},
    history::{GoTo, Navigation, ShowScenario},
    packs::OpenPack,
};
use crate::{
    game::{
        action::Action,
        assets::Art,
        input::{AddShortcuts, Shortcut},
        open_scenario::OpenScenario,
        platform::{self, CopyText},
        states::Screen,
        ui::{Element, Notice, OpenDialog, widgets::icon_button},
    },
    run::RunSetup,
    share::{self, Share, Shared, View},
    support::{
        Error,
        text::{Phrase, text},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(copy_share)
        .add_observer(share_pack)
        .add_shortcuts(
            &[
                Screen::Watch,
                Screen::Steps,
                Screen::Predict,
                Screen::Play,
                Screen::Edit,
            ],
            [Shortcut::new(text!("share"), ShareScreen).key('C').once()],
        );
}

/// The present screen answers this with [`CopyShare`].
#[derive(Event, Clone)]
pub(in crate::game) struct ShareScreen;

/// Copies the pack that is shown, with its mode.
#[derive(Event, Clone)]
pub(in crate::game) struct SharePack;

#[derive(Event)]
pub(in crate::game) struct CopyShare(pub(in crate::game) Share);

pub(in crate::game) fn share_button() -> Element {
    icon_button(Art::Share, text!("share"), ShareScreen)
}

fn copy_share(share: On<CopyShare>, mut commands: Commands) {
    commands.queue(copy_code(share.0.encode(), |copied| {
        told(copied, text!("shared"))
    }));
}

fn share_pack(_: On<SharePack>, navigation: Res<Navigation>, mut commands: Commands) {
    if let Some(open) = navigation.pack() {
        let code = share::encode_pack(&open.pack, open.mode);
        commands.queue(copy_code(code, |copied| told(copied, text!("pack-shared"))));
    }
}

fn copy_code(code: Result<String, Error>, then: fn(Result<(), Error>) -> Action) -> Action {
    match code {
        Ok(code) => CopyText {
            words: platform::link_to(code),
            then,
        }
        .into(),
        Err(error) => then(Err(error)),
    }
}

fn told(copied: Result<(), Error>, notice: Phrase) -> Action {
    match copied {
        Ok(()) => Notice(notice).into(),
        Err(error) => OpenDialog::error(text!("not-shared"), &error).into(),
    }
}

/// Shows what a code or a link holds, or why it cannot be opened.
pub(super) fn open_code(code: &str) -> Action {
    let Share { scenario, view } = match Shared::decode(code) {
        Ok(Shared::Moment(share)) => *share,
        Ok(Shared::Pack(pack, mode)) => {
            return GoTo(Destination::Pack(OpenPack::new(pack, mode))).into();
        }
        Err(error) => {
            return OpenDialog::error(text!("cannot-open"), &error).into();
        }
    };
    let destination = match view {
        View::Watch { second } => Destination::Watch(WatchMode::OwnRun {
            paused_at: Some(second),
        }),
        View::Play { moves } => Destination::Play(PlayMode::After(moves)),
        View::Replay { second, moves } => Destination::Watch(WatchMode::Replay {
            setup: RunSetup::piloted(&scenario, moves),
            paused_at: Some(second),
        }),
        View::Steps { second, step } => Destination::Steps {
            step,
            second,
            hides_later: false,
        },
        View::Predict => Destination::Predict,
        View::Edit => Destination::Edit,
        View::Comparison { second, wrong_run } => Destination::Watch(WatchMode::Comparison {
            wrong_run: wrong_run.into(),
            case: scenario.clone(),
            paused_at: Some(second),
        }),
    };
    ShowScenario {
        scenario: OpenScenario::of(scenario),
        destination,
    }
    .into()
}
