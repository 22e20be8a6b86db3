//! Offers the edits that a kill or a crash left unsaved.

use bevy::prelude::*;

use super::{destination::Destination, history::ShowScenario};
use crate::{
    game::{
        action::Action,
        input::HoldsInput,
        open_scenario::{AdoptCopy, Recovered, find_recovered},
        platform::{Jobs, UserFolder},
        ui::{Dialog, OpenDialog, widgets::body},
    },
    support::text::text,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(offer)
        .add_observer(|discard: On<DiscardCopy>| discard.0.file.delete())
        .add_systems(Startup, look_for_copies);
}

/// Asks about each in turn, until one is restored.
#[derive(Event, Clone)]
struct OfferCopies(Vec<Recovered>);

#[derive(Event, Clone)]
struct DiscardCopy(Recovered);

fn look_for_copies(folder: Res<UserFolder>, jobs: Res<Jobs>, mut commands: Commands) {
    let folder = folder.clone();
    commands.spawn((
        HoldsInput::default(),
        jobs.start_action(async move { OfferCopies(find_recovered(&folder)) }),
    ));
}

fn offer(offer: On<OfferCopies>, mut commands: Commands) {
    let Some((first, others)) = offer.0.split_first() else {
        return;
    };
    let restore = ShowScenario {
        scenario: first.scenario.clone(),
        destination: Destination::Edit,
    };
    let next = OfferCopies(others.to_vec());
    let dialog = Dialog::new(text!("recovery-title"))
        .part(body(text!("recovery", title = first.scenario.title())))
        .choice(
            text!("restore"),
            Action::from(restore).then(AdoptCopy(first.clone())),
        )
        .choice(
            text!("discard"),
            Action::from(DiscardCopy(first.clone())).then(next.clone()),
        )
        .choice(text!("later"), next);
    commands.trigger(OpenDialog(dialog));
}
