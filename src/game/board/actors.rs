//! The things on a board that are entities of their own, because they move: creatures and effects.

use bevy::prelude::*;

use super::{
    DrawSystems,
    canvas::{Depth, Quad, Texture},
    viewport::Viewport,
};
use crate::game::{
    assets::Art,
    runs::{BoardIndex, RunChange, RunChanged, RunPlayer, Step, Tween},
};
use crate::run::Run;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, place_actors.in_set(DrawSystems::Draw));
}

/// However far out the view is, a creature is this many pixels across.
pub(super) const SMALLEST_CREATURE: f32 = 20.0;

/// The run that an actor belongs to, and goes with.
#[derive(Component)]
#[relationship(relationship_target = Actors)]
#[require(Pose)]
pub(super) struct ActorOf(pub(super) Entity);

#[derive(Component)]
#[relationship_target(relationship = ActorOf, linked_spawn)]
pub(super) struct Actors(Vec<Entity>);

/// How an actor looks in this frame, which its animation sets. Lengths are in cells.
#[derive(Component, Clone, Copy, PartialEq)]
#[require(Quad)]
pub(super) struct Pose {
    pub(super) art: Art,
    pub(super) at: Vec2,
    pub(super) size: f32,
    /// Factors on the size, along the way that it faces and across.
    pub(super) stretch: Vec2,
    /// Clockwise, in radians.
    pub(super) angle: f32,
    pub(super) colour: Srgba,
    pub(super) depth: Depth,
}

impl Default for Pose {
    fn default() -> Self {
        Self {
            art: Art::Disc,
            at: Vec2::ZERO,
            size: 0.0,
            stretch: Vec2::ONE,
            angle: 0.0,
            colour: Srgba::WHITE,
            depth: Depth::Effects,
        }
    }
}

#[derive(Component, Clone, Copy, PartialEq, Eq)]
pub(super) enum Creature {
    Shark,
    Snake,
}

/// A creature lengthens and narrows in the middle of a move.
pub(super) fn lunge(tween: Tween) -> Vec2 {
    let swell = 0.1 * (std::f32::consts::PI * tween.progress()).sin().max(0.0);
    Vec2::new(1.0 + swell, 1.0 - swell)
}

/// The animation component of one kind of creature. Its default is the creature at rest.
pub(super) trait CreatureMove: Component + Default {
    fn has_creature(run: &Run) -> bool;

    /// How the creature moves in `step`, which has led to `run`.
    fn of(step: &Step, run: &Run) -> Self;
}

/// Keeps an actor for each run that has the creature, and sets it moving with each step.
pub(super) fn follow_run<M: CreatureMove>(
    changed: On<RunChanged>,
    players: Query<&RunPlayer>,
    actors: Query<(Entity, &ActorOf), With<M>>,
    mut commands: Commands,
) {
    let actor = actors
        .iter()
        .find(|(_, owner)| owner.0 == changed.entity)
        .map(|(entity, _)| entity);
    let run = players
        .get(changed.entity)
        .ok()
        .and_then(RunPlayer::run)
        .filter(|run| M::has_creature(run));
    let movement = run.map(|run| match &changed.change {
        RunChange::Stepped(step) => (M::of(step, run), Tween::new(step.pacing.seconds())),
        RunChange::Jumped | RunChange::Replaced => default(),
    });
    match (actor, movement) {
        (Some(actor), Some(movement)) => _ = commands.entity(actor).insert(movement),
        (Some(actor), None) => commands.entity(actor).despawn(),
        (None, Some(movement)) => _ = commands.spawn((ActorOf(changed.entity), movement)),
        (None, None) => {}
    }
}

fn place_actors(
    actors: Query<(&ActorOf, &Pose, &mut Quad)>,
    runs: Query<&BoardIndex>,
    viewport: Single<&Viewport>,
) {
    for (owner, pose, mut quad) in actors {
        let layout = runs
            .get(owner.0)
            .ok()
            .and_then(|index| viewport.layout(**index));
        quad.set_if_neq(layout.map_or_else(default, |layout| {
            let rect =
                layout.rect_to_pixels(Rect::from_center_size(pose.at, pose.stretch * pose.size));
            let clip = layout
                .shown()
                .inflate((0.2 + pose.size / 2.0) * layout.cell);
            Quad::new(Texture::Art(pose.art), rect, pose.colour, pose.depth)
                .turned_within(pose.angle, clip)
        }));
    }
}
