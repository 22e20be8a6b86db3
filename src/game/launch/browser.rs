//! Runs the game in a web page.

use bevy::prelude::*;

use super::{Launch, engine};
use crate::game::{
    assets,
    platform::{self, page::LinkFollowed},
    window::page_window,
};

impl Launch {
    /// Returns at once, and the browser then runs the frames. `code` is a share code to open.
    pub(crate) fn run_in_page(self, font: Vec<u8>, code: Option<String>) {
        let mut app = self.build(engine(Some(page_window())));
        assets::set_font(&mut app, font);
        app.add_plugins(platform::exchange_plugin);
        if let Some(code) = code {
            // The screen changes before the first frame, so that it closes no dialog of that frame.
            app.add_systems(Startup, move |world: &mut World| {
                world.trigger(LinkFollowed(code.clone()));
                world.flush();
                world.run_schedule(StateTransition);
            });
        }
        app.run();
    }
}
