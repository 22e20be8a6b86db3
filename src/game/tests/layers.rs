//! The shape of the code: who may import whom, and what lives how long.

use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
};

use bevy::{ecs::resource::IsResource, prelude::*};

use super::harness::Player;
use crate::game::{
    navigation::{Destination, GoTo},
    states::Screen,
};

fn source_folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

/// Each file under `folder` with its module's path, and its code less comments and tests.
fn modules(folder: &Path, path: &[String]) -> Vec<(Vec<String>, String)> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
    {
        let name = entry.file_stem().unwrap().to_str().unwrap().to_owned();
        let own = if ["mod", "lib"].contains(&name.as_str()) {
            path.to_vec()
        } else {
            [path, std::slice::from_ref(&name)].concat()
        };
        if entry.is_dir() && !["tests", "node_modules"].contains(&name.as_str()) {
            found.extend(modules(&entry, &own));
        } else if name != "tests" && entry.extension().is_some_and(|ending| ending == "rs") {
            let source = fs::read_to_string(&entry).unwrap();
            let code = source
                .split("#[cfg(test)]\nmod tests {")
                .next()
                .unwrap()
                .lines();
            found.push((
                own,
                code.filter(|line| !line.trim().starts_with("//"))
                    .collect::<Vec<_>>()
                    .join("\n"),
            ));
        }
    }
    found
}

/// Every path in `code`, with the braces of a `use` multiplied out, and made to start at the crate's root.
fn paths(module: &[String], code: &str) -> Vec<Vec<String>> {
    let spaced = code
        .replace("pub(in crate::game)", "")
        .replace("::", " :: ")
        .replace('{', " { ")
        .replace('}', " } ");
    let tokens: Vec<&str> = spaced
        .split(|c: char| !c.is_alphanumeric() && !"_:{}".contains(c))
        .filter(|token| !token.is_empty())
        .collect();
    let (mut found, mut prefixes, mut path) = (Vec::new(), vec![Vec::new()], Vec::<String>::new());
    for pair in tokens.windows(2) {
        match (pair[0] == "::", pair[1]) {
            (_, "::") => {}
            (true, "{") => prefixes.push(path.clone()),
            (false, "{") => prefixes.push(Vec::new()),
            (_, "}") => _ = prefixes.pop(),
            (is_continued, name) => {
                if !is_continued {
                    path = prefixes.last().cloned().unwrap_or_default();
                }
                path.push(name.to_owned());
                found.push(path.clone());
            }
        }
    }
    let rooted = |path: Vec<String>| match path.iter().take_while(|part| *part == "super").count() {
        0 => (path[0] == "crate").then(|| path[1..].to_vec()),
        ups => Some([&module[..module.len().saturating_sub(ups)], &path[ups..]].concat()),
    };
    found.into_iter().filter_map(rooted).collect()
}

/// The modules that `file` declares, in order.
fn layers(file: &str) -> Vec<String> {
    let source = fs::read_to_string(source_folder().join(file)).unwrap();
    let declared = source.lines().filter_map(|line| {
        line.trim_start_matches("pub ")
            .trim_start_matches("pub(crate) ")
            .strip_prefix("mod ")?
            .strip_suffix(';')
    });
    declared.map(String::from).collect()
}

/// The imports of `module` that go against the order of the layers, or from one screen to another.
fn violations(module: &[String], code: &str) -> Vec<String> {
    let inner = if module.first().is_some_and(|top| top == "scenario") {
        "scenario/mod.rs"
    } else {
        "game/mod.rs"
    };
    let orders = [layers("lib.rs"), layers(inner)];
    let is_forbidden = |path: &Vec<String>| {
        let Some(depth) = module
            .iter()
            .zip(path)
            .position(|(own, other)| own != other)
        else {
            return false;
        };
        let rank = |name: &String| orders[depth].iter().position(|layer| layer == name);
        match &module[..depth] {
            [] => rank(&path[depth]) > rank(&module[depth]),
            // A name that the game's root hands out could come from any layer.
            [game] if game == "game" => {
                path[depth] != "plugin"
                    && rank(&path[depth]).is_none_or(|other| Some(other) > rank(&module[depth]))
            }
            [scenario] if scenario == "scenario" => {
                rank(&path[depth]) > rank(&module[depth])
                    || path[depth] == "judge" && module[depth] == "toml"
            }
            [_, screens] => screens == "screens",
            _ => false,
        }
    };
    paths(module, code)
        .into_iter()
        .filter(is_forbidden)
        .map(|path| format!("{} imports {}", module.join("::"), path.join("::")))
        .collect()
}

#[test]
fn no_module_imports_one_of_a_later_layer_and_no_screen_imports_another() {
    let all = modules(&source_folder(), &[]);
    assert!(all.len() > 100);
    assert_eq!(
        all.iter()
            .flat_map(|(module, code)| violations(module, code))
            .collect::<Vec<_>>(),
        [""; 0]
    );
}

#[test]
fn the_check_of_the_layers_finds_each_way_to_break_them() {
    for (module, code, is_allowed) in [
        (
            "game::ui::mount",
            "use crate::game::{assets::Art, states::Screen};",
            true,
        ),
        (
            "game::ui::mount",
            "use crate::{game::{assets::Art, board::Canvas}, text};",
            false,
        ),
        (
            "game::ui",
            "fn f() { super::navigation::back_button() }",
            false,
        ),
        ("game::ui::mount", "use crate::game::OpenScenario;", false),
        (
            "game::screens::play::view",
            "use super::{game::GameInProgress, hint};",
            true,
        ),
        (
            "game::screens::play::view",
            "use super::super::watch::view;",
            false,
        ),
        (
            "scenario::toml::board",
            "use crate::scenario::judge;",
            false,
        ),
        ("scenario::puzzle", "use super::file::Document;", false),
        ("sim::shark", "use crate::run::Run;", false),
    ] {
        let module: Vec<String> = module.split("::").map(String::from).collect();
        assert_eq!(violations(&module, code).is_empty(), is_allowed, "{code}");
    }
}

#[test]
fn only_the_platform_touches_files_threads_the_calendar_and_the_clipboard() {
    let native = [
        "fs::",
        "thread::",
        "SystemTime",
        "time::Instant",
        "TaskPool::get",
        "Clipboard",
        "rfd::",
        "env::",
        "reading::read",
        "disk::",
        "js_sys",
        "wasm_bindgen",
        ".exists()",
        ".is_file()",
    ];
    for (module, code) in modules(&source_folder().join("game"), &[]) {
        let used: Vec<_> = native
            .iter()
            .filter(|word| code.replace("bfs::", "").contains(**word))
            .collect();
        assert!(
            used.is_empty() || module[0] == "platform",
            "{module:?} uses {used:?}"
        );
    }
}

/// The game's resources, and the number of its other entities. The title's sprites are left out, as they vary.
fn census(player: &mut Player) -> (BTreeSet<usize>, usize) {
    player.rest();
    let world = player.app.world_mut();
    let resources = world
        .iter_resources()
        .map(|(resource, _)| resource.id().index())
        .collect();
    let is_ours = |entity: &EntityRef| {
        !entity.contains::<Sprite>()
            && !entity.contains::<IsResource>()
            && !entity.contains::<bevy::ecs::system::SystemIdMarker>()
    };
    (resources, world.iter_entities().filter(is_ours).count())
}

#[test]
fn no_screen_leaves_an_entity_or_a_resource_behind() {
    let mut player = Player::at_menu();
    // Bevy adds a resource of its own at the first change of state.
    player.app.world_mut().trigger(GoTo(Destination::Menu));
    let before = census(&mut player);
    for (keys, screen) in [
        ("Tab Enter", Screen::Map),
        ("Enter", Screen::Gallery),
        ("Enter h h", Screen::Play),
        ("e 3 +", Screen::Edit),
        ("v Space", Screen::Watch),
        ("Esc Ctrl+z Esc Esc Tab Tab Enter", Screen::Gallery),
    ] {
        player.press(keys);
        assert_eq!(player.screen(), screen, "{keys}");
        assert_ne!(census(&mut player), before);
    }
    player.press("Esc Esc");
    player.click("Settings");
    player.press("Esc");
    let (resources, entities) = census(&mut player);
    assert_eq!(resources.symmetric_difference(&before.0).count(), 0);
    assert_eq!((player.screen(), entities), (Screen::Menu, before.1));
}
