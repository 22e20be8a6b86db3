//! The player's results in a pack, as CSV for a teacher's spreadsheet.

use bevy::prelude::*;

use crate::{
    game::{
        assets::ActiveLanguage,
        navigation::{Navigation, OpenPack},
        open_scenario::ExportFile,
        platform::file_stem_for,
        store::{Progress, Store},
        ui::{Dialog, OpenDialog},
    },
    scenario::Scenario,
    support::{
        csv::{self, text_field},
        text::{Language, text},
    },
};

const HEADER: &str = "title,game,stars,moves,hints,questions,right_first,right_best";

pub(super) fn plugin(app: &mut App) {
    app.add_observer(export_results);
}

/// With the learner's name, which may be empty.
#[derive(Event, Clone)]
struct ExportResults(String);

pub(super) fn ask_for_name() -> OpenDialog {
    let prompt = Dialog::prompt(
        text!("export-results"),
        text!("learner-name"),
        "",
        ExportResults,
    );
    OpenDialog(prompt.dismiss(text!("cancel")))
}

fn export_results(
    export: On<ExportResults>,
    navigation: Res<Navigation>,
    progress: Res<Store<Progress>>,
    language: Res<ActiveLanguage>,
    mut commands: Commands,
) {
    if let Some(open) = navigation.pack() {
        let (learner, pack) = (
            export.0.trim(),
            file_stem_for(open.pack.name()).unwrap_or_else(|| "pack".into()),
        );
        commands.trigger(ExportFile {
            name: file_stem_for(learner).map_or(format!("{pack}-results"), |learner| {
                format!("{pack}-results-{learner}")
            }),
            extension: "csv",
            bytes: csv(open, learner, &progress, **language)
                .into_bytes()
                .into(),
        });
    }
}

fn csv(open: &OpenPack, learner: &str, progress: &Progress, language: Language) -> String {
    let [heading, name] = match learner {
        "" => [String::new(), String::new()],
        _ => [",name".into(), format!(",{}", text_field(learner))],
    };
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
            "{},{},{played},{predicted}{name}\r\n",
            text_field(&title),
            board.game()
        )
    };
    [csv::START.into(), format!("{HEADER}{heading}\r\n")]
        .into_iter()
        .chain(open.pack.boards().iter().enumerate().map(line))
        .collect()
}
