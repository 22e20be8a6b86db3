//! One sprite's file, which is an SVG or a PNG.

use bevy::prelude::*;
use resvg::{
    tiny_skia::{FilterQuality, Pixmap, PixmapMut, PixmapPaint, Transform},
    usvg::{Options, Tree},
};

use super::{
    art::{Art, SHEETS},
    chapter::Chapter,
    game_file::{FileFormat, source_of},
    source::AssetFiles,
};
use crate::support::{Error, text::text};

/// In pixels.
const LONGEST_PNG_SIDE: u32 = 4_096;
const TRIAL_SIDE: u32 = 64;

#[derive(TypePath, Clone, Default)]
pub(super) enum Drawing {
    /// A source that is known to parse.
    Svg(String),
    Png(Pixmap),
    #[default]
    Missing,
}

/// Every sprite that the game or a chapter uses.
pub(super) fn art_in_use(files: &AssetFiles) -> Vec<Art> {
    let landmarks = Chapter::all(files)
        .into_iter()
        .map(|chapter| chapter.landmark());
    let mut all = SHEETS.concat();
    all.extend(landmarks.chain([Art::SHALLOWS, Art::DEEP]));
    all
}

/// A mod's file wins over a checkout's, and that over the built-in one. In one folder, a PNG wins over an SVG.
pub(super) fn file_of(art: Art, files: &AssetFiles) -> Option<String> {
    let [svg, png] = ["svg", "png"].map(|ending| format!("sprites/{}.{ending}", art.name()));
    let is_modded = |name: &String| files.disk_file(name).map(|file| file.is_modded);
    let exists = |name: &String| is_modded(name).is_some() || AssetFiles::embedded(name).is_some();
    [svg, png].into_iter().filter(exists).max_by_key(is_modded)
}

impl FileFormat for Drawing {
    fn names(files: &AssetFiles) -> Vec<String> {
        art_in_use(files)
            .into_iter()
            .filter_map(|art| file_of(art, files))
            .collect()
    }

    fn parse(name: &str, bytes: &[u8]) -> Result<Self, Error> {
        let drawing = if name.ends_with(".png") {
            read_png(bytes)?
        } else {
            read_svg(bytes)?
        };
        // The built-in ones are tried by a test, and not at every start.
        if AssetFiles::embedded(name) != Some(bytes) && drawing.is_blank() {
            return Err(Error::new(text!("sprite-blank")));
        }
        Ok(drawing)
    }

    fn built_in(name: &str) -> Self {
        let svg = AssetFiles::embedded(&name.replace(".png", ".svg"));
        read_svg(svg.unwrap_or_default()).unwrap_or_default()
    }
}

fn parse_svg(source: &str) -> Result<Tree, Error> {
    Tree::from_str(source, &Options::default(), &default())
        .map_err(|error| Error::new(error.to_string().into()))
}

fn read_svg(bytes: &[u8]) -> Result<Drawing, Error> {
    let source = source_of(bytes)?;
    if let Some(start) = ["<image", "<text"]
        .into_iter()
        .find_map(|tag| source.find(tag))
    {
        return Err(Error::new(text!("sprite-not-shapes"))
            .fix(text!("sprite-not-shapes-fix"))
            .at(&source, start..start + 1));
    }
    parse_svg(&source)?;
    Ok(Drawing::Svg(source))
}

fn read_png(bytes: &[u8]) -> Result<Drawing, Error> {
    // A PNG starts with its width and its height, which say how much memory it will take.
    let sides = bytes
        .get(16..24)
        .filter(|_| bytes.starts_with(b"\x89PNG"))
        .ok_or(text!("not-png"))?;
    if sides
        .as_chunks()
        .0
        .iter()
        .any(|&side| u32::from_be_bytes(side) > LONGEST_PNG_SIDE)
    {
        return Err(text!("png-too-large", limit = LONGEST_PNG_SIDE).into());
    }
    Pixmap::decode_png(bytes)
        .map(Drawing::Png)
        .map_err(|error| Error::new(error.to_string().into()))
}

impl Drawing {
    pub(super) fn coloured(&self, colour: Srgba) -> Self {
        match self {
            Self::Svg(source) => Self::Svg(source.replace("currentColor", &colour.to_hex())),
            Self::Png(_) | Self::Missing => self.clone(),
        }
    }

    /// As large as fits in the square of `side` pixels at `corner`, and in its middle.
    pub(super) fn draw(&self, sheet: &mut PixmapMut, corner: Vec2, side: f32) {
        let fit = |size: Vec2| {
            let scale = side / size.max_element();
            let corner = corner + (side - scale * size) / 2.0;
            Transform::from_row(scale, 0.0, 0.0, scale, corner.x, corner.y)
        };
        match self {
            Self::Svg(source) => {
                if let Ok(tree) = parse_svg(source) {
                    resvg::render(
                        &tree,
                        fit(Vec2::new(tree.size().width(), tree.size().height())),
                        sheet,
                    );
                }
            }
            Self::Png(pixels) => {
                let size = UVec2::new(pixels.width(), pixels.height());
                // Shrinking by more than half at once would skip pixels.
                let is_too_large = size.max_element() as f32 > 2.0 * side;
                let half = (size / 2).max(UVec2::ONE);
                match is_too_large.then(|| Pixmap::new(half.x, half.y)).flatten() {
                    Some(mut smaller) => {
                        draw_smoothly(
                            pixels,
                            Transform::from_scale(0.5, 0.5),
                            &mut smaller.as_mut(),
                        );
                        Self::Png(smaller).draw(sheet, corner, side);
                    }
                    None => draw_smoothly(pixels, fit(size.as_vec2()), sheet),
                }
            }
            Self::Missing => {}
        }
    }

    fn is_blank(&self) -> bool {
        let mut trial = Pixmap::new(TRIAL_SIDE, TRIAL_SIDE).expect("it is not empty");
        self.draw(&mut trial.as_mut(), Vec2::ZERO, TRIAL_SIDE as f32);
        trial.pixels().iter().all(|pixel| pixel.alpha() == 0)
    }
}

fn draw_smoothly(pixels: &Pixmap, place: Transform, onto: &mut PixmapMut) {
    let paint = PixmapPaint {
        quality: FilterQuality::Bilinear,
        ..default()
    };
    onto.draw_pixmap(0, 0, pixels.as_ref(), &paint, place, None);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_built_in_sprite_draws_something() {
        let files = AssetFiles::new(default());
        for art in art_in_use(&files) {
            let name = file_of(art, &files).unwrap();
            let drawing = Drawing::parse(&name, &files.read_bytes(&name).unwrap());
            assert!(!drawing.unwrap().is_blank(), "{name}");
        }
    }
}
