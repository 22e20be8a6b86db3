//! Opening a code, and the code of a pack.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use serde::{Deserialize, Serialize};

use super::{
    Share, View,
    code::{LONGEST_CODE, MOST_BYTES, VERSION},
    encode,
    pack::{Pack, PackMode},
};
use crate::{
    scenario::toml,
    support::{Error, Named, text::text},
};

/// What a code holds.
pub(crate) enum Shared {
    Moment(Box<Share>),
    Pack(Pack, PackMode),
}

/// A pack as JSON, with each board as TOML.
#[derive(Serialize, Deserialize)]
struct PackData {
    name: String,
    boards: Vec<String>,
}

pub(crate) fn encode_pack(pack: &Pack, mode: PackMode) -> Result<String, Error> {
    encode(pack.boards(), || {
        let data = PackData {
            name: pack.name().into(),
            boards: pack.boards().iter().map(toml::write).collect(),
        };
        format!(
            "pack {mode}\n{}",
            serde_json::to_string(&data).expect("strings serialise")
        )
    })
    .ok_or_else(|| {
        Error::new(text!("pack-too-large-to-share")).fix(text!("pack-too-large-to-share-fix"))
    })
}

fn decode_pack(mode: &str, json: &str) -> Result<Shared, Error> {
    let mode = PackMode::from_name(mode).ok_or_else(from_other_release)?;
    let PackData { name, boards } = serde_json::from_str(json).map_err(|_| damaged())?;
    let boards = boards
        .iter()
        .map(|source| toml::parse(source))
        .collect::<Result<_, _>>()?;
    Ok(Shared::Pack(
        Pack::new(name, boards).ok_or_else(damaged)?,
        mode,
    ))
}

impl Shared {
    /// Takes a code, or a link that ends in one. Mail may have wrapped it onto several lines.
    pub(crate) fn decode(text: &str) -> Result<Self, Error> {
        let (version, body) = split(text).ok_or_else(damaged)?;
        if version != VERSION {
            return Err(from_other_release());
        }
        let data = decompress(body)?;
        let (line, source) = data.split_once('\n').ok_or_else(damaged)?;
        if let Some(mode) = line.strip_prefix("pack ") {
            return decode_pack(mode, source);
        }
        let scenario = toml::parse(source)?;
        let view = View::from_line(line, &scenario).ok_or_else(from_other_release)?;
        Ok(Self::Moment(Share { scenario, view }.into()))
    }

    /// Whether `text` is meant as a code, sound or not.
    pub(crate) fn is_code(text: &str) -> bool {
        split(text).is_some()
    }
}

fn damaged() -> Error {
    Error::new(text!("code-damaged")).fix(text!("code-damaged-fix"))
}

fn from_other_release() -> Error {
    Error::new(text!("code-newer")).fix(text!("newer-version-fix"))
}

/// The version, and what follows it.
fn split(text: &str) -> Option<(u64, &str)> {
    let text = text.trim_start_matches('\u{feff}').trim();
    let code = match text.split_once('#') {
        Some((address, code)) if !address.contains(char::is_whitespace) => code,
        _ => text,
    };
    let (version, body) = code.strip_prefix("ff")?.split_once('.')?;
    Some((version.parse().ok()?, body))
}

fn decompress(body: &str) -> Result<String, Error> {
    let oversized = || Error::new(text!("code-too-large")).fix(text!("code-too-large-fix"));
    // A link in a sentence takes the sentence's last marks with it.
    let body = body.trim_end_matches(|c| ".,;:!?)]>'\"。".contains(c));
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
