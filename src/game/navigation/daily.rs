//! Making today's reef, and going to play it.

use bevy::prelude::*;

use super::{destination::Destination, history::ShowScenario};
use crate::game::{
    action::Action,
    campaign::{DailyReefMade, daily_reef},
    open_scenario::OpenScenario,
    platform::{Jobs, clock::Day},
    states::Screen,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(start_making);
}

#[derive(Event, Clone)]
pub(in crate::game) struct PlayDailyReef(pub(in crate::game) Day);

/// On the job, for as long as the player waits for it.
#[derive(Component)]
pub(in crate::game) struct MakingDailyReef;

fn start_making(
    play: On<PlayDailyReef>,
    making: Query<(), With<MakingDailyReef>>,
    screen: Res<State<Screen>>,
    jobs: Res<Jobs>,
    mut commands: Commands,
) {
    let day = play.0;
    if making.is_empty() {
        let job = jobs.start_action(async move {
            let reef = daily_reef(day).await;
            let show = ShowScenario {
                scenario: OpenScenario::of(reef.clone()),
                destination: Destination::PLAY,
            };
            Action::from(DailyReefMade(day, reef)).then(show)
        });
        commands.spawn((MakingDailyReef, job, DespawnOnExit(**screen)));
    }
}
