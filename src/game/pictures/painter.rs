//! Paints pictures with no GPU, blending colours as Bevy's renderer does.
//!
//! A GPU draws every frame whole. From one frame of a run to the next little changes, so
//! this paints only the tiles whose shapes have changed.

use std::sync::LazyLock;

use bevy::prelude::*;

use super::{
    scene::PictureContents,
    shape::Shape,
    snapshot::{Pixel, Snapshot},
};

/// In pixels.
const TILE_SIDE: i32 = 16;
/// Enough that each sRGB byte comes back from its linear value.
const LINEAR_STEPS: usize = 8_191;

/// The sRGB byte of each step from black to full.
static SRGB: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let byte = |step| Srgba::gamma_function_inverse(step as f32 / LINEAR_STEPS as f32) * 255.0;
    (0..=LINEAR_STEPS)
        .map(|step| byte(step).round() as u8)
        .collect()
});

/// Remembers its last picture, and what that was made of.
#[derive(Default)]
pub(in crate::game) struct Painter {
    /// The pixels of empty page around the picture.
    margin: f32,
    size: UVec2,
    pixels: Vec<Pixel>,
    shapes: Vec<Shape>,
    /// For each tile in reading order, the indices of the shapes that touch it.
    tiles: Vec<Vec<usize>>,
    changed_images: Vec<AssetId<Image>>,
}

impl Painter {
    pub(super) fn with_margin(margin: f32) -> Self {
        Self {
            margin,
            ..default()
        }
    }

    /// Has whatever shows `image` painted again in the next picture.
    pub(in crate::game) fn note_change(&mut self, image: AssetId<Image>) {
        self.changed_images.push(image);
    }

    /// `None` if the screen has no picture.
    pub(in crate::game) fn paint(
        &mut self,
        contents: &PictureContents,
        images: &Assets<Image>,
    ) -> Option<Snapshot> {
        let (size, shapes) = contents.shapes(self.margin)?;
        Some(self.paint_shapes(size, shapes, images))
    }

    fn paint_shapes(
        &mut self,
        size: UVec2,
        shapes: Vec<Shape>,
        images: &Assets<Image>,
    ) -> Snapshot {
        if size != self.size {
            *self = Self {
                size,
                pixels: vec![[0; 4]; size.element_product() as usize],
                ..Self::with_margin(self.margin)
            };
        }
        let counts = (size.as_ivec2() + TILE_SIDE - 1) / TILE_SIDE;
        let tiles = sort_into_tiles(&shapes, counts);
        for (index, members) in tiles.iter().enumerate() {
            let members = members.iter().map(|&member| &shapes[member]);
            if !self.already_shows(index, members.clone()) {
                let tile = IVec2::new(index as i32 % counts.x, index as i32 / counts.x);
                self.paint_tile(tile * TILE_SIDE, members, images);
            }
        }
        (self.shapes, self.tiles) = (shapes, tiles);
        self.changed_images.clear();
        Snapshot {
            size,
            pixels: self.pixels.clone(),
        }
    }

    fn already_shows<'a>(&self, tile: usize, shapes: impl Iterator<Item = &'a Shape>) -> bool {
        let has_changed_image = |shape: &Shape| {
            shape
                .image()
                .is_some_and(|image| self.changed_images.contains(&image))
        };
        self.tiles.get(tile).is_some_and(|members| {
            let shown = || members.iter().map(|&member| &self.shapes[member]);
            shown().eq(shapes) && !shown().any(has_changed_image)
        })
    }

    fn paint_tile<'a>(
        &mut self,
        corner: IVec2,
        shapes: impl Iterator<Item = &'a Shape>,
        images: &Assets<Image>,
    ) {
        let area = IRect::from_corners(corner, (corner + TILE_SIDE).min(self.size.as_ivec2()));
        let mut colours = [[Vec4::ZERO; TILE_SIDE as usize]; TILE_SIDE as usize];
        for shape in shapes {
            shape.paint(area, images, |pixel, colour| {
                let within = (pixel - corner).as_usizevec2();
                let below = &mut colours[within.y][within.x];
                *below = below.lerp(colour, colour.w);
            });
        }
        let srgb = SRGB.as_slice();
        let byte = |linear: f32| {
            srgb[((linear * LINEAR_STEPS as f32 + 0.5) as u32 as usize).min(LINEAR_STEPS)]
        };
        for (y, row) in (area.min.y..area.max.y).zip(&colours) {
            let start = (y * self.size.x as i32 + corner.x) as usize;
            for (pixel, colour) in self.pixels[start..][..area.width() as usize]
                .iter_mut()
                .zip(row)
            {
                *pixel = [byte(colour.x), byte(colour.y), byte(colour.z), u8::MAX];
            }
        }
    }
}

/// `counts` is the number of tiles across and down.
fn sort_into_tiles(shapes: &[Shape], counts: IVec2) -> Vec<Vec<usize>> {
    let mut tiles = vec![Vec::new(); counts.element_product() as usize];
    for (index, shape) in shapes.iter().enumerate() {
        let bounds = shape.bounds();
        let first = (bounds.min / TILE_SIDE).max(IVec2::ZERO);
        let end = ((bounds.max + TILE_SIDE - 1) / TILE_SIDE).min(counts);
        for y in first.y..end.y {
            for x in first.x..end.x {
                tiles[(y * counts.x + x) as usize].push(index);
            }
        }
    }
    tiles
}

#[cfg(test)]
mod tests {
    use super::{super::shape::Fill, *};
    use crate::sim::Dice;

    const SIZE: UVec2 = UVec2::new(50, 37);

    fn square(centre: Vec2, side: f32, colour: Srgba) -> Shape {
        Shape {
            centre,
            size: Vec2::splat(side),
            rotation: Rot2::IDENTITY,
            clip: Rect::from_corners(Vec2::ZERO, SIZE.as_vec2()),
            colour: colour.into(),
            fill: Fill::Solid { corner_radius: 0.0 },
        }
    }

    fn painted(shapes: &[Shape]) -> Vec<Pixel> {
        Painter::default()
            .paint_shapes(SIZE, shapes.to_vec(), &default())
            .pixels
    }

    #[test]
    fn a_flat_colour_keeps_its_bytes_and_a_veil_blends_in_linear_light() {
        for byte in 0..=u8::MAX {
            let dot = square(Vec2::splat(0.5), 1.0, Srgba::rgb_u8(byte, 0, 255));
            assert_eq!(painted(&[dot])[..2], [[byte, 0, 255, 255], [0, 0, 0, 255]]);
        }
        let veil = square(Vec2::ZERO, 4.0, Srgba::WHITE.with_alpha(0.5));
        assert_eq!(painted(&[veil])[0], [188, 188, 188, 255]);
    }

    #[test]
    fn painting_only_the_changes_gives_the_whole_picture() {
        let mut dice = Dice::new(1);
        let (mut painter, mut shapes) = (Painter::default(), Vec::new());
        for _ in 0..60 {
            let mut below = |limit| dice.below(limit) as f32;
            let colour = Srgba::new(below(9) / 8.0, below(9) / 8.0, 1.0, below(9) / 8.0);
            shapes.push(Shape {
                rotation: Rot2::degrees(below(3) * 30.0),
                ..square(
                    Vec2::new(below(140), below(100)) / 2.0 - 8.0,
                    below(25),
                    colour,
                )
            });
            if shapes.len() > 6 {
                shapes.swap_remove(dice.below(shapes.len()));
            }
            let snapshot = painter.paint_shapes(SIZE, shapes.clone(), &default());
            assert!(snapshot.pixels == painted(&shapes));
        }
    }

    #[test]
    fn a_changed_image_is_painted_again() {
        let mut images = Assets::<Image>::default();
        let image = images.add(Image::default());
        let shapes = vec![Shape {
            fill: Fill::Image {
                image: image.id(),
                part: Rect::new(0.0, 0.0, 1.0, 1.0),
            },
            ..square(Vec2::ZERO, 4.0, Srgba::WHITE)
        }];
        let mut painter = Painter::default();
        let before = painter.paint_shapes(SIZE, shapes.clone(), &images);
        images.get_mut(&image).unwrap().data = Some(vec![9, 8, 7, 255]);
        painter.note_change(image.id());
        let after = painter.paint_shapes(SIZE, shapes, &images);
        assert_eq!(
            [before.pixels[0], after.pixels[0]],
            [[255; 4], [9, 8, 7, 255]]
        );
    }
}
