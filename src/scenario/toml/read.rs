//! Turns a TOML document into a checked scenario.

use toml_edit::Document;

use super::{
    VERSION, board,
    fields::{Field, Table, not_in_game, want_one_of},
    respaced,
    size::without_long_script,
};
use crate::{
    scenario::{
        Direction, Edges, Expect, Figure, Game, Notes, Rule, RuleValue, Rules, Scenario, Turn,
    },
    support::{
        Error, Named,
        spans::line_of,
        text::{Phrase, text},
    },
};

const KEYS: &[&str] = &[
    "version", "game", "title", "guidance", "hint", "palette", "board", "body", "turns", "seed",
    "solution", "rules", "expect",
];
const EXPECT_KEYS: &[&str] = &["time", "answer", "size", "length", "meals", "ending"];
/// A snake on a wrapping board can circle until its last turn, so that turn bounds the run.
pub(crate) const LAST_WRAPPING_TURN: u32 = 10_000_000;
/// The largest integer that TOML holds.
const ANY_NUMBER: std::ops::RangeInclusive<u64> = 0..=i64::MAX as u64;

#[cfg(feature = "desktop")]
pub(crate) fn parse(source: &str) -> Result<Scenario, Error> {
    Ok(parse_with_result_line(source)?.0)
}

/// Also returns the line at which `[expect]` starts.
pub(in crate::scenario) fn parse_with_result_line(
    source: &str,
) -> Result<(Scenario, Option<usize>), Error> {
    let (source, long_script) = without_long_script(source)?;
    let source = &*respaced(&source)?;
    let document = super::document(source)?;
    refuse_newer(source, &document)?;
    let root = Table::new(source, document.as_table(), KEYS, home_of)?;
    if let Some(version) = root.field("version")? {
        version
            .number(1..=VERSION)
            .map_err(|_| version.refuse(text!("want-version", version = VERSION)))?;
    }
    let game: Game = root.required("game", text!("add-game"))?.named()?;
    let board = board::parse(root.required("board", text!("add-board"))?, game)?;
    let rules = rules(&root.table("rules", Rule::NAMES, home_of)?)?;
    let turns = root
        .field("turns")?
        .map(|field| match long_script {
            Some(script) => checked_script(script, field, game, rules),
            None => turns(field, game, rules),
        })
        .transpose()?;
    let seed = root
        .field("seed")?
        .map(|field| field.number(ANY_NUMBER))
        .transpose()?;
    let notes = Notes {
        title: root.label("title")?,
        guidance: root.label("guidance")?,
        hint: root.label("hint")?,
        palette: root
            .field("palette")?
            .map(|field| field.string().map(|name| name.trim().to_lowercase()))
            .transpose()?,
        solution: root.field("solution")?.map(arrows).transpose()?,
    };
    let expect = expect(&root.table("expect", EXPECT_KEYS, home_of)?, game)?;
    let scenario = Scenario::new(board)
        .with_rules(|default| *default = rules)
        .with_turns(turns.unwrap_or_default())
        .with_seed(seed.unwrap_or_default())
        .with_notes(|empty| *empty = notes)
        .with_expected(expect);
    let scenario = match root.field("body")? {
        Some(field) if !game.has_snake() => return Err(field.blame(not_in_game("body", game))),
        Some(field) => scenario
            .with_body(&arrows(field)?)
            .map_err(|error| field.blame(error))?,
        None => scenario,
    };
    Ok((
        scenario,
        root.key_span("expect")
            .map(|span| line_of(source, span.start)),
    ))
}

/// Runs before any other check, as a newer file may well have keys that we do not know.
fn refuse_newer(source: &str, document: &Document<&str>) -> Result<(), Error> {
    let version = document
        .iter()
        .find(|(key, _)| key.eq_ignore_ascii_case("version"));
    match version
        .and_then(|(_, item)| Some((u64::try_from(item.as_integer()?).ok()?, item.span()?)))
    {
        Some((found, span)) if found > VERSION => {
            let error = Error::new(text!("newer-version", found = found, known = VERSION));
            Err(error.fix(text!("newer-version-fix")).at(source, span))
        }
        _ => Ok(()),
    }
}

fn home_of(key: &str) -> Option<Phrase> {
    if KEYS.contains(&key) {
        return Some(text!("belongs-on-top", key = key));
    }
    let (table, _) = [("rules", Rule::NAMES), ("expect", EXPECT_KEYS)]
        .into_iter()
        .find(|(_, keys)| keys.contains(&key))?;
    Some(text!("belongs-under", key = key, table = table))
}

fn rules(table: &Table) -> Result<Rules, Error> {
    let mut rules = Rules::default();
    for &rule in Rule::ALL {
        let Some(field) = table.field(rule.name())? else {
            continue;
        };
        let value = match (field.word(rule.words()), rule.numbers()) {
            (Some(word), _) => RuleValue::Word(word),
            (None, None) => return Err(field.refuse(want_one_of(rule.words()))),
            (None, Some(range)) => {
                match field.number((*range.start()).into()..=(*range.end()).into()) {
                    Ok(number) => RuleValue::Number(number as u32),
                    Err(error) if rule.words().is_empty() => return Err(error),
                    Err(error) => return Err(error.fix(want_one_of(rule.words()))),
                }
            }
        };
        rules.set(rule, value);
    }
    Ok(rules)
}

fn last_turn(rules: Rules) -> u32 {
    if rules.edges == Edges::Wrap {
        LAST_WRAPPING_TURN
    } else {
        u32::MAX
    }
}

/// For a script that was read apart from the document.
fn checked_script(
    script: Vec<Turn>,
    field: Field,
    game: Game,
    rules: Rules,
) -> Result<Vec<Turn>, Error> {
    match script.last() {
        Some(_) if !game.has_snake() => Err(field.blame(not_in_game("turns", game))),
        Some(last) if last.after > last_turn(rules) => Err(field.refuse(text!(
            "number-range",
            least = 1_u32,
            most = last_turn(rules)
        ))),
        _ => Ok(script),
    }
}

fn turns(field: Field, game: Game, rules: Rules) -> Result<Vec<Turn>, Error> {
    let items = field
        .items()
        .ok_or_else(|| field.refuse(text!("want-turns")))?;
    if !game.has_snake() && !items.is_empty() {
        return Err(field.blame(not_in_game("turns", game)));
    }
    let mut turns: Vec<Turn> = Vec::new();
    for item in items {
        let Some(&[second, letter]) = item.items().as_deref() else {
            return Err(item.refuse(text!("want-turns")));
        };
        let turn = Turn::new(
            second.number(1..=last_turn(rules).into())? as u32,
            letter.string()?.trim(),
            turns.last(),
        );
        turns.push(turn.map_err(|error| item.blame(error))?);
    }
    Ok(turns)
}

fn arrows(field: Field) -> Result<Vec<Direction>, Error> {
    let moves = Direction::from_arrows(field.string()?);
    moves.ok_or_else(|| field.refuse(text!("want-arrows")))
}

fn expect(table: &Table, game: Game) -> Result<Expect, Error> {
    let mut expect = Expect {
        ending: table.field("ending")?.map(Field::named).transpose()?,
        ..Expect::default()
    };
    for &figure in Figure::ALL {
        let Some(field) = table.field(figure.name())? else {
            continue;
        };
        if !figure.exists_in(game) {
            return Err(field.blame(not_in_game(figure.name(), game)));
        }
        expect.figures.push((figure, field.number(ANY_NUMBER)?));
    }
    Ok(expect)
}
