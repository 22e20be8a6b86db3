//! The shark, which swims from cell to cell and turns as it goes.

use bevy::prelude::*;

use super::{
    DrawSystems,
    actors::{self, ActorOf, Creature, CreatureMove, Pose, SMALLEST_CREATURE, lunge},
    canvas::Depth,
    layout::{LEGIBLE_CELL, ROOMY_CELL, centre, vector},
    pen::{Boards, Pen},
    viewport::Viewport,
};
use crate::{
    game::{
        assets::{Art, ThemeColour},
        runs::{Ghost, Step, Tween, VisibleRun},
    },
    run::{Explanation, Run},
    scenario::Ending,
    sim::{Snake, TickEvent},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(actors::follow_run::<SharkSwim>)
        .add_systems(
            PostUpdate,
            (
                pose_sharks.in_set(DrawSystems::Animate),
                decorate_sharks.in_set(DrawSystems::Draw),
            ),
        );
}

/// The shark's last second. The default is a shark at rest.
#[derive(Component, Default)]
#[require(Name::new("Shark"), Tween, Creature::Shark)]
pub(super) struct SharkSwim {
    /// From the old cell to the new.
    step: Vec2,
    old_facing: Option<Vec2>,
    is_eating: bool,
}

impl CreatureMove for SharkSwim {
    fn has_creature(run: &Run) -> bool {
        run.shark().is_some()
    }

    fn of(step: &Step, run: &Run) -> Self {
        // A shark stays still in a second in which the snake crashes.
        if run.snake().is_some_and(Snake::has_crashed) {
            return Self::default();
        }
        Self {
            step: run
                .shark()
                .and_then(|shark| shark.last_step())
                .map_or(Vec2::ZERO, vector),
            old_facing: step.old_shark_step.map(vector),
            is_eating: step
                .events
                .iter()
                .any(|event| matches!(event, TickEvent::AteFish { .. })),
        }
    }
}

impl SharkSwim {
    fn pose(&self, tween: Tween, run: &Run, search: Option<&Explanation>) -> Option<Pose> {
        let shark = run.shark()?;
        let planned =
            || search.and_then(|found| Some(centre(*found.path.first()?) - centre(found.origin)));
        let facing = shark
            .last_step()
            .map(vector)
            .or_else(planned)
            .unwrap_or(Vec2::X);
        let before = self
            .old_facing
            .filter(|_| tween.is_running())
            .unwrap_or(facing);
        let bites =
            self.is_eating && tween.is_running() || run.status().ending() == Some(Ending::Bitten);
        let is_spent = matches!(
            run.status().ending(),
            Some(Ending::Starved | Ending::Exhausted)
        ) && !tween.is_running();
        Some(Pose {
            art: match (is_spent, bites) {
                (true, _) => Art::SlumpedShark,
                (false, true) => Art::SharkBite,
                (false, false) => Art::Shark,
            },
            stretch: if self.step == Vec2::ZERO {
                Vec2::ONE
            } else {
                lunge(tween)
            },
            at: centre(shark.at()) - self.step * (1.0 - tween.progress()),
            size: 1.45 - 3.0 / (shark.size() as f32 + 3.0),
            angle: before.to_angle() + before.angle_to(facing) * (tween.progress() * 2.5).min(1.0),
            colour: Srgba::WHITE,
            depth: Depth::Shark,
        })
    }
}

fn pose_sharks(
    sharks: Query<(&ActorOf, &SharkSwim, &Tween, &mut Pose)>,
    runs: Query<(VisibleRun, Has<Ghost>)>,
    viewport: Single<&Viewport>,
) {
    for (owner, swim, &tween, mut pose) in sharks {
        if let Ok((shown, is_ghost)) = runs.get(owner.0)
            && let Some((run, layout)) = shown.player.run().zip(viewport.layout(**shown.index))
            && let Some(mut new) = swim.pose(tween, run, shown.search.explanation())
        {
            new.size = layout.at_least(
                shown
                    .scenery
                    .map_or(new.size, |_| (1.16 * new.size).min(1.15)),
                SMALLEST_CREATURE,
            );
            if is_ghost {
                (new.art, new.colour, new.depth) = (
                    Art::Rival,
                    Srgba::WHITE.with_alpha(if run.status().is_over() { 0.35 } else { 0.85 }),
                    Depth::Ghost,
                );
                (new.size, new.at) = (0.5, new.at + Vec2::new(-0.26, 0.27));
            }
            pose.set_if_neq(new);
        }
    }
}

fn decorate_sharks(sharks: Query<(&ActorOf, &Pose), With<SharkSwim>>, mut boards: Boards) {
    let pose_in = |run: Entity| {
        sharks
            .iter()
            .find(|(owner, _)| owner.0 == run)
            .map(|(_, pose)| *pose)
    };
    boards.draw(Depth::SharkHalo, |pen, drawn| {
        // Among small fish a grey shark is easily lost.
        if let Some(pose) = pose_in(drawn.shown.entity).filter(|_| pen.layout().cell < ROOMY_CELL) {
            let pen = &mut pen.overhanging(0.2 + pose.size);
            pen.art(
                Art::Disc,
                pose.at,
                pose.size * 1.2,
                pen.colour(ThemeColour::Ink),
            );
            pen.art(
                Art::Disc,
                pose.at,
                pose.size * 1.08,
                pen.colour(ThemeColour::Badge),
            );
        }
    });
    boards.draw(Depth::SharkBadge, |pen, drawn| {
        if let Some((pose, shark)) = pose_in(drawn.shown.entity).zip(drawn.run.shark()) {
            // In a game, the badge keeps off its face.
            let corner = match drawn.shown.scenery {
                Some(_) => Vec2::new(
                    if pose.angle.cos() > 0.5 { -0.33 } else { 0.33 },
                    if pose.angle.sin() < -0.5 { 0.33 } else { -0.33 },
                ),
                None => Vec2::new(0.33, -0.33),
            };
            draw_badge(&mut pen.overhanging(0.2), pose.at + corner, shark.size());
        }
    });
}

fn draw_badge(pen: &mut Pen, at: Vec2, size: u32) {
    if pen.layout().cell >= 2.0 * LEGIBLE_CELL {
        pen.badge(
            &size.to_string(),
            at,
            pen.at_least(0.32, 24.0).min(0.4),
            pen.colour(ThemeColour::Badge),
        );
    }
}
