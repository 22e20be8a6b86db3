//! The shadow on the water that a reef's shark can still reach.

use std::collections::BTreeSet;

use bevy::prelude::*;

use super::{DrawSystems, canvas::Depth, layout::centre, pen::Boards};
use crate::{
    game::{
        assets::ThemeColour,
        runs::{RunChanged, RunPlayer, Scenery},
    },
    run::Run,
    scenario::{Direction, Pos},
    sim::large::Flood,
};

/// On a larger board, it would take too long to work out at every move.
const MOST_CELLS: usize = 10_000;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(find_reach)
        .add_systems(PostUpdate, draw_reach.in_set(DrawSystems::Draw));
}

/// On the run's entity.
#[derive(Component)]
pub(in crate::game) struct Reach {
    cells: Vec<Pos>,
    /// The quarters of rocks, of the snake and of large fish that touch those cells, as none of them fills its cell.
    fringe: Vec<Vec2>,
}

impl Reach {
    fn of(run: &Run) -> Option<Self> {
        let (grid, diet, shark) = (run.grid(), run.diet()?, run.shark()?.at());
        let mut cells = vec![shark];
        Flood::default().spread(grid, diet, shark, |wave| {
            cells.extend(wave.cells());
            None::<()>
        });
        let is_solid = |at| at != shark && (!diet.may_enter(grid, at) || grid.has_snake(at));
        let (inside, mut quarters): (BTreeSet<Pos>, _) =
            (cells.iter().copied().collect(), BTreeSet::new());
        for &at in &cells {
            for across in [Direction::Left, Direction::Right] {
                for down in [Direction::Up, Direction::Down] {
                    let others = [at.step(across), at.step(down), at.step(across).step(down)];
                    let corner = centre(at).midpoint(centre(others[2]));
                    let solid = others
                        .into_iter()
                        .filter(|other| is_solid(*other) && !inside.contains(other));
                    quarters.extend(
                        solid.map(|other| {
                            (4.0 * corner.midpoint(centre(other))).as_ivec2().to_array()
                        }),
                    );
                }
            }
        }
        // A part of the snake that borders on no safe water lies in shadow altogether.
        let is_safe = |at| !is_solid(at) && !inside.contains(&at);
        for at in run.body().filter(|at| !inside.contains(at)) {
            let (left, right) = (at.step(Direction::Left), at.step(Direction::Right));
            let around =
                [left, at, right].map(|at| [at.step(Direction::Up), at, at.step(Direction::Down)]);
            if !around.into_iter().flatten().any(is_safe) {
                let middle = (4.0 * centre(at)).as_ivec2();
                quarters.extend(
                    [[-1, -1], [-1, 1], [1, -1], [1, 1]].map(|[x, y]| [middle.x + x, middle.y + y]),
                );
            }
        }
        let fringe = quarters
            .into_iter()
            .map(|quarter| IVec2::from(quarter).as_vec2() / 4.0)
            .collect();
        Some(Self { cells, fringe })
    }

    #[cfg(test)]
    pub(in crate::game) fn count(&self) -> usize {
        self.cells.len()
    }
}

fn find_reach(
    changed: On<RunChanged>,
    players: Query<&RunPlayer, With<Scenery>>,
    mut commands: Commands,
) {
    let is_wanted = |run: &&Run| {
        run.scenario().game().has_both()
            && !run.scenario().has_chase()
            && run.grid().extent().area() <= MOST_CELLS
    };
    if let Some(reach) = players
        .get(changed.entity)
        .ok()
        .and_then(RunPlayer::run)
        .filter(is_wanted)
        .and_then(Reach::of)
    {
        commands.entity(changed.entity).insert(reach);
    }
}

fn draw_reach(mut boards: Boards, reaches: Query<&Reach>) {
    boards.draw(Depth::Reach, |pen, drawn| {
        let Ok(reach) = reaches.get(drawn.shown.entity) else {
            return;
        };
        let (colour, pen) = (pen.colour(ThemeColour::Danger), &mut pen.overhanging(0.15));
        let cells = reach.cells.iter().map(|&at| (centre(at), 1.0));
        let fringe = reach
            .fringe
            .iter()
            .filter(|_| drawn.idle_seconds.is_some())
            .map(|&at| (at, 0.5));
        for (middle, size) in cells.chain(fringe) {
            pen.fill(Rect::from_center_size(middle, Vec2::splat(size)), colour);
        }
        // The shadow hides the floor's chequers, so the cells get lines.
        let (board, width) = (pen.layout().board(), pen.at_least(0.015, 1.0));
        let ([columns, rows], line) = (
            pen.layout().visible(),
            pen.colour(ThemeColour::Light).with_alpha(0.1),
        );
        for x in columns.skip(1).map(f32::from) {
            pen.line(Vec2::new(x, 0.0), Vec2::new(x, board.max.y), width, line);
        }
        for y in rows.skip(1).map(f32::from) {
            pen.line(Vec2::new(0.0, y), Vec2::new(board.max.x, y), width, line);
        }
    });
}
