//! A followed run as one that can be watched. Only the steps are the program's: sizes and lengths follow the rules.

use super::{Finish, FollowedRun, Step, direction_between};
use crate::{
    run::RunSetup,
    scenario::{Direction, Piece, Pos, Scenario, Turn, judge},
    sim::{Diet, Shark, StandIn, large::Flood},
    solve::mistakes::body_ignored,
};

impl FollowedRun {
    /// `None` unless `words` are as `to_words` writes them, and `case` is one of the judge's.
    pub(crate) fn from_words(words: &[&str], case: &Scenario) -> Option<Self> {
        let (finish, steps) = words.split_first().filter(|_| judge::is_legal(case))?;
        let finish = match *finish {
            "silent" => Finish::Silent,
            "crashed" => Finish::Crashed,
            "endless" => Finish::Endless,
            answer => Finish::Answered(answer.parse().ok()?),
        };
        let step = |word: &&str| {
            let [row, column, line] = Vec::from_iter(word.split(','))[..].try_into().ok()?;
            let line: usize = str::parse(line).ok()?;
            Some(Step {
                at: Pos::new(str::parse(row).ok()?, str::parse(column).ok()?),
                line: (line > 0).then_some(line),
            })
        };
        Some(Self::new(
            case,
            steps.iter().map(step).collect::<Option<_>>()?,
            finish,
        ))
    }

    pub(crate) fn answer(&self) -> Option<i64> {
        if let Finish::Answered(answer) = self.finish {
            Some(answer)
        } else {
            None
        }
    }

    /// The run, and the second after which the steps are over or cannot be drawn.
    pub(crate) fn replay(&self) -> (RunSetup, u64) {
        let cells = Vec::from_iter(self.steps.iter().map(|step| step.at));
        if self.case.game().has_snake() {
            snake(&self.case, &cells)
        } else {
            shark(&self.case, cells)
        }
    }
}

fn snake(case: &Scenario, cells: &[Pos]) -> (RunSetup, u64) {
    let (start, usual_heading) = judge::SNAKE_START;
    let mut moves: Vec<Direction> = Vec::new();
    for (&from, &to) in [start].iter().chain(cells).zip(cells) {
        match direction_between(from, to).filter(|way| moves.last() != Some(&way.opposite())) {
            Some(way) => moves.push(way),
            None => break,
        }
    }
    let board = case.board().with(
        start,
        Piece::Snake(*moves.first().unwrap_or(&usual_heading)),
    );
    let own_way = case
        .clone()
        .with_board(board)
        .with_turns(Turn::script_for(&moves));
    (body_ignored(RunSetup::new(&own_way)), moves.len() as u64)
}

fn shark(case: &Scenario, mut meals: Vec<Pos>) -> (RunSetup, u64) {
    let is_new_fish = |index: usize| {
        matches!(case.board().get(meals[index]), Piece::Fish(_))
            && !meals[..index].contains(&meals[index])
    };
    meals.truncate(
        (0..meals.len())
            .take_while(|&index| is_new_fish(index))
            .count(),
    );
    let setup = RunSetup::new(case).with_stand_in(move || {
        let (meals, mut flood) = (meals.clone(), Flood::default());
        StandIn::new(move |grid, diet, from| {
            // A fish that the rules will not let it eat is the last that it swims to.
            let fish = *meals
                .iter()
                .find(|&&at| grid.fish(at).is_some())
                .filter(|&&at| at != from)?;
            let through_all = Diet {
                largest_passable: u32::MAX,
                ..diet
            };
            let mut way =
                |diet| flood.way_to(grid, diet, from, |wave| wave.contains(fish).then_some(fish));
            way(diet).or_else(|| way(through_all))
        })
    });
    let (mut run, mut end) = (setup.start(), 0);
    while run.step() && run.shark().and_then(Shark::last_step).is_some() {
        end = run.second();
    }
    (setup, end)
}
