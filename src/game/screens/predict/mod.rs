//! Asking what happens next, with the answer out of sight.

mod round;
mod view;

use bevy::prelude::*;
use round::{Round, RoundState};

use crate::{
    game::{
        board::Viewport,
        input::{AddShortcuts, PadButton, Shortcut},
        navigation::{CopyShare, Destination, GoTo, NextInPack, ShareScreen},
        open_scenario::OpenScenario,
        platform::Jobs,
        runs::{Annotations, Marks, Pacing, RunPlayer, TickRate, visible_run},
        states::{FrameSystems, Screen},
        ui::{Gesture, Notice},
    },
    scenario::Direction,
    share::{Share, View},
    solve::lesson::Guess,
    support::text::text,
};

/// While the run plays on to the next question or to its end.
const TICKS_A_SECOND: f64 = 8.0;

pub(super) fn plugin(app: &mut App) {
    let cursor = |&way: &Direction| {
        Shortcut::new(text!("key-cursor"), Respond::MoveCursor(way)).towards(way)
    };
    app.add_plugins(view::plugin)
        .add_observer(respond)
        .add_observer(guess_by_tap.run_if(in_state(Screen::Predict)))
        .add_observer(share_question.run_if(in_state(Screen::Predict)))
        .add_systems(
            OnEnter(Screen::Predict),
            (follow_scenario, spawn_screen).chain(),
        )
        .add_systems(FixedUpdate, tick.run_if(in_state(Screen::Predict)))
        .add_systems(
            Update,
            (follow_scenario, follow_round, mark_board)
                .chain()
                .in_set(FrameSystems::Follow)
                .run_if(in_state(Screen::Predict)),
        )
        .add_shortcuts(&[Screen::Predict], Direction::ALL.iter().map(cursor))
        .add_shortcuts(
            &[Screen::Predict],
            [
                Shortcut::new(text!("key-guess"), Respond::Confirm)
                    .key(KeyCode::Enter)
                    .key(KeyCode::Space)
                    .pad(PadButton::South)
                    .once(),
                Shortcut::new(text!("key-guess-none"), Respond::Guess(Guess::NoCell))
                    .key('0')
                    .pad(PadButton::West)
                    .once(),
                Shortcut::new(text!("key-steps"), Respond::ShowSteps)
                    .key('I')
                    .pad(PadButton::North)
                    .once(),
                Shortcut::new(text!("restart"), Respond::Restart)
                    .key('R')
                    .once(),
            ],
        );
}

#[derive(Event, Clone, Copy)]
enum Respond {
    MoveCursor(Direction),
    Guess(Guess),
    /// Guesses the cursor's cell, or goes on from an answer.
    Confirm,
    ShowSteps,
    ListMoreTurns,
    Restart,
}

/// The round is on the open scenario's entity, so it waits while the learner looks at the steps.
fn follow_scenario(open: Single<(Entity, &OpenScenario, Option<&Round>)>, mut commands: Commands) {
    let (entity, open, round) = *open;
    if round.is_none_or(|round| !round.is_of(open.scenario())) {
        commands.entity(entity).insert(Round::new(open.scenario()));
    }
}

fn spawn_screen(round: Single<&Round>, jobs: Res<Jobs>, mut commands: Commands) {
    let player = RunPlayer::new(round.setup(), round.second(), &jobs);
    commands.spawn((
        visible_run(Screen::Predict, 0, player, default()),
        Annotations::default(),
        TickRate::default(),
    ));
}

fn tick(round: Single<&Round>, mut player: Single<&mut RunPlayer>) {
    if player.wanted() < round.second() {
        player.step(Pacing::Timed {
            seconds: TICKS_A_SECOND.recip() as f32,
        });
    }
}

fn follow_round(
    mut round: Single<&mut Round>,
    shown: Single<(&mut RunPlayer, &mut TickRate)>,
    mut commands: Commands,
) {
    let (mut player, mut rate) = shown.into_inner();
    round.follow(&mut player);
    if let Some(answers) = round.take_new_answers() {
        commands.trigger(answers);
    }
    rate.set_if_neq(TickRate(
        (player.wanted() < round.second()).then_some(TICKS_A_SECOND),
    ));
}

fn mark_board(round: Single<&Round>, shown: Single<(&mut Marks, &mut Annotations)>) {
    let (mut marks, mut annotations) = shown.into_inner();
    let is_answered = matches!(round.stage(), RoundState::Answered(..));
    marks.set_if_neq(Marks {
        waves: is_answered,
        path: is_answered,
        cursor: round.cursor(),
        hint: None,
    });
    annotations.set_if_neq(Annotations(view::guess_mark(&round).into_iter().collect()));
}

fn guess_by_tap(gesture: On<Gesture>, viewport: Single<&Viewport>, mut commands: Commands) {
    if let Gesture::Tap { at } = *gesture
        && let Some((_, cell)) = viewport.cell_at(at)
    {
        commands.trigger(Respond::Guess(Guess::Cell(cell)));
    }
}

fn respond(
    response: On<Respond>,
    mut round: Single<&mut Round>,
    mut player: Single<&mut RunPlayer>,
    mut commands: Commands,
) {
    match (*response, round.stage().clone()) {
        (Respond::Restart, _) => **round = Round::new(round.scenario()),
        (Respond::ListMoreTurns, _) => round.list_more_turns(),
        (Respond::MoveCursor(way), RoundState::Asking) => round.move_cursor(way, &player),
        (Respond::Confirm, RoundState::Asking) => match round.cursor() {
            Some(at) => commands.trigger(Respond::Guess(Guess::Cell(at))),
            None => commands.trigger(Notice(text!("pick-a-cell"))),
        },
        (Respond::Guess(guess), RoundState::Asking) => {
            if let Err(reason) = round.guess(guess, &mut player) {
                commands.trigger(Notice(reason));
            }
        }
        (Respond::Confirm, _) if round.result().is_some() => commands.trigger(NextInPack),
        (Respond::Confirm, RoundState::Answered(..)) => round.go_on(&player),
        (Respond::ShowSteps, RoundState::Answered(..)) => {
            commands.trigger(GoTo(Destination::Steps {
                second: round.second(),
                step: 0,
                hides_later: round.result().is_none(),
            }))
        }
        (Respond::ShowSteps, _) => commands.trigger(Notice(text!("answer-first"))),
        (Respond::Confirm, RoundState::Moving | RoundState::Ending(..)) => {
            player.seek(round.second())
        }
        _ => {}
    }
}

fn share_question(_: On<ShareScreen>, open: Single<&OpenScenario>, mut commands: Commands) {
    commands.trigger(CopyShare(Share {
        scenario: open.scenario().clone(),
        view: View::Predict,
    }));
}
