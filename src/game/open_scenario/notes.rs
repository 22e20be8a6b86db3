//! Tells of what the open board sets to no effect.

use bevy::prelude::*;

use super::scenario::OpenScenario;
use crate::{
    game::{
        assets::{Palette, Theme},
        problems::ProblemChanged,
        states::FrameSystems,
    },
    support::text::Phrase,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, report.in_set(FrameSystems::Follow))
        .add_observer(
            |_: On<Remove, OpenScenario>, mut problems: MessageWriter<ProblemChanged>| {
                problems.write(problem(Vec::new()));
            },
        );
}

fn problem(notes: Vec<Phrase>) -> ProblemChanged {
    ProblemChanged {
        topic: "open scenario's settings".into(),
        problem: (!notes.is_empty()).then(|| Phrase::join(notes, "\n")),
    }
}

fn report(
    open: Single<Ref<OpenScenario>>,
    theme: Res<Theme>,
    mut problems: MessageWriter<ProblemChanged>,
) {
    if open.is_changed() || theme.is_changed() {
        let mut notes = open.scenario().idle_settings();
        notes.extend(Palette::of(open.scenario()).and_then(|palette| theme.lacks(palette)));
        problems.write(problem(notes));
    }
}
