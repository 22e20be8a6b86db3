//! Cases that reach the judge's limits.

use crate::{
    run::Run,
    scenario::{Board, Direction, Extent, Game, Piece, Pos, Scenario, Side, Turn, judge},
    solve::generate,
};

const LARGEST_X: u32 = 10_000;

fn largest_extent(game: Game) -> Extent {
    Extent::square(*judge::sides(game).end())
}

/// The winding boards, which a search found, are in `shark-extremes.txt`.
pub(super) fn shark() -> Vec<Scenario> {
    let extent = largest_extent(Game::Shark);
    let (side, filled) = (extent.rows, |size: &dyn Fn(Pos) -> u32| {
        Board::new(
            extent,
            extent
                .positions()
                .map(|at| (at, Piece::Fish(size(at))))
                .collect(),
        )
    });
    let corners = [
        Pos::new(1, 1),
        Pos::new(1, side),
        Pos::new(side, side),
        Pos::new(side, 1),
    ];
    let middle = Pos::new(side / 2, side / 2);
    // From each corner, over open water to the opposite one.
    let across = (0..4).map(|index| {
        Board::new(
            extent,
            vec![
                (corners[index], Piece::Shark),
                (corners[(index + 2) % 4], Piece::Fish(1)),
            ],
        )
    });
    let rings = filled(&|at| 1 + u32::from(at.manhattan(middle) as u16 / 2).min(5))
        .with(middle, Piece::Shark);
    let full = [
        rings,
        filled(&|_| 1).with(corners[2], Piece::Shark),
        filled(&|_| 6).with(middle, Piece::Shark),
    ];
    across
        .chain(full)
        .map(Scenario::new)
        .chain([generate::case(Game::Shark, 0, Some(side))])
        .collect()
}

/// A winding board with its fish moved along the way, to about each distance that programs take for "no fish".
pub(super) fn round_swims(winding: &Scenario) -> Vec<Scenario> {
    let (mut run, board) = (Run::new(winding), winding.board());
    let (fish, _) = board
        .fish()
        .find(|&(_, size)| size == 1)
        .expect("the way leads to a fish");
    let swim = |steps| {
        run.seek(steps);
        let at = run.lead().expect("the board has a shark");
        Scenario::new(board.with(fish, Piece::Water).with(at, Piece::Fish(1)))
    };
    [49, 50, 99, 100, 199, 200].map(swim).into()
}

/// A snake that goes so many cells each way in turn, and then straight on. It finds apples on the cells of the given moves.
fn route(legs: &[(Direction, usize)], meals: impl IntoIterator<Item = usize>) -> Scenario {
    let (start, heading) = judge::SNAKE_START;
    let moves: Vec<Direction> = legs
        .iter()
        .flat_map(|&(way, length)| vec![way; length])
        .collect();
    let after = |count: usize| moves[..count].iter().fold(start, |at, &way| at.step(way));
    let apples = meals.into_iter().map(|count| (after(count), Piece::Apple));
    let board = Board::new(
        largest_extent(Game::Snake),
        [(start, Piece::Snake(heading))]
            .into_iter()
            .chain(apples)
            .collect(),
    );
    Scenario::new(board).with_turns(Turn::script_for(&moves))
}

fn with_largest_x(case: Scenario) -> Scenario {
    let turns = case.turns().iter().copied().chain([Turn {
        after: LARGEST_X,
        side: Side::Left,
    }]);
    case.clone().with_turns(turns.collect())
}

pub(super) fn snake() -> Vec<Scenario> {
    use Direction::*;
    let far = usize::from(largest_extent(Game::Snake).rows) - 1;
    let laps = |legs: usize| -> Vec<_> {
        [Right, Down, Left, Up]
            .into_iter()
            .cycle()
            .take(legs)
            .map(|way| (way, far))
            .collect()
    };
    // Along the edge to each corner, eating in the corners on the way, and out by either of its edges.
    let exits = [
        (1, Right),
        (1, Up),
        (2, Down),
        (2, Right),
        (3, Left),
        (3, Down),
        (4, Up),
        (4, Left),
    ]
    .map(|(legs, out)| {
        let case = route(
            &[laps(legs), vec![(out, 1)]].concat(),
            (1..=legs.min(3)).map(|corner| corner * far),
        );
        if case.turns().is_empty() {
            with_largest_x(case)
        } else {
            case
        }
    });
    let rows = [(Right, far), (Down, 1), (Left, far), (Down, 1)].repeat(25);
    let others = [
        // The longest game, with no apples and with all of them.
        route(&laps(101), []),
        route(&laps(101), (1..=100).map(|apple| 3 * apple)),
        // The longest snake runs into its body, and one a cell shorter into its tail.
        route(&[(Right, 60), (Down, 20), (Left, 20), (Up, 20)], 1..=100),
        route(&[(Right, 25), (Down, 25), (Left, 25), (Up, 25)], 1..=99),
        // Half the board, row by row, with the most turns that leave room for the largest X.
        with_largest_x(route(&rows, (1..=100).map(|apple| 49 * apple))),
    ];
    exits.into_iter().chain(others).collect()
}
