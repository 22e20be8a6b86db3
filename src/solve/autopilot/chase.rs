//! Where no lanes fit: go for an apple if the tail can be reached from it, and otherwise follow the tail.

use super::state::{Body, WaterGraph};

const MOST_APPLES_TRIED: usize = 4;

/// The shortest way to a cell that `is_goal` accepts. It stops at any apple, and goes past none.
fn shortest_way(
    chart: &WaterGraph,
    body: &Body,
    is_goal: impl Fn(usize) -> bool,
) -> Option<Vec<usize>> {
    let mut came_from = vec![None; body.left_after.len()];
    let mut is_apple = vec![false; came_from.len()];
    body.apples.iter().for_each(|&apple| is_apple[apple] = true);
    let (mut queue, mut next) = (vec![(body.head(), 0)], 0);
    while let Some(&(cell, time)) = queue.get(next) {
        for to in chart
            .neighbours(cell)
            .filter(|&to| to != body.head() && body.is_open(to, time + 1))
        {
            if came_from[to].is_some() {
                continue;
            }
            came_from[to] = Some(cell);
            if is_goal(to) {
                let back = std::iter::successors(Some(to), |&cell| {
                    came_from[cell].filter(|&from| from != body.head())
                });
                return Some(back.collect::<Vec<_>>().into_iter().rev().collect());
            } else if !is_apple[to] {
                queue.push((to, time + 1));
            }
        }
        next += 1;
    }
    None
}

/// The moves until the head can enter a cell that the snake is in now. From there it can follow itself for ever.
fn moves_to_tail(chart: &WaterGraph, body: &Body) -> Option<usize> {
    let is_tail = |cell| body.left_after[cell] > 0 || Some(cell) == body.behind;
    shortest_way(chart, body, is_tail).map(|way| way.len())
}

/// Empty if every move is a crash.
///
/// After an apple the tail must be in reach even if `margin` more apples land on the way to it. With `None`, it need not be.
pub(super) fn way_on(chart: &WaterGraph, body: &Body, margin: Option<u32>) -> Vec<usize> {
    let mut steps: Vec<usize> = chart
        .neighbours(body.head())
        .filter(|&cell| body.is_open(cell, 1))
        .collect();
    // Ties then fall differently from one round to the next, so that the snake's shape keeps changing.
    let turn = (body.head() + body.cells[0] / 3) % steps.len().max(1);
    steps.rotate_left(turn);
    // The nearest apple may lie in a trap while another blocks the only way out, so a few are tried one by one.
    let goals = || {
        [&body.apples[..]].into_iter().chain(
            body.apples
                .chunks(1)
                .skip(usize::from(body.apples.len() == 1))
                .take(MOST_APPLES_TRIED),
        )
    };
    let way_by = |first: usize, goals: &[usize]| {
        let rest = match body.apples.contains(&first) {
            true => Vec::new(),
            false => shortest_way(chart, &body.after(&[first]), |cell| goals.contains(&cell))?,
        };
        Some([vec![first], rest].concat())
    };
    let mut to_apples: Vec<Vec<usize>> = steps
        .iter()
        .flat_map(|&first| goals().filter_map(move |goals| way_by(first, goals)))
        .collect();
    to_apples.sort_by_key(Vec::len);
    let safe_way = |margin| {
        let is_safe =
            |way: &&Vec<usize>| moves_to_tail(chart, &body.after(way).fed(margin)).is_some();
        to_apples.iter().find(is_safe).cloned()
    };
    let any_way = || to_apples.first().cloned();
    let roundabout = || {
        let escapes = steps
            .iter()
            .filter_map(|&step| Some((moves_to_tail(chart, &body.after(&[step]))?, step)));
        escapes
            .max_by_key(|&(moves, _)| moves)
            .map(|(_, step)| vec![step])
    };
    margin
        .map_or_else(any_way, safe_way)
        .or_else(roundabout)
        .or_else(|| (0..margin?).rev().find_map(safe_way))
        .or_else(any_way)
        .unwrap_or_else(|| steps.first().copied().into_iter().collect())
}
