//! The rule `time_limit`.

use bevy::prelude::*;

use super::{endless, reef};
use crate::{
    scenario::Ending,
    sim::{ActiveRules, Status, Tick, TickSystems, pilot, shark},
};

pub(in crate::sim) fn plugin(app: &mut App) {
    // Any other ending in the last second comes first.
    app.add_systems(
        Tick,
        end_run
            .run_if(is_time_up)
            .in_set(TickSystems::Finish)
            .after(shark::end_without_prey)
            .after(pilot::judge_snake)
            .after(reef::judge_reef)
            .after(endless::end_if_endless),
    );
}

fn is_time_up(rules: Res<ActiveRules>, status: Res<Status>) -> bool {
    rules
        .time_limit
        .is_some_and(|limit| status.second() >= limit.into())
}

fn end_run(mut status: ResMut<Status>) {
    status.end(Ending::OutOfTime);
}
