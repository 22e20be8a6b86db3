//! The snake: a head that slides from cell to cell, and a body drawn behind it.

use bevy::prelude::*;

use super::{
    DrawSystems,
    actors::{self, ActorOf, Creature, CreatureMove, Pose, SMALLEST_CREATURE, lunge},
    canvas::Depth,
    layout::{LEGIBLE_CELL, centre, vector},
    pen::{Boards, Pen},
};
use crate::{
    game::{
        assets::{Art, ThemeColour},
        runs::{Pacing, Step, Tween},
    },
    run::Run,
    scenario::{Ending, Pos},
    sim::Snake,
};

/// The snake's body and its outline, to match the head and the tail in `assets/sprites/`.
const TUBE: f32 = 72.0 / 128.0;
const OUTLINED_TUBE: f32 = 80.0 / 128.0;
/// How much wider a bulge is than the body, in cells.
const BULGE: f32 = 0.24;
const MOST_BULGES: u64 = 40;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(actors::follow_run::<SnakeSlide>)
        .add_systems(PostUpdate, pose_snakes.in_set(DrawSystems::Animate));
}

/// On the head: the snake's last second. The default is a snake at rest.
#[derive(Component, Default)]
#[require(Name::new("Snake's head"), Tween, Creature::Snake)]
pub(super) struct SnakeSlide {
    /// From the old cell to the new, which a crashed snake does not reach.
    step: Option<Vec2>,
    /// The cell that the tail has left.
    left: Option<Pos>,
    is_by_hand: bool,
}

impl CreatureMove for SnakeSlide {
    fn has_creature(run: &Run) -> bool {
        run.snake().is_some()
    }

    fn of(step: &Step, run: &Run) -> Self {
        let moved = step
            .old_head
            .zip(run.body().next())
            .filter(|(old, new)| old != new);
        Self {
            step: moved.map(|(old, new)| link(old, new)),
            is_by_hand: step.pacing == Pacing::ByHand,
            left: step
                .old_tail
                .filter(|&old| Some(old) != run.body().next_back()),
        }
    }
}

impl SnakeSlide {
    fn facing(&self, tween: Tween, snake: &Snake) -> Vec2 {
        self.step
            .filter(|_| tween.is_running())
            .unwrap_or(vector(snake.heading()))
    }

    fn head(&self, tween: Tween, run: &Run, snake: &Snake) -> Pose {
        let art = match run.status().ending().filter(|_| !tween.is_running()) {
            None | Some(Ending::Endless | Ending::OutOfTime) => Art::Head,
            Some(ending) if ending.is_win() => Art::HappyHead,
            Some(_) => Art::DazedHead,
        };
        Pose {
            art,
            // A snake that never stops would only wobble.
            stretch: if self.is_by_hand {
                lunge(tween)
            } else {
                Vec2::ONE
            },
            at: centre(snake.head()) - self.step.unwrap_or_default() * (1.0 - tween.progress()),
            size: 1.0,
            angle: self.facing(tween, snake).to_angle(),
            colour: Srgba::WHITE,
            depth: Depth::SnakeHead,
        }
    }

    fn draw_body(&self, pen: &mut Pen, tween: Tween, run: &Run, snake: &Snake) {
        let left = self.left.filter(|_| tween.is_running());
        let cells: Vec<Pos> = run.body().chain(left).collect();
        let head_cut = self.step.map_or(0.0, |_| 1.0 - tween.progress());
        draw_tube(
            pen,
            &cells,
            head_cut,
            left.map_or(0.0, |_| tween.progress()),
            self.facing(tween, snake),
            snake.owed(),
        );
    }
}

fn pose_snakes(mut heads: Query<(&ActorOf, &SnakeSlide, &Tween, &mut Pose)>, mut boards: Boards) {
    boards.draw(Depth::SnakeBody, |pen, drawn| {
        let head = heads
            .iter_mut()
            .find(|(owner, ..)| owner.0 == drawn.shown.entity);
        let Some(((_, slide, &tween, mut pose), snake)) = head.zip(drawn.run.snake()) else {
            return;
        };
        let size = pen.at_least(
            1.0,
            if drawn.is_detailed {
                SMALLEST_CREATURE * 0.7
            } else {
                SMALLEST_CREATURE
            },
        );
        pose.set_if_neq(Pose {
            size,
            ..slide.head(tween, drawn.run, snake)
        });
        if drawn.is_detailed {
            slide.draw_body(pen, tween, drawn.run, snake);
        }
    });
}

/// The step from one cell of the body to the next, which may be across a wrapping edge.
fn link(from: Pos, to: Pos) -> Vec2 {
    let gap = centre(to) - centre(from);
    if from.manhattan(to) > 1 {
        -gap.normalize()
    } else {
        gap
    }
}

/// Draws a tube through `cells`, from head to tail, less a part of its first and its last link.
///
/// It bulges once for each segment that is `owed`.
fn draw_tube(pen: &mut Pen, cells: &[Pos], head_cut: f32, tail_cut: f32, facing: Vec2, owed: u64) {
    let layout = pen.layout();
    let (mut lines, mut bends) = (Vec::new(), Vec::new());
    let mut tail = (cells.first().map_or(Vec2::ZERO, |&at| centre(at)), facing);
    for (index, pair) in cells.windows(2).enumerate() {
        let (back, is_last) = (link(pair[0], pair[1]), index + 2 == cells.len());
        let (from, to) = (
            if index == 0 { head_cut } else { 0.0 },
            if is_last { 1.0 - tail_cut } else { 1.0 },
        );
        if layout.shows(pair[0]) || layout.shows(pair[1]) {
            // Across an edge, the link is drawn both leaving the board and coming back in.
            let starts = [centre(pair[0]), centre(pair[1]) - back];
            lines.extend(
                starts[..if starts[0] == starts[1] { 1 } else { 2 }]
                    .iter()
                    .map(|&start| (start + back * from, start + back * to)),
            );
            bends.extend((index > 0 && back != -tail.1).then_some(centre(pair[0])));
        }
        tail = (centre(pair[1]) - back * (1.0 - to), -back);
    }
    let spacing = ((cells.len() - 1) as f32 / (owed + 1) as f32).min(1.0);
    let bulges: Vec<Vec2> = (1..=owed.min(MOST_BULGES))
        .filter_map(|count| point_before_tail(cells, count as f32 * spacing))
        .collect();
    for (width, paint) in [
        (OUTLINED_TUBE, ThemeColour::Ink),
        (TUBE, ThemeColour::Snake),
    ] {
        let colour = pen.colour(paint);
        lines
            .iter()
            .for_each(|&(from, to)| pen.line(from, to, width, colour));
        bends
            .iter()
            .for_each(|&at| pen.art(Art::Disc, at, width, colour));
        bulges
            .iter()
            .for_each(|&at| pen.art(Art::Disc, at, width + BULGE, colour));
        if paint == ThemeColour::Ink {
            let tip = if cells.len() == 1 || lines.iter().all(|line| line.0 == line.1) {
                -tail.1 * 0.12
            } else {
                Vec2::ZERO
            };
            pen.turned(
                Art::Tail,
                tail.0 + tip + tail.1 * 0.01,
                1.0,
                tail.1.to_angle(),
                Srgba::WHITE,
            );
        }
    }
    if layout.cell >= LEGIBLE_CELL {
        let is_whole = |&&(from, to): &&(Vec2, Vec2)| {
            from.distance(to) > 0.9 && layout.board().contains(from) && layout.board().contains(to)
        };
        for &(from, to) in lines.iter().filter(is_whole) {
            pen.turned(
                Art::Scales,
                from.midpoint(to),
                1.0,
                (from - to).to_angle(),
                Srgba::WHITE,
            );
        }
        for &at in &bulges {
            pen.art(Art::Apple, at, 0.42, Srgba::WHITE.with_alpha(0.55));
        }
    }
}

/// The point of the body that lies `links` from its end.
fn point_before_tail(cells: &[Pos], links: f32) -> Option<Vec2> {
    let index = cells.len().checked_sub(2 + links as usize)?;
    Some(centre(cells[index + 1]) + link(cells[index + 1], cells[index]) * links.fract())
}
