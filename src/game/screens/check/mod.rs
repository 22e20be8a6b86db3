//! Checking a program: a file that was dropped or opened, or pasted source.

mod report;
mod view;

use std::{sync::Arc, time::Duration};

use bevy::prelude::*;

use crate::{
    check::Stop,
    game::{
        input::{AddShortcuts, Shortcut},
        navigation::{CheckProgram, Destination, Navigation, Program, Quit, UpdateDestination},
        platform::{Awake, checker::RunningCheck, storage::FileVersion},
        states::{FrameSystems, Screen},
        ui::{Dialogs, lines_of},
    },
    support::text::text,
};

/// Between frames. Drawing all the time would take processor time from the program that is being timed.
const PROGRESS_INTERVAL: Duration = Duration::from_millis(250);
/// Between two looks at a file that has been checked.
const SAVE_INTERVAL: Duration = Duration::from_secs(1);
const ROWS_A_PAGE: isize = 6;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((view::plugin, report::plugin))
        .add_observer(apply_command)
        .add_observer(check_program)
        .add_observer(scroll_by_wheel.run_if(in_state(Screen::Check)))
        .add_systems(OnEnter(Screen::Check), spawn_screen)
        .add_systems(
            PreUpdate,
            (take_report, check_again_when_saved)
                .chain()
                .in_set(FrameSystems::Receive),
        )
        .add_shortcuts(
            &[Screen::Check],
            [
                Shortcut::new(text!("key-scroll"), CheckCommand::Scroll(-ROWS_A_PAGE))
                    .key(KeyCode::PageUp),
                Shortcut::new(text!("key-scroll"), CheckCommand::Scroll(ROWS_A_PAGE))
                    .key(KeyCode::PageDown),
            ],
        );
}

#[derive(Event, Clone, Copy)]
enum CheckCommand {
    Start,
    Cancel,
    Scroll(isize),
}

/// Leaving the screen cancels the check.
#[derive(Component)]
#[require(Name::new("Check"))]
struct Checking {
    program: Program,
    running: Option<RunningCheck>,
    /// The report's rows that have been scrolled out of sight.
    rows_above: usize,
}

impl Checking {
    fn of(program: Program) -> Self {
        Self {
            program,
            running: None,
            rows_above: 0,
        }
    }

    fn present_version(&self) -> Option<FileVersion> {
        FileVersion::of(self.program.submission.as_ref()?.path()?)
    }

    fn start(&mut self) {
        // The old check must end before the new one begins.
        self.running = None;
        self.program.version = self.present_version();
        self.running = self.program.submission.clone().map(RunningCheck::start);
    }
}

fn spawn_screen(navigation: Res<Navigation>, mut commands: Commands) {
    if let Destination::Check(program) = navigation.current().clone() {
        commands.spawn((Checking::of(program), DespawnOnExit(Screen::Check)));
    }
}

fn check_program(check: On<CheckProgram>, mut checking: Single<&mut Checking>) {
    checking.program = Program {
        submission: Some(check.0.clone()),
        ..default()
    };
    checking.start();
}

fn apply_command(command: On<CheckCommand>, mut checking: Single<&mut Checking>) {
    match *command {
        CheckCommand::Start if checking.running.is_some() => {}
        CheckCommand::Start => checking.start(),
        CheckCommand::Cancel => checking.running = None,
        CheckCommand::Scroll(rows) => {
            let count = checking
                .program
                .result
                .as_deref()
                .map_or(0, |result| report::rows(result).len());
            checking.rows_above = checking
                .rows_above
                .saturating_add_signed(rows)
                .min(count.saturating_sub(1));
        }
    }
}

fn scroll_by_wheel(scroll: On<Pointer<Scroll>>, dialogs: Res<Dialogs>, mut commands: Commands) {
    if scroll.entity == scroll.original_event_target() && !dialogs.is_open() {
        commands.trigger(CheckCommand::Scroll(-lines_of(&scroll).round() as isize));
    }
}

fn take_report(
    mut checking: Single<&mut Checking>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    let Some(running) = &mut checking.running else {
        return;
    };
    awake.wake_within(PROGRESS_INTERVAL);
    let result = match running.take_result() {
        None => return,
        Some(Ok(report)) => Ok(report),
        Some(Err(Stop::Refused(error))) => Err(error),
        // Only a signal interrupts a check that has not been dropped.
        Some(Err(Stop::Interrupted)) => return commands.trigger(Quit),
    };
    let program = Program {
        result: Some(Arc::new(result)),
        ..checking.program.clone()
    };
    commands.trigger(UpdateDestination(Destination::Check(program.clone())));
    **checking = Checking::of(program);
}

fn check_again_when_saved(mut checking: Single<&mut Checking>, mut awake: ResMut<Awake>) {
    let Some(checked) = checking.program.version else {
        return;
    };
    awake.wake_within(SAVE_INTERVAL);
    // For a moment, an editor that is saving may have no file there at all.
    if checking
        .present_version()
        .is_some_and(|version| version != checked)
    {
        checking.start();
    }
}
