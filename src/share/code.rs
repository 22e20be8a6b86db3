//! The text of a share code: its version, and its data, compressed and in Base64.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use miniz_oxide::deflate::compress_to_vec_zlib;

pub(super) const VERSION: u64 = 1;
/// In characters.
pub(super) const LONGEST_CODE: usize = 16_000;
/// Of the unpacked data. A board within it opens at once, whatever a link claims.
pub(super) const MOST_BYTES: usize = 256 << 10;

pub(super) fn compress(data: &str) -> String {
    let packed = compress_to_vec_zlib(data.as_bytes(), 9);
    format!("ff{VERSION}.{}", URL_SAFE_NO_PAD.encode(packed))
}
