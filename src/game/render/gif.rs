//! A looping GIF that stores only the pixels which change.

use std::{borrow::Cow, cmp::Reverse, collections::HashMap, time::Duration};

use bevy::prelude::*;
use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};

type Pixel = [u8; 4];

/// The index that leaves a pixel as it was.
const UNCHANGED: u8 = 0;

pub(super) struct GifBuilder {
    size: UVec2,
    shown: Vec<Pixel>,
    frames: Vec<Frame<'static>>,
}

impl GifBuilder {
    pub(super) fn new(size: UVec2) -> Self {
        Self {
            size,
            shown: vec![[0; 4]; size.element_product() as usize],
            frames: Vec::new(),
        }
    }

    pub(super) fn add(&mut self, image: &Image, time: Duration) {
        let pixels = image.data.as_deref().unwrap_or_default().as_chunks::<4>().0;
        let width = self.size.x as usize;
        let rows = || pixels.chunks(width).zip(self.shown.chunks(width));
        let differs = |(new, old): (&[Pixel], &[Pixel])| new != old;
        let Some((top, bottom)) = rows().position(differs).zip(rows().rposition(differs)) else {
            return self.hold(time);
        };

        let band = top * width..(bottom + 1) * width;
        let changes = || {
            pixels[band.clone()]
                .iter()
                .zip(&self.shown[band.clone()])
                .map(|(new, old)| (new != old).then_some(*new))
        };
        let (palette, indices) = palette(changes().flatten());
        self.frames.push(Frame {
            top: top as u16,
            width: width as u16,
            height: (bottom + 1 - top) as u16,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            palette: Some(palette),
            buffer: Cow::Owned(
                changes()
                    .map(|change| change.map_or(UNCHANGED, |pixel| indices[&pixel]))
                    .collect(),
            ),
            ..default()
        });
        self.shown = pixels.to_vec();
        self.hold(time);
    }

    /// GIF delays are in hundredths of a second.
    fn hold(&mut self, time: Duration) {
        self.frames
            .last_mut()
            .into_iter()
            .for_each(|frame| frame.delay += (time.as_millis() / 10) as u16);
    }

    pub(super) fn finish(mut self, last_hold: Duration) -> Result<Vec<u8>, EncodingError> {
        self.hold(last_hold);
        let mut encoder = Encoder::new(Vec::new(), self.size.x as u16, self.size.y as u16, &[])?;
        encoder.set_repeat(Repeat::Infinite)?;
        self.frames
            .iter()
            .try_for_each(|frame| encoder.write_frame(frame))?;
        encoder.into_inner()
    }
}

/// The commonest colours, and the nearest of them to each colour. Flat areas thus keep their
/// exact colour from frame to frame, where a general quantiser would leave blotches.
fn palette(pixels: impl Iterator<Item = Pixel>) -> (Vec<u8>, HashMap<Pixel, u8>) {
    let mut counts = HashMap::<Pixel, usize>::new();
    pixels.for_each(|pixel| *counts.entry(pixel).or_default() += 1);
    let mut colours: Vec<Pixel> = counts.keys().copied().collect();
    colours.sort_by_key(|colour| (Reverse(counts[colour]), *colour));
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
