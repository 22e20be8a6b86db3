//! A learner's program for Baekjoon 3190 (Snake), for the coach to examine.
//!
//! Reads one case from standard input and prints the answer. The first argument is `right`, a mistake from
//! `forms.txt`, or `unlisted-a` or `unlisted-b`. The second is the mistake's form. It shares no code with the coach,
//! so that it tests the coach fairly.

use std::collections::VecDeque;
use std::io::read_to_string;
use std::{env, io};

/// Right, down, left, up: a right turn adds one.
const WAYS: [(isize, isize); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

/// The judge's largest board, and some to spare.
const MAX: usize = 102;

type Grid = [[bool; MAX]; MAX];

/// One of the 24 orders of the four directions, as steps in rows and columns.
fn order(index: usize) -> [(isize, isize); 4] {
    let mut unused = vec![(-1, 0), (0, -1), (0, 1), (1, 0)];
    [index / 6, index % 3, index / 3 % 2, 0].map(|pick| unused.remove(pick))
}

/// Past the top or left edge it is a very large index.
fn step((r, c): (usize, usize), (dr, dc): (isize, isize)) -> (usize, usize) {
    (r.wrapping_add_signed(dr), c.wrapping_add_signed(dc))
}

/// The first body cell beside the old tail.
fn guess_tail(body: &Grid, tail: (usize, usize), form: usize) -> (usize, usize) {
    let mut beside = order(form).into_iter().map(|way| step(tail, way));
    beside
        .find(|&(r, c)| r < MAX && c < MAX && body[r][c])
        .unwrap_or(tail)
}

/// Takes a frame of the stack for each second, of a size that an interpreter's might have.
fn recurse(seconds: u32) -> u32 {
    let frame = std::hint::black_box([0_u8; 1_000]);
    if seconds == 0 {
        0
    } else {
        recurse(seconds - 1) + 1 + u32::from(frame[0])
    }
}

/// `None` if the program gives up.
fn solve(mode: &str, form: usize, n: usize, mut apple: Grid, turns: &[(u32, &str)]) -> Option<u32> {
    let side = if mode == "unlisted-a" { n + 1 } else { n };
    let mut body = [[false; MAX]; MAX];
    let mut head = (0, 0);
    let mut snake = VecDeque::from([head]);
    let mut guessed = head;
    // The table of directions may start with any of them.
    let right = if mode == "negative-heading" {
        form as i32 % 4
    } else {
        0
    };
    let mut dir = right;
    let turn = |dir: i32, letter: &str| match letter {
        "D" => (dir + 1).rem_euclid(4),
        _ if mode == "negative-heading" => dir - 1,
        _ => (dir + 3) % 4,
    };
    let (mut next, mut time) = (0, 0);
    let cells = (n * n) as u32;
    if mode != "start-unmarked" {
        body[0][0] = true;
    }

    loop {
        if mode == "stops-at-last-turn" && next == turns.len() {
            return Some(time + form as u32);
        }
        if mode == "clock-capped"
            && time == [cells, cells + 1, cells - 1, 100, 99, 1_000, 999, 9_999][form]
        {
            return None;
        }
        time += 1;
        if mode == "turns-early" && next < turns.len() && turns[next].0 == time {
            dir = turn(dir, turns[next].1);
            next += 1;
        }

        // In Python, an index down to -4 still finds its place.
        assert!(dir >= if form < 4 { 0 } else { -4 });
        head = step(head, WAYS[(dir - right).rem_euclid(4) as usize]);
        let (r, c) = head;
        if r >= side || c >= side {
            break;
        }
        assert!(mode != "table-short" || form == 0 || r.max(c) + 1 < n);
        if mode == "tail-first" && !apple[r][c] {
            let (tr, tc) = snake.pop_front().unwrap();
            body[tr][tc] = false;
        }
        if body[r][c] && mode != "body-ignored" {
            break;
        }
        body[r][c] = true;
        snake.push_back(head);

        if apple[r][c] && (mode != "unlisted-b" || snake.len() != 3 || time < 3) {
            if mode != "apple-stays" {
                apple[r][c] = false;
            }
        } else if mode == "tail-guessed" {
            body[guessed.0][guessed.1] = false;
            guessed = guess_tail(&body, guessed, form);
        } else if mode != "tail-first" {
            let (tr, tc) = snake.pop_front().unwrap();
            body[tr][tc] = false;
        }

        let clock = time + u32::from(mode == "clock-from-one");
        if mode == "clock-from-one" && form.is_multiple_of(2) {
            // A table of turns, unlike a queue, is not held up by one that was missed.
            next = turns.partition_point(|turn| turn.0 < clock);
        }
        if (mode == "past-last-turn" || next < turns.len()) && turns[next].0 == clock {
            dir = turn(dir, turns[next].1);
            next += 1;
        }
    }

    Some(match mode {
        "second-short" => time - 1,
        "clock-from-one" if form >= 2 => time + 1,
        "recursion-deep" => std::thread::spawn(move || recurse(time)).join().unwrap(),
        _ => time,
    })
}

fn main() {
    let mode = env::args().nth(1).unwrap_or_default();
    let form = env::args().nth(2).map_or(0, |form| form.parse().unwrap());
    let input = read_to_string(io::stdin()).unwrap();
    let mut words = input.split_whitespace();
    let mut word = || words.next().unwrap();
    let n: usize = word().parse().unwrap();

    let k: usize = word().parse().unwrap();
    let mut apple = [[false; MAX]; MAX];
    for _ in 0..k {
        let r: usize = word().parse().unwrap();
        let c: usize = word().parse().unwrap();
        assert!(mode != "table-short" || form == 0 || r.max(c) < n);
        match mode.as_str() {
            "apples-shifted" => apple[r][c] = true,
            "swapped-axes" => apple[c - 1][r - 1] = true,
            _ => apple[r - 1][c - 1] = true,
        }
    }

    let l: usize = word().parse().unwrap();
    let mut turns = Vec::new();
    let mut previous = 0;
    for _ in 0..l {
        let mut x: u32 = word().parse().unwrap();
        if mode == "turn-gaps" {
            x += previous;
        }
        assert!(mode != "table-short" || form == 1 || x < 10_000);
        previous = x;
        turns.push((x, word()));
    }
    if let Some(time) = solve(&mode, form, n, apple, &turns) {
        println!("{time}");
    }
}
