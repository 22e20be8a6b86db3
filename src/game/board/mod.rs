//! Draws boards into the interface's slots, from the state of their runs, and says in words what they show.

mod actors;
mod annotations;
mod canvas;
mod caption;
mod effects;
mod facts;
mod floor;
mod layout;
mod overlay;
mod pen;
mod pieces;
mod preview;
mod reach;
mod reactions;
mod seabed;
mod shark;
mod shore;
mod signs;
mod snake;
mod software;
mod viewport;

use bevy::{
    camera::visibility::VisibilitySystems, core_pipeline::tonemapping::Tonemapping, prelude::*,
    ui::UiSystems,
};
pub(super) use canvas::Canvas;
pub(super) use caption::{caption, crash_caption, question};
pub(super) use facts::{cell_details, creature_figures, legend, script, turn_list, ungauged_rules};
pub(super) use preview::draw_preview;
#[cfg(test)]
pub(super) use reach::Reach;
pub(super) use seabed::Seabed;
pub(super) use signs::shows_length;
pub(super) use viewport::{Viewport, zoom_buttons};

pub(super) fn plugin(app: &mut App) {
    use DrawSystems::*;
    app.world_mut().spawn((
        Name::new("Camera"),
        Camera2d,
        IsDefaultUiCamera,
        Msaa::Off,
        Tonemapping::None,
    ));
    app.configure_sets(
        PostUpdate,
        (LayOut, Animate, React, Draw, Show)
            .chain()
            .after(UiSystems::Layout)
            .before(TransformSystems::Propagate)
            .before(VisibilitySystems::VisibilityPropagate)
            .before(VisibilitySystems::CalculateBounds),
    )
    .add_plugins((
        canvas::plugin,
        viewport::plugin,
        actors::plugin,
        floor::plugin,
        pieces::plugin,
        overlay::plugin,
        annotations::plugin,
    ))
    .add_plugins((
        shark::plugin,
        snake::plugin,
        reactions::plugin,
        effects::plugin,
    ))
    .add_plugins((
        seabed::plugin,
        shore::plugin,
        reach::plugin,
        signs::plugin,
        software::plugin,
    ));
}

/// The phases of drawing. They follow the layout of the interface, so that the slots are in place.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum DrawSystems {
    /// Each board is fitted into its slot.
    LayOut,
    /// Creatures and effects take their places on their boards.
    Animate,
    /// Creatures sway, gulp and flinch where they are.
    React,
    /// Everything else is drawn on the [`Canvas`].
    Draw,
    /// All of it becomes sprites.
    Show,
}
