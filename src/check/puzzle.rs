//! Which puzzle a program solves, going by how it answers.

use super::{
    Reply, Request,
    answer_place::AnswerPlace,
    cases::Case,
    examiner::{Examiner, Observation, TimeLimit},
    failure,
    runner::{Start, Stop},
};
use crate::{
    scenario::Game,
    support::{
        Error, Named,
        text::{Phrase, text},
    },
};

/// Cases that nearly every attempt at the puzzle gets right, with answers that are not come upon by chance.
pub(super) fn easy_cases(game: Game) -> [Case; 3] {
    match game {
        Game::Shark => [
            "4/0 0 0 0/0 9 0 0/0 0 0 0/0 0 1 0",
            "5/0 0 0 0 0/0 9 0 1 0/0 0 0 0 0/0 0 0 0 0/0 0 0 0 1",
            "5/0 0 0 0 9/0 0 0 0 0/0 0 0 0 0/0 0 0 0 0/0 1 0 0 0",
        ],
        Game::Snake | Game::Reef => [
            "6/1/3 2/2/4 D/17 D",
            "9/1/5 2/2/3 D/30 L",
            "8/1/6 2/3/5 D/8 L/40 D",
        ],
    }
    .map(Case::of)
}

fn other(game: Game) -> Game {
    match game {
        Game::Shark => Game::Snake,
        Game::Snake | Game::Reef => Game::Shark,
    }
}

pub(super) fn name(game: Game) -> Phrase {
    Phrase::of("puzzle", game.name())
}

/// How a program does on a puzzle's easy cases.
pub(super) struct Trial {
    pub(super) game: Game,
    pub(super) answer_place: AnswerPlace,
    right: usize,
    first_reply: Reply,
}

impl Trial {
    /// `before` is put in front of each case.
    pub(super) async fn of(
        examiner: &Examiner<'_>,
        game: Game,
        before: &str,
    ) -> Result<Self, Stop> {
        let mut samples: Vec<Observation> = Vec::new();
        for case in easy_cases(game) {
            let input = format!("{before}{}", case.input);
            let reply = examiner
                .run_one(&input, TimeLimit::Usual, Start::Fresh)
                .await?
                .reply;
            samples.push(Observation { case, reply });
            // One hang may be a slow start.
            if samples.len() > 1 && samples.iter().all(|sample| sample.reply.is_endless()) {
                break;
            }
        }
        let answer_place = AnswerPlace::learnt_from(&samples);
        let is_right = |sample: &&Observation| {
            answer_place
                .read(sample.reply.clone())
                .is(sample.case.answer)
        };
        let right = samples.iter().filter(is_right).count();
        Ok(Self {
            game,
            answer_place,
            right,
            first_reply: samples.swap_remove(0).reply,
        })
    }

    pub(super) fn is_convincing(&self) -> bool {
        self.right >= 2
    }

    pub(super) fn is_hopeless(&self) -> bool {
        self.right == 0
    }

    fn describe(&self) -> Phrase {
        let reply = Phrase::join(failure::describe(&self.first_reply, None), "\n");
        text!("puzzle-tried", puzzle = name(self.game), reply = reply)
    }
}

/// The trial of the puzzle that the program is for. What its source suggests decides only if its answers do not.
pub(super) async fn detect(examiner: &Examiner<'_>, request: &Request) -> Result<Trial, Stop> {
    let expected = request.game.or(request.likely_game);
    let first = Trial::of(examiner, expected.unwrap_or(Game::Shark), "").await?;
    if first.is_convincing() || request.game.is_some() && !first.is_hopeless() {
        return Ok(first);
    }
    let second = Trial::of(examiner, other(first.game), "").await?;
    let refusal = match (first.right, second.right, expected) {
        (_, 2.., _) if request.game.is_some() => Error::new(text!(
            "other-puzzle",
            puzzle = name(second.game),
            asked = name(first.game)
        ))
        .fix(text!("other-puzzle-fix", name = second.game.name())),
        (_, 2.., _) | (0, 1, None) => return Ok(second),
        (_, _, Some(_)) | (1, 0, None) => return Ok(first),
        _ => {
            let lines = [text!("puzzle-unknown"), first.describe(), second.describe()];
            Error::new(Phrase::join(lines, "\n")).fix(text!("puzzle-unknown-fix"))
        }
    };
    Err(refusal.into())
}
