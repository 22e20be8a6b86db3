//! An app with every plugin but the window and the renderer, and ways to use it as a player would.

use std::{
    fs,
    path::{Path, PathBuf},
    thread,
    time::{Duration, Instant},
};

use bevy::{
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput},
        mouse::MouseButtonInput,
        touch::TouchPhase,
    },
    input_focus::tab_navigation::TabIndex,
    log::LogPlugin,
    prelude::*,
    text::TextLayoutInfo,
    time::TimeUpdateStrategy,
    ui::auto_directional_navigation::AutoDirectionalNavigation,
    window::{PrimaryWindow, WindowEvent, WindowResized},
};
use tempfile::TempDir;

use crate::{
    game::{
        Launch, OpenScenario, Start,
        action::Action,
        assets::Chapter,
        board::Viewport,
        campaign::Campaign,
        input::InputQueue,
        launch::{begin, engine_without_devices, finish_for_manual_updates},
        navigation::PlayLevel,
        platform::{Awake, CopyText, Jobs, Threads, UserFolder},
        runs::{BoardIndex, Ghost, IdleClock, RunPlayer},
        states::Screen,
        ui::rect_of,
        window::{SMALLEST_WINDOW, usual_window},
    },
    run::Run,
    scenario::{Pos, Scenario, file::Document},
    text::Language,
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
            checkout,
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

    pub(super) fn send(&mut self, event: impl Into<WindowEvent>) {
        self.app.world_mut().write_message(event.into());
    }

    /// Runs frames, in which no game time passes, until all input has been handled.
    pub(super) fn take_input(&mut self) {
        let started = Instant::now();
        self.frames(2, Duration::ZERO);
        while !self.app.world().resource::<InputQueue>().is_idle() {
            assert!(started.elapsed() < TIME_LIMIT, "input is still held");
            self.frames(1, Duration::ZERO);
        }
        self.frames(1, Duration::ZERO);
    }

    pub(super) fn send_key(&mut self, key_code: KeyCode, logical_key: Key, state: ButtonState) {
        let text = if let Key::Character(typed) = &logical_key {
            Some(typed.clone())
        } else {
            None
        };
        let window = self.window;
        self.send(KeyboardInput {
            key_code,
            logical_key,
            state,
            text,
            repeat: false,
            window,
        });
    }

    /// Presses a key, and keeps it down until the system has repeated it once.
    pub(super) fn hold(&mut self, key_code: KeyCode, logical_key: Key) {
        self.send_key(key_code, logical_key.clone(), ButtonState::Pressed);
        let window = self.window;
        self.send(KeyboardInput {
            key_code,
            logical_key: logical_key.clone(),
            state: ButtonState::Pressed,
            text: None,
            repeat: true,
            window,
        });
        self.send_key(key_code, logical_key, ButtonState::Released);
        self.take_input();
    }

    pub(super) fn tap(&mut self, key: &str) {
        let name = match key {
            "Esc" => "Escape".to_owned(),
            "Up" | "Left" | "Right" | "Down" => format!("Arrow{key}"),
            _ if key.len() == 1 => format!("Key{}", key.to_uppercase()),
            _ => key.to_owned(),
        };
        let code = serde_json::from_value(name.clone().into()).unwrap_or(KeyCode::F35);
        let logical = if key.chars().count() == 1 {
            Key::Character(key.into())
        } else {
            serde_json::from_value(name.into()).unwrap()
        };
        self.send_key(code, logical.clone(), ButtonState::Pressed);
        self.send_key(code, logical, ButtonState::Released);
    }

    /// Presses keys all within one frame, and lets no game time pass.
    pub(super) fn strike(&mut self, keys: &str) {
        keys.split(' ').for_each(|chord| self.tap_chord(chord));
        self.take_input();
    }

    /// Presses a key such as `Ctrl+s`, and runs no frame.
    pub(super) fn tap_chord(&mut self, chord: &str) {
        let control = |player: &mut Self, state| {
            chord
                .starts_with("Ctrl+")
                .then(|| player.send_key(KeyCode::ControlLeft, Key::Control, state))
        };
        control(self, ButtonState::Pressed);
        self.tap(chord.trim_start_matches("Ctrl+"));
        control(self, ButtonState::Released);
    }

    #[track_caller]
    pub(super) fn press(&mut self, keys: &str) {
        self.strike(keys);
        self.rest();
    }

    pub(super) fn type_line(&mut self, line: &str) {
        line.chars().for_each(|c| self.tap(&c.to_string()));
        self.strike("Enter");
    }

    pub(super) fn point(&mut self, position: Vec2) {
        let (world, window) = (self.app.world_mut(), self.window);
        world
            .get_mut::<Window>(window)
            .unwrap()
            .set_cursor_position(Some(position));
        world.write_message(WindowEvent::CursorMoved(CursorMoved {
            window,
            position,
            delta: None,
        }));
    }

    pub(super) fn mouse(&mut self, state: ButtonState) {
        self.send(MouseButtonInput {
            button: MouseButton::Left,
            state,
            window: self.window,
        });
    }

    pub(super) fn drag(&mut self, from: Vec2, to: Vec2) {
        for (position, state) in [(from, ButtonState::Pressed), (to, ButtonState::Released)] {
            self.point(position);
            self.mouse(state);
            self.take_input();
        }
    }

    /// Puts a finger down at the first point, draws it through the others and lifts it, all within one frame.
    pub(super) fn touch(&mut self, points: &[Vec2]) {
        let moves = points[1..].iter().map(|&point| (TouchPhase::Moved, point));
        let phases = [(TouchPhase::Started, points[0])].into_iter().chain(moves);
        for (phase, position) in phases.chain([(TouchPhase::Ended, points[points.len() - 1])]) {
            let window = self.window;
            self.send(TouchInput {
                phase,
                position,
                window,
                force: None,
                id: 0,
            });
        }
        self.take_input();
    }

    pub(super) fn resize(&mut self, size: Vec2) {
        let window = self.window;
        self.app
            .world_mut()
            .get_mut::<Window>(window)
            .unwrap()
            .resolution
            .set(size.x, size.y);
        self.app.world_mut().write_message(WindowResized {
            window,
            width: size.x,
            height: size.y,
        });
    }

    pub(super) fn drop_file(&mut self, name: &str) {
        let drop = FileDragAndDrop::DroppedFile {
            window: self.window,
            path_buf: self.path(name),
        };
        self.app.world_mut().write_message(drop);
    }

    /// The middle of the widget of this name, which must not be behind a dialog.
    #[track_caller]
    pub(super) fn place_of(&mut self, name: &str) -> Vec2 {
        let world = self.app.world_mut();
        let mut widgets = world.query_filtered::<(&AccessibleLabel, &UiGlobalTransform), With<AutoDirectionalNavigation>>();
        let found = widgets
            .iter(world)
            .find(|(label, _)| label.0 == name)
            .map(|(_, place)| place.translation);
        found.unwrap_or_else(|| panic!("no {name} in\n{}", self.text()))
    }

    #[track_caller]
    pub(super) fn click(&mut self, name: &str) {
        let place = self.place_of(name);
        self.drag(place, place);
        self.point(Vec2::ZERO);
    }

    pub(super) fn trigger(&mut self, event: impl Into<Action>) {
        event.into().perform(self.app.world_mut());
        self.rest();
    }

    /// Whether or not it is locked.
    pub(super) fn open_level(&mut self, chapter: Chapter, index: usize) {
        self.rest();
        let campaign = self.app.world().resource::<Campaign>();
        let level = campaign.levels_of(chapter).nth(index).unwrap().clone();
        self.trigger(PlayLevel(level));
    }

    /// Plays the open board's stored solution.
    pub(super) fn win(&mut self) {
        let keys: Vec<String> = self
            .scenario()
            .notes()
            .solution
            .iter()
            .flatten()
            .map(|direction| format!("{direction:?}"))
            .collect();
        self.press(&keys.join(" "));
    }

    pub(super) fn cell(&self, row: u16, column: u16) -> Vec2 {
        let frame = self.only::<Viewport>().layout(0).unwrap();
        frame.to_pixels(Vec2::new(column.into(), row.into()) - 0.5)
    }

    /// Every piece of text on screen, with where it lies.
    pub(super) fn labels(&mut self) -> Vec<(String, Rect)> {
        let world = self.app.world_mut();
        let mut labels = world.query::<(&Text, &ComputedNode, &UiGlobalTransform)>();
        labels
            .iter(world)
            .map(|(text, node, place)| (plain(text), rect_of(node, place)))
            .collect()
    }

    /// The pieces of text that are partly hidden by the box they are in.
    pub(super) fn cut_labels(&mut self) -> Vec<String> {
        let world = self.app.world_mut();
        let mut labels = world.query::<(
            &Text,
            &TextLayoutInfo,
            &ComputedNode,
            &UiGlobalTransform,
            &CalculatedClip,
        )>();
        let cut = labels.iter(world).filter(|(_, drawn, node, place, clip)| {
            let (shown, rect) = (clip.clip.inflate(1.0), rect_of(node, place));
            // The drawn width would count the space at the end of a line.
            !shown.contains(rect.min)
                || !shown.contains(rect.min + rect.size().with_y(drawn.size.y))
        });
        cut.map(|(text, ..)| plain(text)).collect()
    }

    pub(super) fn text(&mut self) -> String {
        self.labels()
            .into_iter()
            .map(|(text, _)| text + "\n")
            .collect()
    }

    #[track_caller]
    pub(super) fn assert_shows(&mut self, words: &str) {
        assert!(
            self.text().contains(words),
            "no {words:?} in\n{}",
            self.text()
        );
    }

    #[track_caller]
    pub(super) fn assert_fits(&mut self, step: &str) {
        assert_eq!(self.cut_labels(), [""; 0], "{step}");
        let mut parts = self.labels();
        assert!(parts.len() > 3, "{step}");
        let world = self.app.world_mut();
        let mut widgets = world
        .query_filtered::<(&AccessibleLabel, &ComputedNode, &UiGlobalTransform), With<TabIndex>>();
        parts.extend(
            widgets
                .iter(world)
                .map(|(label, node, place)| (label.0.clone(), rect_of(node, place))),
        );
        let window = Rect::from_corners(Vec2::ZERO, self.only::<Window>().size());
        for (name, rect) in parts {
            assert_eq!(window.union(rect), window, "{name} after {step}");
        }
    }

    pub(super) fn screen(&self) -> Screen {
        *self.app.world().resource::<State<Screen>>().get()
    }

    /// A component of the run on the board of this index.
    pub(super) fn of_run<C: Component>(&self, index: usize) -> &C {
        let mut runs = self
            .app
            .world()
            .iter_entities()
            .filter(|run| !run.contains::<Ghost>());
        runs.find(|run| {
            run.get::<BoardIndex>()
                .is_some_and(|found| **found == index)
        })
        .unwrap()
        .get()
        .unwrap()
    }

    /// The one component of this type.
    pub(super) fn only<C: Component>(&self) -> &C {
        self.app
            .world()
            .iter_entities()
            .find_map(|entity| entity.get())
            .unwrap()
    }

    pub(super) fn has<C: Component>(&self) -> bool {
        self.app
            .world()
            .iter_entities()
            .any(|entity| entity.contains::<C>())
    }

    pub(super) fn ghost(&self) -> &Run {
        let ghost = self
            .app
            .world()
            .iter_entities()
            .find(|run| run.contains::<Ghost>())
            .unwrap();
        ghost.get::<RunPlayer>().unwrap().run().unwrap()
    }

    pub(super) fn run(&self) -> &Run {
        self.of_run::<RunPlayer>(0).run().unwrap()
    }

    pub(super) fn head(&self) -> Pos {
        self.run().lead().unwrap()
    }

    pub(super) fn scenario(&self) -> Scenario {
        self.only::<OpenScenario>().scenario().clone()
    }
}

fn plain(text: &Text) -> String {
    text.replace('\u{2060}', "")
}
