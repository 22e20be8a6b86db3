//! Plays a sound for what happens on screen, and the sea behind it.

use std::collections::BTreeSet;

use bevy::{audio::Volume, prelude::*, window::PrimaryWindow};

use super::{
    assets::{AMBIENCE, Sounds},
    cues::Cue,
    states::{FrameSystems, Screen},
    store::{Settings, Store},
};
use crate::sim::TickEvent;

/// As a share of the other sounds' volume.
const AMBIENT_LOUDNESS: f32 = 0.2;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (play_sounds, play_ambience).in_set(FrameSystems::View),
    );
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
    mut cues: MessageReader<Cue>,
    playing: Query<(Entity, &PlayingSound)>,
    sounds: Res<Sounds>,
    settings: Res<Store<Settings>>,
    mut commands: Commands,
) {
    let cued = cues.read().map(|cue| match cue {
        Cue::Award => "award",
        Cue::Bump => "bump",
    });
    let due: BTreeSet<&str> = events.read().filter_map(sound_of).chain(cued).collect();
    for (entity, _) in playing.iter().filter(|(_, sound)| due.contains(sound.0)) {
        commands.entity(entity).despawn();
    }
    let volume = Volume::Linear(loudness(&settings));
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

fn loudness(settings: &Settings) -> f32 {
    (f32::from(settings.volume.min(100)) / 100.0).powi(2)
}

/// The loop, with the loudness that it was started at.
#[derive(Component)]
struct Ambience(f32);

/// It is silent in the tools, and while another window has the focus.
fn play_ambience(
    playing: Option<Single<(Entity, &Ambience)>>,
    window: Single<&Window, With<PrimaryWindow>>,
    screen: Res<State<Screen>>,
    sounds: Res<Sounds>,
    settings: Res<Store<Settings>>,
    mut commands: Commands,
) {
    let wanted = Some(AMBIENT_LOUDNESS * loudness(&settings))
        .filter(|&loudness| loudness > 0.0 && window.focused && screen.has_ambience());
    match (
        playing.map(Single::into_inner),
        wanted.zip(sounds.get(AMBIENCE)),
    ) {
        (Some((entity, ambience)), _) if Some(ambience.0) != wanted || sounds.is_changed() => {
            commands.entity(entity).despawn()
        }
        (None, Some((loudness, sound))) => {
            let looping = PlaybackSettings::LOOP.with_volume(Volume::Linear(loudness));
            commands.spawn((Ambience(loudness), AudioPlayer(sound), looping));
        }
        _ => {}
    }
}
