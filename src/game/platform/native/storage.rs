//! Files and folders.

use std::{
    env,
    fs::{self, File},
    io::ErrorKind,
    path::{self, Path, PathBuf},
    thread,
    time::{Duration, SystemTime},
};

pub(in crate::game) use crate::support::disk::{save_pair, user_folder, write};
use crate::{
    game::platform::user_folder::free_path_ending_in,
    support::{Error, disk, reading, text::text},
};

/// The `assets/` folder of the checkout that the game is run in, or that it was built from and not installed out of.
pub(in crate::game) fn find_checkout() -> Option<PathBuf> {
    let in_target_folder =
        env::current_exe().is_ok_and(|program| program.with_file_name("deps").is_dir());
    let roots = [
        env::current_dir().ok(),
        in_target_folder.then(|| env!("CARGO_MANIFEST_DIR").into()),
    ];
    let is_ours = |assets: &PathBuf| {
        is_file(&assets.join("sprites/shark.svg")) && is_file(&assets.join("theme.toml"))
    };
    roots
        .into_iter()
        .flatten()
        .map(|root| root.join("assets"))
        .find(is_ours)
}

/// Refuses a pipe or a device, which might never answer.
pub(in crate::game) fn read(path: &Path) -> Result<Vec<u8>, Error> {
    if disk::is_special(path) {
        return Err(
            Error::new(text!("cannot-read", cause = text!("special-file"))).in_file(Some(path)),
        );
    }
    reading::read(path)
}

/// Hands the player a new file, under `name` or a free name like it, and returns its path.
pub(in crate::game) fn export(
    folder: &Path,
    name: &str,
    extension: &str,
    bytes: &[u8],
) -> Result<PathBuf, Error> {
    let path = free_path_ending_in(folder, name, extension);
    write(&path, bytes).map(|()| path)
}

/// Removes a file of the game's own. One that stays does no harm.
pub(in crate::game) fn remove(path: &Path) {
    _ = fs::remove_file(path);
}

/// Whether nothing has this name. What is there and cannot be read is not missing.
pub(in crate::game) fn is_missing(path: &Path) -> bool {
    fs::metadata(path)
        .is_err_and(|cause| matches!(cause.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory))
}

pub(in crate::game) fn is_file(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|file| file.is_file())
}

pub(in crate::game) fn is_folder(path: &Path) -> bool {
    path.is_dir()
}

/// The files in a folder, less the hidden ones, in the order of their names.
pub(in crate::game) fn list(folder: &Path) -> Vec<PathBuf> {
    let mut paths = entries(folder);
    paths.retain(|path| is_file(path));
    paths
}

/// The same, with the folders in it too.
pub(in crate::game) fn entries(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let shown = entries.filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
    let mut paths: Vec<PathBuf> = shown.map(|entry| entry.path()).collect();
    paths.sort();
    paths
}

/// Whether anything at all has this name, even a broken link.
pub(in crate::game) fn is_taken(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

/// The path from the root, or as it is if that cannot be told.
pub(in crate::game) fn absolute(path: &Path) -> PathBuf {
    path::absolute(path).unwrap_or_else(|_| path.to_owned())
}

/// A path as people type or paste it: perhaps in quotes, perhaps starting with `~`.
pub(in crate::game) fn typed_path(typed: &str) -> PathBuf {
    let typed = typed.trim().trim_matches('"');
    typed
        .strip_prefix("~/")
        .zip(env::home_dir())
        .map_or_else(|| typed.into(), |(rest, home)| home.join(rest))
}

/// What a player would type to name `path`.
pub(in crate::game) fn as_typed(path: &Path) -> String {
    path.display().to_string()
}

/// Keeps other running games away from a file, until it is dropped or the game ends in any way.
pub(in crate::game) struct Lock {
    file: File,
    path: PathBuf,
}

impl Lock {
    /// Waits for the lock on `path`. `None` means that the folder cannot hold one.
    pub(in crate::game) fn wait_for(path: &Path) -> Option<Self> {
        Self::open(path).filter(|lock| lock.file.lock().is_ok())
    }

    /// `None` also if another running game holds it.
    pub(in crate::game) fn try_take(path: &Path) -> Option<Self> {
        Self::open(path).filter(|lock| lock.file.try_lock().is_ok())
    }

    /// Lets go of the lock on a file that is gone for good.
    pub(in crate::game) fn remove(self) {
        remove(&self.path);
    }

    fn open(locked: &Path) -> Option<Self> {
        let path = locked.with_extension("lock");
        fs::create_dir_all(path.parent()?).ok()?;
        Some(Self {
            file: File::create(&path).ok()?,
            path,
        })
    }
}

/// Enough of a file's or a folder's metadata to notice any save.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::game) struct FileVersion {
    modified: Option<SystemTime>,
    length: u64,
    identity: [i64; 3],
}

impl FileVersion {
    pub(in crate::game) fn of(path: &Path) -> Option<Self> {
        let file = fs::metadata(path).ok()?;
        #[cfg(unix)]
        let identity = {
            use std::os::unix::fs::MetadataExt;
            [file.ino() as i64, file.ctime(), file.ctime_nsec()]
        };
        #[cfg(not(unix))]
        let identity = [0; 3];
        Some(Self {
            modified: file.modified().ok(),
            length: file.len(),
            identity,
        })
    }
}

/// Calls `look` every `interval`, even while the window sleeps, for as long as it returns `true`.
pub(in crate::game) fn poll(interval: Duration, mut look: impl FnMut() -> bool + Send + 'static) {
    thread::spawn(move || {
        while look() {
            thread::sleep(interval);
        }
    });
}
