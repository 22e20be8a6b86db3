//! Draws boards into the interface's slots, from the state of their runs alone.

mod canvas;
mod caption;
mod creatures;
mod facts;
mod floor;
mod overlay;
mod pen;
mod pieces;
mod preview;
mod viewport;

use bevy::{
    camera::visibility::VisibilitySystems, core_pipeline::tonemapping::Tonemapping, prelude::*,
    ui::UiSystems,
};
pub(super) use canvas::Canvas;
pub(super) use caption::caption;
pub(super) use facts::{cell_details, creature_figures, legend, script};
pub(super) use floor::Floors;
use pen::Pen;
pub(super) use pieces::fish_art;
pub(super) use preview::draw_preview;
pub(super) use viewport::{Viewport, zoom_buttons};

use super::{
    assets::{Theme, ThemeColour},
    platform::Awake,
    runs::{RunPlayer, VisibleRuns},
    ui::{Slots, UiSize},
};

pub(super) fn plugin(app: &mut App) {
    app.world_mut().spawn((
        Name::new("Camera"),
        Camera2d,
        IsDefaultUiCamera,
        Msaa::Off,
        Tonemapping::None,
    ));
    let order = (DrawSystems::Stamp, DrawSystems::Flush).chain();
    app.configure_sets(
        PostUpdate,
        order
            .after(UiSystems::Layout)
            .before(TransformSystems::Propagate)
            .before(VisibilitySystems::CalculateBounds),
    )
    .init_resource::<Floors>()
    .add_plugins((canvas::plugin, viewport::plugin))
    .add_systems(
        PostUpdate,
        (viewport::lay_out_boards, draw_boards)
            .chain()
            .in_set(DrawSystems::Stamp),
    );
}

/// The phases of drawing. Both follow the layout of the interface, so that the slots are in place.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum DrawSystems {
    Stamp,
    Flush,
}

fn draw_boards(
    (stage, viewport, theme): (Res<VisibleRuns>, Res<Viewport>, Res<Theme>),
    slots: Slots,
    room: UiSize,
    (mut canvas, mut floors, mut images): (ResMut<Canvas>, ResMut<Floors>, ResMut<Assets<Image>>),
    mut awake: ResMut<Awake>,
) {
    floors.keep(stage.reels.len());
    for (index, reel) in stage.reels.iter().enumerate() {
        let Some((run, layout)) = reel.run().zip(viewport.layout(index)) else {
            continue;
        };
        let pen = &mut Pen::new(&mut canvas, &theme, layout);
        let is_detailed = layout.shows_detail(run.scenario().board(), room.pixel_scale());
        let hovered = slots.pointer().and_then(|at| layout.cell_at(at));

        overlay::draw_labels(pen, hovered.or(stage.marks.cursor), room.pixel_scale());
        floors.draw(pen, index, reel, is_detailed, &mut images);
        awake.keep_if(floors.is_painting());
        overlay::draw_search(pen, reel, stage.marks, is_detailed);
        if is_detailed {
            pieces::draw_pieces(pen, reel);
        }
        creatures::draw_snake(pen, reel, is_detailed);
        stage
            .ghost
            .iter()
            .for_each(|ghost: &RunPlayer| creatures::draw_ghost(pen, ghost));
        overlay::draw_targets(pen, reel, stage.marks);
        creatures::draw_shark(pen, reel);
        overlay::draw_ending(pen, reel);
        pieces::draw_effects(pen, reel);
        overlay::draw_hint(pen, run, stage.marks);
        overlay::draw_cursor(pen, hovered, theme.get(ThemeColour::Text).with_alpha(0.55));
        overlay::draw_cursor(pen, stage.marks.cursor, theme.get(ThemeColour::Accent));
    }
}
