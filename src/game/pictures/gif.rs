//! A looping GIF that stores only the pixels which change.

use std::{borrow::Cow, cmp::Reverse, time::Duration};

use bevy::{platform::collections::HashMap, prelude::*};
use gif::{DisposalMethod, Encoder, Frame, Repeat};

use super::snapshot::{Pixel, Snapshot, failed};
use crate::support::{Error, text::text};

/// The index that leaves a pixel as it was.
const UNCHANGED: u8 = 0;

#[derive(Default)]
pub(in crate::game) struct GifBuilder {
    shown: Option<Snapshot>,
    /// Already compressed.
    frames: Vec<Frame<'static>>,
}

impl GifBuilder {
    pub(in crate::game) fn add(&mut self, snapshot: Snapshot, time: Duration) -> Result<(), Error> {
        // No pixel of a snapshot is clear, so the whole of the first counts as changed.
        let nothing = || Snapshot {
            size: snapshot.size,
            pixels: vec![[0; 4]; snapshot.pixels.len()],
        };
        let shown = self.shown.take().unwrap_or_else(nothing);
        if shown.size != snapshot.size {
            return Err(text!("resized-while-recording").into());
        }
        self.frames.extend(changes(&shown, &snapshot));
        self.shown = Some(snapshot);
        self.hold(time);
        Ok(())
    }

    /// GIF delays are in hundredths of a second.
    fn hold(&mut self, time: Duration) {
        if let Some(frame) = self.frames.last_mut() {
            frame.delay += (time.as_millis() / 10) as u16;
        }
    }

    pub(in crate::game) fn finish(mut self, last_hold: Duration) -> Result<Vec<u8>, Error> {
        self.hold(last_hold);
        let size = self
            .shown
            .map(|shown| shown.size.as_u16vec2())
            .unwrap_or_default();
        let mut encoder = Encoder::new(Vec::new(), size.x, size.y, &[]).map_err(failed)?;
        encoder.set_repeat(Repeat::Infinite).map_err(failed)?;
        for frame in &self.frames {
            encoder.write_lzw_pre_encoded_frame(frame).map_err(failed)?;
        }
        encoder.into_inner().map_err(failed)
    }
}

/// The frame that turns `old` into `new`, unless they are the same.
fn changes(old: &Snapshot, new: &Snapshot) -> Option<Frame<'static>> {
    let width = new.size.x as usize;
    let rows = || new.pixels.chunks(width).zip(old.pixels.chunks(width));
    let differs = |(new, old): (&[Pixel], &[Pixel])| new != old;
    let (top, bottom) = (rows().position(differs)?, rows().rposition(differs)?);

    // Most of a picture is flat colour, so working on runs of one colour spares most look-ups.
    let band = top * width..(bottom + 1) * width;
    let mut runs: Vec<(Option<Pixel>, usize)> = Vec::new();
    for (new, old) in new.pixels[band.clone()]
        .iter()
        .zip(&old.pixels[band.clone()])
    {
        let change = (new != old).then_some(*new);
        match runs.last_mut() {
            Some((last, length)) if *last == change => *length += 1,
            _ => runs.push((change, 1)),
        }
    }
    let (palette, indices) = palette(
        runs.iter()
            .filter_map(|&(change, length)| Some((change?, length))),
    );
    let mut buffer = Vec::with_capacity(band.len());
    for (change, length) in runs {
        buffer.resize(
            buffer.len() + length,
            change.map_or(UNCHANGED, |pixel| indices[&pixel]),
        );
    }
    let mut frame = Frame {
        top: top as u16,
        width: width as u16,
        height: (bottom + 1 - top) as u16,
        dispose: DisposalMethod::Keep,
        transparent: Some(UNCHANGED),
        palette: Some(palette),
        buffer: Cow::Owned(buffer),
        ..default()
    };
    frame.make_lzw_pre_encoded();
    Some(frame)
}

/// The commonest colours, and the nearest of them to each colour. Flat areas thus keep their
/// exact colour from frame to frame, where a general quantiser would leave blotches.
fn palette(runs: impl Iterator<Item = (Pixel, usize)>) -> (Vec<u8>, HashMap<Pixel, u8>) {
    let mut counts = HashMap::<Pixel, usize>::new();
    for (pixel, length) in runs {
        *counts.entry(pixel).or_default() += length;
    }
    let mut colours: Vec<Pixel> = counts.keys().copied().collect();
    colours.sort_by_cached_key(|colour| (Reverse(counts[colour]), *colour));
    let gap = |a: &Pixel, b: &Pixel| {
        u32::from(a[0].abs_diff(b[0]))
            + u32::from(a[1].abs_diff(b[1]))
            + u32::from(a[2].abs_diff(b[2]))
    };
    // Rare colours that are close to a chosen one would only crowd out the distinct ones.
    let mut chosen: Vec<Pixel> = Vec::new();
    for colour in &colours {
        if chosen.len() < 255
            && (counts[colour] > 200 || chosen.iter().all(|other| gap(other, colour) > 18))
        {
            chosen.push(*colour);
        }
    }
    let nearest = |colour: &Pixel| {
        (1..=255)
            .zip(&chosen)
            .min_by_key(|(_, other)| gap(other, colour))
            .map_or(UNCHANGED, |(index, _)| index)
    };
    let indices = colours
        .iter()
        .map(|colour| (*colour, nearest(colour)))
        .collect();
    (
        [[0; 4]]
            .iter()
            .chain(&chosen)
            .flat_map(|colour| [colour[0], colour[1], colour[2]])
            .collect(),
        indices,
    )
}
