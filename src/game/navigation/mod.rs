//! Moving between screens. A screen asks with an event, and never names another screen's code.

mod address;
mod backup;
mod comparing;
mod daily;
mod destination;
mod history;
mod lists;
mod opening;
mod pack_reload;
mod packs;
#[cfg(not(target_family = "wasm"))]
mod program;
mod quitting;
mod restoring;
mod sharing;

pub(super) use backup::BackUp;
use bevy::prelude::*;
pub(super) use comparing::ShowMistake;
pub(super) use daily::{MakingDailyReef, PlayDailyReef};
pub(crate) use destination::PictureFormat;
pub(super) use destination::{CaseList, Destination, PictureRequest, PlayMode, WatchMode};
pub(super) use history::{
    GoBack, GoTo, LeaveBoard, Navigation, PlayLevel, SelectEntry, ShowScenario, UpdateDestination,
    back_button,
};
pub(super) use lists::BoardList;
pub(super) use opening::{AskForPath, OpenSource};
pub(super) use packs::NextInPack;
pub(crate) use packs::OpenPack;
#[cfg(not(target_family = "wasm"))]
pub(super) use program::{CheckProgram, Program};
pub(super) use quitting::Quit;
pub(super) use sharing::{CopyShare, SharePack, ShareScreen, share_button};

use super::{
    input::{AddShortcuts, Chord, Shortcut},
    platform::{IS_IN_PAGE, RequestPaste},
    states::Screen,
    ui::ShowKeys,
};
use crate::support::text::text;

pub(super) fn plugin(app: &mut App) {
    use Screen::*;
    let all = [
        Menu, Map, Gallery, Finale, Settings, Check, Watch, Steps, Predict, Play, Edit,
    ];
    app.add_plugins((
        history::plugin,
        address::plugin,
        backup::plugin,
        comparing::plugin,
        daily::plugin,
        opening::plugin,
        pack_reload::plugin,
        packs::plugin,
        quitting::plugin,
        restoring::plugin,
        sharing::plugin,
    ))
    .add_shortcuts(
        &[
            Map, Gallery, Finale, Settings, Check, Watch, Steps, Predict, Edit, Picture,
        ],
        [Shortcut::new(text!("back"), GoBack).escape()],
    )
    .add_shortcuts(
        &all,
        [
            Shortcut::new(text!("key-open"), AskForPath)
                .key(Chord::ctrl('O'))
                .once(),
            Shortcut::new(text!("key-paste"), RequestPaste)
                .key(Chord::ctrl('V'))
                .once(),
            Shortcut::new(text!("keys"), ShowKeys)
                .key('?')
                .key(KeyCode::F1),
        ],
    )
    .add_shortcuts(
        &all,
        (!IS_IN_PAGE).then(|| {
            Shortcut::new(text!("quit"), Quit)
                .key(Chord::ctrl('Q'))
                .once()
        }),
    );
}
