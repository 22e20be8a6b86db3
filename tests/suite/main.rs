//! Every integration test, in one binary so that Bevy is linked once.

mod answers;
mod autopilot;
mod awkward_files;
mod check;
mod check_class;
mod check_inside;
mod check_naming;
mod check_sources;
mod commands;
mod containers;
mod entities;
mod judge_text;
mod levels;
mod own_rules;
mod par;
mod pilots;
mod properties;
mod reef;
mod reference;
mod scenario_files;
mod shark;
mod snake;
mod sources;
mod support;
mod tweaks;
mod verify;
