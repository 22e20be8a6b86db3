//! From bytes to text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

use super::{
    Error,
    file::{MAX_BYTES, too_large},
};
use crate::text::{Language, text};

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
