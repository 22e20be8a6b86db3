//! An app with every plugin but the window and the renderer, and the passing of its time.

mod input;
mod inspection;

use std::{
    fs,
    path::{Path, PathBuf},
    thread,
    time::{Duration, Instant},
};

use bevy::{log::LogPlugin, prelude::*, time::TimeUpdateStrategy, window::PrimaryWindow};
use tempfile::TempDir;

use crate::{
    game::{
        Launch, OpenScenario, Start,
        assets::AssetFolders,
        launch::{begin, engine_without_devices, finish_for_manual_updates},
        platform::{Awake, CopyText, Jobs, Threads, UserFolder},
        runs::IdleClock,
        window::{SMALLEST_WINDOW, usual_window},
    },
    scenario::file::Document,
    support::text::Language,
};

const FRAME: Duration = Duration::from_millis(50);
const TIME_LIMIT: Duration = Duration::from_secs(60);

pub(super) fn source(game: &str, board: &str, rest: &str) -> String {
    format!(
        "game = \"{game}\"\nboard = \"\"\"\n{}\n\"\"\"\n{rest}",
        board.replace('/', "\n")
    )
}

/// The last text that was put on the clipboard.
#[derive(Resource)]
struct Copied(String);

pub(super) struct Player {
    pub(super) app: App,
    pub(super) folder: TempDir,
    pub(super) window: Entity,
}

impl Player {
    pub(super) fn at_menu() -> Self {
        Self::launch(
            tempfile::tempdir().unwrap(),
            Some(Language::English),
            Start::Menu,
        )
    }

    /// Writes a file, and opens it as a command would.
    pub(super) fn with_file(name: &str, contents: &str, start: fn(OpenScenario) -> Start) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join(name);
        fs::write(&path, contents).unwrap();
        let subject = OpenScenario::read(
            Document::load(&path, None).unwrap(),
            contents.into(),
            Some(&path),
            None,
            None,
        );
        Self::launch(folder, Some(Language::English), start(subject.unwrap()))
    }

    /// `folder` holds the player's `home`, and `assets` if it is to be a checkout.
    pub(super) fn launch(folder: TempDir, language: Option<Language>, start: Start) -> Self {
        Self::launch_with(Threads::Available, folder, language, start)
    }

    pub(super) fn launch_with(
        threads: Threads,
        folder: TempDir,
        language: Option<Language>,
        start: Start,
    ) -> Self {
        let smallest = Window {
            resolution: SMALLEST_WINDOW.as_uvec2().into(),
            ..usual_window()
        };
        let engine = engine_without_devices(Some(smallest)).disable::<LogPlugin>();
        let checkout = Some(folder.path().join("assets")).filter(|assets| assets.is_dir());
        let mut app = Launch {
            folder: UserFolder::new(Some(folder.path().join("home"))),
            assets: AssetFolders {
                modded: Some(folder.path().join("home/assets")),
                checkout,
            },
            language,
            threads,
        }
        .build(engine);
        app.world_mut().resource_mut::<IdleClock>().set_span(0.0);
        app.add_observer(|copy: On<CopyText>, mut commands: Commands| {
            commands.insert_resource(Copied(copy.words.clone()))
        });
        begin(&mut app, start);
        finish_for_manual_updates(&mut app);
        let world = app.world_mut();
        let window = world
            .query_filtered::<Entity, With<PrimaryWindow>>()
            .single(world)
            .unwrap();
        let mut player = Self {
            app,
            folder,
            window,
        };
        player.frames(1, Duration::ZERO);
        player.take_input();
        player
    }

    pub(super) fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.folder.path().join(name)
    }

    pub(super) fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub(super) fn frames(&mut self, count: u32, each: Duration) {
        (0..count).for_each(|_| {
            self.app
                .insert_resource(TimeUpdateStrategy::ManualDuration(each))
                .update()
        });
    }

    #[track_caller]
    pub(super) fn wait_until(&mut self, done: impl Fn(&mut Self) -> bool) {
        let started = Instant::now();
        while !done(self) {
            assert!(
                started.elapsed() < TIME_LIMIT,
                "still showing:\n{}",
                self.text()
            );
            self.frames(1, FRAME);
            thread::sleep(Duration::from_millis(1));
        }
    }

    #[track_caller]
    pub(super) fn wait_for(&mut self, words: &str) {
        self.wait_until(|player| player.text().contains(words));
    }

    /// Lets time pass until the window would go to sleep.
    #[track_caller]
    pub(super) fn rest(&mut self) {
        self.frames(1, FRAME);
        self.wait_until(|player| {
            player.jobs() == 0 && player.app.world().resource::<Awake>().is_asleep()
        });
    }

    /// What was copied since the last call.
    pub(super) fn copied(&mut self) -> String {
        self.app.world_mut().remove_resource::<Copied>().unwrap().0
    }

    pub(super) fn jobs(&self) -> usize {
        self.app.world().resource::<Jobs>().unfinished()
    }
}
