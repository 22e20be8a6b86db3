//! A list of stamps, redrawn every frame, and the pool of sprite entities that shows it.

use bevy::{camera::visibility::NoFrustumCulling, prelude::*};

use super::DrawSystems;
use crate::game::{
    assets::{Art, Sprites},
    platform::Awake,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Canvas>()
        .add_systems(PostUpdate, flush.in_set(DrawSystems::Flush));
}

#[derive(Clone, PartialEq)]
pub(super) enum Source {
    Art(Art),
    Solid,
    /// A whole image, of this many pixels.
    Image(Handle<Image>, Vec2),
}

/// Rectangles are in physical pixels from the window's top left.
#[derive(Clone, PartialEq)]
struct Stamp {
    source: Source,
    whole: Rect,
    shown: Rect,
    /// Clockwise, in radians.
    angle: f32,
    colour: Srgba,
}

/// Later stamps lie over earlier ones.
#[derive(Resource, Default)]
pub(in crate::game) struct Canvas(Vec<Stamp>);

impl Canvas {
    pub(in crate::game) fn art(&mut self, art: Art, rect: Rect, colour: Srgba) {
        self.stamp(Source::Art(art), rect, 0.0, colour, rect);
    }

    pub(in crate::game) fn fill(&mut self, rect: Rect, colour: Srgba) {
        self.stamp(Source::Solid, rect, 0.0, colour, rect);
    }

    /// An upright stamp is cut to `clip`. A turned one cannot be, so it shows whole or not at all.
    pub(super) fn stamp(
        &mut self,
        source: Source,
        whole: Rect,
        angle: f32,
        colour: Srgba,
        clip: Rect,
    ) {
        let shown = if angle == 0.0 {
            whole.intersect(clip)
        } else {
            whole
        };
        if !shown.is_empty() && (angle == 0.0 || clip.contains(whole.center())) {
            self.0.push(Stamp {
                source,
                whole,
                shown,
                angle,
                colour,
            });
        }
    }
}

/// What the sprites were last made from, besides the stamps.
type Basis = (Vec2, f32);

fn flush(
    camera: Single<&Camera>,
    (mut canvas, mut awake): (ResMut<Canvas>, ResMut<Awake>),
    mut sheets: Sprites,
    mut sprites: Query<(&mut Sprite, &mut Transform)>,
    (mut pool, mut last): (Local<Vec<(Entity, Stamp)>>, Local<Basis>),
    mut commands: Commands,
) {
    let (size, scale) = (
        camera
            .physical_viewport_size()
            .unwrap_or_default()
            .as_vec2(),
        camera.target_scaling_factor().unwrap_or(1.0),
    );
    let basis = (size, scale);
    let redraw_all = std::mem::replace(&mut *last, basis) != basis || sheets.have_changed();
    let kept = canvas.0.len().min(pool.len());
    awake.keep_if(canvas.0.len() != pool.len());
    pool.drain(kept..)
        .for_each(|(entity, _)| commands.entity(entity).despawn());

    for (index, stamp) in canvas.0.drain(..).enumerate() {
        if !redraw_all && pool.get(index).is_some_and(|(_, shown)| *shown == stamp) {
            continue;
        }
        awake.keep();
        let sprite = stamp.sprite(scale, &mut sheets);
        let place = (stamp.shown.center() - size / 2.0) * Vec2::new(1.0, -1.0) / scale;
        let transform = Transform::from_translation(place.extend(index as f32 * 0.001))
            .with_rotation(Quat::from_rotation_z(-stamp.angle));
        match pool.get_mut(index) {
            Some((entity, shown)) => {
                *shown = stamp;
                if let Ok((mut old_sprite, mut old_transform)) = sprites.get_mut(*entity) {
                    (*old_sprite, *old_transform) = (sprite, transform);
                }
            }
            None => pool.push((
                commands.spawn((sprite, transform, NoFrustumCulling)).id(),
                stamp,
            )),
        }
    }
}

impl Stamp {
    fn sprite(&self, scale: f32, sheets: &mut Sprites) -> Sprite {
        let (image, source) = match &self.source {
            Source::Art(art) => sheets.find(*art, self.whole.size().max_element()),
            Source::Image(image, pixels) => {
                (image.clone(), Rect::from_corners(Vec2::ZERO, *pixels))
            }
            Source::Solid => (Handle::default(), Rect::new(0.0, 0.0, 1.0, 1.0)),
        };
        let to_source =
            |point: Vec2| source.min + (point - self.whole.min) / self.whole.size() * source.size();
        Sprite {
            image,
            rect: Some(Rect::from_corners(
                to_source(self.shown.min),
                to_source(self.shown.max),
            )),
            custom_size: Some(self.shown.size() / scale),
            color: self.colour.into(),
            ..default()
        }
    }
}
