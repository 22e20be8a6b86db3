//! Sound effects, synthesised from the notes in `assets/sounds.toml`.

use std::{collections::BTreeMap, f32::consts::TAU};

use bevy::prelude::*;

use super::{
    game_file::{self, FileFormat, LoadedFiles, source_of},
    source::AssetFiles,
};
use crate::{
    game::states::FrameSystems,
    scenario::toml,
    sim::Dice,
    support::{Error, text::text},
};

const SAMPLES_A_SECOND: u32 = 44_100;
/// The sound that loops. Its notes are played over waves.
pub(in crate::game) const AMBIENCE: &str = "ambience";
const WAVES_A_LOOP: f32 = 3.0;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(game_file::plugin::<SoundFile>)
        .init_resource::<Sounds>()
        .add_systems(Update, add_sounds.in_set(FrameSystems::Follow));
}

#[derive(Resource, Default)]
pub(in crate::game) struct Sounds(BTreeMap<String, Handle<AudioSource>>);

impl Sounds {
    pub(in crate::game) fn get(&self, name: &str) -> Option<Handle<AudioSource>> {
        self.0.get(name).cloned()
    }
}

/// The pitch at the start and at the end in Hz, and the length in milliseconds.
type Note = (u16, u16, u16);

#[derive(TypePath, Default)]
pub(super) struct SoundFile(BTreeMap<String, AudioSource>);

fn read_notes(bytes: &[u8]) -> Result<BTreeMap<String, Vec<Note>>, Error> {
    let source = source_of(bytes)?;
    toml::document(&source)?;
    toml_edit::de::from_str(&source).map_err(|error| {
        Error::new(error.message().into()).at(&source, error.span().unwrap_or_default())
    })
}

impl FileFormat for SoundFile {
    fn names(_: &AssetFiles) -> Vec<String> {
        vec!["sounds.toml".into()]
    }

    /// A sound that the file lacks is the built-in one.
    fn parse(name: &str, bytes: &[u8]) -> Result<Self, Error> {
        let own = read_notes(bytes)?;
        let mut notes =
            read_notes(AssetFiles::embedded(name).unwrap_or_default()).unwrap_or_default();
        if let Some(key) = own.keys().find(|&key| !notes.contains_key(key)) {
            let known = Vec::from_iter(notes.keys().map(String::as_str));
            let error = Error::new(text!("unknown-key", key = key.as_str()));
            return Err(toml::advice_on_unknown(key, &known).fold(error, Error::fix));
        }
        notes.extend(own);
        let sound = |(name, notes): (String, Vec<Note>)| {
            let mut samples: Vec<i16> = notes.iter().flat_map(samples).collect();
            if name == AMBIENCE {
                add_waves(&mut samples);
            }
            (
                name,
                AudioSource {
                    bytes: wav(samples).into(),
                },
            )
        };
        Ok(Self(notes.into_iter().map(sound).collect()))
    }
}

fn add_sounds(
    mut files: LoadedFiles<SoundFile>,
    mut sounds: ResMut<Sounds>,
    mut sources: ResMut<Assets<AudioSource>>,
) {
    if files.have_changed() {
        let all = files
            .all()
            .into_iter()
            .flatten()
            .flat_map(|(_, file)| &file.0);
        sounds.0 = all
            .map(|(name, sound)| (name.clone(), sources.add(sound.clone())))
            .collect();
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

/// Muffled noise that swells and sinks. It is silent at both ends, so the loop has no seam.
fn add_waves(samples: &mut [i16]) {
    let (mut dice, mut noise, count) = (Dice::new(0), 0.0_f32, samples.len() as f32);
    for (index, sample) in samples.iter_mut().enumerate() {
        noise = noise.lerp(dice.below(2_001) as f32 - 1_000.0, 0.04);
        let swell = 0.5 - 0.5 * (TAU * WAVES_A_LOOP * index as f32 / count).cos();
        *sample = *sample / 3 + (noise * swell * 30.0) as i16;
    }
}

/// A 16-bit mono WAV file.
fn wav(samples: Vec<i16>) -> Vec<u8> {
    let data: Vec<u8> = samples
        .into_iter()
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

#[cfg(test)]
mod tests {
    use bevy::audio::Decodable;

    use super::*;

    #[test]
    fn a_note_decodes_to_its_length_and_is_not_silent() {
        let samples: Vec<_> = AudioSource {
            bytes: wav(samples(&(440, 440, 100)).collect()).into(),
        }
        .decoder()
        .collect();
        assert_eq!(samples.len(), 4_411);
        assert!(samples.iter().any(|&sample| sample > 0.2));
    }
}
