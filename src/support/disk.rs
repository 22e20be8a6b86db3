//! Writing files safely, and the folder for the user's own. A browser has neither.

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use bevy::platform::dirs::preferences_dir;
use tempfile::NamedTempFile;

use crate::support::{
    Error,
    text::{Phrase, text},
};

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

/// Whether `path` is a file with just these contents.
pub(crate) fn holds(path: &Path, bytes: &[u8]) -> bool {
    let is_as_long =
        fs::metadata(path).is_ok_and(|file| file.is_file() && file.len() == bytes.len() as u64);
    is_as_long && fs::read(path).is_ok_and(|held| held == bytes)
}

/// A file that is on the disk in full, under a hidden name. Dropping it removes it.
struct Draft<'a> {
    file: NamedTempFile,
    /// As the user gave it, and with its links followed.
    path: &'a Path,
    target: PathBuf,
}

fn unwritable(path: &Path, cause: impl Into<Phrase>) -> Error {
    Error::new(text!("cannot-write", path = path, cause = cause.into()))
}

impl<'a> Draft<'a> {
    fn new(path: &'a Path, bytes: &[u8]) -> Result<Self, Error> {
        if is_special(path) {
            return Err(unwritable(path, text!("special-file")));
        }
        // Write through a link, so that it stays one.
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        let file = write_beside(&target, bytes).map_err(|cause| unwritable(path, cause))?;
        Ok(Self { file, path, target })
    }

    fn put_in_place(self) -> Result<(), Error> {
        let Self { file, path, target } = self;
        file.persist(target)
            .map(drop)
            .map_err(|failure| unwritable(path, failure.error))
    }
}

/// A hidden file with the permissions and the owner that `target` has.
fn write_beside(target: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    let old = fs::metadata(target).ok();
    if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    let folder = target.parent().unwrap_or(target);
    fs::create_dir_all(folder)?;
    let mut file = tempfile::Builder::new().make_in(folder, |path| fs::File::create_new(path))?;
    #[cfg(unix)]
    if let Some(old) = old {
        use std::os::unix::fs::{MetadataExt, fchown};
        // Some file systems keep neither, and only root may give a file away.
        _ = fchown(&file, Some(old.uid()), Some(old.gid()));
        _ = file.as_file().set_permissions(old.permissions());
    }
    file.as_file_mut().write_all(bytes)?;
    file.as_file().sync_all()?;
    Ok(file)
}

/// Replaces a file whole or not at all, making its folder if need be.
pub(crate) fn write(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    Draft::new(path, bytes)?.put_in_place()
}

/// Writes `NAME.in` and `NAME.out` into `folder`, and returns the first one's path.
pub(crate) fn save_pair(
    input: &str,
    answer: u64,
    folder: &Path,
    name: &str,
) -> Result<PathBuf, Error> {
    save_all(
        folder,
        name,
        &[("in", input), ("out", &format!("{answer}\n"))],
    )
}

/// Writes a file for each extension and contents, and returns the first one's path.
///
/// All are written, or none. A number is added to a name that other contents already have.
pub(crate) fn save_all(
    folder: &Path,
    name: &str,
    files: &[(&str, &str)],
) -> Result<PathBuf, Error> {
    let paths_of = |stem: &str| -> Vec<PathBuf> {
        files
            .iter()
            .map(|(extension, _)| folder.join(format!("{stem}.{extension}")))
            .collect()
    };
    let contents = || files.iter().map(|(_, contents)| contents.as_bytes());
    let mut paths = paths_of(name);
    for number in 2_u64.. {
        if paths
            .iter()
            .zip(contents())
            .all(|(path, bytes)| !path.exists() || holds(path, bytes))
        {
            break;
        }
        paths = paths_of(&format!("{name}-{number}"));
    }
    let new: Vec<_> = paths
        .iter()
        .zip(contents())
        .filter(|(path, _)| !path.exists())
        .collect();
    let drafts = new
        .iter()
        .map(|(path, bytes)| Draft::new(path, bytes))
        .collect::<Result<Vec<_>, _>>()?;
    for (written, draft) in drafts.into_iter().enumerate() {
        draft.put_in_place().inspect_err(|_| {
            new[..written]
                .iter()
                .for_each(|(path, _)| _ = fs::remove_file(path))
        })?;
    }
    Ok(paths.swap_remove(0))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names_in(folder: &Path) -> Vec<String> {
        let name =
            |entry: io::Result<fs::DirEntry>| entry.unwrap().file_name().into_string().unwrap();
        folder.read_dir().unwrap().map(name).collect()
    }

    #[test]
    fn a_failed_write_leaves_no_hidden_file() {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir_all(folder.path().join("taken/inner")).unwrap();
        assert!(write(&folder.path().join("taken"), b"1").is_err());
        assert_eq!(names_in(folder.path()), ["taken"]);
    }

    #[test]
    fn a_pair_is_written_whole_or_not_at_all() {
        let folder = tempfile::tempdir().unwrap();
        // With this name, only `.out` is past the 255 bytes that a file's name may have.
        assert!(save_pair("1\n9\n", 0, folder.path(), &"a".repeat(252)).is_err());
        assert_eq!(names_in(folder.path()), [""; 0]);
    }

    #[cfg(unix)]
    #[test]
    fn a_replaced_file_keeps_its_permissions() {
        use std::os::unix::fs::PermissionsExt;
        let file = NamedTempFile::new().unwrap();
        fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
        write(file.path(), b"1").unwrap();
        assert_eq!(
            fs::metadata(&file).unwrap().permissions().mode() & 0o777,
            0o640
        );
    }
}
