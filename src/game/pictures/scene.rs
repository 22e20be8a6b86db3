//! Lists the sprites, panels and letters that Bevy would draw in a part of the screen.

use bevy::{ecs::system::SystemParam, prelude::*, text::TextLayoutInfo};

use super::shape::{Fill, Shape};
use crate::game::ui::{Slot, rect_of};

/// What [`Slot::Picture`] shows. Of the interface, only backgrounds, icons and text are read.
#[derive(SystemParam)]
pub(in crate::game) struct PictureContents<'w, 's> {
    camera: Single<'w, 's, &'static Camera>,
    background: Res<'w, ClearColor>,
    sprites: Query<
        'w,
        's,
        (
            &'static Sprite,
            &'static GlobalTransform,
            &'static InheritedVisibility,
        ),
    >,
    slots: Query<'w, 's, (Entity, &'static Slot)>,
    children: Query<'w, 's, &'static Children>,
    nodes: Query<
        'w,
        's,
        (
            &'static ComputedNode,
            &'static UiGlobalTransform,
            Option<&'static CalculatedClip>,
            &'static BackgroundColor,
            Option<&'static ImageNode>,
            Option<(&'static TextLayoutInfo, &'static TextColor)>,
        ),
    >,
}

impl PictureContents<'_, '_> {
    /// The picture's size, and its shapes from back to front.
    pub(super) fn shapes(&self, margin: f32) -> Option<(UVec2, Vec<Shape>)> {
        let (root, _) = self
            .slots
            .iter()
            .find(|&(_, &slot)| slot == Slot::Picture)?;
        let (node, transform, ..) = self.nodes.get(root).ok()?;
        let area = rect_of(node, transform)
            .as_urect()
            .as_rect()
            .inflate(margin);
        let mut shapes = vec![solid(area, area, self.background.0, 0.0)];
        shapes.extend(self.sprite_shapes(area));
        for entity in self.children.iter_descendants_depth_first(root) {
            self.add_node(entity, area, &mut shapes);
        }
        shapes.retain(|shape| shape.colour.alpha > 0.0);
        for shape in &mut shapes {
            shape.centre -= area.min;
            shape.clip = shape.clip.translate(-area.min);
        }
        Some((area.size().as_uvec2(), shapes))
    }

    fn sprite_shapes(&self, clip: Rect) -> impl Iterator<Item = Shape> {
        let window = self.camera.physical_viewport_size().unwrap_or_default();
        let scale = self.camera.target_scaling_factor().unwrap_or(1.0);
        let mut shown: Vec<_> = self
            .sprites
            .iter()
            .filter(|(.., visibility)| visibility.get())
            .collect();
        shown.sort_by(|(_, a, _), (_, b, _)| a.translation().z.total_cmp(&b.translation().z));
        shown.into_iter().filter_map(move |(sprite, transform, _)| {
            // The world's y points up, and the picture's down.
            let to_picture = |vector: Vec3| vector.truncate() * Vec2::new(1.0, -1.0);
            let right = to_picture(*transform.right());
            Some(Shape {
                centre: window.as_vec2() / 2.0 + to_picture(transform.translation()) * scale,
                size: sprite.custom_size? * scale,
                rotation: Rot2::from_sin_cos(right.y, right.x),
                clip,
                colour: sprite.color.into(),
                fill: if sprite.image == Handle::default() {
                    Fill::Solid { corner_radius: 0.0 }
                } else {
                    Fill::Image {
                        image: sprite.image.id(),
                        part: sprite.rect?,
                    }
                },
            })
        })
    }

    fn add_node(&self, entity: Entity, area: Rect, shapes: &mut Vec<Shape>) {
        let Ok((node, transform, clip, background, icon, text)) = self.nodes.get(entity) else {
            return;
        };
        let clip = clip.map_or(area, |clip| clip.clip.intersect(area));
        let (rect, radius) = (rect_of(node, transform), node.border_radius().top_left);
        shapes.push(solid(rect, clip, background.0, radius));
        shapes.extend(icon.and_then(|icon| {
            Some(Shape {
                fill: Fill::Image {
                    image: icon.image.id(),
                    part: icon.rect?,
                },
                ..solid(rect, clip, icon.color, 0.0)
            })
        }));
        let Some((layout, colour)) = text else {
            return;
        };
        let origin = transform.translation + node.content_box().min;
        shapes.extend(layout.glyphs.iter().map(|glyph| Shape {
            centre: origin + glyph.position,
            size: glyph.atlas_info.rect.size(),
            rotation: Rot2::IDENTITY,
            clip,
            // An emoji has colours of its own.
            colour: if glyph.atlas_info.is_alpha_mask {
                colour.0.into()
            } else {
                LinearRgba::WHITE
            },
            fill: Fill::Image {
                image: glyph.atlas_info.texture,
                part: glyph.atlas_info.rect,
            },
        }));
    }
}

fn solid(rect: Rect, clip: Rect, colour: Color, corner_radius: f32) -> Shape {
    Shape {
        centre: rect.center(),
        size: rect.size(),
        rotation: Rot2::IDENTITY,
        clip,
        colour: colour.into(),
        fill: Fill::Solid { corner_radius },
    }
}
