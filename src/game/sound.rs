//! Plays a sound for what happens in the run on screen.

use std::collections::BTreeSet;

use bevy::{audio::Volume, prelude::*};

use super::{
    assets::Sounds,
    states::FrameSystems,
    store::{Settings, Store},
};
use crate::sim::TickEvent;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, play_sounds.in_set(FrameSystems::View));
}

/// A sound replaces the last of its name, so they cannot pile up at speed or with no device.
#[derive(Component)]
struct PlayingSound(&'static str);

fn sound_of(event: &TickEvent) -> Option<&'static str> {
    match *event {
        TickEvent::AteFish { .. } => Some("fish"),
        TickEvent::AteApple { .. } => Some("apple"),
        TickEvent::Grew { .. } => Some("grow"),
        TickEvent::Starving { .. } => Some("starve"),
        TickEvent::Ended { ending } => Some(if ending.is_win() { "win" } else { "lose" }),
        TickEvent::AppleLanded { .. } | TickEvent::Turned { .. } => None,
    }
}

fn play_sounds(
    mut events: MessageReader<TickEvent>,
    playing: Query<(Entity, &PlayingSound)>,
    sounds: Res<Sounds>,
    settings: Res<Store<Settings>>,
    mut commands: Commands,
) {
    let due: BTreeSet<&str> = events.read().filter_map(sound_of).collect();
    for (entity, _) in playing.iter().filter(|(_, sound)| due.contains(sound.0)) {
        commands.entity(entity).despawn();
    }
    let volume = Volume::Linear((f32::from(settings.volume.min(100)) / 100.0).powi(2));
    for (name, sound) in due
        .into_iter()
        .filter_map(|name| Some((name, sounds.get(name)?)))
    {
        commands.spawn((
            PlayingSound(name),
            AudioPlayer(sound),
            PlaybackSettings::ONCE.with_volume(volume),
        ));
    }
}
