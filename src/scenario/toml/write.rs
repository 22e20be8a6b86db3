//! Writes a scenario as TOML, touching only what changed.

use toml_edit::{Array, Decor, DocumentMut, InlineTable, Item, RawString, Table, TableLike, Value};

use super::{VERSION, board};
#[cfg(feature = "desktop")]
use super::{parse, respaced, size::without_long_script};
#[cfg(feature = "desktop")]
use crate::support::Error;
use crate::{
    scenario::{Direction, Figure, Label, Rule, RuleValue, Scenario, Turn},
    support::Named,
};

const TURNS_A_LINE: usize = 8;

pub(crate) fn write(scenario: &Scenario) -> String {
    let mut document = DocumentMut::new();
    document["version"] = toml_edit::value(VERSION as i64);
    update(&mut document, None, scenario);
    document.to_string()
}

/// Changes `source` so that it holds `scenario`, keeping its comments and the order of its keys.
#[cfg(feature = "desktop")]
pub(crate) fn rewrite(source: &str, scenario: &Scenario) -> Result<String, Error> {
    let mut old = parse(source)?;
    let (source, long_script) = without_long_script(source)?;
    let mut document: DocumentMut = respaced(&source)?
        .parse()
        .expect("the scenario was just read from it");
    if long_script.is_some() {
        set(document.as_table_mut(), "turns", None);
        old = old.with_turns(Vec::new());
    }
    update(&mut document, Some(&old), scenario);
    Ok(document.to_string())
}

/// A key's table, the key, and its value unless it is left out.
type Entry = (Option<&'static str>, &'static str, Option<Value>);

fn entries(scenario: &Scenario, explicit: impl Fn(Rule) -> bool) -> Vec<Entry> {
    let notes = scenario.notes();
    let mut entries = vec![
        (None, "game", Some(scenario.game().name().into())),
        (None, "title", label(&notes.title)),
        (None, "guidance", label(&notes.guidance)),
        (None, "hint", label(&notes.hint)),
        (None, "palette", notes.palette.as_deref().map(Value::from)),
        (
            None,
            "board",
            format!("\"\"\"\n{}\"\"\"", board::write(scenario.board()))
                .parse()
                .ok(),
        ),
        (
            None,
            "body",
            (!scenario.body().is_empty()).then(|| Direction::arrows(scenario.body()).into()),
        ),
        (None, "turns", turns(scenario.turns())),
        (
            None,
            "seed",
            (scenario.seed() != 0).then(|| number(scenario.seed())),
        ),
        (
            None,
            "solution",
            notes
                .solution
                .as_deref()
                .map(|moves| Direction::arrows(moves).into()),
        ),
    ];
    for &rule in Rule::ALL {
        let value = match scenario.rules().get(rule) {
            RuleValue::Number(value) => number(value.into()),
            RuleValue::Word(word) => word.into(),
        };
        entries.push((Some("rules"), rule.name(), explicit(rule).then_some(value)));
    }
    for &figure in Figure::ALL {
        let value = scenario
            .expected()
            .figure(figure)
            .filter(|_| figure.exists_in(scenario.game()));
        entries.push((Some("expect"), figure.name(), value.map(number)));
    }
    entries.push((
        Some("expect"),
        "ending",
        scenario
            .expected()
            .ending
            .map(|ending| ending.name().into()),
    ));
    entries
}

fn update(document: &mut DocumentMut, old: Option<&Scenario>, new: &Scenario) {
    let old_rules = old.map(Scenario::rules).unwrap_or_default();
    let differs = |rule| old_rules.get(rule) != new.rules().get(rule);
    let before = old.map(|old| entries(old, differs));
    let spelled = |value: &Option<Value>| value.as_ref().map(Value::to_string);
    let mut orphans = String::new();
    for (index, (table, key, value)) in entries(new, differs).into_iter().enumerate() {
        if spelled(&value) == before.as_ref().and_then(|before| spelled(&before[index].2)) {
            continue;
        }
        let root = document.as_table_mut();
        let table = match table {
            None => Some(root as &mut dyn TableLike),
            Some(name) => {
                let name = spelling(root, name);
                root.entry(&name)
                    .or_insert(Item::Table(Table::new()))
                    .as_table_like_mut()
            }
        };
        if let Some(table) = table {
            orphans += &set(table, key, value);
        }
    }
    let trailing = raw(Some(document.trailing())).to_owned();
    document.set_trailing(trailing + &orphans);
}

/// Sets or removes a key, and returns the comments that this leaves without a place.
fn set(table: &mut dyn TableLike, key: &str, value: Option<Value>) -> String {
    let key = spelling(table, key);
    match (table.get_mut(&key), value) {
        (Some(Item::Value(old)), Some(mut value)) => {
            let inner = inner_comments(old);
            *value.decor_mut() = old.decor().clone();
            *old = value;
            inner
        }
        (Some(Item::Table(languages)), Some(Value::InlineTable(words))) => words
            .into_iter()
            .map(|(language, words)| set(languages, &language, Some(words)))
            .collect(),
        (_, value) => {
            let above = table
                .key(&key)
                .map(|key| comments(key.leaf_decor()))
                .unwrap_or_default();
            let orphans = above
                + &table
                    .remove(&key)
                    .as_ref()
                    .map(item_comments)
                    .unwrap_or_default();
            if let Some(value) = value {
                table.insert(&key, Item::Value(value));
            }
            orphans
        }
    }
}

/// The key as the file spells it.
fn spelling(table: &dyn TableLike, key: &str) -> String {
    table
        .iter()
        .map(|(spelled, _)| spelled)
        .find(|spelled| spelled.eq_ignore_ascii_case(key))
        .unwrap_or(key)
        .to_owned()
}

fn raw(text: Option<&RawString>) -> &str {
    text.and_then(RawString::as_str).unwrap_or_default()
}

fn comment_lines(text: &str) -> String {
    text.lines()
        .map(str::trim)
        .filter(|line| line.starts_with('#'))
        .map(|line| format!("{line}\n"))
        .collect()
}

fn comments(decor: &Decor) -> String {
    comment_lines(raw(decor.prefix())) + &comment_lines(raw(decor.suffix()))
}

fn inner_comments(value: &Value) -> String {
    let Some(array) = value.as_array() else {
        return String::new();
    };
    let items: String = array
        .iter()
        .map(|item| comments(item.decor()) + &inner_comments(item))
        .collect();
    items + &comment_lines(raw(Some(array.trailing())))
}

fn item_comments(item: &Item) -> String {
    match item {
        Item::Value(value) => inner_comments(value) + &comments(value.decor()),
        Item::Table(table) => {
            let above = |key| {
                table
                    .key(key)
                    .map(|key| comments(key.leaf_decor()))
                    .unwrap_or_default()
            };
            let entries: String = table
                .iter()
                .map(|(key, item)| above(key) + &item_comments(item))
                .collect();
            comments(table.decor()) + &entries
        }
        _ => String::new(),
    }
}

fn number(value: u64) -> Value {
    i64::try_from(value).unwrap_or(i64::MAX).into()
}

fn label(label: &Label) -> Option<Value> {
    if label.english == label.korean {
        return (!label.english.is_empty()).then(|| label.english.as_str().into());
    }
    Some(InlineTable::from_iter([("en", &label.english), ("ko", &label.korean)]).into())
}

/// The turns go in as the text before an empty array's closing bracket, since a value each would take 500 bytes a turn.
fn turns(turns: &[Turn]) -> Option<Value> {
    let line = |turns: &[Turn]| {
        let pairs = turns
            .iter()
            .map(|turn| format!("[{}, \"{}\"]", turn.after, turn.side.letter()));
        pairs.collect::<Vec<_>>().join(", ")
    };
    let mut array = Array::new();
    array.set_trailing(if turns.len() > TURNS_A_LINE {
        let lines = turns
            .chunks(TURNS_A_LINE)
            .map(|turns| format!("\n    {},", line(turns)));
        lines.collect::<String>() + "\n"
    } else {
        line(turns)
    });
    (!turns.is_empty()).then(|| array.into())
}
