//! The way to the next apple, on the lanes.
//!
//! The rule of the rooms has to hold only at the moment of eating, since nothing unforeseen happens before.
//! So a way may enter any room that the snake's present body will have left by then.

use super::{
    lanes::{Lane, Lanes},
    state::Body,
};

/// What a move costs, against what it earns by leaving the free water in few and wide pieces: for each
/// cell beside it that is edge or snake, and for going back through a door. Both count for less where
/// the snake will soon have left.
const MOVE_COST: i64 = 20;
const CONTACT_GAIN: i64 = 6;
const RETURN_GAIN: i64 = 9;
/// For each move by which a way must still be drawn out, until a room that it has entered is left.
const DELAY_COST: i64 = 2;
/// The most ways of one length that are followed further.
const MOST_WAYS: usize = 96;

/// The longest way that is weighed against the shortest.
fn longest_rival(shortest: u32) -> u32 {
    shortest + 8 + shortest / 5
}

/// The rooms that the snake is in.
struct Rooms {
    /// For each, the move after which the snake will have left it, or 0.
    left_after: Vec<u32>,
    /// The move after which every part of the snake that breaks the rule of the rooms is gone, or 0.
    in_order_after: u32,
}

impl Rooms {
    fn of(lanes: &Lanes, body: &Body) -> Self {
        let mut rooms = Self {
            left_after: vec![0; lanes.room_count()],
            in_order_after: 0,
        };
        let mut previous: Option<usize> = None;
        for &cell in &body.cells {
            if let Some(from) = previous {
                let lane = lanes.from(from).iter().find(|lane| lane.to == cell);
                let wait = lane.map_or(body.left_after[from], |lane| rooms.wait_for(lane, body));
                rooms.in_order_after = rooms.in_order_after.max(wait);
            }
            lanes
                .rooms(cell)
                .into_iter()
                .for_each(|room| rooms.left_after[room] = body.left_after[cell]);
            previous = Some(cell);
        }
        rooms
    }

    /// The move after which taking this lane no longer breaks the rule.
    fn wait_for(&self, lane: &Lane, body: &Body) -> u32 {
        let is_other_door = lane
            .door
            .filter(|door| self.left_after[door.room] != body.left_after[door.exit]);
        is_other_door.map_or(0, |door| self.left_after[door.room])
    }
}

pub(super) fn keeps_to(lanes: &Lanes, body: &Body) -> bool {
    let is_reversed = lanes
        .from(body.head())
        .iter()
        .any(|lane| Some(lane.to) == body.behind);
    !is_reversed && Rooms::of(lanes, body).in_order_after == 0
}

/// Cells and then rooms, a bit for each.
#[derive(Clone, Copy)]
struct Visited<'a> {
    bits: &'a [u64],
    cells: usize,
}

impl Visited<'_> {
    fn has_cell(self, cell: usize) -> bool {
        self.bits[cell / 64] >> (cell % 64) & 1 == 1
    }

    fn has_room(self, room: usize) -> bool {
        self.has_cell(self.cells + room)
    }

    /// Whether the lane leads into a cell of this way, or by another door into one of its rooms.
    fn bars(self, lane: &Lane) -> bool {
        self.has_cell(lane.to)
            || lane
                .door
                .is_some_and(|door| self.has_room(door.room) && !self.has_cell(door.exit))
    }
}

fn visit(bits: &mut [u64], lanes: &Lanes, cell: usize, cells: usize) {
    let [first, second] = lanes.rooms(cell);
    for bit in [cell, cells + first, cells + second] {
        bits[bit / 64] |= 1 << (bit % 64);
    }
}

/// A way from the head, by its last cell.
#[derive(Clone, Copy)]
struct Way {
    cell: usize,
    /// The index of the way that is one move shorter, among those of that length.
    from: usize,
    gain: i64,
    /// It may end only with a later move than this.
    wait: u32,
    /// The lower, the better.
    rank: i64,
}

struct WaySearch<'a> {
    lanes: &'a Lanes,
    body: &'a Body,
    rooms: Rooms,
    distances: Vec<u32>,
}

impl WaySearch<'_> {
    /// Gains are whole numbers, in units of one over the snake's length.
    fn unit(&self) -> i64 {
        self.body.cells.len() as i64
    }

    /// For how much of its length the snake will stay, after move `time`, where it leaves after `left_after`.
    fn stay(&self, left_after: u32, time: u32) -> i64 {
        i64::from(left_after.saturating_sub(time)).min(self.unit())
    }

    fn extended(
        &self,
        (from, way): (usize, &Way),
        visited: Visited,
        lane: &Lane,
        time: u32,
    ) -> Option<Way> {
        if !self.body.is_open(lane.to, time) || visited.bars(lane) {
            return None;
        }
        let (mut gain, mut wait) = (way.gain, way.wait);
        match (lane.door, self.rooms.wait_for(lane, self.body)) {
            (Some(door), _) if visited.has_room(door.room) => gain += RETURN_GAIN * self.unit(),
            (Some(door), 0) => {
                gain += RETURN_GAIN * self.stay(self.rooms.left_after[door.room], time)
            }
            (_, room_wait) => wait = wait.max(room_wait),
        }
        for beside in self.lanes.beside(lane.to) {
            gain += CONTACT_GAIN
                * match beside.map(|cell| cell as usize) {
                    Some(cell) if cell == way.cell => 0,
                    Some(cell) if !visited.has_cell(cell) => {
                        self.stay(self.body.left_after[cell], time)
                    }
                    _ => self.unit(),
                };
        }
        let distance = self.distances[lane.to];
        let delay = (wait + 1).saturating_sub(time + distance);
        let rank = (MOVE_COST * i64::from(time + distance) + DELAY_COST * i64::from(delay))
            * self.unit()
            - gain;
        (distance > 0 || delay == 0).then_some(Way {
            cell: lane.to,
            from,
            gain,
            wait,
            rank,
        })
    }

    fn is_delayed(&self, way: &Way, time: u32) -> bool {
        way.wait >= time + self.distances[way.cell]
    }
}

/// The best way to an apple after which the snake keeps the rule, if this search finds one.
///
/// Ways grow by a move at a time. Of those that end in one cell it keeps two: the best that could go
/// straight on to an apple, and the best that must be drawn out.
pub(super) fn best(lanes: &Lanes, body: &Body) -> Option<Vec<usize>> {
    let search = WaySearch {
        lanes,
        body,
        rooms: Rooms::of(lanes, body),
        distances: lanes.distances_to(&body.apples),
    };
    let cells = body.left_after.len();
    let words = (cells + lanes.room_count()).div_ceil(64);
    let (mut visited, mut next_visited) = (vec![0; words], Vec::new());
    visit(&mut visited, lanes, body.head(), cells);
    let start = Way {
        cell: body.head(),
        from: 0,
        gain: 0,
        wait: search.rooms.in_order_after,
        rank: 0,
    };
    let mut by_length = vec![vec![start]];
    // For each cell and kind of way: the length for which one was last kept, and its index.
    let mut kept = vec![(0, 0); 2 * cells];
    let (mut best, mut longest) = (None::<(u32, Way)>, cells as u32);
    for time in 1.. {
        let mut ways: Vec<Way> = Vec::new();
        for (way, bits) in by_length[time as usize - 1]
            .iter()
            .enumerate()
            .zip(visited.chunks(words))
        {
            for lane in lanes.from(way.1.cell) {
                let next = search.extended(way, Visited { bits, cells }, lane, time);
                let Some(next) = next.filter(|next| {
                    (time + search.distances[next.cell]).max(next.wait + 1) <= longest
                }) else {
                    continue;
                };
                match &mut kept[2 * next.cell + usize::from(search.is_delayed(&next, time))] {
                    _ if search.distances[next.cell] == 0 => {
                        longest = longest.min(longest_rival(time));
                        best = best
                            .filter(|(_, best)| best.rank <= next.rank)
                            .or(Some((time, next)));
                    }
                    (length, index) if *length == time => {
                        ways[*index] = std::cmp::min_by_key(ways[*index], next, |way| way.rank);
                    }
                    slot => {
                        *slot = (time, ways.len());
                        ways.push(next);
                    }
                }
            }
        }
        if ways.is_empty() {
            break;
        } else if ways.len() > MOST_WAYS {
            ways.sort_by_key(|way| way.rank);
            ways.truncate(MOST_WAYS);
        }
        next_visited.clear();
        for (index, way) in ways.iter().enumerate() {
            next_visited.extend_from_slice(&visited[way.from * words..][..words]);
            visit(&mut next_visited[index * words..], lanes, way.cell, cells);
        }
        std::mem::swap(&mut visited, &mut next_visited);
        by_length.push(ways);
    }
    best.map(|(length, last)| cells_of(last, &by_length[1..length as usize]))
}

fn cells_of(last: Way, shorter: &[Vec<Way>]) -> Vec<usize> {
    let (mut cells, mut way) = (vec![last.cell], last);
    for ways in shorter.iter().rev() {
        way = ways[way.from];
        cells.push(way.cell);
    }
    cells.reverse();
    cells
}

/// A way that keeps the rule as if the tail stood still. It is part of a cycle through every cell, and so comes to an apple.
pub(super) fn round_the_cycle(lanes: &Lanes, body: &Body) -> Vec<usize> {
    let (cells, distances) = (body.left_after.len(), lanes.distances_to(&body.apples));
    let mut bits = vec![0; (cells + lanes.room_count()).div_ceil(64)];
    body.cells
        .iter()
        .for_each(|&cell| visit(&mut bits, lanes, cell, cells));
    let (mut way, mut cell) = (Vec::new(), body.head());
    while distances[cell] > 0 {
        let open = lanes
            .from(cell)
            .iter()
            .filter(|lane| !Visited { bits: &bits, cells }.bars(lane));
        let Some(lane) = open.min_by_key(|lane| distances[lane.to]) else {
            break;
        };
        cell = lane.to;
        visit(&mut bits, lanes, cell, cells);
        way.push(cell);
    }
    way
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        run::Run,
        scenario::{Direction, Ending},
        solve::{autopilot::state::WaterGraph, generate},
    };

    /// The search so seldom fails that whole games would not show a fault in what stands behind it.
    #[test]
    fn going_round_the_cycle_alone_fills_the_board() {
        for (seed, side) in (0..12).zip([2, 4, 6, 8].into_iter().cycle()) {
            let scenario = generate::empty_arcade(seed, side);
            let mut run = Run::piloted(&scenario);
            let (chart, lanes) = (
                WaterGraph::of(&run),
                Lanes::all(scenario.board().extent()).remove(0),
            );
            run.steer(Direction::Right);
            while !run.status().is_over() {
                let body = Body::of(&run, &chart);
                let way = round_the_cycle(&lanes, &body);
                assert!(keeps_to(&lanes, &body) && body.apples.contains(way.last().unwrap()));
                chart
                    .moves(body.head(), &way)
                    .for_each(|(_, direction)| assert!(run.steer(direction)));
            }
            assert_eq!(run.status().ending(), Some(Ending::BoardFull));
        }
    }
}
