//! The player's keys and clicks as moves.

use bevy::{prelude::*, window::WindowFocused};

use super::{GameInProgress, ending::Pause, hint::AskHint, save_game::WatchReplay};
use crate::{
    game::{
        FrameSystems, Screen,
        board::Viewport,
        input::{AddShortcuts, Chord, PadButton, Shortcut},
        navigation::GoTo,
        platform::Awake,
        runs::{HAND_GLIDE, VisibleRuns},
        store::{Control, Pace},
        ui::{CloseMenus, Dialogs, Gesture, Notice},
    },
    scenario::{Direction, Game, Named},
    sim::search::Search,
    text::text,
};

/// Moves a second on the way to a clicked cell.
const SWIM_RATE: f64 = 9.0;

pub(super) fn plugin(app: &mut App) {
    let steer = |control, direction| {
        Shortcut::new(text!("key-move"), Steer(direction))
            .towards(direction)
            .bound(control)
    };
    app.add_observer(steer_by_key)
        .add_observer(swim_to_click)
        .add_observer(rewind)
        .add_systems(FixedUpdate, tick.run_if(in_state(Screen::Play)))
        .add_systems(
            Update,
            (keep_pace, pause_unfocused)
                .in_set(FrameSystems::Follow)
                .run_if(in_state(Screen::Play)),
        )
        .add_shortcuts(
            &[Screen::Play],
            [
                steer(Control::Up, Direction::Up),
                steer(Control::Left, Direction::Left),
                steer(Control::Down, Direction::Down),
                steer(Control::Right, Direction::Right),
                Shortcut::new(text!("undo"), Rewind::Undo)
                    .key(Chord::ctrl('Z'))
                    .pad(PadButton::West)
                    .key(KeyCode::Backspace)
                    .bound(Control::Undo),
                Shortcut::new(text!("restart"), Rewind::Restart)
                    .key(KeyCode::PageUp)
                    .pad(PadButton::LeftShoulder)
                    .bound(Control::Restart),
                Shortcut::new(text!("hint"), AskHint)
                    .pad(PadButton::North)
                    .bound(Control::Hint),
                Shortcut::new(text!("pause"), Pause)
                    .escape()
                    .key(KeyCode::Space)
                    .key('P'),
                Shortcut::new(text!("watch-replay"), WatchReplay).key('V'),
                Shortcut::new(text!("key-edit"), GoTo(Screen::Edit)).key('E'),
            ],
        );
}

#[derive(Event, Clone, Copy)]
struct Steer(Direction);

#[derive(Event, Clone, Copy)]
pub(super) enum Rewind {
    Undo,
    Restart,
}

fn rate(session: &GameInProgress) -> f64 {
    match session.pace() {
        Some(Pace::Slow) => 4.0,
        Some(Pace::Normal) => 7.0,
        Some(Pace::Fast) => 11.0,
        None => SWIM_RATE,
    }
}

fn steer_by_key(
    steer: On<Steer>,
    mut session: ResMut<GameInProgress>,
    mut stage: ResMut<VisibleRuns>,
    mut commands: Commands,
) {
    let direction = steer.0;
    let Some(run) = stage.run().filter(|_| stage.reels[0].is_settled()) else {
        return session.queue.push_back(direction);
    };
    let (heading, is_first) = (run.snake().map(|snake| snake.heading()), run.second() == 0);
    if let Some(heading) = heading.filter(|_| session.pace().is_some()) {
        // Each turn is judged against the one queued before it, so quick presses never reverse the snake.
        let last = session.queue.back().copied().unwrap_or(heading);
        session.is_running = !run.status().is_over();
        if session.is_running && last.side_towards(direction).is_some() {
            session.queue.push_back(direction);
        }
        return;
    }
    session.queue.clear();
    if !session.play(&mut stage, direction, HAND_GLIDE)
        && let Some(heading) = heading.filter(|_| is_first)
    {
        commands.trigger(Notice(text!("first-move", heading = heading)));
    }
}

fn swim_to_click(
    gesture: On<Gesture>,
    screen: Res<State<Screen>>,
    viewport: Res<Viewport>,
    stage: Res<VisibleRuns>,
    mut session: If<ResMut<GameInProgress>>,
    mut commands: Commands,
) {
    let Gesture::Press {
        button: PointerButton::Primary,
        at,
        ..
    } = *gesture
    else {
        return;
    };
    let Some(((_, cell), run)) = viewport
        .cell_at(at)
        .zip(stage.run())
        .filter(|_| *screen == Screen::Play)
    else {
        return;
    };
    if run.scenario().game() == Game::Shark
        && let Some((shark, diet)) = run.shark().zip(run.diet())
    {
        let mut steps = Vec::new();
        Search::default().route(run.grid(), diet, shark.at(), &mut steps, |wave| {
            wave.contains(cell).then_some(cell)
        });
        session.queue = steps.into();
    } else if let Some(head) = run.body().next() {
        // The snake takes one step towards the click.
        let nearer =
            |direction: &Direction| head.step(*direction).manhattan(cell) < head.manhattan(cell);
        if let Some(way) = Direction::ALL
            .iter()
            .copied()
            .filter(nearer)
            .find(|&direction| run.allows(direction))
        {
            commands.trigger(Steer(way));
        }
    }
}

fn rewind(
    rewind: On<Rewind>,
    mut session: ResMut<GameInProgress>,
    mut stage: ResMut<VisibleRuns>,
    mut commands: Commands,
) {
    match *rewind {
        // A score would mean nothing with undo.
        Rewind::Undo if session.pace().is_some() => return,
        Rewind::Undo => session.undo(&mut stage),
        Rewind::Restart => session.restart(&mut stage),
    }
    commands.trigger(CloseMenus);
}

fn tick(
    mut session: ResMut<GameInProgress>,
    mut stage: ResMut<VisibleRuns>,
    dialogs: Res<Dialogs>,
) {
    let Some(run) = stage
        .run()
        .filter(|_| stage.reels[0].is_settled() && !dialogs.is_open())
    else {
        return;
    };
    let next = match run.snake().filter(|_| session.pace().is_some()) {
        Some(_) if !session.is_running => None,
        Some(snake) if run.second() == 0 => Some(snake.heading()),
        Some(snake) => session.queue.pop_front().or(Some(snake.heading())),
        None => session.queue.pop_front(),
    };
    let glide = rate(&session).recip() as f32;
    if next.is_some_and(|direction| !session.play(&mut stage, direction, glide)) {
        session.queue.clear();
        session.is_running = false;
    }
}

fn keep_pace(
    mut session: ResMut<GameInProgress>,
    dialogs: Res<Dialogs>,
    mut fixed: ResMut<Time<Fixed>>,
    mut awake: ResMut<Awake>,
) {
    session.collect_goals();
    fixed.set_timestep_hz(rate(&session));
    // After any dialog the snake waits for a key again.
    if dialogs.is_open() {
        session.is_running = false;
        session.queue.clear();
    }
    awake.keep_if(session.is_running || !session.queue.is_empty() || session.goals().is_none());
}

fn pause_unfocused(
    mut changes: MessageReader<WindowFocused>,
    session: Res<GameInProgress>,
    mut commands: Commands,
) {
    if changes.read().filter(|change| !change.focused).count() > 0 && session.is_running {
        commands.trigger(Pause);
    }
}
