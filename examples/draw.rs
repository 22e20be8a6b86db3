//! Runs the simulation in a Bevy app of your own, and draws its entities as squares. R starts it again.
//!
//! `cargo run --example draw`

use bevy::{color::palettes::css, prelude::*};
use finfang::{
    scenario::{Game, Pos, Scenario},
    sim::{Cell, Fish, LoadScenario, Shark, SimulationPlugin},
};

const SIDE: u16 = 12;
/// In pixels.
const CELL: f32 = 48.0;

fn main() {
    App::new()
        .add_plugins(DefaultPlugins)
        .add_plugins(SimulationPlugin::new(&Scenario::random(
            Game::Shark,
            1,
            SIDE,
        )))
        .insert_resource(Time::<Fixed>::from_hz(8.0))
        .add_systems(Startup, |mut commands: Commands| {
            _ = commands.spawn(Camera2d)
        })
        .add_systems(Update, (draw_cells, draw_fish, draw_shark, restart))
        .run();
}

/// `size` is in cells. Smaller squares lie in front of larger ones.
fn square(at: Pos, size: f32, colour: Srgba) -> impl Bundle {
    let from_middle = |number: u16| (f32::from(number) - f32::from(SIDE + 1) / 2.0) * CELL;
    (
        Sprite::from_color(colour, Vec2::splat(size * CELL)),
        Transform::from_xyz(from_middle(at.column()), -from_middle(at.row()), -size),
    )
}

fn draw_cells(cells: Query<(Entity, &Cell), Changed<Cell>>, mut commands: Commands) {
    for (entity, cell) in cells {
        commands
            .entity(entity)
            .insert(square(cell.at(), 0.95, css::MIDNIGHT_BLUE));
    }
}

/// A fish that is eaten is despawned, and its sprite goes with it.
fn draw_fish(fish: Query<(Entity, &Fish), Changed<Fish>>, mut commands: Commands) {
    for (entity, fish) in fish {
        let size = 0.1 + 0.1 * fish.size() as f32;
        commands
            .entity(entity)
            .insert(square(fish.at(), size, css::ORANGE));
    }
}

fn draw_shark(shark: Single<(Entity, &Shark), Changed<Shark>>, mut commands: Commands) {
    let (entity, shark) = *shark;
    commands
        .entity(entity)
        .insert(square(shark.at(), 0.85, css::WHITE));
}

fn restart(keys: Res<ButtonInput<KeyCode>>, mut load: MessageWriter<LoadScenario>) {
    if keys.just_pressed(KeyCode::KeyR) {
        load.write(LoadScenario::restart());
    }
}
