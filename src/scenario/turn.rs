//! The snake's script.

use super::{Direction, Side};
use crate::support::{Error, text::text};

/// A scripted turn of the snake, made once second `after` is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Turn {
    pub(crate) after: u32,
    pub(crate) side: Side,
}

impl Turn {
    /// Checks that a turn may follow `previous`, and says why not.
    pub(crate) fn new(after: u32, letter: &str, previous: Option<&Self>) -> Result<Self, Error> {
        let side = Side::from_letter(letter).ok_or_else(|| {
            Error::new(text!("turn-letter", letter = letter)).fix(text!("turn-letter-fix"))
        })?;
        let earliest = previous.map_or(0, |turn| turn.after);
        if after <= earliest {
            let problem = text!("turn-order", second = after, previous = earliest);
            return Err(Error::new(problem).fix(text!("turn-order-fix")));
        }
        Ok(Self { after, side })
    }

    /// The script that makes a snake take `moves`, one a second.
    pub(crate) fn script_for(moves: &[Direction]) -> Vec<Self> {
        let turn = |(pair, after): (&[Direction], u32)| {
            Some(Self {
                after,
                side: pair[0].side_towards(pair[1])?,
            })
        };
        moves.windows(2).zip(1..).filter_map(turn).collect()
    }
}
