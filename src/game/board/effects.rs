//! The bubbles, sparks and rings of eating, growing and ending.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::{
    DrawSystems,
    actors::{ActorOf, Pose},
    layout::centre,
};
use crate::{
    game::{
        assets::{Art, Theme, ThemeColour},
        runs::{ARRIVAL, Ghost, RunChange, RunChanged, RunPlayer, Tween},
    },
    run::Run,
    sim::TickEvent,
};

/// In seconds.
const LIFETIME: f32 = 0.45;
/// At high speeds, more would only hide the board.
const MOST_PARTICLES: usize = 160;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(spawn_effects)
        .add_systems(PostUpdate, pose_particles.in_set(DrawSystems::Animate));
}

/// One piece of an effect. It moves and grows quickly at first, fades, and is then despawned.
#[derive(Component, Clone, Copy)]
#[require(Name::new("Particle"))]
pub(super) struct Particle {
    art: Art,
    colour: ThemeColour,
    opacity: f32,
    /// In cells, each from the start to the end.
    place: [Vec2; 2],
    size: Sizing,
}

#[derive(Clone, Copy)]
enum Sizing {
    Shrinks { from: f32 },
    Grows { from: f32, to: f32 },
}

impl Particle {
    fn pose(self, progress: f32, theme: &Theme) -> Pose {
        let (reach, fade) = (
            EaseFunction::CubicOut.sample_clamped(progress),
            1.0 - progress * progress,
        );
        let size = match self.size {
            Sizing::Shrinks { from } => from * fade,
            Sizing::Grows { from, to } => from.lerp(to, reach),
        };
        let colour = theme.get(self.colour).with_alpha(self.opacity * fade);
        Pose {
            art: self.art,
            at: self.place[0].lerp(self.place[1], reach),
            size,
            colour,
            ..default()
        }
    }
}

/// `count` particles that fly out from `at`.
fn burst(art: Art, colour: ThemeColour, at: Vec2, count: u8, radius: f32) -> Vec<Particle> {
    let particle = |index: u8| {
        let way = Vec2::from_angle(TAU * (f32::from(index) + 0.3) / f32::from(count)) * radius;
        Particle {
            art,
            colour,
            opacity: 1.0,
            place: [at + 0.4 * way, at + way],
            size: Sizing::Shrinks { from: 0.28 },
        }
    };
    (0..count).map(particle).collect()
}

fn particles_of(event: TickEvent, run: &Run) -> Vec<Particle> {
    match event {
        TickEvent::AteFish { at, .. } => burst(Art::Bubble, ThemeColour::Text, centre(at), 7, 0.75),
        TickEvent::AteApple { at } => burst(Art::Spark, ThemeColour::Apple, centre(at), 6, 0.75),
        TickEvent::AppleLanded { at } => burst(Art::Spark, ThemeColour::Text, centre(at), 5, 0.6),
        TickEvent::Grew { .. } => {
            let (at, colour) = (
                run.shark().map_or(Vec2::ZERO, |shark| centre(shark.at())),
                ThemeColour::Accent,
            );
            let ring = Particle {
                art: Art::Ring,
                colour,
                opacity: 0.7,
                place: [at; 2],
                size: Sizing::Grows { from: 0.8, to: 2.0 },
            };
            [burst(Art::Spark, colour, at, 10, 1.2), vec![ring]].concat()
        }
        TickEvent::Ended { ending } => {
            let colour = if ending.is_win() {
                ThemeColour::Good
            } else {
                ThemeColour::Bad
            };
            burst(
                Art::Star,
                colour,
                run.lead().map_or(Vec2::ZERO, centre),
                8,
                1.1,
            )
        }
        TickEvent::Turned { .. } | TickEvent::Starving { .. } => Vec::new(),
    }
}

fn spawn_effects(
    changed: On<RunChanged>,
    players: Query<&RunPlayer, Without<Ghost>>,
    particles: Query<(Entity, &ActorOf), With<Particle>>,
    mut commands: Commands,
) {
    let Some(run) = players.get(changed.entity).ok().and_then(RunPlayer::run) else {
        return;
    };
    match &changed.change {
        RunChange::Stepped(step) if particles.count() < MOST_PARTICLES => {
            let tween = Tween::new(LIFETIME).after(ARRIVAL * step.pacing.seconds());
            for particle in step
                .events
                .iter()
                .flat_map(|&event| particles_of(event, run))
            {
                commands.spawn((ActorOf(changed.entity), particle, tween));
            }
        }
        RunChange::Stepped(_) => {}
        RunChange::Jumped | RunChange::Replaced => {
            for (particle, _) in particles
                .iter()
                .filter(|(_, owner)| owner.0 == changed.entity)
            {
                commands.entity(particle).despawn();
            }
        }
    }
}

fn pose_particles(
    particles: Query<(Entity, &Particle, &Tween, &mut Pose)>,
    theme: Res<Theme>,
    mut commands: Commands,
) {
    for (entity, particle, tween, mut pose) in particles {
        if !tween.is_running() {
            commands.entity(entity).despawn();
        } else if tween.has_started() {
            *pose = particle.pose(tween.progress(), &theme);
        }
    }
}
