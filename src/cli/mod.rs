//! The `finfang` program: arguments in, text and an exit status out.

mod args;
mod autopilot;
mod check;
mod console;
mod input;
mod puzzle;
#[cfg(feature = "desktop")]
mod render;
mod usage;
mod verify;
#[cfg_attr(not(feature = "desktop"), path = "no_window.rs")]
mod window;

use std::process::ExitCode;

use args::{Arguments, Command};
use console::{Console, Exit};

/// Runs the command that the process was started with.
pub fn main() -> ExitCode {
    let Arguments { command, lang } = match usage::parse() {
        Ok(arguments) => arguments,
        Err(status) => return status,
    };
    let mut console = Console::new(lang);
    let console = &mut console;
    let result = match command {
        None => window::menu(console),
        Some(Command::Solve { input, json }) => puzzle::solve(console, &input, json),
        Some(Command::Trace { input, format }) => puzzle::trace(console, &input, format),
        Some(Command::Watch { input, at }) => window::watch(console, &input, at),
        Some(Command::Predict { input }) => window::predict(console, &input),
        Some(Command::Play { input }) => window::play(console, &input),
        Some(Command::Edit { input }) => window::edit(console, &input),
        Some(Command::Verify { paths }) => verify::verify(console, &paths),
        Some(Command::Convert { input, to }) => puzzle::convert(console, &input, to),
        Some(Command::Generate { game, seed, size }) => {
            puzzle::generate(console, game.into(), seed, size)
        }
        Some(Command::Render { input, picture }) => window::render(console, &input, &picture),
        Some(Command::Par { input, json }) => puzzle::par(console, &input, json),
        Some(Command::Autopilot(games)) => autopilot::autopilot(console, &games),
        Some(Command::Check(arguments)) => check::check(console, arguments),
    };
    console.exit(result)
}
