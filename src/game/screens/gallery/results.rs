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
    support::{
        csv::{self, text_field},
        text::Language,
    },
};

const HEADER: &str = "title,game,stars,moves,hints,questions,right_first,right_best\r\n";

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
    [csv::START.into(), HEADER.into()]
        .into_iter()
        .chain(open.pack.boards().iter().enumerate().map(line))
        .collect()
}
