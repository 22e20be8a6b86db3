//! From bytes to text.

use std::borrow::Cow;

use encoding_rs::{EUC_KR, Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::{
    Error,
    file::{MAX_BYTES, too_large},
};
use crate::text::text;

/// Text in any encoding that people save, with `\n` for every kind of line end.
pub(crate) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Error> {
    if bytes.len() as u64 > MAX_BYTES {
        return Err(too_large());
    }
    let (candidates, body): (&[&Encoding], _) = match (Encoding::for_bom(bytes), bytes) {
        (Some((encoding, length)), _) => (&[encoding], &bytes[length..]),
        // Only UTF-16 has zero bytes, on the high side of its ASCII characters.
        _ if bytes.contains(&0) => {
            let zeros = |side| {
                bytes
                    .iter()
                    .skip(side)
                    .step_by(2)
                    .filter(|&&byte| byte == 0)
                    .count()
            };
            (
                if zeros(0) > zeros(1) {
                    &[UTF_16BE]
                } else {
                    &[UTF_16LE]
                },
                bytes,
            )
        }
        _ if str::from_utf8(bytes).is_ok() => (&[UTF_8], bytes),
        _ if is_likely_korean(bytes) => (&[EUC_KR, WINDOWS_1252], bytes),
        _ => (&[WINDOWS_1252], bytes),
    };
    let source = candidates
        .iter()
        .find_map(|encoding| encoding.decode_without_bom_handling_and_without_replacement(body))
        .filter(|source| !source.contains('\0'))
        .ok_or_else(|| Error::new(text!("not-text")).fix(text!("not-text-fix")))?;
    if source.contains('\r') {
        return Ok(source.replace("\r\n", "\n").replace('\r', "\n").into());
    }
    Ok(source)
}

/// Much Windows-1252 is also valid CP949: the `’s` of `Tom’s` is a syllable there. But it is a rare one,
/// and it touches an ASCII word. In Korean text, few characters are like that.
fn is_likely_korean(bytes: &[u8]) -> bool {
    let touches = |at: usize| bytes.get(at).is_some_and(u8::is_ascii_alphanumeric);
    let (mut pairs, mut western, mut at) = (0_usize, 0, 0);
    while at + 1 < bytes.len() {
        if bytes[at].is_ascii() {
            at += 1;
            continue;
        }
        let is_common = matches!(bytes[at..], [0xa1..=0xc8, 0xa1..=0xfe, ..]);
        let is_odd_space = bytes[at] == 0xa0;
        pairs += 1;
        western += usize::from(
            !is_common && (is_odd_space || touches(at.wrapping_sub(1)) || touches(at + 2)),
        );
        at += 2;
    }
    2 * western <= pairs
}
