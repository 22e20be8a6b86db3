//! Sound effects, synthesised from the notes in `assets/sounds.toml`.

use std::{collections::BTreeMap, f32::consts::TAU};

use bevy::{audio::Volume, prelude::*};

use super::{
    FrameSystems,
    assets::{AssetFiles, FileChanged},
    store::{Settings, Store},
    ui::Problems,
};
use crate::{sim::TickEvent, text::text};

const FILE: &str = "sounds.toml";
const SAMPLES_A_SECOND: u32 = 44_100;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Sounds>().add_systems(
        Update,
        (
            load_sounds
                .run_if(FileChanged::under(FILE))
                .in_set(FrameSystems::Receive),
            play_sounds.in_set(FrameSystems::View),
        ),
    );
}

/// The pitch at the start and at the end in Hz, and the length in milliseconds.
type Note = (u16, u16, u16);

#[derive(Resource, Default)]
struct Sounds(BTreeMap<String, Handle<AudioSource>>);

/// A sound replaces the last of its kind, so they cannot pile up at speed or with no device.
#[derive(Component)]
struct Voice(&'static str);

fn load_sounds(
    files: Res<AssetFiles>,
    mut sounds: ResMut<Sounds>,
    mut sources: ResMut<Assets<AudioSource>>,
    mut problems: ResMut<Problems>,
) {
    let score = toml_edit::de::from_str::<BTreeMap<String, Vec<Note>>>(
        &files.read_text(FILE).unwrap_or_default(),
    );
    problems.set(
        FILE,
        score
            .as_ref()
            .err()
            .map(|error| text!("bad-asset", file = FILE, cause = error.message())),
    );
    for (name, notes) in score.unwrap_or_default() {
        sounds.0.insert(
            name,
            sources.add(AudioSource {
                bytes: wav(&notes).into(),
            }),
        );
    }
}

/// A soft bell: a sine and its octave, with a quick attack and a slow fade.
fn samples(&(from, to, milliseconds): &Note) -> impl Iterator<Item = i16> + use<> {
    let count = u32::from(milliseconds) * (SAMPLES_A_SECOND / 100) / 10;
    (0..count).scan(0.0, move |phase: &mut f32, index| {
        let part = index as f32 / count as f32;
        *phase += TAU * f32::from(from).lerp(to.into(), part) / SAMPLES_A_SECOND as f32;
        let loudness = (index as f32 / 200.0).min(1.0) * (1.0 - part).powi(2);
        Some(((phase.sin() + 0.25 * (2.0 * *phase).sin()) * loudness * 14_000.0) as i16)
    })
}

/// A 16-bit mono WAV file.
fn wav(notes: &[Note]) -> Vec<u8> {
    let data: Vec<u8> = notes
        .iter()
        .flat_map(samples)
        .chain([0])
        .flat_map(i16::to_le_bytes)
        .collect();
    let word = u32::to_le_bytes;
    let header = [
        *b"RIFF",
        word(36 + data.len() as u32),
        *b"WAVE",
        *b"fmt ",
        word(16),
        [1, 0, 1, 0],
        word(SAMPLES_A_SECOND),
        word(2 * SAMPLES_A_SECOND),
        [2, 0, 16, 0],
        *b"data",
        word(data.len() as u32),
    ];
    [header.as_flattened(), &data].concat()
}

fn play_sounds(
    mut events: MessageReader<TickEvent>,
    voices: Query<(Entity, &Voice)>,
    (sounds, settings): (Res<Sounds>, Res<Store<Settings>>),
    mut commands: Commands,
) {
    let name = |event: &TickEvent| match *event {
        TickEvent::AteFish { .. } => Some("fish"),
        TickEvent::AteApple { .. } => Some("apple"),
        TickEvent::Grew { .. } => Some("grow"),
        TickEvent::Starving { .. } => Some("starve"),
        TickEvent::Ended { ending } => Some(if ending.is_win() { "win" } else { "lose" }),
        TickEvent::AppleLanded { .. } | TickEvent::Turned { .. } => None,
    };
    let volume = Volume::Linear((f32::from(settings.volume.min(100)) / 100.0).powi(2));
    let due: BTreeMap<_, _> = events
        .read()
        .filter_map(name)
        .filter_map(|name| Some((name, sounds.0.get(name)?)))
        .collect();
    for (name, sound) in due {
        voices
            .iter()
            .filter(|(_, voice)| voice.0 == name)
            .for_each(|(entity, _)| commands.entity(entity).despawn());
        commands.spawn((
            Voice(name),
            AudioPlayer(sound.clone()),
            PlaybackSettings::ONCE.with_volume(volume),
        ));
    }
}

#[cfg(test)]
mod tests {
    use bevy::audio::Decodable;

    use super::*;

    #[test]
    fn a_note_decodes_to_its_length_and_is_not_silent() {
        let samples: Vec<_> = AudioSource {
            bytes: wav(&[(440, 440, 100)]).into(),
        }
        .decoder()
        .collect();
        assert_eq!(samples.len(), 4_411);
        assert!(samples.iter().any(|&sample| sample > 0.2));
    }
}
