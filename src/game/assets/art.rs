//! The names of the sprites, and how each is coloured.

use super::theme::ThemeColour;
use crate::scenario::named_enum;

named_enum! {
    /// A file under `assets/sprites/`.
    pub(in crate::game) enum Art {
        Shark = "shark", SharkBite = "shark-bite",
        Prey = "fish-prey", Peer = "fish-peer", Blocker = "fish-big",
        Apple = "apple", Rock = "rock", OtherRock = "rock-2",
        Head = "snake-head", DazedHead = "snake-head-dazed", Tail = "snake-tail", Scales = "snake-scales",
        Kelp = "kelp", Coral = "coral", Logo = "logo",
        Disc = "disc", Tile = "tile", Ring = "ring", Frame = "frame", Target = "target", Chevron = "chevron",
        Bubble = "bubble", Spark = "spark", Burst = "burst", Star = "star",
        Digit0 = "digit-0", Digit1 = "digit-1", Digit2 = "digit-2", Digit3 = "digit-3", Digit4 = "digit-4",
        Digit5 = "digit-5", Digit6 = "digit-6", Digit7 = "digit-7", Digit8 = "digit-8", Digit9 = "digit-9",
        DigitPlus = "digit-plus",
        Play = "icon-play", Pause = "icon-pause", StepBack = "icon-step-back", StepForward = "icon-step-forward",
        EventBack = "icon-event-back", EventForward = "icon-event-forward", Start = "icon-start", End = "icon-end",
        Back = "icon-back", Plus = "icon-plus", Minus = "icon-minus", Fit = "icon-fit", Help = "icon-help",
        Undo = "icon-undo", Redo = "icon-redo", Restart = "icon-restart", Hint = "icon-hint",
        TurnLeft = "icon-turn-left", TurnRight = "icon-turn-right", Edit = "icon-edit", Menu = "icon-menu",
        Share = "icon-share",
    }
}

impl Art {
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

    /// Whether the sprite is white, and is tinted as it is drawn.
    pub(in crate::game) fn is_white(self) -> bool {
        self.own_colour().is_none()
    }

    /// The theme's colour for the file's `currentColor`.
    pub(super) fn own_colour(self) -> Option<ThemeColour> {
        Some(match self {
            Self::Shark | Self::SharkBite => ThemeColour::Shark,
            Self::Prey => ThemeColour::Prey,
            Self::Peer => ThemeColour::Peer,
            Self::Blocker => ThemeColour::Blocker,
            Self::Apple => ThemeColour::Apple,
            Self::Rock | Self::OtherRock => ThemeColour::Rock,
            Self::Kelp => ThemeColour::Kelp,
            Self::Coral => ThemeColour::Coral,
            Self::Head | Self::DazedHead | Self::Tail | Self::Scales | Self::Logo => {
                ThemeColour::Snake
            }
            _ => return None,
        })
    }
}
