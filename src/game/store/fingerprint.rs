//! What results are filed by.

use std::fmt::{self, Write};

use crate::{
    scenario::{RuleValue, Scenario},
    solve::lesson,
    support::Named,
};

/// A name for the board and rules. Stored progress depends on it, so it must never change.
pub(in crate::game) fn fingerprint(scenario: &Scenario) -> String {
    let mut hash = Fnv1a::START;
    let mut feed = |part: fmt::Arguments| _ = write!(hash, "{part};");
    let (board, rules) = (scenario.board(), scenario.rules());
    feed(format_args!(
        "{}x{} {}",
        board.extent().rows,
        board.extent().columns,
        scenario.seed()
    ));
    for (at, piece) in board.pieces() {
        feed(format_args!("{} {} {piece}", at.row(), at.column()));
    }
    for at in scenario.body_cells() {
        feed(format_args!("body {} {}", at.row(), at.column()));
    }
    // Rules at their defaults are left out, so that a new rule changes no fingerprint.
    for rule in rules.changed(scenario.game()) {
        match rules.get(rule) {
            RuleValue::Number(number) => feed(format_args!("{}={number}", rule.name())),
            RuleValue::Word(word) => feed(format_args!("{}={word}", rule.name())),
        }
    }
    format!("{:016x}", hash.0)
}

/// A name for the board, its rules and its turn script, which together decide an unsteered run.
pub(in crate::game) fn scripted_fingerprint(scenario: &Scenario) -> String {
    let mut hash = Fnv1a::START;
    _ = hash.write_str(&fingerprint(scenario));
    for turn in lesson::scripted(scenario).turns().iter() {
        _ = write!(hash, "{} {};", turn.after, turn.side.letter());
    }
    format!("{:016x}", hash.0)
}

struct Fnv1a(u64);

impl Fnv1a {
    const START: Self = Self(0xcbf2_9ce4_8422_2325);
}

impl Write for Fnv1a {
    fn write_str(&mut self, part: &str) -> fmt::Result {
        self.0 = part.bytes().fold(self.0, |hash, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
        });
        Ok(())
    }
}
