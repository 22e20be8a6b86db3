//! The water as one texture, a pixel to a cell, so that its cost does not grow with the board.
//!
//! From afar the pieces are pixels in it too. Only the regions that changed are repainted.

use std::time::{Duration, Instant};

use bevy::{
    asset::RenderAssetUsages,
    image::{ImageFilterMode, ImageSampler, ImageSamplerDescriptor},
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};

use super::{canvas::Source, pen::Pen, pieces::fish_art};
use crate::{
    game::{
        assets::{Theme, ThemeColour},
        runs::RunPlayer,
    },
    run::Run,
    scenario::{Extent, Named, Pos},
    sim::{Terrain, search::Diet},
};

/// A large repaint is spread over frames.
const FRAME_BUDGET: Duration = Duration::from_millis(25);

#[derive(Resource, Default)]
pub(in crate::game) struct Floors(Vec<Option<Floor>>);

struct Floor {
    image: Handle<Image>,
    extent: Extent,
    style: FloorStyle,
    /// For each of the grid's regions, the revision that the image shows.
    painted: Vec<Option<u64>>,
    /// The grid's revision, once every region is painted.
    complete: Option<u64>,
    largest_fish: u32,
}

/// What every pixel depends on.
#[derive(Clone, PartialEq)]
struct FloorStyle {
    theme: Theme,
    is_chequered: bool,
    /// The world whose pieces are shown, and how its shark sees the fish.
    pieces: Option<(Instant, Option<Diet>)>,
}

impl Floors {
    pub(super) fn keep(&mut self, count: usize) {
        self.0.resize_with(count, || None);
    }

    pub(in crate::game) fn is_painting(&self) -> bool {
        self.0
            .iter()
            .flatten()
            .any(|floor| floor.complete.is_none())
    }

    pub(super) fn draw(
        &mut self,
        pen: &mut Pen,
        index: usize,
        reel: &RunPlayer,
        is_detailed: bool,
        images: &mut Assets<Image>,
    ) {
        let Some(run) = reel.run() else { return };
        let slot = &mut self.0[index];
        slot.take_if(|floor| floor.extent != run.grid().extent());
        let floor =
            slot.get_or_insert_with(|| Floor::new(run.grid().extent(), pen.theme(), images));
        if floor
            .style
            .pieces
            .is_none_or(|(born, _)| born != reel.born())
            && !is_detailed
        {
            floor.largest_fish = run
                .scenario()
                .board()
                .fish()
                .map(|(_, size)| size)
                .max()
                .unwrap_or(0);
        }
        // Once the shark has outgrown every fish, its growing changes no pixel.
        let cap = |size: u32| size.min(floor.largest_fish);
        let diet = run.diet().map(|diet| Diet {
            largest_prey: cap(diet.largest_prey),
            largest_passable: cap(diet.largest_passable),
            ..diet
        });
        let pieces = (!is_detailed).then_some((reel.born(), diet));
        floor.repaint(
            run,
            FloorStyle {
                theme: pen.theme().clone(),
                is_chequered: pen.layout().cell >= 3.0,
                pieces,
            },
            images,
        );

        let board = pen.layout().board();
        pen.stamp(
            Source::Image(floor.image.clone(), board.size()),
            board,
            0.0,
            Srgba::WHITE,
        );
    }
}

impl Floor {
    fn new(extent: Extent, theme: &Theme, images: &mut Assets<Image>) -> Self {
        let size = Extent3d {
            width: extent.columns.into(),
            height: extent.rows.into(),
            ..default()
        };
        let water = theme
            .get(ThemeColour::Water)
            .to_u8_array()
            .repeat(extent.area());
        let mut image = Image::new(
            size,
            TextureDimension::D2,
            water,
            TextureFormat::Rgba8UnormSrgb,
            RenderAssetUsages::default(),
        );
        image.sampler = ImageSampler::Descriptor(ImageSamplerDescriptor {
            mag_filter: ImageFilterMode::Nearest,
            ..ImageSamplerDescriptor::linear()
        });
        let style = FloorStyle {
            theme: theme.clone(),
            is_chequered: false,
            pieces: None,
        };
        Self {
            image: images.add(image),
            extent,
            style,
            painted: Vec::new(),
            complete: None,
            largest_fish: 0,
        }
    }

    fn repaint(&mut self, run: &Run, style: FloorStyle, images: &mut Assets<Image>) {
        let grid = run.grid();
        if style != self.style || self.painted.is_empty() {
            (self.style, self.painted, self.complete) =
                (style, vec![None; grid.regions().len()], None);
        }
        let matters = |revision: u64| {
            if self.style.pieces.is_some() {
                revision
            } else {
                0
            }
        };
        if self.complete == Some(matters(grid.revision())) {
            return;
        }
        let Some(mut image) = images.get_mut(&self.image) else {
            return;
        };
        let Some(bytes) = image.data.as_mut() else {
            return;
        };
        let (pixels, started) = (bytes.as_chunks_mut::<4>().0, Instant::now());
        let colours: Vec<[u8; 4]> = ThemeColour::ALL
            .iter()
            .map(|&paint| self.style.theme.get(paint).to_u8_array())
            .collect();
        for ((revision, cells), painted) in grid.regions().zip(&mut self.painted) {
            if *painted != Some(matters(revision)) {
                if started.elapsed() > FRAME_BUDGET {
                    self.complete = None;
                    return;
                }
                for at in cells {
                    pixels[usize::from(at.y()) * usize::from(self.extent.columns)
                        + usize::from(at.x())] = colours[self.style.paint(run, at) as usize];
                }
                *painted = Some(matters(revision));
            }
        }
        self.complete = Some(matters(grid.revision()));
    }
}

impl FloorStyle {
    fn paint(&self, run: &Run, at: Pos) -> ThemeColour {
        let water = if self.is_chequered && (at.x() ^ at.y()) & 1 == 1 {
            ThemeColour::WaterAlt
        } else {
            ThemeColour::Water
        };
        let Some((_, diet)) = self.pieces else {
            return water;
        };
        let grid = run.grid();
        match diet.zip(grid.sized_fish(at)) {
            _ if grid.has_snake(at) => ThemeColour::Snake,
            Some((diet, (_, size))) => fish_art(diet.fish_kind(size)).1,
            None if grid.apple(at).is_some() => ThemeColour::Apple,
            None if grid.terrain(at) == Some(Terrain::Rock) => ThemeColour::Rock,
            None => water,
        }
    }
}
