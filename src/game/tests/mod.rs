//! The real game, driven by injected input, with no window and no GPU.

mod campaign;
mod editing;
mod editor_files;
mod harness;
mod helping;
mod layers;
mod learning;
mod long_work;
mod monkey;
mod navigating;
mod packs;
mod phone;
mod playing;
mod recovering;
mod saving;
mod scenery;
mod screens;
mod sharing;
mod typing;
mod watching;
