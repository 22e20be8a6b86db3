//! From a file to bytes, and from bytes to text.

use std::{
    borrow::Cow,
    fs::File,
    io::{self, Read},
    path::Path,
};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

use super::{
    Error,
    text::{Language, text},
};

const MAX_MEBIBYTES: u64 = 64;
pub(crate) const MAX_BYTES: u64 = MAX_MEBIBYTES << 20;

pub(crate) fn too_large() -> Error {
    Error::new(text!("too-large", limit = MAX_MEBIBYTES)).fix(text!("too-large-fix"))
}

fn unreadable(cause: io::Error) -> Error {
    Error::new(text!("cannot-read", cause = cause))
}

/// Reads a file, unless it is past the size limit.
pub(crate) fn read(path: &Path) -> Result<Vec<u8>, Error> {
    let read = || {
        let file = File::open(path).map_err(unreadable)?;
        if file.metadata().map_err(unreadable)?.len() > MAX_BYTES {
            return Err(too_large());
        }
        read_stream(file)
    };
    read().map_err(|error| error.in_file(Some(path)))
}

/// Reads a stream to its end, or refuses it once it passes the size limit.
pub(crate) fn read_stream(stream: impl Read) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    stream
        .take(MAX_BYTES + 1)
        .read_to_end(&mut bytes)
        .map_err(unreadable)?;
    if bytes.len() as u64 > MAX_BYTES {
        Err(too_large())
    } else {
        Ok(bytes)
    }
}

/// Cases, source files and a program's output all become text here.
pub(crate) fn to_text(bytes: &[u8]) -> Cow<'_, str> {
    // A few bytes can fit many encodings, and the system's own is then the likeliest.
    let country = (Language::of_system() == Language::Korean).then_some(b"kr".as_slice());
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector
        .guess(country, Utf8Detection::Allow)
        .decode(bytes)
        .0
}

/// The text of a file, with `\n` for every kind of line end.
pub(crate) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Error> {
    if bytes.len() as u64 > MAX_BYTES {
        return Err(too_large());
    }
    let source = to_text(bytes);
    if source.contains('\0') {
        Err(Error::new(text!("not-text")).fix(text!("not-text-fix")))
    } else if source.contains('\r') {
        Ok(source.replace("\r\n", "\n").replace('\r', "\n").into())
    } else {
        Ok(source)
    }
}

pub(crate) fn refuse_empty(source: &str) -> Result<(), Error> {
    if source.chars().all(super::spans::is_blank) {
        Err(Error::new(text!("empty-file")).fix(text!("empty-file-fix")))
    } else {
        Ok(())
    }
}
