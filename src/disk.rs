//! Writing files safely, and the folder for the user's own. A browser has neither.

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use atomic_write_file::AtomicWriteFile;
use bevy::platform::dirs::preferences_dir;

use crate::{scenario::Error, text::text};

/// The folder for settings, progress and the user's own files, if the system has one.
pub(crate) fn user_folder() -> Option<PathBuf> {
    let chosen = std::env::var_os("FINFANG_HOME")
        .filter(|path| !path.is_empty())
        .map(PathBuf::from);
    chosen.or_else(|| Some(preferences_dir()?.join("finfang")))
}

/// Whether `path` is a pipe, a device or a socket.
pub(crate) fn is_special(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|found| !found.is_file() && !found.is_dir())
}

/// Replaces a file whole or not at all, making its folder if need be.
pub(crate) fn write(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    if is_special(path) {
        return Err(Error::new(text!(
            "cannot-write",
            path = path,
            cause = text!("special-file")
        )));
    }
    let write = || {
        // Write through a link, so that it stays one.
        let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        if fs::metadata(&path).is_ok_and(|file| file.permissions().readonly()) {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        if let Some(folder) = path.parent() {
            fs::create_dir_all(folder)?;
        }
        let mut file = AtomicWriteFile::open(path)?;
        file.write_all(bytes)?;
        file.commit()
    };
    write()
        .map_err(|cause: io::Error| Error::new(text!("cannot-write", path = path, cause = cause)))
}

/// Writes `NAME.in` and `NAME.out` into `folder`, and returns the first one's path.
///
/// A number is added to a name that other contents already have.
pub(crate) fn save_pair(
    input: &str,
    answer: u64,
    folder: &Path,
    name: &str,
) -> Result<PathBuf, Error> {
    let contents = [("in", input.to_owned()), ("out", format!("{answer}\n"))];
    let mut stem = name.to_owned();
    for attempt in 2_u64.. {
        let is_free = |(extension, content): &(&str, String)| {
            let path = folder.join(format!("{stem}.{extension}"));
            !path.exists()
                || path.is_file() && fs::read(&path).is_ok_and(|held| held == content.as_bytes())
        };
        if contents.iter().all(is_free) {
            break;
        }
        stem = format!("{name}-{attempt}");
    }
    for (extension, content) in &contents {
        write(
            &folder.join(format!("{stem}.{extension}")),
            content.as_bytes(),
        )?;
    }
    Ok(folder.join(format!("{stem}.in")))
}
