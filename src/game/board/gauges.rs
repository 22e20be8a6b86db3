//! The shark's state, shown on the board of a game: its hunger or stamina, its meals towards growing,
//! and the snake's length beside it.

use bevy::prelude::*;

use super::{
    DrawSystems,
    actors::{ActorOf, Pose},
    canvas::Depth,
    layout::centre,
    pen::{Boards, Pen},
    shark::SharkSwim,
};
use crate::{
    game::assets::{Art, ThemeColour},
    run::Run,
};

/// A longer gauge is one bar, with no dot for each step.
const MOST_DOTS: u32 = 10;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, draw_gauges.in_set(DrawSystems::Draw));
}

fn draw_gauges(mut boards: Boards, sharks: Query<(&ActorOf, &Pose), With<SharkSwim>>) {
    boards.draw(Depth::Gauges, |pen, drawn| {
        let shark = sharks
            .iter()
            .find(|(owner, _)| owner.0 == drawn.shown.entity);
        if let Some((_, pose)) = shark.filter(|_| drawn.shown.scenery.is_some()) {
            let scale = pen.at_least(1.0, 48.0 * drawn.pixel_scale);
            draw_around_shark(&mut pen.overhanging(1.5 * scale), drawn.run, pose.at, scale);
        }
    });
}

fn draw_around_shark(pen: &mut Pen, run: &Run, at: Vec2, scale: f32) {
    let (rules, above) = (run.scenario().rules(), at - Vec2::Y * (0.42 + 0.2 * scale));
    if run.scenario().has_chase() {
        return;
    }
    if let Some((tail, snake)) = run.body().next_back().zip(run.snake()) {
        let corner = centre(tail) + Vec2::new(-0.32, 0.32);
        pen.badge(
            &snake.length().to_string(),
            corner,
            0.28 * scale,
            pen.colour(ThemeColour::Snake),
        );
    }
    if let Some(hunger) = run.hunger() {
        draw_gauge(
            pen,
            above,
            0.18 * scale,
            [hunger.seconds(), rules.starve],
            ThemeColour::Accent,
        );
    }
    if let Some(stamina) = run.stamina() {
        let paint = if stamina.left() > 2 {
            ThemeColour::Good
        } else {
            ThemeColour::Bad
        };
        let start = draw_gauge(
            pen,
            above,
            0.15 * scale,
            [stamina.left(), stamina.full()],
            paint,
        );
        pen.badge(
            &stamina.left().to_string(),
            start - Vec2::X * 0.24 * scale,
            0.34 * scale,
            pen.colour(paint),
        );
    }
    if let Some(appetite) = run
        .shark()
        .map(|shark| shark.appetite())
        .filter(|appetite| !run.status().is_over() && (appetite.meals > 0 || run.snake().is_none()))
    {
        let meals = [appetite.meals, appetite.meals_to_grow(&rules)];
        draw_gauge(
            pen,
            at + Vec2::Y * 0.46,
            0.09 * scale,
            meals,
            ThemeColour::Prey,
        );
    }
}

/// Returns the middle of its first dot, which is `dot` across.
fn draw_gauge(
    pen: &mut Pen,
    middle: Vec2,
    dot: f32,
    [filled, total]: [u32; 2],
    paint: ThemeColour,
) -> Vec2 {
    let step = Vec2::X * 1.18 * dot;
    let half = step * (total.min(MOST_DOTS) - 1) as f32 / 2.0;
    let (start, end, full) = (middle - half, middle + half, pen.colour(paint));
    let empty = pen
        .colour(ThemeColour::Ink)
        .mix(&pen.colour(ThemeColour::Faint), 0.55);
    pen.bar(start, end, 1.5 * dot, pen.colour(ThemeColour::Ink));
    if total <= MOST_DOTS {
        for index in 0..total {
            pen.art(
                Art::Disc,
                start + step * index as f32,
                dot,
                if index < filled { full } else { empty },
            );
        }
    } else {
        pen.bar(start, end, dot, empty);
        if filled > 0 {
            pen.bar(
                start,
                start.lerp(end, filled as f32 / total as f32),
                dot,
                full,
            );
        }
    }
    start
}
