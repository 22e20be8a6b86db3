//! The daily reef: the first board drawn from the date that the solver proves to be a fair puzzle.
//!
//! Only integers, seeded dice and counted work decide it, so every platform makes the same one.

use std::ops::RangeInclusive;

use bevy::prelude::*;

use super::levels::Campaign;
use crate::{
    game::{
        open_scenario::OpenScenario,
        platform::{Jobs, clock::Day},
        states::Screen,
        store::{Progress, RecordWin, Store, fingerprint},
    },
    run::Run,
    scenario::{Board, Direction, Extent, Label, Piece, Pos, Scenario},
    sim::Dice,
    solve::par::{self, Budget},
    support::{
        slicing::checkpoint,
        text::{Language, Phrase, text},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(remember_made)
        .add_systems(OnEnter(Screen::Play), recognise);
}

const EXTENT: Extent = Extent {
    rows: 6,
    columns: 7,
};
const PAR: RangeInclusive<u64> = 11..=18;
/// A board that takes more to prove is too open to reason out.
const BUDGET: Budget = Budget::of_work(1_500_000);

/// The last daily reef that was made, by which a game on it is recognised.
#[derive(Resource)]
pub(in crate::game) struct DailyReef {
    day: Day,
    fingerprint: String,
}

#[derive(Event, Clone)]
pub(in crate::game) struct DailyReefMade(pub(in crate::game) Day, pub(in crate::game) Scenario);

/// It may have been won already, as a shared board.
fn remember_made(made: On<DailyReefMade>, progress: Res<Store<Progress>>, mut commands: Commands) {
    let (day, fingerprint) = (made.0, fingerprint(&made.1));
    if let Some(won) = progress.best(&fingerprint) {
        commands.trigger(RecordWin {
            fingerprint: fingerprint.clone(),
            won,
            day: Some(day),
        });
    }
    commands.insert_resource(DailyReef { day, fingerprint });
}

/// A board from a link or a file may be today's reef, and only making that can tell.
fn recognise(
    open: Single<&OpenScenario>,
    known: Option<Res<DailyReef>>,
    campaign: Res<Campaign>,
    jobs: Res<Jobs>,
    mut commands: Commands,
) {
    let (board, today) = (open.scenario(), Day::today());
    if !board.game().has_both() || board.board().extent() != EXTENT {
        return;
    }
    let fingerprint = fingerprint(board);
    let is_known =
        known.is_some_and(|known| known.day == today || known.fingerprint == fingerprint);
    if !is_known && campaign.find(&fingerprint).is_none() {
        commands
            .spawn(jobs.start_action(async move { DailyReefMade(today, daily_reef(today).await) }));
    }
}

impl DailyReef {
    pub(in crate::game) fn day_of(&self, fingerprint: &str) -> Option<Day> {
        (self.fingerprint == fingerprint).then_some(self.day)
    }
}

pub(in crate::game) async fn daily_reef(day: Day) -> Scenario {
    let mut dice = Dice::new(day.number());
    loop {
        checkpoint().await;
        let Some(reef) = draw_reef(&mut dice).filter(needs_rescue) else {
            continue;
        };
        let found = par::shortest_snake_win(&reef, BUDGET).await;
        if let Some(route) = found.filter(|route| PAR.contains(&(route.len() as u64))) {
            let guidance = text!("daily-guidance", growth = reef.rules().growth);
            return reef.with_notes(|notes| {
                notes.title = in_both_languages(&text!("daily-title", date = day.to_string()));
                notes.guidance = in_both_languages(&guidance);
                notes.solution = Some(route);
            });
        }
    }
}

fn in_both_languages(words: &Phrase) -> Label {
    Label {
        english: words.say(Language::English),
        korean: words.say(Language::Korean),
    }
}

/// Mirrored walls, with the shark above, the fish below, and the snake and its apples between.
fn draw_reef(dice: &mut Dice) -> Option<Scenario> {
    let mut pieces = Vec::new();
    for _ in 0..dice.within(2..=3) {
        let (mut at, way) = (
            draw_cell(dice, 1..=6),
            [Direction::Right, Direction::Down][dice.below(2)],
        );
        for _ in 0..dice.within(1..=3) {
            if EXTENT.contains(at) {
                pieces.extend(
                    [at, Pos::new(at.row(), EXTENT.columns + 1 - at.column())]
                        .map(|at| (at, Piece::Rock)),
                );
            }
            at = at.step(way);
        }
    }
    let heading = Direction::ALL[dice.below(4)];
    let mut wanted = vec![(Piece::Shark, 1..=2), (Piece::Snake(heading), 3..=5)];
    wanted.extend(vec![(Piece::Apple, 2..=5); dice.within(3..=4)]);
    for _ in 0..dice.within(3..=4) {
        wanted.push((Piece::Fish(if dice.percent(25) { 2 } else { 1 }), 5..=6));
    }
    for (piece, rows) in wanted {
        let mut draws = (0..8).map(|_| draw_cell(dice, rows.clone()));
        let at = draws.find(|&at| pieces.iter().all(|taken| taken.0 != at))?;
        pieces.push((at, piece));
    }
    let board = Board::new(EXTENT, pieces);
    let save = board.fish().count() - dice.below(2);
    Some(
        Scenario::new(board).with_rules(|rules| {
            (rules.growth, rules.save) = (dice.within(1..=2) as u32, save as u32)
        }),
    )
}

fn draw_cell(dice: &mut Dice, rows: RangeInclusive<usize>) -> Pos {
    Pos::new(
        dice.within(rows) as u16,
        dice.within(1..=EXTENT.columns.into()) as u16,
    )
}

/// Whether the shark would leave too few fish if the snake were not there.
fn needs_rescue(reef: &Scenario) -> bool {
    let is_kept = |piece| !matches!(piece, Piece::Snake(_) | Piece::Apple);
    let board = reef
        .board()
        .remade(EXTENT, |at, piece| is_kept(piece).then_some((at, piece)));
    let mut run = Run::new(&Scenario::new(board));
    run.finish();
    run.grid().fish_count() < reef.rules().save as usize
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{solve::verify::winning_solution, support::slicing::finish};

    #[test]
    fn a_date_always_gives_the_same_reef_and_its_solution_wins() {
        let prints = [20_813, 20_814, 20_815].map(|day| {
            let reef = finish(daily_reef(Day::new(day)));
            assert!(PAR.contains(&(finish(winning_solution(&reef)).unwrap().len() as u64)));
            fingerprint(&reef)
        });
        assert_eq!(
            prints,
            ["32520f0a7f729c29", "fe89fac7f3552d97", "6793abef777d698f"]
        );
    }
}
