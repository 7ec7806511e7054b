//! The `film` module: pictures of a run's moves, and a GIF of them.

#![no_main]

use std::collections::{BTreeSet, HashMap};

use gif::{Encoder, Frame, Repeat};
use ninefold::worker::{
    protocol::{AddFrame, DrawSlide, Finish, film},
    service::{Handle, Service},
};
use serde_bytes::ByteBuf;
use wasm_bindgen::prelude::*;

type Colour = [u8; 3];

const MOST_COLOURS: usize = 256;
const WHITE: usize = 255;

/// Called by `worker.js` for each new job.
#[wasm_bindgen]
pub fn begin() -> Service {
    Service::new::<film::Request, _>(GifMaker::default())
}

#[derive(Default)]
struct GifMaker {
    /// The colours in the pictures drawn so far, from which the GIF's palette is made.
    inks: BTreeSet<Colour>,
    gif: Option<Gif>,
}

/// One palette serves every frame, so that nothing flickers.
struct Gif {
    encoder: Encoder<Vec<u8>>,
    palette: Vec<Colour>,
    nearest: HashMap<Colour, u8>,
}

impl Handle<DrawSlide> for GifMaker {
    fn handle(&mut self, DrawSlide { slide, scale }: DrawSlide) -> String {
        let svg = slide.svg(scale);
        let named = svg.split('#').filter_map(|rest| u32::from_str_radix(rest.get(..6)?, 16).ok());
        self.inks
            .extend(named.map(u32::to_be_bytes).map(|[_, red, green, blue]| [red, green, blue]));
        svg
    }
}

impl Handle<AddFrame> for GifMaker {
    fn handle(&mut self, AddFrame { width, height, rgba, hundredths }: AddFrame) -> Option<()> {
        if self.gif.is_none() {
            let palette = tints(&self.inks);
            let mut encoder =
                Encoder::new(Vec::new(), width, height, palette.as_flattened()).ok()?;
            encoder.set_repeat(Repeat::Infinite).ok()?;
            self.gif = Some(Gif { encoder, palette, nearest: HashMap::new() });
        }
        let gif = self.gif.as_mut()?;
        let mut pixels = Vec::new();
        for run in rgba.as_chunks::<4>().0.chunk_by(|one, next| one == next) {
            let [red, green, blue, _] = run[0];
            pixels.resize(pixels.len() + run.len(), gif.place_of([red, green, blue]));
        }
        let frame =
            Frame { width, height, delay: hundredths, buffer: pixels.into(), ..Frame::default() };
        gif.encoder.write_frame(&frame).ok()
    }
}

impl Handle<Finish> for GifMaker {
    fn handle(&mut self, _: Finish) -> Option<ByteBuf> {
        self.gif.take()?.encoder.into_inner().ok().map(ByteBuf::from)
    }
}

impl Gif {
    fn place_of(&mut self, colour: Colour) -> u8 {
        let distance = |other: &Colour| {
            colour
                .iter()
                .zip(other)
                .map(|(&own, &other)| u32::from(own.abs_diff(other)).pow(2))
                .sum::<u32>()
        };
        let nearest = || (0..=u8::MAX).zip(&self.palette).min_by_key(|(_, other)| distance(other));
        *self.nearest.entry(colour).or_insert_with(|| nearest().map_or(0, |(place, _)| place))
    }
}

/// Each ink, and as many steps from it towards white as there is room for.
fn tints(inks: &BTreeSet<Colour>) -> Vec<Colour> {
    let steps = (MOST_COLOURS / inks.len().max(1)).max(1);
    let tint = |ink: Colour, step: usize| {
        ink.map(|part| part + ((WHITE - usize::from(part)) * step / steps) as u8)
    };
    inks.iter()
        .flat_map(|&ink| (0..steps).map(move |step| tint(ink, step)))
        .take(MOST_COLOURS)
        .collect()
}
