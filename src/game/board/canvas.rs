//! Rectangles as sprites. What has no entity of its own is drawn anew each frame, and a pool of entities shows it.

use std::collections::BTreeMap;

use bevy::{camera::visibility::NoFrustumCulling, prelude::*};

use super::DrawSystems;
use crate::game::{
    assets::{Art, Sprites},
    platform::Awake,
    states::Screen,
};

/// How far in front of one quad the next of the same depth lies.
const NEXT_QUAD: f32 = 0.0004;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Canvas>().add_systems(
        PostUpdate,
        (fill_pool, show_quads).chain().in_set(DrawSystems::Show),
    );
}

#[derive(Clone, Default, PartialEq)]
pub(super) enum Texture {
    #[default]
    Solid,
    Art(Art),
    /// A whole image, of this many pixels.
    Image(Handle<Image>, Vec2),
}

/// From back to front.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Depth {
    Seabed,
    Border,
    Floor,
    Reach,
    Shore,
    Search,
    /// Beneath the pieces, so that it hides none.
    Ghost,
    Pieces,
    SnakeBody,
    SnakeHead,
    /// Fish that lie under the snake.
    Shielded,
    Targets,
    SharkHalo,
    Shark,
    SharkBadge,
    Ending,
    Effects,
    Signs,
    Light,
    Cursor,
}

impl Depth {
    fn z(self) -> f32 {
        f32::from(self as u8) * 45.0
    }
}

/// What one sprite shows. Rectangles are in physical pixels from the window's top left.
#[derive(Component, Clone, Default, PartialEq)]
#[require(Sprite, NoFrustumCulling)]
pub(super) struct Quad {
    texture: Texture,
    whole: Rect,
    /// The part that is not cut off.
    shown: Rect,
    /// Clockwise, in radians.
    angle: f32,
    colour: Srgba,
    z: f32,
}

impl Quad {
    pub(super) fn new(texture: Texture, whole: Rect, colour: Srgba, depth: Depth) -> Self {
        Self {
            texture,
            whole,
            shown: whole,
            angle: 0.0,
            colour,
            z: depth.z(),
        }
    }

    /// An upright quad is cut to `clip`. A turned one cannot be, so it shows whole or not at all.
    pub(super) fn turned_within(self, angle: f32, clip: Rect) -> Self {
        let shown = match (angle == 0.0, clip.contains(self.whole.center())) {
            (true, _) => self.whole.intersect(clip),
            (false, true) => self.whole,
            (false, false) => Rect::default(),
        };
        Self {
            shown,
            angle,
            ..self
        }
    }

    fn sprite(&self, scale: f32, sprites: &mut Sprites) -> Sprite {
        let (image, source) = match &self.texture {
            Texture::Art(art) => sprites.find(*art, self.whole.size().max_element()),
            Texture::Image(image, pixels) => {
                (image.clone(), Rect::from_corners(Vec2::ZERO, *pixels))
            }
            Texture::Solid => (Handle::default(), Rect::new(0.0, 0.0, 1.0, 1.0)),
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

/// This frame's quads. Of two at one depth, the later lies in front.
#[derive(Resource, Default)]
pub(in crate::game) struct Canvas(BTreeMap<Depth, Vec<Quad>>);

impl Canvas {
    pub(in crate::game) fn art(&mut self, art: Art, rect: Rect, colour: Srgba) {
        self.add(
            Depth::Border,
            Quad::new(Texture::Art(art), rect, colour, Depth::Border),
        );
    }

    /// In front of every board.
    pub(in crate::game) fn fill_in_front(&mut self, rect: Rect, colour: Srgba) {
        self.add(
            Depth::Cursor,
            Quad::new(Texture::Solid, rect, colour, Depth::Cursor),
        );
    }

    pub(in crate::game) fn fill(&mut self, rect: Rect, colour: Srgba) {
        self.add(
            Depth::Border,
            Quad::new(Texture::Solid, rect, colour, Depth::Border),
        );
    }

    pub(super) fn add(&mut self, depth: Depth, quad: Quad) {
        if !quad.shown.is_empty() {
            let quads = self.0.entry(depth).or_default();
            quads.push(Quad {
                z: depth.z() + quads.len() as f32 * NEXT_QUAD,
                ..quad
            });
        }
    }
}

/// An entity that shows whichever quad of the canvas falls to it.
#[derive(Component)]
struct Pooled;

fn fill_pool(
    mut canvas: ResMut<Canvas>,
    pool: Query<(Entity, &mut Quad), With<Pooled>>,
    screen: Res<State<Screen>>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    let mut quads = canvas.0.values_mut().flat_map(|quads| quads.drain(..));
    for (entity, mut shown) in pool {
        match quads.next() {
            Some(quad) => _ = shown.set_if_neq(quad),
            None => {
                commands.entity(entity).despawn();
                awake.keep();
            }
        }
    }
    for quad in quads {
        commands.spawn((Pooled, quad, DespawnOnExit(**screen)));
    }
}

fn show_quads(
    quads: Query<(Ref<Quad>, &mut Sprite, &mut Transform, &mut Visibility)>,
    camera: Single<&Camera>,
    mut sprites: Sprites,
    mut last_window: Local<(Vec2, f32)>,
    mut awake: ResMut<Awake>,
) {
    let size = camera
        .physical_viewport_size()
        .unwrap_or_default()
        .as_vec2();
    let scale = camera.target_scaling_factor().unwrap_or(1.0);
    let are_all_stale = std::mem::replace(&mut *last_window, (size, scale)) != (size, scale)
        || sprites.have_changed();
    for (quad, mut sprite, mut transform, mut visibility) in quads
        .into_iter()
        .filter(|(quad, ..)| are_all_stale || quad.is_changed())
    {
        awake.keep();
        visibility.set_if_neq(if quad.shown.is_empty() {
            Visibility::Hidden
        } else {
            Visibility::Inherited
        });
        if !quad.shown.is_empty() {
            let place = (quad.shown.center() - size / 2.0) * Vec2::new(1.0, -1.0) / scale;
            *sprite = quad.sprite(scale, &mut sprites);
            *transform = Transform::from_translation(place.extend(quad.z))
                .with_rotation(Quat::from_rotation_z(-quad.angle));
        }
    }
}
