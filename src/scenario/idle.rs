//! What a scenario sets that can make no difference to its run.

use super::{Apples, Game, Piece, Rule, Scenario};
use crate::support::{
    Named,
    text::{Phrase, text},
};

impl Scenario {
    /// A note for each such setting, with the reason.
    pub(crate) fn idle_settings(&self) -> Vec<Phrase> {
        let (game, rules) = (self.game(), self.rules());
        let lacks = |piece| self.board().all(piece).next().is_none();
        let foreign = rules.foreign(game).map(|rule| {
            let has_rule = |&&other: &&Game| Rule::of(other).any(|own| own == rule);
            let games = Game::ALL.iter().filter(has_rule).map(|game| game.name());
            (
                rule.name(),
                text!("idle-game", games = Phrase::join(games, ", ")),
            )
        });
        let unreached = rules.changed(game).filter_map(|rule| {
            let reason = match rule {
                Rule::Growth | Rule::Apples if lacks(Piece::Apple) => text!("idle-no-apple"),
                Rule::MealsToGrow if self.has_chase() => text!("idle-chase"),
                Rule::EqualFish | Rule::MealsToGrow if self.board().fish().next().is_none() => {
                    text!("idle-no-fish")
                }
                _ => return None,
            };
            Some((rule.name(), reason))
        });
        let has_dice = game.has_snake() && rules.apples == Apples::Respawn;
        let seed = (self.seed() != 0 && !has_dice).then(|| ("seed", text!("idle-seed")));
        let note =
            |(key, reason): (&str, Phrase)| text!("idle-setting", key = key, reason = reason);
        foreign.chain(unreached).chain(seed).map(note).collect()
    }
}
