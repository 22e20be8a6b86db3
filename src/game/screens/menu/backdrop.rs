//! The autopilot's game behind the title.

use bevy::prelude::*;

use crate::{
    game::{
        assets::{Palette, Theme, ThemeColour},
        board::{DrawSystems, Seabed, Viewport},
        platform::{Jobs, clock},
        runs::{IdleClock, Pacing, RunPlayer, Scenery, TickBudget, TickRate, visible_run},
        states::{FrameSystems, Screen},
        ui::{Dialogs, UiSize},
    },
    run::RunSetup,
    scenario::{Apples, Board, Direction, Extent, Piece, Pos, Scenario},
    solve::autopilot::Autopilot,
};

const PALETTE: Palette = Palette::SHALLOWS;
const MOVES_A_SECOND: f64 = 5.0;
/// In the interface's units.
const CELL: f32 = 56.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(FixedUpdate, tick)
        .add_systems(
            Update,
            (keep_a_game_on.run_if(in_state(Screen::Menu)), set_tick_rate)
                .in_set(FrameSystems::Follow),
        )
        .add_systems(
            PostUpdate,
            draw_seabed
                .in_set(DrawSystems::Draw)
                .run_if(in_state(Screen::Menu)),
        );
}

/// On the run's entity.
#[derive(Component, Default)]
#[require(TickRate, Viewport)]
struct TitlePilot {
    autopilot: Autopilot,
    has_stopped: bool,
}

/// The sides are even, so the autopilot cannot lose.
fn extent_for(window: Vec2) -> Extent {
    let cells = (window / CELL / 2.0)
        .as_u16vec2()
        .clamp([2; 2].into(), [20; 2].into())
        * 2;
    Extent {
        rows: cells.y,
        columns: cells.x,
    }
}

fn keep_a_game_on(
    old: Option<Single<(Entity, &TitlePilot, &RunPlayer)>>,
    ui_size: UiSize,
    jobs: Res<Jobs>,
    mut commands: Commands,
) {
    let extent = extent_for(ui_size.size());
    if let Some((entity, pilot, player)) = old.as_deref() {
        if !pilot.has_stopped && player.setup().scenario().board().extent() == extent {
            return;
        }
        commands.entity(*entity).despawn();
    }
    let pieces = vec![
        (Pos::new(extent.rows - 1, 1), Piece::Snake(Direction::Up)),
        (Pos::new(extent.rows - 2, 1), Piece::Apple),
        (Pos::new(2, extent.columns - 1), Piece::Apple),
    ];
    let scenario = Scenario::new(Board::new(extent, pieces))
        .with_rules(|rules| (rules.apples, rules.growth) = (Apples::Respawn, 5))
        .with_seed(clock::fresh_seed());
    let player = RunPlayer::new(RunSetup::piloted(&scenario, Vec::new()), 0, &jobs);
    let scenery = Scenery {
        palette: PALETTE,
        has_ground: false,
    };
    commands.spawn((
        visible_run(Screen::Menu, 0, player, default()),
        scenery,
        TitlePilot::default(),
    ));
}

fn set_tick_rate(
    mut rate: Single<&mut TickRate, With<TitlePilot>>,
    idle: Res<IdleClock>,
    dialogs: Res<Dialogs>,
) {
    rate.set_if_neq(TickRate(
        (idle.is_running() && !dialogs.is_open()).then_some(MOVES_A_SECOND),
    ));
}

fn tick(
    game: Single<(&mut TitlePilot, &mut RunPlayer, &TickRate)>,
    mut budget: ResMut<TickBudget>,
) {
    let (mut pilot, mut player, rate) = game.into_inner();
    if rate.0.is_some() && player.is_settled() && budget.allows_tick() {
        let pacing = Pacing::Timed {
            seconds: MOVES_A_SECOND.recip() as f32,
        };
        pilot.has_stopped = !player.step_with(&mut pilot.autopilot, pacing);
    }
}

/// A veil keeps the title readable when the snake swims behind it.
fn draw_seabed(mut seabed: Seabed, theme: Res<Theme>) {
    seabed.draw_behind_menu(PALETTE, 640.0);
    let (window, strength) = (
        seabed.window(),
        if theme.is_decorated() { 0.25 } else { 0.93 },
    );
    seabed
        .canvas()
        .fill_in_front(window, theme.get(ThemeColour::Page).with_alpha(strength));
}
