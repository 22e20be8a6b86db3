//! The water as one texture, a pixel to a cell, so that its cost does not grow with the board.
//!
//! From afar the pieces are pixels in it too. Only the regions that changed are repainted.

use std::time::Duration;

use bevy::{
    asset::RenderAssetUsages,
    image::{ImageFilterMode, ImageSampler, ImageSamplerDescriptor},
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};

use super::{
    DrawSystems,
    canvas::{Depth, Texture},
    pen::{Boards, DrawnRun, Pen},
    pieces::fish_art,
};
use crate::{
    game::{
        assets::{Theme, ThemeColour},
        platform::{Awake, clock::Instant},
        runs::{Ghost, RunChange, RunChanged, RunPlayer},
    },
    run::Run,
    scenario::{Extent, Pos},
    sim::{Diet, Terrain},
    support::Named,
};

/// A large repaint is spread over frames.
const FRAME_BUDGET: Duration = Duration::from_millis(25);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(lay_floor)
        .add_systems(PostUpdate, draw_floors.in_set(DrawSystems::Draw));
}

/// On a run's entity.
#[derive(Component)]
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
    shows_pieces: bool,
    /// How the shark sees the fish, if they are shown.
    diet: Option<Diet>,
}

fn lay_floor(
    changed: On<RunChanged>,
    mut runs: Query<(&RunPlayer, Option<&mut Floor>), Without<Ghost>>,
    theme: Res<Theme>,
    mut images: ResMut<Assets<Image>>,
    mut commands: Commands,
) {
    if let (RunChange::Replaced, Ok((player, floor))) =
        (&changed.change, runs.get_mut(changed.entity))
        && let Some(run) = player.run()
    {
        match floor.filter(|floor| floor.extent == run.grid().extent()) {
            Some(mut floor) => floor.reset(run),
            None => {
                let mut floor = Floor::new(run.grid().extent(), &theme, &mut images);
                floor.reset(run);
                commands.entity(changed.entity).insert(floor);
            }
        }
    }
}

fn draw_floors(
    mut boards: Boards,
    mut floors: Query<&mut Floor>,
    mut images: ResMut<Assets<Image>>,
    mut awake: ResMut<Awake>,
) {
    boards.draw(Depth::Floor, |pen, drawn| {
        let has_floor = drawn.shown.scenery.is_none() || drawn.has_ground();
        if let Ok(mut floor) = floors.get_mut(drawn.shown.entity)
            && has_floor
        {
            floor.draw(pen, drawn, &mut images);
            awake.keep_if(floor.complete.is_none());
        }
    });
}

impl Floor {
    fn draw(&mut self, pen: &mut Pen, drawn: &DrawnRun, images: &mut Assets<Image>) {
        // Once the shark has outgrown every fish, its growing changes no pixel.
        let cap = |size: u32| size.min(self.largest_fish);
        let diet = drawn
            .run
            .diet()
            .filter(|_| !drawn.is_detailed)
            .map(|diet| Diet {
                largest_prey: cap(diet.largest_prey),
                largest_passable: cap(diet.largest_passable),
                ..diet
            });
        let is_chequered = pen.layout().cell >= 3.0;
        self.repaint(
            drawn.run,
            FloorStyle {
                theme: pen.theme().clone(),
                is_chequered,
                shows_pieces: !drawn.is_detailed,
                diet,
            },
            images,
        );
        let board = pen.layout().board();
        pen.quad(
            Texture::Image(self.image.clone(), board.size()),
            board,
            0.0,
            Srgba::WHITE,
        );
    }

    /// Forgets what the image shows of another world's pieces.
    fn reset(&mut self, run: &Run) {
        self.largest_fish = run
            .scenario()
            .board()
            .fish()
            .map(|(_, size)| size)
            .max()
            .unwrap_or(0);
        if self.style.shows_pieces {
            self.painted.clear();
        }
    }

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
            shows_pieces: false,
            diet: None,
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
                (style, vec![None; grid.changes().regions().len()], None);
        }
        let matters = |revision: u64| if self.style.shows_pieces { revision } else { 0 };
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
        for ((revision, cells), painted) in grid.changes().regions().zip(&mut self.painted) {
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
        if !self.shows_pieces {
            return water;
        }
        let grid = run.grid();
        match self.diet.zip(grid.sized_fish(at)) {
            _ if grid.has_snake(at) => ThemeColour::Snake,
            Some((diet, (_, size))) => fish_art(diet.fish_kind(size)).1,
            None if grid.apple(at).is_some() => ThemeColour::Apple,
            None if grid.terrain(at) == Some(Terrain::Rock) => ThemeColour::Rock,
            None => water,
        }
    }
}
