//! How each of a program's variables changed as it ran, from the log that a recorder wrote.
//!
//! A line of the log is a JSON object: a source `line`, the `name` of a variable that it changed, and the new `value`.
//! Lists, sets and objects are arrays there, and a dictionary is `{"entries": [[key, value], …]}`.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;
use serde_json::Value;

/// The indices that lead to a value, or the numbers that an item consists of.
pub(super) type Key = Vec<i64>;

#[derive(Deserialize)]
struct Entry {
    line: usize,
    name: String,
    value: Value,
}

/// When something happened.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Moment {
    /// The entry of the log.
    pub(super) order: usize,
    pub(super) line: Option<usize>,
}

/// A place in a variable that took another value. A place that is not there has the value 0.
pub(super) struct Change {
    pub(super) key: Key,
    pub(super) old: i64,
    pub(super) new: i64,
    pub(super) moment: Moment,
}

/// A variable that may hold a board or a snake.
#[derive(Default)]
pub(super) struct Holder {
    /// Seen as a table.
    pub(super) cells: Vec<Change>,
    /// Seen as a collection, where an item's value is the number of its copies.
    pub(super) items: Vec<Change>,
    /// Each new first item, each new last one, and each new value of the whole.
    pub(super) firsts: Vec<(Key, Moment)>,
    pub(super) lasts: Vec<(Key, Moment)>,
    pub(super) wholes: Vec<(Key, Moment)>,
    present_cells: BTreeMap<Key, i64>,
    present_items: BTreeMap<Key, i64>,
}

/// An item, or a whole, with more numbers than this is no cell, fish or head.
const MOST_NUMBERS: usize = 8;
/// A longer list is a table, and not a collection of cells.
const MOST_ITEMS: usize = 500;

pub(super) fn holders(log: &str) -> BTreeMap<String, Holder> {
    let mut holders = BTreeMap::<String, Holder>::new();
    let entries = log
        .lines()
        .filter_map(|line| serde_json::from_str(line).ok());
    for (order, Entry { line, name, value }) in entries.enumerate() {
        holders.entry(name).or_default().take(
            &value,
            Moment {
                order,
                line: Some(line),
            },
        );
    }
    holders
}

impl Holder {
    fn take(&mut self, value: &Value, moment: Moment) {
        let mut cells = BTreeMap::new();
        flatten(value, &mut Key::new(), &mut cells);
        note_changes(&mut self.present_cells, cells, moment, &mut self.cells);

        let items = match value {
            Value::Array(items) if items.len() > MOST_ITEMS => Vec::new(),
            Value::Array(items) => Vec::from_iter(items.iter().map(numbers)),
            _ => Vec::from_iter(entries(value).map(|(key, _)| numbers(key))),
        };
        let (whole, mut copies) = (Some(numbers(value)), BTreeMap::new());
        for (series, newest) in [
            (&mut self.firsts, items.first()),
            (&mut self.lasts, items.last()),
            (&mut self.wholes, whole.as_ref()),
        ] {
            let is_new = |key: &&Key| {
                (1..=MOST_NUMBERS).contains(&key.len())
                    && series.last().is_none_or(|(last, _)| last != *key)
            };
            series.extend(newest.filter(is_new).map(|key| (key.clone(), moment)));
        }
        for item in items
            .into_iter()
            .filter(|item| (1..=MOST_NUMBERS).contains(&item.len()))
        {
            *copies.entry(item).or_default() += 1;
        }
        note_changes(&mut self.present_items, copies, moment, &mut self.items);
    }

    /// The ways to see it as a table: with its cells as they are, and with each field of a cell that has several.
    pub(super) fn fields(&self) -> impl Iterator<Item = Option<i64>> {
        let nested = self.cells.iter().filter(|change| change.key.len() > 1);
        let fields = BTreeSet::from_iter(nested.filter_map(|change| change.key.last().copied()));
        [None].into_iter().chain(
            fields
                .into_iter()
                .filter(|field| (0..4).contains(field))
                .map(Some),
        )
    }

    /// The changes of one of [`Self::fields`], each with the key of its cell.
    pub(super) fn cells_of(&self, field: Option<i64>) -> impl Iterator<Item = (&[i64], &Change)> {
        self.cells
            .iter()
            .filter_map(move |change| Some((change.key.strip_suffix(field.as_slice())?, change)))
    }
}

fn note_changes(
    present: &mut BTreeMap<Key, i64>,
    next: BTreeMap<Key, i64>,
    moment: Moment,
    changes: &mut Vec<Change>,
) {
    let gone = present.keys().filter(|key| !next.contains_key(*key));
    for key in gone.chain(next.keys()) {
        let (old, new) = (
            *present.get(key).unwrap_or(&0),
            *next.get(key).unwrap_or(&0),
        );
        changes.extend((old != new).then(|| Change {
            key: key.clone(),
            old,
            new,
            moment,
        }));
    }
    *present = next;
}

fn entries(value: &Value) -> impl Iterator<Item = (&Value, &Value)> {
    value["entries"]
        .as_array()
        .into_iter()
        .flatten()
        .map(|entry| (&entry[0], &entry[1]))
}

fn number(value: &Value) -> Option<i64> {
    value
        .as_bool()
        .map(i64::from)
        .or(value.as_f64().map(|number| number as i64))
}

/// All the numbers in a value, those within its strings too.
fn numbers(value: &Value) -> Key {
    match value {
        Value::Array(parts) => parts.iter().flat_map(numbers).collect(),
        Value::String(words) => numbers_in(words),
        _ => Vec::from_iter(number(value)),
    }
}

pub(super) fn numbers_in(words: &str) -> Key {
    let words = words.split(|c: char| !c.is_ascii_digit() && c != '-');
    words.filter_map(|word| word.parse().ok()).collect()
}

/// A string of several letters is a row of cells.
fn flatten(value: &Value, key: &mut Key, cells: &mut BTreeMap<Key, i64>) {
    let mut within = |indices: &[i64], part: &Value| {
        key.extend(indices);
        flatten(part, key, cells);
        key.truncate(key.len() - indices.len());
    };
    match value {
        Value::Array(parts) => (0..)
            .zip(parts)
            .for_each(|(index, part)| within(&[index], part)),
        Value::Object(_) => entries(value).for_each(|(key, part)| within(&numbers(key), part)),
        Value::String(words) => {
            let letters = Vec::from_iter(
                words
                    .chars()
                    .filter(|c| *c != ' ')
                    .map(|c| i64::from(c.to_digit(10).unwrap_or(c.into()))),
            );
            match letters[..] {
                [] => {}
                [only] => within(&[], &only.into()),
                _ => within(&[], &letters.into()),
            }
        }
        _ => cells.extend(
            number(value)
                .filter(|&number| number != 0)
                .map(|number| (key.clone(), number)),
        ),
    }
}
