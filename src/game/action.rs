//! An event that is kept for later.

use std::sync::Arc;

use bevy::prelude::*;

/// What a button, a key or a finished job does: it triggers an event.
#[derive(Clone)]
pub(super) struct Action(Arc<dyn Fn(&mut World) + Send + Sync>);

impl Action {
    /// This action, and then `next`.
    pub(super) fn then(self, next: impl Into<Self>) -> Self {
        let next = next.into();
        Self(Arc::new(move |world| {
            self.perform(world);
            next.perform(world);
        }))
    }

    pub(super) fn perform(&self, world: &mut World) {
        self.0(world);
        world.flush();
    }
}

impl Command for Action {
    type Out = ();

    fn apply(self, world: &mut World) {
        self.perform(world);
    }
}

impl<E: for<'a> Event<Trigger<'a>: Default> + Clone> From<E> for Action {
    fn from(event: E) -> Self {
        Self(Arc::new(move |world| world.trigger(event.clone())))
    }
}
