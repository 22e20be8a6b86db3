//! The rules that a scenario can change.

use std::ops::RangeInclusive;

use super::Game;
use crate::support::{Named, named_enum, text::Phrase};

named_enum! {
    /// What a fish of the shark's own size is to it.
    pub(crate) enum EqualFish {
        Pass = "pass",
        Block = "block",
        Eat = "eat",
    }
}

named_enum! {
    /// Which of several equally near fish the shark takes.
    #[derive(Default)]
    pub(crate) enum TieBreak {
        #[default]
        TopLeft = "top-left",
        LeftTop = "left-top",
    }
}

named_enum! {
    pub(crate) enum Edges {
        Wall = "wall",
        Wrap = "wrap",
    }
}

named_enum! {
    /// Whether the head may enter the cell that the tail is leaving.
    pub(crate) enum Tail {
        Solid = "solid",
        Vacates = "vacates",
    }
}

named_enum! {
    pub(crate) enum Apples {
        Fixed = "fixed",
        Respawn = "respawn",
    }
}

named_enum! {
    /// What the shark on a reef goes for.
    pub(crate) enum Quarry {
        Prey = "prey",
        /// Only the snake's head, however long the snake is, and at half speed.
        Head = "head",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rules {
    pub(crate) start_size: u32,
    /// `None` stands for as many meals as the shark's size.
    pub(crate) meals_to_grow: Option<u32>,
    pub(crate) equal_fish: EqualFish,
    pub(crate) tie_break: TieBreak,
    pub(crate) edges: Edges,
    pub(crate) tail: Tail,
    pub(crate) growth: u32,
    pub(crate) apples: Apples,
    pub(crate) starve: u32,
    pub(crate) save: u32,
    /// The most moves from one meal to the next. `None` sets no limit.
    pub(crate) stamina: Option<u32>,
    pub(crate) hunts: Quarry,
}

impl Default for Rules {
    /// The judge's rules.
    fn default() -> Self {
        Self {
            start_size: 2,
            meals_to_grow: None,
            equal_fish: EqualFish::Pass,
            tie_break: TieBreak::TopLeft,
            edges: Edges::Wall,
            tail: Tail::Solid,
            growth: 1,
            apples: Apples::Fixed,
            starve: 5,
            save: 1,
            stamina: None,
            hunts: Quarry::Prey,
        }
    }
}

named_enum! {
    /// A key of the `[rules]` table. Files and the editor handle all rules alike through it.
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
            Self::Stamina => &["endless"],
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
            // A snake can circle a wrapping board for as long as this says.
            Self::Starve => Some(1..=1_000_000),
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
            (Rule::Hunts, Word(word)) => choose(&mut self.hunts, word),
            _ => {}
        }
    }

    /// The rules of `game` that differ from the judge's.
    pub(crate) fn changed(self, game: Game) -> impl Iterator<Item = Rule> {
        Rule::of(game).filter(move |&rule| self.get(rule) != Self::default().get(rule))
    }
}
