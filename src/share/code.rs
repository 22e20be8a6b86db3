//! The text of a share code: its version, and its data, compressed and in Base64.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use miniz_oxide::{
    deflate::compress_to_vec_zlib,
    inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit},
};

use crate::support::{Error, text::text};

pub(super) const VERSION: u64 = 1;
/// In characters.
pub(super) const LONGEST_CODE: usize = 16_000;
/// Of the unpacked data. A board within it opens at once, whatever a link claims.
pub(super) const MOST_BYTES: usize = 256 << 10;

pub(super) fn damaged() -> Error {
    Error::new(text!("code-damaged")).fix(text!("code-damaged-fix"))
}

pub(super) fn from_other_release() -> Error {
    Error::new(text!("code-newer")).fix(text!("newer-version-fix"))
}

/// The version, and what follows it.
pub(super) fn split(text: &str) -> Option<(u64, &str)> {
    let text = text.trim_start_matches('\u{feff}').trim();
    let code = match text.split_once('#') {
        Some((address, code)) if !address.contains(char::is_whitespace) => code,
        _ => text,
    };
    let (version, body) = code.strip_prefix("ff")?.split_once('.')?;
    Some((version.parse().ok()?, body))
}

pub(super) fn compress(data: &str) -> String {
    let packed = compress_to_vec_zlib(data.as_bytes(), 9);
    format!("ff{VERSION}.{}", URL_SAFE_NO_PAD.encode(packed))
}

pub(super) fn decompress(body: &str) -> Result<String, Error> {
    let oversized = || Error::new(text!("code-too-large")).fix(text!("code-too-large-fix"));
    let letters = body.chars().filter(|c| !c.is_whitespace());
    let letters: String = letters.take(LONGEST_CODE + 1).collect();
    if letters.chars().count() > LONGEST_CODE {
        return Err(oversized());
    }
    let packed = URL_SAFE_NO_PAD.decode(letters).map_err(|_| damaged())?;
    match decompress_to_vec_zlib_with_limit(&packed, MOST_BYTES) {
        Ok(data) => String::from_utf8(data).map_err(|_| damaged()),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => Err(oversized()),
        Err(_) => Err(damaged()),
    }
}
