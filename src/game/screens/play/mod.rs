//! Playing a board by hand, on the same tick systems as every other run.

mod autopilot;
mod ending;
mod game;
mod goals;
mod hint;
mod legend;
mod pointing;
mod progress;
mod recording;
mod refusal;
mod results;
mod save_game;
mod sharing;
mod status;
mod steering;
mod view;

use bevy::prelude::*;
use game::GameInProgress;

use crate::{
    game::{
        assets::Palette,
        open_scenario::OpenScenario,
        platform::Jobs,
        runs::{ClickRoute, Ghost, Marks, RunPlayer, Scenery, visible_run},
        states::{FrameSystems, Screen},
        store::{Progress, Settings, Store},
        ui::{CloseMenus, Notice},
    },
    run::RunSetup,
    scenario::Game,
    support::text::text,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        steering::plugin,
        hint::plugin,
        legend::plugin,
        autopilot::plugin,
        pointing::plugin,
        progress::plugin,
        ending::plugin,
        results::plugin,
        recording::plugin,
        save_game::plugin,
        sharing::plugin,
        view::plugin,
    ))
    .add_systems(
        OnEnter(Screen::Play),
        (
            follow_scenario,
            recording::begin,
            sharing::take_shared_moves,
            spawn_screen,
        )
            .chain(),
    )
    .add_systems(
        Update,
        (
            follow_scenario,
            spawn_screen.run_if(is_new_game),
            follow_occasion,
        )
            .chain()
            .run_if(in_state(Screen::Play))
            .before(FrameSystems::Follow),
    );
}

/// Holds what ends with the screen. The game itself is on the open scenario's entity.
#[derive(Component)]
#[require(
    Name::new("Play"),
    steering::Steering,
    pointing::Pointing,
    hint::HintSearch,
    autopilot::AutopilotControl,
    ending::ResultReport
)]
struct PlayScreen;

/// Starts a game if the open board has none, or has become another board.
fn follow_scenario(
    open: Single<(Entity, &OpenScenario, Option<&mut GameInProgress>)>,
    seen: Query<(), With<hint::SolutionSeen>>,
    settings: Res<Store<Settings>>,
    progress: Res<Store<Progress>>,
    jobs: Res<Jobs>,
    mut commands: Commands,
) {
    let (entity, open, game) = open.into_inner();
    match game.filter(|game| game.scenario().plays_like(open.scenario())) {
        Some(mut game) => game.take_notes(open.scenario(), &jobs),
        None => {
            let mut game = GameInProgress::new(open, settings.arcade_speed, &jobs);
            if let Some(attempt) = progress.attempt(game.fingerprint()) {
                game.resume(attempt);
            }
            if seen.contains(entity) {
                game.count_hint();
            }
            if !game.moves().is_empty() {
                commands.trigger(Notice(text!("attempt-kept")));
            }
            commands
                .entity(entity)
                .insert(game)
                .remove::<hint::SolutionSeen>();
        }
    }
}

/// A level has its chapter's palette unless it names one, and forgives a bump. The campaign may finish loading only after the game has begun.
fn follow_occasion(
    game: Single<(&mut GameInProgress, Has<recording::Recording>)>,
    context: progress::BoardContext,
    sceneries: Query<&mut Scenery>,
) {
    let (mut game, is_recording) = game.into_inner();
    let (of_chapter, day) = (
        context.level(&game).map(|level| level.chapter().palette()),
        context.day(&game),
    );
    game.set_refuses_crashes((of_chapter.is_some() || day.is_some()) && !is_recording);
    for mut scenery in sceneries {
        scenery.palette = Palette::of(game.scenario())
            .or(of_chapter)
            .unwrap_or(Palette::usual_for(game.scenario().game()));
    }
}

/// Whether the screen shows some other board than the game's.
fn is_new_game(game: Single<&GameInProgress>, player: Single<&RunPlayer, Without<Ghost>>) -> bool {
    !game
        .setup()
        .scenario()
        .plays_like(player.setup().scenario())
}

fn spawn_screen(
    game: Single<&GameInProgress>,
    old: Query<Entity, Or<(With<PlayScreen>, With<RunPlayer>)>>,
    jobs: Res<Jobs>,
    mut commands: Commands,
) {
    old.iter()
        .for_each(|entity| commands.entity(entity).despawn());
    commands.trigger(CloseMenus);
    commands.spawn((PlayScreen, DespawnOnExit(Screen::Play)));
    let player = |setup| RunPlayer::new(setup, game.moves().len() as u64, &jobs);
    let marks = Marks {
        path: game.scenario().game().has_both(),
        ..default()
    };
    let scenery = Scenery {
        palette: Palette::usual_for(game.scenario().game()),
        has_ground: true,
    };
    let own = visible_run(Screen::Play, 0, player(game.setup().clone()), marks);
    commands.spawn((own, scenery, ClickRoute::default()));
    match game.scenario().game() {
        Game::Shark => {
            let rival = visible_run(
                Screen::Play,
                0,
                player(RunSetup::new(game.scenario())),
                default(),
            );
            commands.spawn((Ghost, rival, scenery));
        }
        Game::Snake | Game::Reef => {}
    }
}
