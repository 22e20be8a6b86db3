//! One thing to paint, and its colour at each pixel.

use std::sync::LazyLock;

use bevy::{
    image::{ImageFilterMode, ImageSampler},
    math::Affine2,
    prelude::*,
};

/// The linear value of each sRGB byte.
static LINEAR: LazyLock<[f32; 256]> =
    LazyLock::new(|| std::array::from_fn(|byte| Srgba::gamma_function(byte as f32 / 255.0)));

/// A rectangle, which may be turned. Lengths are in pixels, from the picture's top left.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Shape {
    pub(super) centre: Vec2,
    pub(super) size: Vec2,
    /// Clockwise.
    pub(super) rotation: Rot2,
    /// Nothing outside this is painted.
    pub(super) clip: Rect,
    /// An image is multiplied by it.
    pub(super) colour: LinearRgba,
    pub(super) fill: Fill,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Fill {
    Solid { corner_radius: f32 },
    Image { image: AssetId<Image>, part: Rect },
}

impl Shape {
    /// The pixels whose centres it may cover, without the right and the bottom edge of this rectangle.
    pub(super) fn bounds(&self) -> IRect {
        let (cos, sin) = (self.rotation.cos.abs(), self.rotation.sin.abs());
        let size = self.size * cos + self.size.yx() * sin;
        let covered = Rect::from_center_size(self.centre, size).intersect(self.clip);
        IRect {
            min: (covered.min - 0.5).ceil().as_ivec2(),
            max: (covered.max - 0.5).ceil().as_ivec2(),
        }
    }

    pub(super) fn image(&self) -> Option<AssetId<Image>> {
        match self.fill {
            Fill::Solid { .. } => None,
            Fill::Image { image, .. } => Some(image),
        }
    }

    /// Calls `blend` with each pixel of `area` that it covers, and its linear colour there.
    pub(super) fn paint(
        &self,
        area: IRect,
        images: &Assets<Image>,
        mut blend: impl FnMut(IVec2, Vec4),
    ) {
        let (area, colour) = (area.intersect(self.bounds()), self.colour.to_vec4());
        let (half, turn_back) = (self.size / 2.0, self.rotation.inverse());
        let mut each_pixel = |colour_at: &dyn Fn(Vec2) -> Vec4| {
            for y in area.min.y..area.max.y {
                for x in area.min.x..area.max.x {
                    let pixel = IVec2::new(x, y);
                    let from_centre = turn_back * (pixel.as_vec2() + 0.5 - self.centre);
                    if from_centre.abs().cmple(half + 0.001).all() {
                        blend(pixel, colour_at(from_centre));
                    }
                }
            }
        };
        match self.fill {
            Fill::Solid { corner_radius: 0.0 } => each_pixel(&|_| colour),
            Fill::Solid { corner_radius } => each_pixel(&|from_centre| {
                let past_straight = (from_centre.abs() - half + corner_radius).max(Vec2::ZERO);
                let coverage = (corner_radius + 0.5 - past_straight.length()).clamp(0.0, 1.0);
                colour.with_w(colour.w * coverage)
            }),
            Fill::Image { image, part } => {
                let Some(texels) = images.get(image).and_then(Texels::of) else {
                    return;
                };
                let scale = part.size() / self.size;
                let to_image = Affine2::from_scale_angle_translation(scale, 0.0, part.center());
                let is_smooth = texels.is_smooth_when_enlarged || scale.max_element() > 1.0;
                each_pixel(&|from_centre| {
                    let point = to_image.transform_point2(from_centre);
                    colour
                        * if is_smooth {
                            texels.between(point)
                        } else {
                            texels.at(point.as_ivec2())
                        }
                });
            }
        }
    }
}

/// The pixels of an image. Every image of the game has four sRGB bytes to a pixel.
struct Texels<'a> {
    pixels: &'a [[u8; 4]],
    size: IVec2,
    is_smooth_when_enlarged: bool,
    linear: &'static [f32; 256],
}

impl<'a> Texels<'a> {
    fn of(image: &'a Image) -> Option<Self> {
        Some(Self {
            pixels: image.data.as_deref()?.as_chunks().0,
            size: image.size().as_ivec2(),
            is_smooth_when_enlarged: match &image.sampler {
                ImageSampler::Default => true,
                ImageSampler::Descriptor(sampler) => sampler.mag_filter == ImageFilterMode::Linear,
            },
            linear: &LINEAR,
        })
    }

    fn at(&self, texel: IVec2) -> Vec4 {
        let texel = texel.clamp(IVec2::ZERO, self.size - 1);
        let [red, green, blue, alpha] = self.pixels[(texel.y * self.size.x + texel.x) as usize];
        let linear = |byte: u8| self.linear[usize::from(byte)];
        Vec4::new(
            linear(red),
            linear(green),
            linear(blue),
            f32::from(alpha) / 255.0,
        )
    }

    /// A blend of the four pixels nearest to `point`.
    fn between(&self, point: Vec2) -> Vec4 {
        // Shifted by a whole pixel, so that rounding towards zero rounds down.
        let corner = (point + 0.5).as_ivec2() - 1;
        let share = point - 0.5 - corner.as_vec2();
        let row = |left: IVec2| self.at(left).lerp(self.at(left + IVec2::X), share.x);
        row(corner).lerp(row(corner + IVec2::Y), share.y)
    }
}
