//! The rules on plain arrays, with no ECS and no cleverness, to compare the simulation with.

use std::collections::{HashMap, HashSet, VecDeque};

/// Row and column, from 1.
pub type At = (i32, i32);

/// Up, left, right, down.
const STEPS: [At; 4] = [(-1, 0), (0, -1), (0, 1), (1, 0)];

fn add(a: At, b: At) -> At {
    (a.0 + b.0, a.1 + b.1)
}

#[derive(Clone, Debug)]
pub struct Game {
    pub rows: i32,
    pub columns: i32,
    pub rocks: HashSet<At>,
    pub fish: HashMap<At, u32>,
    pub apples: HashSet<At>,
    pub shark: Option<At>,
    pub size: u32,
    pub meals: u32,
    /// Head first. Empty with no snake.
    pub body: VecDeque<At>,
    pub heading: At,
    /// Whether the turn after each second is to the right.
    pub turns: HashMap<u64, bool>,
    pub time: u64,
    pub hunger: u32,
}

impl Game {
    fn is_open(&self, at: At) -> bool {
        (1..=self.rows).contains(&at.0)
            && (1..=self.columns).contains(&at.1)
            && !self.rocks.contains(&at)
    }

    fn snake_is_prey(&self) -> bool {
        self.body.len() < self.size as usize
    }

    fn distances(&self, from: At) -> HashMap<At, u32> {
        let passes = |at| match self.body.contains(&at) {
            true => self.snake_is_prey(),
            false => self.is_open(at) && self.fish.get(&at).is_none_or(|&fish| fish <= self.size),
        };
        let (mut distances, mut queue) = (HashMap::from([(from, 0)]), VecDeque::from([from]));
        while let Some(at) = queue.pop_front() {
            for next in STEPS.map(|step| add(at, step)) {
                if passes(next) && !distances.contains_key(&next) {
                    distances.insert(next, distances[&at] + 1);
                    queue.push_back(next);
                }
            }
        }
        distances
    }

    fn target(&self, shark: At) -> Option<At> {
        let is_prey = |at: &At| {
            self.body.contains(at) || self.fish.get(at).is_some_and(|&fish| fish < self.size)
        };
        let reached = self
            .distances(shark)
            .into_iter()
            .filter(|(at, _)| *at != shark && is_prey(at));
        reached
            .map(|(at, distance)| (distance, at))
            .min()
            .map(|(_, at)| at)
    }

    /// Plays one second, and says whether the game goes on.
    pub fn step(&mut self) -> bool {
        if self.body.is_empty() && self.shark.and_then(|shark| self.target(shark)).is_none() {
            return false;
        }
        self.time += 1;
        (self.body.is_empty() || self.move_snake())
            && self.shark.is_none_or(|shark| self.move_shark(shark))
    }

    fn move_snake(&mut self) -> bool {
        let head = add(self.body[0], self.heading);
        if !self.is_open(head) || self.body.contains(&head) || self.shark == Some(head) {
            return false;
        }
        self.body.push_front(head);
        if !self.apples.remove(&head) {
            self.body.pop_back();
        }
        let (down, right) = self.heading;
        match self.turns.get(&self.time) {
            Some(true) => self.heading = (right, -down),
            Some(false) => self.heading = (-right, down),
            None => {}
        }
        true
    }

    fn move_shark(&mut self, shark: At) -> bool {
        self.hunger += 1;
        if let Some(target) = self.target(shark) {
            let back = self.distances(target);
            let next = STEPS
                .map(|step| add(shark, step))
                .into_iter()
                .find(|at| back.get(at) == Some(&(back[&shark] - 1)))
                .unwrap();
            (self.shark, self.hunger) = (Some(next), 0);
            if self.body.contains(&next) {
                return false;
            }
            if next == target {
                self.fish.remove(&next);
                self.meals += 1;
                if self.meals == self.size {
                    (self.size, self.meals) = (self.size + 1, 0);
                }
            }
        }
        self.body.is_empty() || !self.fish.is_empty() && self.hunger < 5
    }
}
