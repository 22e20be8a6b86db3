//! Stepping through the shark's search, or through one second of the snake.

mod cursor;
mod page;
mod search_page;
mod snake_page;
mod view;

use bevy::prelude::*;
use cursor::{Move, StepCursor};

use crate::{
    game::{
        input::{AddShortcuts, PadButton, Shortcut},
        navigation::{
            CopyShare, Destination, GoTo, Navigation, ShareScreen, UpdateDestination, WatchMode,
        },
        open_scenario::OpenScenario,
        platform::Jobs,
        runs::{Annotations, RunPlayer, visible_run},
        states::{FrameSystems, Screen},
        ui::Notice,
    },
    scenario::Direction,
    share::{Share, View},
    support::text::text,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(view::plugin)
        .add_observer(make_move)
        .add_observer(share_second)
        .add_observer(watch_on)
        .add_systems(OnEnter(Screen::Steps), spawn_screen)
        .add_systems(Update, follow_run.in_set(FrameSystems::Follow))
        .add_shortcuts(
            &[Screen::Steps],
            [
                Shortcut::new(text!("key-one-step"), Move::StepBack).towards(Direction::Left),
                Shortcut::new(text!("key-one-step"), Move::StepOn)
                    .towards(Direction::Right)
                    .key(KeyCode::Space)
                    .key(KeyCode::Enter)
                    .pad(PadButton::South),
                Shortcut::new(text!("key-ring"), Move::RingBack)
                    .towards(Direction::Up)
                    .key('['),
                Shortcut::new(text!("key-ring"), Move::RingOn)
                    .towards(Direction::Down)
                    .key(']'),
                Shortcut::new(text!("key-part"), Move::PartBack)
                    .key(KeyCode::PageUp)
                    .pad(PadButton::LeftShoulder),
                Shortcut::new(text!("key-part"), Move::PartOn)
                    .key(KeyCode::PageDown)
                    .pad(PadButton::RightShoulder),
                Shortcut::new(text!("key-first-last"), Move::First).key(KeyCode::Home),
                Shortcut::new(text!("key-first-last"), Move::Last).key(KeyCode::End),
                Shortcut::new(text!("watch"), WatchOn).key('V').once(),
            ],
        );
}

fn spawn_screen(
    open: Single<&OpenScenario>,
    navigation: Res<Navigation>,
    jobs: Res<Jobs>,
    mut commands: Commands,
) {
    if let &Destination::Steps { second, step, .. } = navigation.current() {
        let cursor = StepCursor::new(open.scenario(), second, step);
        let player = RunPlayer::new(cursor.setup(), second, &jobs);
        commands.spawn((
            visible_run(Screen::Steps, 0, player, default()),
            cursor,
            Annotations::default(),
        ));
    }
}

/// A reloaded file takes over at the same second.
fn follow_run(open: Single<&OpenScenario>, shown: Single<(&mut StepCursor, &mut RunPlayer)>) {
    let (mut cursor, mut player) = shown.into_inner();
    if !cursor.is_of(open.scenario()) {
        *cursor = StepCursor::new(open.scenario(), cursor.second(), 0);
        player.load(cursor.setup(), cursor.second());
    }
    cursor.prepare(&mut player);
}

fn make_move(
    asked: On<Move>,
    shown: Single<(&mut StepCursor, &mut RunPlayer)>,
    navigation: Res<Navigation>,
    mut commands: Commands,
) {
    let (mut cursor, mut player) = shown.into_inner();
    let last_second = match *navigation.current() {
        Destination::Steps {
            second,
            hides_later: true,
            ..
        } => second,
        _ => u64::MAX,
    };
    if let Err(reason) = cursor.make(*asked, last_second, &mut player) {
        commands.trigger(Notice(reason));
    }
}

/// Goes to the timeline, at this second.
#[derive(Event, Clone)]
struct WatchOn;

fn watch_on(
    _: On<WatchOn>,
    cursor: Single<&StepCursor>,
    navigation: Res<Navigation>,
    mut commands: Commands,
) {
    if matches!(
        navigation.current(),
        Destination::Steps {
            hides_later: true,
            ..
        }
    ) {
        return commands.trigger(Notice(text!("answer-first")));
    }
    let (second, step) = (cursor.second(), cursor.step());
    commands.trigger(UpdateDestination(Destination::Steps {
        second,
        step,
        hides_later: false,
    }));
    commands.trigger(GoTo(Destination::Watch(WatchMode::OwnRun {
        paused_at: Some(second),
    })));
}

fn share_second(
    _: On<ShareScreen>,
    open: Single<&OpenScenario>,
    cursor: Single<&StepCursor>,
    mut commands: Commands,
) {
    commands.trigger(CopyShare(Share {
        scenario: open.scenario().clone(),
        view: View::Steps {
            second: cursor.second(),
            step: cursor.step(),
        },
    }));
}
