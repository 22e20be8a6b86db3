//! The names of the sprites, and how each is coloured.

use super::{interned, theme::ThemeColour};

/// Declares [`Art`] and its sheets from one list.
macro_rules! sprites {
    ($([$($variant:ident = $name:literal),+ $(,)?])+) => {
        /// A file under `assets/sprites/`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub(in crate::game) enum Art {
            $($($variant,)+)+
            /// One that a chapter names. It has a sheet to itself.
            Landmark(&'static str),
        }

        impl Art {
            /// Its file's name, less the ending.
            pub(super) fn name(self) -> &'static str {
                match self {
                    $($(Self::$variant => $name,)+)+
                    Self::Landmark(name) => name,
                }
            }
        }

        /// Sprites that are shown together and at like sizes share a sheet, which is drawn only when it is needed.
        pub(super) const SHEETS: &[&[Art]] = &[$(&[$(Art::$variant),+]),+];
    };
}

sprites! {
    [Shark = "shark", SharkBite = "shark-bite"]
    [SlumpedShark = "shark-slumped"]
    [Rival = "shark-rival"]
    [Head = "snake-head", GulpingHead = "snake-head-gulp", Tail = "snake-tail", Scales = "snake-scales"]
    [DazedHead = "snake-head-dazed", HappyHead = "snake-head-happy"]
    [
        Prey = "fish-prey", ScaredPrey = "fish-prey-scared", Peer = "fish-peer", Blocker = "fish-big",
        Apple = "apple", Rock = "rock", OtherRock = "rock-2",
    ]
    [HappyPrey = "fish-prey-happy", HappyPeer = "fish-peer-happy", HappyBlocker = "fish-big-happy", Heart = "heart"]
    [Boulder1 = "boulder-1", Boulder2 = "boulder-2", Boulder3 = "boulder-3", Cracks = "cracks", Ripples = "ripples"]
    [Kelp = "kelp", Coral = "coral", Seagrass = "seagrass", SeaFan = "sea-fan", Anemone = "anemone", Sponge = "sponge"]
    [
        Starfish = "starfish", Shell = "shell", Crab = "crab", Pebbles = "pebbles", Barnacles = "barnacles",
        Jellyfish = "jellyfish", Minnow = "minnow",
    ]
    [Glow = "glow", Ray = "ray"]
    [Logo = "logo"]
    [Medal = "medal", Flame = "flame"]
    [
        Disc = "disc", Tile = "tile", Ring = "ring", Frame = "frame", Target = "target", Chevron = "chevron",
        Bubble = "bubble", Spark = "spark", Burst = "burst", Star = "star",
    ]
    [
        Digit0 = "digit-0", Digit1 = "digit-1", Digit2 = "digit-2", Digit3 = "digit-3", Digit4 = "digit-4",
        Digit5 = "digit-5", Digit6 = "digit-6", Digit7 = "digit-7", Digit8 = "digit-8", Digit9 = "digit-9",
        DigitPlus = "digit-plus",
    ]
    [
        Play = "icon-play", Pause = "icon-pause", StepBack = "icon-step-back", StepForward = "icon-step-forward",
        EventBack = "icon-event-back", EventForward = "icon-event-forward", Start = "icon-start", End = "icon-end",
        Back = "icon-back", Plus = "icon-plus", Minus = "icon-minus", Fit = "icon-fit", Help = "icon-help",
        Undo = "icon-undo", Redo = "icon-redo", Restart = "icon-restart", Hint = "icon-hint",
        TurnLeft = "icon-turn-left", TurnRight = "icon-turn-right", Edit = "icon-edit", Menu = "icon-menu",
        Share = "icon-share", Lock = "icon-lock", Map = "icon-map", Moves = "icon-moves", Calendar = "icon-calendar",
        Delete = "icon-delete",
    ]
}

impl Art {
    pub(in crate::game) const SHALLOWS: Self = Self::Landmark("place-shallows");
    pub(in crate::game) const DEEP: Self = Self::Landmark("place-deep");

    pub(super) fn landmark(name: &str) -> Self {
        Self::Landmark(interned(
            name.trim_end_matches(".svg").trim_end_matches(".png"),
        ))
    }

    /// Any other character is a plus.
    pub(in crate::game) fn digit(digit: char) -> Self {
        use Art::*;
        let digits = [
            Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9,
        ];
        digit
            .to_digit(10)
            .map_or(DigitPlus, |digit| digits[digit as usize])
    }

    /// Whether the sprite takes its colour as it is drawn.
    pub(in crate::game) fn is_tinted(self) -> bool {
        matches!(self.colouring(), Colouring::Mask | Colouring::Shaded)
    }

    /// Whether it has no edge, and so needs few pixels however large it is drawn.
    pub(super) fn is_blurred(self) -> bool {
        matches!(self, Self::Glow | Self::Ray)
    }

    pub(super) fn colouring(self) -> Colouring {
        use Art::*;
        Colouring::Themed(match self {
            Shark | SharkBite | SlumpedShark => ThemeColour::Shark,
            Rival => ThemeColour::Rival,
            Prey | HappyPrey | ScaredPrey => ThemeColour::Prey,
            Peer | HappyPeer => ThemeColour::Peer,
            Blocker | HappyBlocker => ThemeColour::Blocker,
            Apple => ThemeColour::Apple,
            Rock | OtherRock => ThemeColour::Rock,
            Head | DazedHead | HappyHead | GulpingHead | Tail | Scales | Logo => ThemeColour::Snake,
            Landmark(_) => return Colouring::Fixed,
            Kelp | Coral | Seagrass | SeaFan | Anemone | Sponge | Starfish | Shell | Crab
            | Pebbles | Barnacles | Jellyfish | Medal => return Colouring::Shaded,
            _ => return Colouring::Mask,
        })
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Colouring {
    /// All white, to be tinted.
    Mask,
    /// White with an outline and shadows, to be tinted.
    Shaded,
    /// The file's `currentColor` is this colour of the theme.
    Themed(ThemeColour),
    /// As the file has it.
    Fixed,
}
