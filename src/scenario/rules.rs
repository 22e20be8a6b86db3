//! The rules that a scenario can change.

use crate::support::named_enum;

named_enum! {
    /// What a fish of the shark's own size is to it.
    #[non_exhaustive]
    pub enum EqualFish {
        /// It swims through the fish.
        Pass = "pass",
        /// The fish is in its way.
        Block = "block",
        /// The fish is prey.
        Eat = "eat",
    }
}

named_enum! {
    /// Which of several equally near fish the shark takes.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum TieBreak {
        #[default]
        /// The topmost, and of those the leftmost.
        TopLeft = "top-left",
        /// The leftmost, and of those the topmost.
        LeftTop = "left-top",
    }
}

named_enum! {
    /// What happens to the snake at the edge of the board.
    #[non_exhaustive]
    pub enum Edges {
        /// It crashes.
        Wall = "wall",
        /// It comes in at the far side.
        Wrap = "wrap",
    }
}

named_enum! {
    /// Whether the head may enter the cell that the tail is leaving.
    #[non_exhaustive]
    pub enum Tail {
        /// That is a crash.
        Solid = "solid",
        /// It may, unless the snake is growing.
        Vacates = "vacates",
    }
}

named_enum! {
    /// What becomes of an apple that is eaten.
    #[non_exhaustive]
    pub enum Apples {
        /// It is gone.
        Fixed = "fixed",
        /// Another lands on a free cell.
        Respawn = "respawn",
    }
}

named_enum! {
    /// What the shark on a reef goes for.
    #[non_exhaustive]
    pub enum Quarry {
        /// The nearest fish that it can eat, or a snake that is shorter than its size.
        Prey = "prey",
        /// Only the snake's head, however long the snake is, and at half speed.
        Head = "head",
    }
}

/// A scenario's `[rules]` table. Each method is named after a key, and the default is the judge's rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pub(crate) start_size: u32,
    pub(crate) meals_to_grow: Option<u32>,
    pub(crate) equal_fish: EqualFish,
    pub(crate) tie_break: TieBreak,
    pub(crate) edges: Edges,
    pub(crate) tail: Tail,
    pub(crate) growth: u32,
    pub(crate) apples: Apples,
    pub(crate) starve: u32,
    pub(crate) save: u32,
    pub(crate) stamina: Option<u32>,
    pub(crate) hunts: Quarry,
    pub(crate) time_limit: Option<u32>,
}

impl Rules {
    /// The shark's size at second 0.
    pub fn start_size(&self) -> u32 {
        self.start_size
    }

    /// How many meals make the shark grow. `None` stands for as many as its size.
    pub fn meals_to_grow(&self) -> Option<u32> {
        self.meals_to_grow
    }

    /// What a fish of the shark's own size is to it.
    pub fn equal_fish(&self) -> EqualFish {
        self.equal_fish
    }

    /// Which of several equally near fish the shark takes.
    pub fn tie_break(&self) -> TieBreak {
        self.tie_break
    }

    /// What happens to the snake at the edge of the board.
    pub fn edges(&self) -> Edges {
        self.edges
    }

    /// Whether the head may enter the cell that the tail is leaving.
    pub fn tail(&self) -> Tail {
        self.tail
    }

    /// How many segments an apple adds.
    pub fn growth(&self) -> u32 {
        self.growth
    }

    /// What becomes of an apple that is eaten.
    pub fn apples(&self) -> Apples {
        self.apples
    }

    /// After how many seconds with no target the shark on a reef gives up.
    pub fn starve(&self) -> u32 {
        self.starve
    }

    /// How many fish must be left on a reef.
    pub fn save(&self) -> u32 {
        self.save
    }

    /// The most moves from one meal to the next. `None` sets no limit.
    pub fn stamina(&self) -> Option<u32> {
        self.stamina
    }

    /// What the shark on a reef goes for.
    pub fn hunts(&self) -> Quarry {
        self.hunts
    }

    /// The last second in which the run can be won. `None` sets no limit.
    pub fn time_limit(&self) -> Option<u32> {
        self.time_limit
    }
}

impl Default for Rules {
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
            time_limit: None,
        }
    }
}
