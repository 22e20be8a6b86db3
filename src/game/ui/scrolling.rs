//! Scrolls an [element that is taller than its room](super::Element::scrolling).

use bevy::{prelude::*, ui::Pressed};

use super::gestures::{PIXELS_A_LINE, SHORTEST_SWIPE, lines_of};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(scroll_by_wheel)
        .add_observer(scroll_by_finger)
        .add_observer(give_up_press);
}

type Lists<'w, 's> = Query<
    'w,
    's,
    (
        &'static Node,
        &'static ComputedNode,
        &'static mut ScrollPosition,
    ),
>;

/// `down` is in the interface's units.
fn scroll(lists: &mut Lists, entity: Entity, down: f32) {
    if let Ok((node, laid_out, mut position)) = lists.get_mut(entity)
        && node.overflow.y == OverflowAxis::Scroll
    {
        let hidden =
            (laid_out.content_size().y - laid_out.size().y) * laid_out.inverse_scale_factor();
        position.y = (position.y + down).min(hidden).max(0.0);
    }
}

fn scroll_by_wheel(wheel: On<Pointer<Scroll>>, mut lists: Lists) {
    scroll(&mut lists, wheel.entity, -lines_of(&wheel) * PIXELS_A_LINE);
}

fn scroll_by_finger(drag: On<Pointer<Drag>>, scale: Res<UiScale>, mut lists: Lists) {
    if drag.pointer_id.is_touch() {
        scroll(&mut lists, drag.entity, -drag.delta.y / scale.0);
    }
}

/// A finger that swipes over a button does not press it.
fn give_up_press(
    drag: On<Pointer<Drag>>,
    buttons: Query<(), With<bevy::ui_widgets::Button>>,
    mut commands: Commands,
) {
    if drag.pointer_id.is_touch()
        && drag.distance.length() > SHORTEST_SWIPE
        && buttons.contains(drag.entity)
    {
        commands.entity(drag.entity).try_remove::<Pressed>();
    }
}
