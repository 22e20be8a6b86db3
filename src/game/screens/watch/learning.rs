//! The ways from a run to its lesson: its steps, questions about it, its mistakes and pictures of it.

use bevy::prelude::*;

use super::{
    Watched,
    playback::{Playback, PlaybackCommand, ToggleWaves, now},
};
use crate::{
    game::{
        action::Action,
        input::{AddShortcuts, Shortcut},
        navigation::{
            BoardList, Destination, GoTo, PictureFormat, PictureRequest, UpdateDestination,
            WatchMode,
        },
        open_scenario::OpenScenario,
        pictures::SavePicture,
        runs::{RunPlayer, VisibleRuns},
        states::Screen,
        ui::{
            CloseDialog, Dialog, Element, Notice, OpenDialog, column, row,
            widgets::{body, small},
        },
    },
    run::RunSetup,
    support::text::{Phrase, text},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(list_lessons)
        .add_observer(leave_for)
        .add_shortcuts(
            &[Screen::Watch],
            [
                Shortcut::new(text!("key-steps"), LeaveFor::Steps)
                    .key('I')
                    .once(),
                Shortcut::new(text!("key-predict"), LeaveFor::Predict)
                    .key('Q')
                    .once(),
                Shortcut::new(text!("save-gif"), LeaveFor::Gif)
                    .key('G')
                    .once(),
            ],
        );
}

#[derive(Event, Clone, Copy)]
pub(super) struct ListLessons;

#[derive(Event, Clone, Copy)]
enum LeaveFor {
    Steps,
    Predict,
    Gif,
}

fn choice(key: &str, name: Phrase, about: Option<Phrase>, action: impl Into<Action>) -> Element {
    let words = column([body(name)])
        .children(about.map(small))
        .gap(0.0)
        .grow();
    row([words, small(key)])
        .padding(12.0, 7.0)
        .on_press(Action::from(CloseDialog).then(action))
        .with(|node| node.flex_shrink = 0.0)
}

fn list_lessons(
    _: On<ListLessons>,
    runs: VisibleRuns,
    playback: Single<&Playback>,
    mut commands: Commands,
) {
    let Some((first, run)) = runs.get(0).zip(runs.first_run()) else {
        return;
    };
    if playback.is_playing([first.player]) {
        commands.trigger(PlaybackCommand::Toggle);
    }
    let steps = if run.snake().is_some() {
        text!("learn-phases")
    } else {
        text!("learn-search")
    };
    let mistakes = GoTo(Destination::List(BoardList::Mistakes));
    let choices = [
        choice("I", text!("key-steps"), Some(steps), LeaveFor::Steps).default_if(true),
        choice(
            "Q",
            text!("key-predict"),
            Some(text!("learn-predict")),
            LeaveFor::Predict,
        ),
        choice(
            "",
            text!("mistakes"),
            Some(text!("learn-mistakes")),
            mistakes,
        ),
        choice("X", text!("save-picture"), None, SavePicture),
        choice("G", text!("save-gif"), None, LeaveFor::Gif),
    ];
    let has_waves = first.marks.path && run.shark().is_some();
    let waves = has_waves.then(|| choice("B", text!("key-waves"), None, ToggleWaves));
    let mut dialog = Dialog::new(text!("learn"))
        .part(column(choices).children(waves).gap(6.0).padding(4.0, 4.0))
        .key('I', LeaveFor::Steps)
        .key('Q', LeaveFor::Predict)
        .key('X', SavePicture)
        .key('G', LeaveFor::Gif);
    if has_waves {
        dialog = dialog.key('B', ToggleWaves);
    }
    commands.trigger(OpenDialog(dialog.dismiss(text!("close"))));
}

/// On coming back, the run is paused where it was left.
fn leave_for(
    lesson: On<LeaveFor>,
    open: Single<&OpenScenario>,
    watched: Single<&Watched>,
    runs: VisibleRuns,
    mut commands: Commands,
) {
    if matches!(
        (*lesson, &watched.0),
        (LeaveFor::Steps, WatchMode::Replay { .. })
    ) {
        return commands.trigger(Notice(text!("no-steps-in-replay")));
    }
    let players: Vec<&RunPlayer> = runs.iter().map(|shown| shown.player).collect();
    let second = now(players.iter().copied());
    let is_comparison = matches!(watched.0, WatchMode::Comparison { .. });
    let mode = watched.0.clone().paused_at(Some(second));
    commands.trigger(UpdateDestination(Destination::Watch(mode)));
    commands.trigger(GoTo(match *lesson {
        // The runs have parted by this second, so the cause lies in the one before.
        LeaveFor::Steps => Destination::Steps {
            second: second.saturating_sub(is_comparison.into()),
            step: 0,
            hides_later: false,
        },
        LeaveFor::Predict => Destination::Predict,
        LeaveFor::Gif => Destination::Picture(PictureRequest {
            setup: players.first().map_or_else(
                || RunSetup::to_watch(open.scenario()),
                |first| first.setup().clone(),
            ),
            format: PictureFormat::Gif,
            seconds: 0..=u64::MAX,
            is_question: false,
        }),
    }));
}
