//! The player's results in a pack, as CSV for a teacher's spreadsheet.

use bevy::prelude::*;

use crate::{
    game::{
        assets::ActiveLanguage,
        navigation::{Navigation, OpenPack},
        open_scenario::ExportFile,
        platform::file_stem_for,
        store::{Progress, Store},
    },
    scenario::Scenario,
    support::text::Language,
};

/// Excel takes a file for UTF-8 only if it starts with a byte order mark.
const HEADER: &str = "\u{feff}title,game,stars,moves,hints,questions,right_first,right_best\r\n";
/// With a number after them, or alone, a spreadsheet reads these as a date, a time or a truth value.
const VALUE_WORDS: &str = "jan january feb february mar march apr april may jun june jul july aug august \
    sep sept september oct october nov november dec december true false 오전 오후";

pub(super) fn plugin(app: &mut App) {
    app.add_observer(export_results);
}

#[derive(Event, Clone)]
pub(super) struct ExportResults;

fn export_results(
    _: On<ExportResults>,
    navigation: Res<Navigation>,
    progress: Res<Store<Progress>>,
    language: Res<ActiveLanguage>,
    mut commands: Commands,
) {
    if let Some(open) = navigation.pack() {
        commands.trigger(ExportFile {
            name: file_stem_for(open.pack.name()).unwrap_or_else(|| "pack".into()) + "-results",
            extension: "csv",
            bytes: csv(open, &progress, **language).into_bytes().into(),
        });
    }
}

fn csv(open: &OpenPack, progress: &Progress, language: Language) -> String {
    let line = |(index, board): (usize, &Scenario)| {
        let title = board
            .notes()
            .title
            .text()
            .map(|title| title.say(language))
            .unwrap_or_default();
        let played = progress
            .best(open.fingerprint(index))
            .map_or(",,".into(), |best| {
                format!(
                    "{},{},{}",
                    best.stars,
                    best.seconds,
                    if best.hinted { "yes" } else { "no" }
                )
            });
        let predicted = progress
            .prediction(open.scripted_fingerprint(index))
            .map_or(",,".into(), |round| {
                format!("{},{},{}", round.asked, round.first, round.best)
            });
        format!(
            "{},{},{played},{predicted}\r\n",
            text_field(&title),
            board.game()
        )
    };
    [HEADER.into()]
        .into_iter()
        .chain(open.pack.boards().iter().enumerate().map(line))
        .collect()
}

/// Quoted, and after an apostrophe if a spreadsheet might take it for a formula, a number or a date.
fn text_field(words: &str) -> String {
    let first_word = words
        .split(|c: char| !c.is_alphabetic())
        .next()
        .unwrap_or_default()
        .to_lowercase();
    let is_plain = !first_word.is_empty()
        && VALUE_WORDS
            .split_whitespace()
            .all(|word| word != first_word);
    // Where fields are parted by semicolons, a spreadsheet cuts a title there in spite of the quotes.
    let words = words
        .replace('\n', " ")
        .replace(';', ",")
        .replace('"', "\"\"");
    format!("\"{}{words}\"", if is_plain { "" } else { "'" })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_title_stays_text_in_a_spreadsheet() {
        for (title, field) in [
            ("Case 3", r#""Case 3""#),
            ("아기 상어, \"둘\"", r#""아기 상어, ""둘""""#),
            ("=HYPERLINK(A1)", r#""'=HYPERLINK(A1)""#),
            (" +1", r#""' +1""#),
            ("@SUM", r#""'@SUM""#),
            ("1-2", r#""'1-2""#),
            ("March 3", r#""'March 3""#),
            ("TRUE", r#""'TRUE""#),
            ("a;=1\n=2", r#""a,=1 =2""#),
        ] {
            assert_eq!(text_field(title), field);
        }
    }
}
