//! What a command opens the window on.

use bevy::prelude::*;

use crate::{
    game::{
        action::Action,
        navigation::{Destination, GoTo, OpenPack, ShowScenario, WatchMode},
        open_scenario::OpenScenario,
    },
    solve::wrong_run::WrongRun,
};

pub(crate) enum Start {
    Menu,
    Watch(OpenScenario, Option<u64>),
    Predict(OpenScenario),
    Play(OpenScenario),
    Pack(OpenPack),
    Edit(OpenScenario),
    Compare(OpenScenario, Box<WrongRun>),
}

pub(in crate::game) fn begin(app: &mut App, start: Start) {
    let (scenario, destination) = match start {
        Start::Menu => return,
        Start::Pack(pack) => {
            return Action::from(GoTo(Destination::Pack(pack))).perform(app.world_mut());
        }
        Start::Predict(scenario) => (scenario, Destination::Predict),
        Start::Watch(scenario, paused_at) => (
            scenario,
            Destination::Watch(WatchMode::OwnRun { paused_at }),
        ),
        Start::Play(scenario) => (scenario, Destination::PLAY),
        Start::Edit(scenario) => (scenario, Destination::Edit),
        Start::Compare(open, wrong_run) => {
            let wrong_run = *wrong_run;
            let destination = Destination::comparison(wrong_run, open.scenario().clone());
            (open, destination)
        }
    };
    Action::from(ShowScenario {
        scenario,
        destination,
    })
    .perform(app.world_mut());
}
