//! Lists the files under `assets/` that the game embeds, so that adding one needs no code,
//! says whether the build has sound, and sets how the program is linked.

use std::{
    env, fs, io,
    path::{Path, PathBuf},
};

/// What the game reads by name. The other assets are included where they are used.
const EMBEDDED: [&str; 8] = [
    "arcade",
    "levels",
    "mistakes",
    "scenarios",
    "sprites",
    "sounds.toml",
    "theme.toml",
    "translations",
];

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rustc-check-cfg=cfg(has_sound)");
    if env::var_os("CARGO_FEATURE_DESKTOP").is_none() {
        return Ok(());
    }
    let is =
        |key, value| env::var(key).is_ok_and(|values| values.split(',').any(|one| one == value));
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
    let mut names = Vec::new();
    for name in EMBEDDED {
        println!("cargo::rerun-if-changed=assets/{name}");
        collect(name.to_owned(), &mut names)?;
    }
    names.sort();
    let entry = |name: &String| {
        format!(
            "({name:?}, include_bytes!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/assets/\", {name:?}))),\n"
        )
    };
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    fs::write(
        out.join("embedded.rs"),
        format!("&[\n{}]", names.iter().map(entry).collect::<String>()),
    )
}

fn collect(name: String, names: &mut Vec<String>) -> io::Result<()> {
    let path = Path::new("assets").join(&name);
    if path.is_dir() {
        for entry in fs::read_dir(path)? {
            // An editor's hidden swap files are no assets.
            if let Some(child) = entry?
                .file_name()
                .to_str()
                .filter(|child| !child.starts_with('.'))
            {
                collect(format!("{name}/{child}"), names)?;
            }
        }
    } else {
        names.push(name);
    }
    Ok(())
}
