//! Says which page of the site a build is, if any, and whether it has sound. It also sets how the program is linked.

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rustc-check-cfg=cfg(checker_page, game_page, has_sound)");
    let is =
        |key, value| env::var(key).is_ok_and(|values| values.split(',').any(|one| one == value));
    let has_game = env::var_os("CARGO_FEATURE_DESKTOP").is_some();
    if is("CARGO_CFG_TARGET_FAMILY", "wasm") {
        let page = if has_game { "game" } else { "checker" };
        println!("cargo::rustc-cfg={page}_page");
    }
    if !has_game {
        return;
    }
    // `include_dir!` does not notice a new file.
    println!("cargo::rerun-if-changed=assets");
    if env::var_os("CARGO_FEATURE_SOUND").is_some()
        || is("CARGO_CFG_TARGET_FAMILY", "windows")
        || is("CARGO_CFG_TARGET_FAMILY", "wasm")
        || is("CARGO_CFG_TARGET_OS", "macos")
    {
        println!("cargo::rustc-cfg=has_sound");
    }
    // The engine brings half a million pointers, and relocating them took most of a small `solve`.
    // A program at a fixed address has none to relocate.
    if env::var("TARGET").is_ok_and(|target| target.ends_with("linux-gnu")) {
        println!("cargo::rustc-link-arg-bins=-no-pie");
    }
}
