//! Settings and progress: kills, full disks, second copies, and damaged or newer files.

use std::{fs, path::Path};

use super::harness::Player;
use crate::{
    game::{
        Start,
        store::{ArcadeSpeed, Best, Control, Progress, Settings, Store, fingerprint},
    },
    scenario::Scenario,
    support::text::Language,
};

fn open(path: &Path) -> Store<Progress> {
    Store::open(Some(path.to_owned()))
}

fn win(store: &mut Store<Progress>, level: &str, seconds: u64) {
    let level = level.to_owned();
    store.update(move |progress| {
        progress.record_win(
            &level,
            Best {
                seconds,
                stars: 1,
                hinted: false,
            },
        )
    });
}

fn seconds(path: &Path, level: &str) -> Option<u64> {
    open(path).best(level).map(|best| best.seconds)
}

#[test]
fn progress_of_version_two_is_saved_again_whole() {
    let released = include_str!("../../../tests/data/version-2/progress.toml");
    let mut player = with_progress(released);
    win(&mut player.app.world_mut().resource_mut(), "level", 3);
    let saved = player.read("home/progress.toml");
    assert!(saved.starts_with("version = 3"));
    for line in released.lines().skip(1) {
        assert!(saved.contains(line), "{line} is not in {saved}");
    }
}

#[test]
fn version_one_files_open_whole() {
    let data = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/version-1");
    let (progress, settings) = (
        open(&data.join("progress.toml")),
        Store::<Settings>::open(Some(data.join("settings.toml"))),
    );
    let board = fingerprint(
        &Scenario::parse("game = 'reef'\nboard = 'S 1 # a >'\n[rules]\nsave = 2\nedges = 'wrap'")
            .unwrap(),
    );
    assert_eq!(
        (
            progress.best(&board),
            progress.score(&board, ArcadeSpeed::Fast)
        ),
        (
            Some(Best {
                seconds: 4,
                stars: 3,
                hinted: false
            }),
            Some(12)
        ),
        "{board}"
    );
    assert_eq!(
        (settings.language, settings.volume, settings.interface_size),
        (Some(Language::Korean), 30, 120)
    );
    assert!(
        settings.reduced_motion
            && settings.high_contrast
            && settings.full_screen
            && settings.arcade_speed == ArcadeSpeed::Slow
    );
    assert_eq!(
        settings.key(Control::Up),
        bevy::input::keyboard::KeyCode::KeyI
    );
}

#[test]
fn a_second_copy_loses_neither_its_own_progress_nor_the_firsts() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("progress.toml");
    std::thread::scope(|scope| {
        for (name, best) in [("first", 5), ("second", 9)] {
            let mut copy = open(&path);
            scope.spawn(move || {
                (0..10).for_each(|level| win(&mut copy, &format!("{name}-{level}"), 1));
                win(&mut copy, "both", best);
            });
        }
    });
    assert!(
        ["first", "second"]
            .iter()
            .all(|name| (0..10).all(|level| seconds(&path, &format!("{name}-{level}")).is_some()))
    );
    assert_eq!(seconds(&path, "both"), Some(5));
}

#[test]
fn a_damaged_file_is_set_aside_and_new_wins_are_saved() {
    for contents in ["version = 1\n[levels", "", "version = 1\nlevels = 3"] {
        let mut player = with_progress(contents);
        player.assert_shows("progress-damaged.toml");
        win(&mut player.app.world_mut().resource_mut(), "level", 3);
        assert_eq!(player.read("home/progress-damaged.toml"), contents);
        assert!(player.read("home/progress.toml").contains("[levels.level]"));
    }
}

#[test]
fn a_newer_file_is_kept_and_each_win_says_that_it_is_not_saved() {
    let mut player = with_progress("version = 99");
    player.assert_shows("newer release");
    for level in 0..2 {
        player.open_level("1-shallows", level);
        player.win();
        player.assert_shows("could not be saved");
    }
    assert_eq!(player.read("home/progress.toml"), "version = 99");
}

fn with_progress(contents: &str) -> Player {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("home")).unwrap();
    fs::write(folder.path().join("home/progress.toml"), contents).unwrap();
    Player::launch(folder, Some(Language::English), Start::Menu)
}

/// Each test runs itself again as a child process, which does the saving that goes wrong.
#[cfg(unix)]
mod in_another_process {
    use std::{
        env,
        os::unix::process::ExitStatusExt,
        process::{Command, ExitStatus, Stdio},
        thread,
    };

    use super::*;

    const PATH: &str = "FINFANG_TEST_PROGRESS";

    fn run_self(shell_prelude: &str, path: &Path) -> ExitStatus {
        let mut command = Command::new("sh");
        command
            .args(["-c", &format!("{shell_prelude} exec \"$@\""), "sh"])
            .arg(env::current_exe().unwrap());
        let test = thread::current().name().unwrap().to_owned();
        command
            .args(["--exact", &test])
            .env(PATH, path)
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .status()
            .unwrap()
    }

    #[test]
    fn a_full_disk_loses_no_earlier_progress() {
        if let Some(path) = env::var_os(PATH) {
            let mut store = open(path.as_ref());
            win(&mut store, "later", 1);
            return assert!(
                store
                    .take_unreported_failure()
                    .unwrap()
                    .say(Language::English)
                    .contains("could not be saved")
            );
        }
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("progress.toml");
        win(&mut open(&path), "earlier", 7);
        // With no room allowed for files, every write fails as it does on a full disk.
        assert!(run_self("trap '' XFSZ; ulimit -f 0;", &path).success());
        assert_eq!(
            (seconds(&path, "earlier"), seconds(&path, "later")),
            (Some(7), None)
        );
    }

    #[test]
    fn a_kill_in_mid_save_loses_no_earlier_progress() {
        if let Some(path) = env::var_os(PATH) {
            let mut store = open(path.as_ref());
            return (0..1_000).for_each(|level| win(&mut store, &format!("level-{level}"), 1));
        }
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("progress.toml");
        win(&mut open(&path), "earlier", 7);
        // The system kills a process in the very write that takes a file past this many blocks.
        for blocks in 1..=3 {
            let ended = run_self(&format!("ulimit -c 0; ulimit -f {blocks};"), &path);
            assert!(ended.signal().is_some());
            assert_eq!(
                (seconds(&path, "earlier"), seconds(&path, "level-0")),
                (Some(7), Some(1))
            );
        }
    }
}
