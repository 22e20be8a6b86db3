//! Uses the game as a player would: with keys, the mouse, touches and dropped files.

use std::time::{Duration, Instant};

use bevy::{
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput},
        mouse::MouseButtonInput,
        touch::TouchPhase,
    },
    prelude::*,
    ui::auto_directional_navigation::AutoDirectionalNavigation,
    window::{WindowEvent, WindowResized},
};

use super::{Player, TIME_LIMIT};
use crate::game::{
    action::Action, assets::ChapterId, campaign::Campaign, input::InputQueue, navigation::PlayLevel,
};

impl Player {
    pub(in crate::game::tests) fn send(&mut self, event: impl Into<WindowEvent>) {
        self.app.world_mut().write_message(event.into());
    }

    /// Runs frames, in which no game time passes, until all input has been handled.
    pub(in crate::game::tests) fn take_input(&mut self) {
        let started = Instant::now();
        self.frames(2, Duration::ZERO);
        // If the last press starts work that holds input, the queue learns of it only in the next frame.
        let is_idle = |player: &Self| player.app.world().resource::<InputQueue>().is_idle();
        loop {
            let was_idle = is_idle(self);
            self.frames(1, Duration::ZERO);
            if was_idle && is_idle(self) {
                return;
            }
            assert!(started.elapsed() < TIME_LIMIT, "input is still held");
        }
    }

    pub(in crate::game::tests) fn send_key(
        &mut self,
        key_code: KeyCode,
        logical_key: Key,
        state: ButtonState,
    ) {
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
    pub(in crate::game::tests) fn hold(&mut self, key_code: KeyCode, logical_key: Key) {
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

    pub(in crate::game::tests) fn tap(&mut self, key: &str) {
        let name = match key {
            "Esc" => "Escape".to_owned(),
            "Up" | "Left" | "Right" | "Down" => format!("Arrow{key}"),
            _ if key.len() == 1 => format!("Key{}", key.to_uppercase()),
            _ => key.to_owned(),
        };
        let code = named(&name).unwrap_or(KeyCode::F35);
        let logical = if key.chars().count() == 1 {
            Key::Character(key.into())
        } else {
            named(&name).unwrap()
        };
        self.send_key(code, logical.clone(), ButtonState::Pressed);
        self.send_key(code, logical, ButtonState::Released);
    }

    /// Presses keys all within one frame, and lets no game time pass.
    pub(in crate::game::tests) fn strike(&mut self, keys: &str) {
        keys.split(' ').for_each(|chord| self.tap_chord(chord));
        self.take_input();
    }

    /// Presses a key such as `Ctrl+s`, and runs no frame.
    pub(in crate::game::tests) fn tap_chord(&mut self, chord: &str) {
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
    pub(in crate::game::tests) fn press(&mut self, keys: &str) {
        self.strike(keys);
        self.rest();
    }

    pub(in crate::game::tests) fn type_line(&mut self, line: &str) {
        line.chars().for_each(|c| self.tap(&c.to_string()));
        self.strike("Enter");
    }

    pub(in crate::game::tests) fn point(&mut self, position: Vec2) {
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

    pub(in crate::game::tests) fn mouse(&mut self, state: ButtonState) {
        self.send(MouseButtonInput {
            button: MouseButton::Left,
            state,
            window: self.window,
        });
    }

    pub(in crate::game::tests) fn drag(&mut self, from: Vec2, to: Vec2) {
        for (position, state) in [(from, ButtonState::Pressed), (to, ButtonState::Released)] {
            self.point(position);
            self.mouse(state);
            self.take_input();
        }
    }

    /// Puts a finger down at the first point, draws it through the others and lifts it, all within one frame.
    pub(in crate::game::tests) fn touch(&mut self, points: &[Vec2]) {
        let moves = points[1..].iter().map(|&point| (TouchPhase::Moved, point));
        let phases = [(TouchPhase::Started, points[0])].into_iter().chain(moves);
        for (phase, position) in phases.chain([(TouchPhase::Ended, points[points.len() - 1])]) {
            self.finger(0, phase, position);
        }
        self.take_input();
    }

    pub(in crate::game::tests) fn finger(&mut self, id: u64, phase: TouchPhase, position: Vec2) {
        let window = self.window;
        self.send(TouchInput {
            phase,
            position,
            window,
            force: None,
            id,
        });
    }

    pub(in crate::game::tests) fn resize(&mut self, size: Vec2) {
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

    pub(in crate::game::tests) fn drop_file(&mut self, name: &str) {
        let drop = FileDragAndDrop::DroppedFile {
            window: self.window,
            path_buf: self.path(name),
        };
        self.app.world_mut().write_message(drop);
    }

    /// The middle of the widget of this name, which must not be behind a dialog.
    #[track_caller]
    pub(in crate::game::tests) fn place_of(&mut self, name: &str) -> Vec2 {
        let world = self.app.world_mut();
        let mut widgets = world.query_filtered::<(&AccessibleLabel, &UiGlobalTransform), With<AutoDirectionalNavigation>>();
        let found = widgets
            .iter(world)
            .find(|(label, _)| label.0 == name)
            .map(|(_, place)| place.translation);
        found.unwrap_or_else(|| panic!("no {name} in\n{}", self.text()))
    }

    #[track_caller]
    pub(in crate::game::tests) fn click(&mut self, name: &str) {
        let place = self.place_of(name);
        self.drag(place, place);
        self.point(Vec2::ZERO);
    }

    pub(in crate::game::tests) fn trigger(&mut self, event: impl Into<Action>) {
        event.into().perform(self.app.world_mut());
        self.rest();
    }

    pub(in crate::game::tests) fn chapters(&self) -> Vec<ChapterId> {
        let campaign = self.app.world().resource::<Campaign>();
        campaign
            .chapters()
            .iter()
            .map(|chapter| chapter.id())
            .collect()
    }

    /// Whether or not it is locked.
    pub(in crate::game::tests) fn open_level(&mut self, chapter: &str, index: usize) {
        self.rest();
        let campaign = self.app.world().resource::<Campaign>();
        let level = campaign
            .levels_of(ChapterId::new(chapter))
            .nth(index)
            .unwrap()
            .clone();
        self.trigger(PlayLevel(level));
    }

    /// Plays the open board's stored solution.
    pub(in crate::game::tests) fn win(&mut self) {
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
}

fn named<K: FromReflect>(name: &str) -> Option<K> {
    K::from_reflect(&bevy::reflect::enums::DynamicEnum::new(name, ()))
}
