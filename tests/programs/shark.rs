//! A learner's program for Baekjoon 16236 (Baby Shark), for the coach to examine.
//!
//! Reads one case from standard input and prints the answer. The first argument is `right`, a mistake from
//! `forms.txt`, or `unlisted-a` or `unlisted-b`. The second is the mistake's form. It shares no code with the coach,
//! so that it tests the coach fairly.

use std::collections::VecDeque;
use std::io::read_to_string;
use std::time::Duration;
use std::{env, io, thread};

/// The longest that the queue may grow, which keeps `late-visited` to about 50 MB.
const QUEUE_LIMIT: usize = 1_000_000;
/// About what one search takes an interpreter.
const SLOW_SEARCH: Duration = Duration::from_micros(500);

/// Distance, row, column.
type Spot = (usize, usize, usize);

/// One of the 24 orders of the four directions, as steps in rows and columns.
fn order(index: usize) -> [(isize, isize); 4] {
    let mut unused = vec![(-1, 0), (0, -1), (0, 1), (1, 0)];
    [index / 6, index % 3, index / 3 % 2, 0].map(|pick| unused.remove(pick))
}

struct Sea {
    mode: String,
    form: usize,
    board: Vec<Vec<u32>>,
    shark: (usize, usize),
    size: u32,
}

impl Sea {
    fn is(&self, mode: &str) -> bool {
        self.mode == mode
    }

    fn edible(&self, fish: u32) -> bool {
        let spares_nine = self.is("nine-stays") && self.form == 1 && fish == 9;
        fish != 0 && fish < self.size + u32::from(self.is("unlisted-a")) && !spares_nine
    }

    fn blocks(&self, fish: u32) -> bool {
        let passes_nine = fish == 9 && self.is("nine-stays") && self.form == 2;
        fish > self.size && !passes_nine || self.is("equal-blocks") && fish == self.size
    }

    /// The edible fish in reach, in the order in which the search meets them.
    fn bfs(&self) -> Vec<Spot> {
        let (n, (row, col)) = (self.board.len(), self.shark);
        let order = order(match self.mode.as_str() {
            "search-order" => self.form,
            "tie-incomplete" => self.form / 2 % 24,
            _ => 0,
        });
        let creeps = self.is("layer-too-far") && self.form > 0;
        let mut visited = vec![vec![false; n]; n];
        let mut queue = VecDeque::from([(0, row, col)]);
        let mut found: Vec<Spot> = Vec::new();
        visited[row][col] = true;

        while let Some((dist, r, c)) = queue.pop_front() {
            if creeps && found.last().is_some_and(|last| dist > last.0) {
                break;
            }
            visited[r][c] = true;
            for (dr, dc) in order {
                let (nr, nc) = (r.wrapping_add_signed(dr), c.wrapping_add_signed(dc));
                if nr >= n || nc >= n || visited[nr][nc] || self.blocks(self.board[nr][nc]) {
                    continue;
                }
                if self.edible(self.board[nr][nc]) {
                    found.push((dist + 1, nr, nc));
                    if creeps && self.form > 2 {
                        continue;
                    }
                }
                visited[nr][nc] = !self.is("late-visited");
                queue.push_back((dist + 1, nr, nc));
            }
            // A real program would go on to fill the memory. This one only fails to finish.
            while queue.len() > QUEUE_LIMIT {
                thread::park();
            }
        }
        found
    }

    /// Every edible fish on the board, at its Manhattan distance.
    fn scan(&self) -> Vec<Spot> {
        let mut found = Vec::new();
        for (r, row) in self.board.iter().enumerate() {
            for (c, _) in row
                .iter()
                .enumerate()
                .filter(|(_, fish)| self.edible(**fish))
            {
                found.push((r.abs_diff(self.shark.0) + c.abs_diff(self.shark.1), r, c));
            }
        }
        found
    }

    fn choose(&self, found: &[Spot]) -> Option<Spot> {
        let (all, nearest) = (found.iter().copied(), found.iter().min()?.0);
        let tied = all.clone().filter(|spot| spot.0 == nearest);
        let fish = |spot: &Spot| self.board[spot.1][spot.2];
        match (self.mode.as_str(), self.form) {
            ("search-order", _) => found.first().copied(),
            ("smallest-first", 0) => all.min_by_key(|spot| (fish(spot), *spot)),
            ("smallest-first", _) => tied.min_by_key(|spot| (fish(spot), *spot)),
            ("left-first", _) => tied.min_by_key(|&(_, r, c)| (c, r)),
            ("tie-incomplete", 48) => tied.min_by_key(|&(_, r, c)| (r, usize::MAX - c)),
            ("tie-incomplete", form) if form % 2 == 0 => tied.min_by_key(|spot| spot.1),
            ("tie-incomplete", _) => tied.reduce(|best, spot| {
                if spot.1 <= best.1 && spot.2 <= best.2 {
                    spot
                } else {
                    best
                }
            }),
            ("layer-too-far", form) => {
                let collected = all.filter(|spot| form > 0 || spot.0 <= nearest + 1);
                let (own, r, c) = collected.min_by_key(|&(_, r, c)| (r, c))?;
                Some((
                    if form == 2 || form == 4 {
                        found.last()?.0
                    } else {
                        own
                    },
                    r,
                    c,
                ))
            }
            ("infinity-small", 5) if nearest == 100 => None,
            ("infinity-small", 6) if nearest == 99 => None,
            ("infinity-small", form)
                if nearest >= [100, 99, 50, 101, 51, 999, 999, 200, 201][form] =>
            {
                None
            }
            _ => all.min(),
        }
    }

    fn solve(&mut self) -> usize {
        let (mut count, mut time) = (0, 0);
        let mut written_off = Vec::new();
        loop {
            let on_board = self.scan();
            let mut found = if self.is("manhattan") {
                on_board.clone()
            } else {
                self.bfs()
            };
            let is_found = |spot: &&Spot| {
                found
                    .iter()
                    .any(|other| (other.1, other.2) == (spot.1, spot.2))
            };
            let lost: Vec<_> = on_board
                .iter()
                .filter(|spot| !is_found(spot))
                .map(|spot| (spot.1, spot.2))
                .collect();
            match (self.mode.as_str(), self.form) {
                ("unreachable-fish", 0) if found.is_empty() && !lost.is_empty() => continue,
                // The distance of a fish that was not reached is still 0, which is the least.
                ("unreachable-fish", 1) => found.extend(lost.iter().map(|&(r, c)| (0, r, c))),
                ("written-off", _) => {
                    written_off.extend(lost);
                    found.retain(|spot| !written_off.contains(&(spot.1, spot.2)));
                }
                ("search-per-fish", _) => thread::sleep(SLOW_SEARCH * on_board.len() as u32),
                // The shark finds itself, and so loops, stops, or swims out and back.
                ("nine-travels", 0) if self.size > 9 => continue,
                ("nine-travels", 1) if self.size > 9 => return time,
                ("nine-travels", _) if self.size > 9 => time += 2,
                _ => {}
            }
            let Some((dist, r, c)) = self.choose(&found) else {
                return time;
            };

            self.board[r][c] = 0;
            if self.is("nine-travels") {
                self.board[self.shark.0][self.shark.1] = 0;
                self.board[r][c] = 9;
            }
            self.shark = (r, c);
            time += dist;
            count += 1;

            let needed = if self.is("unlisted-b") {
                2
            } else {
                self.size + u32::from(self.is("grows-late"))
            };
            if count == needed {
                self.size += 1;
                if !self.is("count-kept") {
                    count = 0;
                }
            }
        }
    }
}

fn main() {
    let mode = env::args().nth(1).unwrap_or_default();
    let form = env::args().nth(2).map_or(0, |form| form.parse().unwrap());
    let input = read_to_string(io::stdin()).unwrap();
    let mut words = input.split_whitespace();
    let n: usize = words.next().unwrap().parse().unwrap();
    let mut board = vec![vec![0; n]; n];
    let mut shark = (0, 0);
    for (r, row) in board.iter_mut().enumerate() {
        for (c, cell) in row.iter_mut().enumerate() {
            *cell = words.next().unwrap().parse().unwrap();
            if *cell == 9 && (c > 0 || mode != "first-column-missed") {
                shark = (r, c);
                if !mode.starts_with("nine-") {
                    *cell = 0;
                }
            }
        }
    }
    let size = if mode == "starts-small" { 1 } else { 2 };
    println!(
        "{}",
        Sea {
            mode,
            form,
            board,
            shark,
            size
        }
        .solve()
    );
}
