//! Opening a mistaken run beside the right one.

use bevy::prelude::*;

use super::{
    destination::{Destination, WatchMode},
    history::{GoTo, ShowScenario},
};
use crate::{
    game::{
        action::Action, input::HoldsInput, open_scenario::OpenScenario, platform::Jobs,
        states::Screen,
    },
    scenario::Scenario,
    solve::{mistakes::Mistake, wrong_run::WrongRun},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(show_mistake);
}

/// Shows the usual form of a mistake on a case, which is opened unless it is the open board.
#[derive(Event, Clone)]
pub(in crate::game) struct ShowMistake {
    pub(in crate::game) mistake: Mistake,
    pub(in crate::game) case: Scenario,
}

impl Destination {
    /// Paused at the second in which the runs part.
    pub(in crate::game) fn comparison(wrong_run: WrongRun, case: Scenario) -> Self {
        Self::Watch(WatchMode::Comparison {
            wrong_run: wrong_run.into(),
            case,
            paused_at: None,
        })
    }
}

fn show_mistake(
    show: On<ShowMistake>,
    screen: Res<State<Screen>>,
    jobs: Res<Jobs>,
    mut commands: Commands,
) {
    let (ShowMistake { mistake, case }, has_board) = (show.clone(), screen.has_board());
    let work = async move {
        let destination =
            Destination::comparison(WrongRun::Mistaken(mistake.forecast(0, &case)), case.clone());
        if has_board {
            Action::from(GoTo(destination))
        } else {
            ShowScenario {
                scenario: OpenScenario::of(case),
                destination,
            }
            .into()
        }
    };
    commands.spawn((
        jobs.start_action(work),
        HoldsInput::default(),
        DespawnOnExit(**screen),
    ));
}
