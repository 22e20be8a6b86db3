//! Checking a source file that was dropped or opened.

mod view;

use std::time::Duration;

use bevy::prelude::*;

use crate::{
    check::{Report, Stop},
    game::{
        action::Action,
        assets::ActiveLanguage,
        input::{AddShortcuts, Shortcut},
        navigation::{
            Destination, Navigation, Program, Quit, ShowScenario, UpdateDestination, WatchMode,
        },
        open_scenario::OpenScenario,
        platform::{Awake, checker::RunningCheck},
        states::{FrameSystems, Screen},
        ui::{Dialogs, lines_of},
    },
    support::text::text,
};

/// Between frames. Drawing all the time would take processor time from the program that is being timed.
const PROGRESS_INTERVAL: Duration = Duration::from_millis(250);
const LINES_A_PAGE: isize = 8;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(view::plugin)
        .add_observer(apply_command)
        .add_observer(scroll_by_wheel.run_if(in_state(Screen::Check)))
        .add_systems(OnEnter(Screen::Check), spawn_screen)
        .add_systems(PreUpdate, take_report.in_set(FrameSystems::Receive))
        .add_shortcuts(
            &[Screen::Check],
            [
                Shortcut::new(text!("key-scroll"), CheckCommand::Scroll(-LINES_A_PAGE))
                    .key(KeyCode::PageUp),
                Shortcut::new(text!("key-scroll"), CheckCommand::Scroll(LINES_A_PAGE))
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
    /// The report's lines that have been scrolled out of sight.
    lines_above: usize,
}

fn spawn_screen(navigation: Res<Navigation>, mut commands: Commands) {
    if let Destination::Check(program) = navigation.current().clone() {
        commands.spawn((
            Checking {
                program,
                running: None,
                lines_above: 0,
            },
            DespawnOnExit(Screen::Check),
        ));
    }
}

fn apply_command(
    command: On<CheckCommand>,
    mut checking: Single<&mut Checking>,
    language: Res<ActiveLanguage>,
) {
    match *command {
        CheckCommand::Start if checking.running.is_some() => {}
        CheckCommand::Start => {
            checking.running = Some(RunningCheck::start(checking.program.path.clone()))
        }
        CheckCommand::Cancel => checking.running = None,
        CheckCommand::Scroll(lines) => {
            let last = view::report_lines(&checking.program, **language)
                .len()
                .saturating_sub(LINES_A_PAGE as usize);
            checking.lines_above = checking.lines_above.saturating_add_signed(lines).min(last);
        }
    }
}

fn scroll_by_wheel(scroll: On<Pointer<Scroll>>, dialogs: Res<Dialogs>, mut commands: Commands) {
    if scroll.entity == scroll.original_event_target() && !dialogs.is_open() {
        commands.trigger(CheckCommand::Scroll(
            -(2.0 * lines_of(&scroll)).round() as isize
        ));
    }
}

/// Opens the failing case, beside the mistaken run if a mistake was named.
fn show_failure(program: &Program) -> Option<Action> {
    let (case, forecast) = program.failure.clone()?;
    let destination = match forecast {
        Some(forecast) => Destination::comparison(*forecast, case.clone()),
        None => Destination::Watch(WatchMode::OwnRun { paused_at: Some(0) }),
    };
    Some(
        ShowScenario {
            scenario: OpenScenario::of(case),
            destination,
        }
        .into(),
    )
}

fn with_report(program: &Program, report: &Report) -> Program {
    let failure = report.failure().map(|failure| {
        (
            failure.case().scenario.clone(),
            failure.wrong_run().map(Box::new),
        )
    });
    Program {
        path: program.path.clone(),
        report: Some(report.describe(None)),
        failure,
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
    let program = match running.take_result() {
        None => return,
        Some(Ok(report)) => with_report(&checking.program, &report),
        Some(Err(Stop::Refused(error))) => Program {
            report: Some(error.prose()),
            failure: None,
            ..checking.program.clone()
        },
        // Only a signal interrupts a check that has not been dropped.
        Some(Err(Stop::Interrupted)) => return commands.trigger(Quit),
    };
    commands.trigger(UpdateDestination(Destination::Check(program.clone())));
    if let Some(show) =
        show_failure(&program).filter(|_| matches!(program.failure, Some((_, Some(_)))))
    {
        commands.queue(show);
    }
    **checking = Checking {
        program,
        running: None,
        lines_above: 0,
    };
}
