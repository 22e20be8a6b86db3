//! Events that the page sends between frames.

use std::sync::mpsc::{self, Receiver, Sender};

use bevy::prelude::*;

use crate::game::{action::Action, platform::Waker, states::FrameSystems};

pub(super) fn plugin(app: &mut App) {
    let (sender, receiver) = mpsc::channel();
    let waker = app.world().resource::<Waker>().clone();
    app.insert_resource(Inbox { sender, waker })
        .insert_non_send(receiver)
        .add_systems(PreUpdate, deliver.in_set(FrameSystems::Receive));
}

#[derive(Resource, Clone)]
pub(super) struct Inbox {
    sender: Sender<Action>,
    waker: Waker,
}

impl Inbox {
    pub(super) fn send(&self, event: impl Into<Action>) {
        // This fails only when the game has ended.
        _ = self.sender.send(event.into());
        self.waker.wake();
    }

    /// Sends the event that `answer` comes to, if any. It cannot be a job, as a promise is not `Send`.
    pub(super) fn send_later(
        &self,
        answer: impl Future<Output = Option<impl Into<Action>>> + 'static,
    ) {
        let inbox = self.clone();
        wasm_bindgen_futures::spawn_local(async move {
            if let Some(event) = answer.await {
                inbox.send(event);
            }
        });
    }
}

fn deliver(receiver: NonSend<Receiver<Action>>, mut commands: Commands) {
    for action in receiver.try_iter() {
        commands.queue(action);
    }
}
