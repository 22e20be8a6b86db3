//! What creatures do besides moving: they sway at rest, gulp at a meal and flinch at a bump.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::{
    DrawSystems,
    actors::{ActorOf, Creature, Pose},
    layout::vector,
};
use crate::{
    game::{
        assets::Art,
        runs::{ARRIVAL, IdleClock, MoveRefused, RunChange, RunChanged, RunPlayer, Scenery, Tween},
    },
    run::Run,
    sim::TickEvent,
};

/// In seconds.
const DURATION: f32 = 0.28;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(react_to_step)
        .add_observer(react_to_refusal)
        .add_systems(
            PostUpdate,
            (sway, show_reactions).chain().in_set(DrawSystems::React),
        );
}

/// On an entity of its own, which lasts as long as its tween.
#[derive(Component, Clone, Copy)]
#[require(Name::new("Reaction"))]
struct Reaction {
    creature: Creature,
    kind: Kind,
}

#[derive(Clone, Copy)]
enum Kind {
    Gulp,
    /// At something that lies this way.
    Flinch(Vec2),
}

fn reaction_to(event: TickEvent, run: &Run) -> Option<Reaction> {
    let (creature, kind) = match (event, run.snake()) {
        (TickEvent::AteFish { .. }, _) => (Creature::Shark, Kind::Gulp),
        (TickEvent::AteApple { .. }, _) => (Creature::Snake, Kind::Gulp),
        (TickEvent::Ended { ending }, Some(snake)) if !ending.is_win() => {
            (Creature::Snake, Kind::Flinch(vector(snake.heading())))
        }
        _ => return None,
    };
    Some(Reaction { creature, kind })
}

fn react_to_step(
    changed: On<RunChanged>,
    players: Query<&RunPlayer, With<Scenery>>,
    mut commands: Commands,
) {
    if let RunChange::Stepped(step) = &changed.change
        && let Some(run) = players.get(changed.entity).ok().and_then(RunPlayer::run)
    {
        let tween = Tween::new(DURATION).after(ARRIVAL * step.pacing.seconds());
        for reaction in step
            .events
            .iter()
            .filter_map(|&event| reaction_to(event, run))
        {
            commands.spawn((ActorOf(changed.entity), reaction, tween));
        }
    }
}

fn react_to_refusal(refused: On<MoveRefused>, players: Query<&RunPlayer>, mut commands: Commands) {
    if let Some(run) = players.get(refused.entity).ok().and_then(RunPlayer::run) {
        let reaction = Reaction {
            creature: run.snake().map_or(Creature::Shark, |_| Creature::Snake),
            kind: Kind::Flinch(vector(refused.direction)),
        };
        commands.spawn((ActorOf(refused.entity), reaction, Tween::new(DURATION)));
    }
}

fn sway(
    creatures: Query<(&ActorOf, &Creature, &mut Pose)>,
    scenic: Query<(), With<Scenery>>,
    idle: Res<IdleClock>,
) {
    for (_, creature, mut pose) in creatures
        .into_iter()
        .filter(|(owner, ..)| scenic.contains(owner.0))
    {
        let (wag, breath) = match creature {
            Creature::Shark if pose.art == Art::SlumpedShark => (0.03, 0.03),
            Creature::Shark => (0.08, 0.015),
            Creature::Snake => (0.04, 0.025),
        };
        pose.angle += wag * (2.6 * idle.seconds()).sin();
        pose.stretch.y *= 1.0 + breath * (3.4 * idle.seconds()).sin();
    }
}

fn show_reactions(
    reactions: Query<(Entity, &ActorOf, &Reaction, &Tween)>,
    mut creatures: Query<(&ActorOf, &Creature, &mut Pose)>,
    mut commands: Commands,
) {
    let mut shown = Vec::new();
    for (entity, owner, reaction, tween) in reactions {
        let whose = (owner.0, reaction.creature);
        let creature = creatures
            .iter_mut()
            .find(|(owner, creature, _)| (owner.0, **creature) == whose);
        if !tween.is_running() {
            commands.entity(entity).despawn();
        } else if let Some((.., mut pose)) =
            creature.filter(|_| tween.has_started() && !shown.contains(&whose))
        {
            // At speed many overlap, and together they would swell the creature without bound.
            shown.push(whose);
            reaction.kind.apply(&mut pose, tween.progress());
        }
    }
}

impl Kind {
    fn apply(self, pose: &mut Pose, progress: f32) {
        let swell = (PI * progress).sin();
        match self {
            Self::Gulp => {
                pose.stretch *= Vec2::new(1.0 + 0.08 * swell, 1.0 + 0.28 * swell);
                if pose.art == Art::Head {
                    pose.art = Art::GulpingHead;
                }
            }
            Self::Flinch(way) => {
                pose.at += way * 0.16 * (3.0 * PI * progress).sin() * (1.0 - progress);
                pose.stretch *= Vec2::new(1.0 - 0.16 * swell, 1.0 + 0.12 * swell);
            }
        }
    }
}
