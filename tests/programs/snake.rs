//! A learner's program for Baekjoon 3190 (Snake), for the coach to examine.
//!
//! Reads one case from standard input and prints the answer. The first argument is `right`, or
//! the mistake to make. It shares no code with the coach, so that it tests the coach fairly.

use std::collections::VecDeque;
use std::io::read_to_string;
use std::{env, io, process};

const MODES: [&str; 14] = [
    "right",
    "apple-stays",
    "tail-first",
    "tail-guessed",
    "apples-shifted",
    "negative-heading",
    "turn-gaps",
    "past-last-turn",
    "start-unmarked",
    "turns-early",
    "second-short",
    "swapped-axes",
    "unlisted-a", // The right and bottom walls stand one cell too far out.
    "unlisted-b", // Only the walls end the run.
];

/// Right, down, left, up: a right turn adds one.
const DR: [isize; 4] = [0, 1, 0, -1];
const DC: [isize; 4] = [1, 0, -1, 0];

/// The judge's largest board, and some to spare.
const MAX: usize = 102;

type Grid = [[bool; MAX]; MAX];

/// The next cell in a direction. Past the top or left edge it is a very large index.
fn step((r, c): (usize, usize), dir: i32) -> (usize, usize) {
    (
        r.wrapping_add_signed(DR[dir as usize]),
        c.wrapping_add_signed(DC[dir as usize]),
    )
}

fn turn(mode: &str, dir: i32, letter: &str) -> i32 {
    if letter == "D" {
        (dir + 1) % 4
    } else if mode == "negative-heading" {
        (dir - 1) % 4
    } else {
        (dir + 3) % 4
    }
}

/// The first body cell beside the old tail.
fn guess_tail(body: &Grid, tail: (usize, usize)) -> (usize, usize) {
    for dir in 0..4 {
        let (r, c) = step(tail, dir);
        if r < MAX && c < MAX && body[r][c] {
            return (r, c);
        }
    }
    tail
}

fn solve(mode: &str, n: usize, mut apple: Grid, turns: &[(u32, &str)]) -> u32 {
    let side = if mode == "unlisted-a" { n + 1 } else { n };
    let mut body = [[false; MAX]; MAX];
    let mut head = (0, 0);
    let mut snake = VecDeque::from([head]);
    let mut guessed = head;
    let mut dir = 0;
    let mut next = 0;
    let mut time = 0;
    if mode != "start-unmarked" {
        body[0][0] = true;
    }

    loop {
        time += 1;
        if mode == "turns-early" && next < turns.len() && turns[next].0 == time {
            dir = turn(mode, dir, turns[next].1);
            next += 1;
        }

        head = step(head, dir);
        let (r, c) = head;
        if r >= side || c >= side {
            break;
        }
        if mode == "tail-first" && !apple[r][c] {
            let (tr, tc) = snake.pop_front().unwrap();
            body[tr][tc] = false;
        }
        if body[r][c] && mode != "unlisted-b" {
            break;
        }
        body[r][c] = true;
        snake.push_back(head);

        if apple[r][c] {
            if mode != "apple-stays" {
                apple[r][c] = false;
            }
        } else if mode == "tail-guessed" {
            body[guessed.0][guessed.1] = false;
            guessed = guess_tail(&body, guessed);
        } else if mode != "tail-first" {
            let (tr, tc) = snake.pop_front().unwrap();
            body[tr][tc] = false;
        }

        if (mode == "past-last-turn" || next < turns.len()) && turns[next].0 == time {
            dir = turn(mode, dir, turns[next].1);
            next += 1;
        }
    }

    if mode == "second-short" {
        time - 1
    } else {
        time
    }
}

fn main() {
    let mode = env::args().nth(1).unwrap_or_default();
    if !MODES.contains(&mode.as_str()) {
        eprintln!("usage: snake {}", MODES.join("|"));
        process::exit(2);
    }

    let input = read_to_string(io::stdin()).unwrap();
    let mut words = input.split_whitespace();
    let mut word = || words.next().unwrap();
    let n: usize = word().parse().unwrap();

    let k: usize = word().parse().unwrap();
    let mut apple = [[false; MAX]; MAX];
    for _ in 0..k {
        let r: usize = word().parse().unwrap();
        let c: usize = word().parse().unwrap();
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
        previous = x;
        turns.push((x, word()));
    }
    println!("{}", solve(&mode, n, apple, &turns));
}
