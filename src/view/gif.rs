//! Pictures as an animation. Each frame stores only what has changed since the one before.

use gif::{DisposalMethod, Encoder, Frame, Repeat};
use itertools::Itertools;
use rustc_hash::FxHashMap;
use tiny_skia::Pixmap;

use super::picture::{Colour, Picture};
use super::raster;

const UNCHANGED: u8 = 127;

/// Pictures of one size, each with how long it stays in hundredths of a second.
pub fn gif(pictures: impl Iterator<Item = (Picture, u16)>) -> Option<Vec<u8>> {
    let mut palette = Palette::new();
    let mut frames =
        pictures.map(|(picture, delay)| Some((raster::paint(&picture, 1.0)?, delay))).peekable();
    let (first, _) = frames.peek()?.as_ref()?;
    let width = u16::try_from(first.width()).ok()?;
    let height = u16::try_from(first.height()).ok()?;
    let mut encoder =
        Encoder::new(Vec::new(), width, height, palette.colours.as_flattened()).ok()?;
    encoder.set_repeat(Repeat::Infinite).ok()?;
    let mut previous = Pixmap::new(width.into(), height.into())?;
    for frame in frames {
        let (pixmap, delay) = frame?;
        encoder
            .write_frame(&Frame { delay, ..difference(&previous, &pixmap, &mut palette) })
            .ok()?;
        previous = pixmap;
    }
    encoder.into_inner().ok()
}

fn difference(before: &Pixmap, after: &Pixmap, palette: &mut Palette) -> Frame<'static> {
    let width = after.width() as usize;
    let rows = before.data().chunks(4 * width).zip(after.data().chunks(4 * width)).collect_vec();
    let (top, bottom) = rows
        .iter()
        .positions(|(before, after)| before != after)
        .minmax()
        .into_option()
        .unwrap_or((0, 0));
    let mut pixels = vec![UNCHANGED; width * (bottom + 1 - top)];
    for (row, (before, after)) in
        pixels.chunks_mut(width).zip(&rows[top..]).filter(|(_, (before, after))| before != after)
    {
        for (pixel, (before, after)) in
            row.iter_mut().zip(before.as_chunks::<4>().0.iter().zip(after.as_chunks().0))
        {
            if before != after {
                *pixel = palette.nearest(*after);
            }
        }
    }
    Frame {
        top: top as u16,
        width: width as u16,
        height: (bottom + 1 - top) as u16,
        buffer: pixels.into(),
        transparent: Some(UNCHANGED),
        dispose: DisposalMethod::Keep,
        ..Frame::default()
    }
}

/// The picture's colours, and blends of each pair for smooth edges.
struct Palette {
    colours: Vec<[u8; 3]>,
    known: FxHashMap<[u8; 4], u8>,
}

impl Palette {
    fn new() -> Self {
        let pure = Colour::ALL.map(Colour::rgb);
        let blends = pure.into_iter().array_combinations().flat_map(|[a, b]| {
            // Lettering is on paper, and needs finer steps.
            let steps = if a == Colour::Paper.rgb() { 8 } else { 4 };
            (1..steps).map(move |step| {
                let mix =
                    |a: u8, b: u8| (u16::from(a) * step + u16::from(b) * (steps - step)) / steps;
                std::array::from_fn(|channel| mix(a[channel], b[channel]) as u8)
            })
        });
        let mut colours = pure.into_iter().chain(blends).collect_vec();
        colours.resize(usize::from(UNCHANGED) + 1, [0; 3]);
        Self { colours, known: FxHashMap::default() }
    }

    fn nearest(&mut self, pixel: [u8; 4]) -> u8 {
        let distance = |colour: &[u8; 3]| {
            colour.iter().zip(pixel).map(|(&a, b)| u32::from(a.abs_diff(b)).pow(2)).sum::<u32>()
        };
        *self
            .known
            .entry(pixel)
            .or_insert_with(|| self.colours.iter().position_min_by_key(distance).unwrap_or(0) as u8)
    }
}
