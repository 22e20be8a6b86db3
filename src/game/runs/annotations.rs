//! What a screen wants drawn on single cells.

use bevy::prelude::*;

use crate::{
    game::assets::ThemeColour,
    scenario::{Direction, Pos},
};

/// On a run. Of two on one cell, the later lies in front.
#[derive(Component, Default, PartialEq)]
pub(in crate::game) struct Annotations(pub(in crate::game) Vec<(Pos, Annotation)>);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::game) enum Annotation {
    /// Beneath the pieces, with its opacity.
    Tint(ThemeColour, f32),
    Frame(ThemeColour),
    Ring(ThemeColour),
    Target,
    /// On the edge that leads that way.
    Arrow(Direction, ThemeColour),
    Distance(u32),
    /// The cell's place in some order.
    Rank(usize),
}
