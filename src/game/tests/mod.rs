//! The real game, driven by injected input, with no window and no GPU.

mod arcade;
mod campaign;
mod checking;
mod editing;
mod editor_files;
#[cfg(feature = "gamepad")]
mod gamepad;
mod harness;
mod helping;
mod keeping;
mod layers;
mod learning;
mod long_work;
mod modding;
mod monkey;
mod navigating;
mod packs;
mod phone;
mod playing;
mod recording;
mod recovering;
mod saving;
mod scenery;
mod screens;
mod sharing;
mod typing;
mod watching;
