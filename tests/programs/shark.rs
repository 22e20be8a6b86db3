//! A learner's program for Baekjoon 16236 (Baby Shark), for the coach to examine.
//!
//! Reads one case from standard input and prints the answer. The first argument is `right`, or
//! the mistake to make. It shares no code with the coach, so that it tests the coach fairly.

use std::collections::VecDeque;
use std::io::read_to_string;
use std::{env, io, process, thread};

const MODES: [&str; 14] = [
    "right",
    "nine-stays",
    "nine-travels",
    "search-order",
    "unreachable-fish",
    "manhattan",
    "late-visited",
    "count-kept",
    "starts-small",
    "smallest-first",
    "equal-blocks",
    "left-first",
    "unlisted-a", // Eats fish of its own size.
    "unlisted-b", // Grows one meal late.
];

/// Up, left, right, down.
const DR: [isize; 4] = [-1, 0, 0, 1];
const DC: [isize; 4] = [0, -1, 1, 0];

/// The longest that the queue may grow, which keeps `late-visited` to about 50 MB.
const QUEUE_LIMIT: usize = 1_000_000;

/// Distance, row, column.
type Spot = (usize, usize, usize);

fn edible(mode: &str, fish: u32, size: u32) -> bool {
    if mode == "unlisted-a" {
        fish != 0 && fish <= size
    } else {
        fish != 0 && fish < size
    }
}

/// The edible fish in reach, in the order in which the search meets them.
fn bfs(mode: &str, board: &[Vec<u32>], start: (usize, usize), size: u32) -> Vec<Spot> {
    let n = board.len();
    let mut visited = vec![vec![false; n]; n];
    let mut queue = VecDeque::from([(0, start.0, start.1)]);
    let mut found = Vec::new();
    visited[start.0][start.1] = true;

    while let Some((dist, r, c)) = queue.pop_front() {
        if mode == "late-visited" {
            visited[r][c] = true;
        }
        if edible(mode, board[r][c], size) {
            found.push((dist, r, c));
        }
        for d in 0..4 {
            let nr = r.wrapping_add_signed(DR[d]);
            let nc = c.wrapping_add_signed(DC[d]);
            if nr >= n || nc >= n || visited[nr][nc] || board[nr][nc] > size {
                continue;
            }
            if mode == "equal-blocks" && board[nr][nc] == size {
                continue;
            }
            if mode != "late-visited" {
                visited[nr][nc] = true;
            }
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
fn scan(mode: &str, board: &[Vec<u32>], start: (usize, usize), size: u32) -> Vec<Spot> {
    let mut found = Vec::new();
    for (r, row) in board.iter().enumerate() {
        for (c, &fish) in row.iter().enumerate() {
            if edible(mode, fish, size) {
                found.push((r.abs_diff(start.0) + c.abs_diff(start.1), r, c));
            }
        }
    }
    found
}

fn solve(mode: &str, mut board: Vec<Vec<u32>>, mut shark: (usize, usize)) -> usize {
    let mut size = if mode == "starts-small" { 1 } else { 2 };
    let mut count = 0;
    let mut time = 0;
    if mode != "nine-stays" && mode != "nine-travels" {
        board[shark.0][shark.1] = 0;
    }

    loop {
        let mut found = if mode == "manhattan" {
            scan(mode, &board, shark, size)
        } else {
            bfs(mode, &board, shark, size)
        };
        match mode {
            "search-order" => {}
            "smallest-first" => found.sort_by_key(|&(dist, r, c)| (board[r][c], dist, r, c)),
            "left-first" => found.sort_by_key(|&(dist, r, c)| (dist, c, r)),
            _ => found.sort(),
        }
        let Some(&(dist, r, c)) = found.first() else {
            if mode == "unreachable-fish" && !scan(mode, &board, shark, size).is_empty() {
                continue;
            }
            return time;
        };

        board[r][c] = 0;
        if mode == "nine-travels" {
            board[shark.0][shark.1] = 0;
            board[r][c] = 9;
        }
        shark = (r, c);
        time += dist;
        count += 1;

        let needed = if mode == "unlisted-b" { size + 1 } else { size };
        if count == needed {
            size += 1;
            if mode != "count-kept" {
                count = 0;
            }
        }
    }
}

fn main() {
    let mode = env::args().nth(1).unwrap_or_default();
    if !MODES.contains(&mode.as_str()) {
        eprintln!("usage: shark {}", MODES.join("|"));
        process::exit(2);
    }

    let input = read_to_string(io::stdin()).unwrap();
    let mut words = input.split_whitespace();
    let n: usize = words.next().unwrap().parse().unwrap();
    let mut board = vec![vec![0; n]; n];
    let mut shark = (0, 0);
    for (r, row) in board.iter_mut().enumerate() {
        for (c, cell) in row.iter_mut().enumerate() {
            *cell = words.next().unwrap().parse().unwrap();
            if *cell == 9 {
                shark = (r, c);
            }
        }
    }
    println!("{}", solve(&mode, board, shark));
}
