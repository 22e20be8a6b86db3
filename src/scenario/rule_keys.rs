//! The rules by their keys, so that files and the editor can handle all of them alike.

use std::ops::RangeInclusive;

use super::{Apples, Edges, EqualFish, Game, Quarry, Rules, Tail, TieBreak};
use crate::support::{Named, named_enum, text::Phrase};

named_enum! {
    /// A key of the `[rules]` table.
    pub(crate) enum Rule {
        StartSize = "start_size",
        MealsToGrow = "meals_to_grow",
        EqualFish = "equal_fish",
        TieBreak = "tie_break",
        Edges = "edges",
        Tail = "tail",
        Growth = "growth",
        Apples = "apples",
        Starve = "starve",
        Save = "save",
        Stamina = "stamina",
        Hunts = "hunts",
        TimeLimit = "time_limit",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RuleValue {
    Number(u32),
    Word(&'static str),
}

impl From<Rule> for Phrase {
    fn from(rule: Rule) -> Self {
        Self::of("rule", &rule.name().replace('_', "-"))
    }
}

impl From<RuleValue> for Phrase {
    fn from(value: RuleValue) -> Self {
        match value {
            RuleValue::Number(number) => number.into(),
            RuleValue::Word(word) => Self::of("value", word),
        }
    }
}

impl Rule {
    pub(crate) fn words(self) -> &'static [&'static str] {
        match self {
            Self::MealsToGrow => &["size"],
            Self::Stamina | Self::TimeLimit => &["endless"],
            Self::EqualFish => EqualFish::NAMES,
            Self::TieBreak => TieBreak::NAMES,
            Self::Edges => Edges::NAMES,
            Self::Tail => Tail::NAMES,
            Self::Apples => Apples::NAMES,
            Self::Hunts => Quarry::NAMES,
            Self::StartSize | Self::Growth | Self::Starve | Self::Save => &[],
        }
    }

    pub(crate) fn numbers(self) -> Option<RangeInclusive<u32>> {
        match self {
            Self::StartSize | Self::MealsToGrow | Self::Stamina => Some(1..=u32::MAX),
            Self::Growth | Self::Save => Some(0..=u32::MAX),
            // A snake can circle a wrapping board for as long as these say.
            Self::Starve => Some(1..=1_000_000),
            Self::TimeLimit => Some(1..=10_000_000),
            Self::EqualFish
            | Self::TieBreak
            | Self::Edges
            | Self::Tail
            | Self::Apples
            | Self::Hunts => None,
        }
    }

    /// The rules that have an effect in `game`.
    pub(crate) fn of(game: Game) -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied().filter(move |rule| match rule {
            Self::StartSize | Self::MealsToGrow | Self::EqualFish | Self::TieBreak => {
                game.has_shark()
            }
            Self::Edges | Self::Tail | Self::Growth | Self::Apples => game.has_snake(),
            Self::Starve | Self::Save | Self::Hunts => game.has_both(),
            Self::Stamina => game == Game::Shark,
            Self::TimeLimit => true,
        })
    }
}

impl Rules {
    pub(crate) fn get(&self, rule: Rule) -> RuleValue {
        use RuleValue::{Number, Word};
        match rule {
            Rule::StartSize => Number(self.start_size),
            Rule::MealsToGrow => self.meals_to_grow.map_or(Word("size"), Number),
            Rule::EqualFish => Word(self.equal_fish.name()),
            Rule::TieBreak => Word(self.tie_break.name()),
            Rule::Edges => Word(self.edges.name()),
            Rule::Tail => Word(self.tail.name()),
            Rule::Growth => Number(self.growth),
            Rule::Apples => Word(self.apples.name()),
            Rule::Starve => Number(self.starve),
            Rule::Save => Number(self.save),
            Rule::Hunts => Word(self.hunts.name()),
            Rule::TimeLimit => self.time_limit.map_or(Word("endless"), Number),
            Rule::Stamina => self.stamina.map_or(Word("endless"), Number),
        }
    }

    /// The caller checks that `value` is among the rule's [`Rule::words`] or [`Rule::numbers`].
    pub(crate) fn set(&mut self, rule: Rule, value: RuleValue) {
        use RuleValue::{Number, Word};
        fn choose<T: Named>(field: &mut T, word: &str) {
            *field = T::from_name(word).unwrap_or(*field);
        }
        match (rule, value) {
            (Rule::StartSize, Number(size)) => self.start_size = size,
            (Rule::MealsToGrow, Number(meals)) => self.meals_to_grow = Some(meals),
            (Rule::MealsToGrow, Word(_)) => self.meals_to_grow = None,
            (Rule::EqualFish, Word(word)) => choose(&mut self.equal_fish, word),
            (Rule::TieBreak, Word(word)) => choose(&mut self.tie_break, word),
            (Rule::Edges, Word(word)) => choose(&mut self.edges, word),
            (Rule::Tail, Word(word)) => choose(&mut self.tail, word),
            (Rule::Growth, Number(segments)) => self.growth = segments,
            (Rule::Apples, Word(word)) => choose(&mut self.apples, word),
            (Rule::Starve, Number(seconds)) => self.starve = seconds,
            (Rule::Save, Number(fish)) => self.save = fish,
            (Rule::Stamina, Number(moves)) => self.stamina = Some(moves),
            (Rule::Stamina, Word(_)) => self.stamina = None,
            (Rule::TimeLimit, Number(seconds)) => self.time_limit = Some(seconds),
            (Rule::TimeLimit, Word(_)) => self.time_limit = None,
            (Rule::Hunts, Word(word)) => choose(&mut self.hunts, word),
            _ => {}
        }
    }

    /// The rules that differ from the judge's, and that `game` has no use for.
    pub(crate) fn foreign(self, game: Game) -> impl Iterator<Item = Rule> {
        let is_changed = move |&rule: &Rule| self.get(rule) != Self::default().get(rule);
        let changed = Rule::ALL.iter().copied().filter(is_changed);
        changed.filter(move |&rule| Rule::of(game).all(|own| own != rule))
    }

    /// The rules of `game` that differ from the judge's.
    pub(crate) fn changed(self, game: Game) -> impl Iterator<Item = Rule> {
        Rule::of(game).filter(move |&rule| self.get(rule) != Self::default().get(rule))
    }
}
