//! Chooses the seconds and the words for an SVG or a GIF.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::comparison::Comparison;
use super::picture::{CAPTION_COLUMNS, Panel, Picture};
use super::too_large::{MOST_SECONDS, TooLarge};
use super::{gif, svg};
use crate::text::{Lang, clipped, play, wrap};

const MOST_SECONDS_IN_A_STRIP: u64 = 200;
/// Cells each way on each board of a strip.
const STRIP_CELLS: i32 = 21;
/// Blogs commonly refuse a picture of 5 MB.
const MOST_GIF_BYTES: usize = 4_900_000;
const MOST_GIF_FRAMES: u64 = 600;
/// No second is left out this close before the end, or before the first difference.
const SECONDS_ALWAYS_SHOWN: u64 = 10;

// In hundredths of a second.
const WHOLE_ANIMATION: usize = 1500;
const FRAME: RangeInclusive<usize> = 5..=60;
const PAUSE_AT_END: u16 = 300;
const PAUSE_AT_DIFFERENCE: u16 = 200;

pub fn svg(
    lang: Lang,
    comparison: &Comparison,
    seconds: RangeInclusive<u64>,
) -> Result<String, TooLarge> {
    TooLarge::test(&seconds, MOST_SECONDS_IN_A_STRIP)?;
    let cells = if seconds.start() < seconds.end() { STRIP_CELLS } else { cells(comparison) };
    let across = if comparison.mistaken.is_some() { 2 } else { 3 };
    let panels = seconds.flat_map(|second| panels(lang, comparison, second)).collect_vec();
    let picture = Picture::new(&panels, across, cells, &comparison.key(lang));
    Ok(svg::svg(&picture, &comparison.title(lang)))
}

pub struct Animation {
    pub bytes: Vec<u8>,
    /// Fewer than the seconds asked for, if those did not fit.
    pub frames: u64,
}

pub fn gif(
    lang: Lang,
    comparison: &Comparison,
    seconds: RangeInclusive<u64>,
) -> Result<Animation, TooLarge> {
    TooLarge::test(&seconds, MOST_SECONDS)?;
    let (from, to) = seconds.clone().into_inner();
    let key = comparison.key(lang);
    let important = [Some(to), Some(comparison.right.last_second), comparison.first_difference()];
    let is_important = |second: u64| {
        important.iter().flatten().any(|at| (second..second + SECONDS_ALWAYS_SHOWN).contains(at))
    };
    let mut stride = (to - from).div_ceil(MOST_GIF_FRAMES).max(1);
    loop {
        let is_kept = |&second: &u64| (second - from) % stride == 0 || is_important(second);
        let kept = seconds.clone().filter(is_kept).collect_vec();
        let usual_delay = (WHOLE_ANIMATION / kept.len()).clamp(*FRAME.start(), *FRAME.end()) as u16;
        let frames = kept.iter().map(|&second| {
            let delay = if second == to {
                PAUSE_AT_END
            } else if comparison.first_difference() == Some(second) {
                PAUSE_AT_DIFFERENCE
            } else {
                usual_delay
            };
            (Picture::new(&panels(lang, comparison, second), 2, cells(comparison), &key), delay)
        });
        let bytes = gif::gif(frames).ok_or(TooLarge::ForGif)?;
        if bytes.len() <= MOST_GIF_BYTES {
            return Ok(Animation { bytes, frames: kept.len() as u64 });
        }
        stride *= 2;
    }
}

/// Any legal board is drawn whole. A larger one is drawn around the snake.
fn cells(comparison: &Comparison) -> i32 {
    if comparison.right.size <= 100 { 100 } else { 25 }
}

fn panels(lang: Lang, comparison: &Comparison, second: u64) -> Vec<Panel<'_>> {
    // The same in every frame of a game, so that its board does not move. Huge numbers need more.
    let caption_lines = if comparison.right.size > 100 {
        5
    } else {
        3 + usize::from(comparison.mistaken.is_some())
    };
    let panel = |(side, timeline): (String, _)| {
        let mut texts = [side, comparison.second_title(lang, second)]
            .into_iter()
            .filter(|text| !text.is_empty())
            .chain(play::captions(lang, timeline, second));
        let title = clipped(&texts.next().unwrap_or_default(), CAPTION_COLUMNS);
        let lines = texts.flat_map(|text| wrap(&text, CAPTION_COLUMNS));
        let lines = lines.pad_using(caption_lines, |_| String::new()).take(caption_lines).collect();
        let is_marked = comparison.first_difference() == Some(second);
        Panel { timeline, second, title, lines, is_marked }
    };
    comparison.sides(lang).into_iter().map(panel).collect()
}
