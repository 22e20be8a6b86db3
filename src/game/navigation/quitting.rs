//! Ending the game, with no work lost unasked.

use bevy::{prelude::*, window::WindowCloseRequested};

use crate::{
    game::{
        open_scenario::{AfterSaving, CloseScenario, WritesFile},
        states::FrameSystems,
        ui::{Dialog, OpenDialog, widgets::body},
    },
    support::text::text,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(quit)
        .add_observer(exit)
        .add_systems(PreUpdate, quit_on_close.in_set(FrameSystems::Receive));
}

#[derive(Event, Clone)]
pub(in crate::game) struct Quit;

#[derive(Event, Clone)]
struct Exit;

fn quit_on_close(mut closes: MessageReader<WindowCloseRequested>, mut commands: Commands) {
    if closes.read().count() > 0 {
        commands.trigger(Quit);
    }
}

fn quit(_: On<Quit>, writes: Query<(), With<WritesFile>>, mut commands: Commands) {
    let exit = AfterSaving(Exit.into());
    if writes.is_empty() {
        commands.trigger(exit);
    } else {
        let dialog = Dialog::new(text!("writing-title")).part(body(text!("writing")));
        commands.trigger(OpenDialog(
            dialog
                .dismiss(text!("keep-waiting"))
                .choice(text!("quit-anyway"), exit),
        ));
    }
}

fn exit(_: On<Exit>, mut commands: Commands) {
    commands.trigger(CloseScenario);
    commands.write_message(AppExit::Success);
}
