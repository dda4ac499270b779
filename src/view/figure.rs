//! Chooses the seconds and the words for an SVG, a PNG or a GIF.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::comparison::Comparison;
use super::layout::{Layout, Panel, Row};
use super::picture::Picture;
use super::too_large::{MOST_SECONDS, TooLarge};
use super::{gif, raster, svg};
use crate::engine::timeline::Timeline;
use crate::text::{Lang, play, tr, wrap};

const MOST_SECONDS_IN_AN_SVG: u64 = 200;
/// It is painted whole, in about 1.5 MB of memory for each board.
const MOST_SECONDS_IN_A_PNG: u64 = 100;
/// Twice the SVG's size, for screens with small pixels.
const PNG_SCALE: f32 = 2.0;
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

/// Some seconds of a game, to be drawn.
pub struct Figure<'a> {
    pub lang: Lang,
    pub comparison: &'a Comparison,
    pub seconds: RangeInclusive<u64>,
}

pub struct Animation {
    pub bytes: Vec<u8>,
    /// Fewer than the seconds asked for, if those did not fit.
    pub frames: u64,
}

impl Figure<'_> {
    /// Several seconds make a strip, with that many in a row.
    pub fn svg(&self, columns: Option<usize>) -> Result<String, TooLarge> {
        TooLarge::test(&self.seconds, MOST_SECONDS_IN_AN_SVG)?;
        Ok(svg::svg(&self.still(columns), &self.comparison.title(self.lang)))
    }

    pub fn png(&self, columns: Option<usize>) -> Result<Vec<u8>, TooLarge> {
        TooLarge::test(&self.seconds, MOST_SECONDS_IN_A_PNG)?;
        let pixmap = raster::paint(&self.still(columns), PNG_SCALE);
        pixmap.and_then(|pixmap| pixmap.encode_png().ok()).ok_or(TooLarge::ForPixels)
    }

    /// `speed` is in frames a second. Without it, a longer game is shown faster.
    /// `on_frame` is told how many frames are drawn, and of how many.
    pub fn gif(
        &self,
        speed: Option<f64>,
        on_frame: impl Fn(usize, usize),
    ) -> Result<Animation, TooLarge> {
        let Self { comparison, seconds, .. } = self;
        TooLarge::test(seconds, MOST_SECONDS)?;
        let (from, to) = seconds.clone().into_inner();
        let difference = comparison.first_difference();
        let important = [Some(to), Some(comparison.right.last_second), difference];
        let is_important = |second: u64| {
            let soon = second..second + SECONDS_ALWAYS_SHOWN;
            important.iter().flatten().any(|at| soon.contains(at))
        };
        let layout = Layout::large(comparison);
        let mut stride = (to - from).div_ceil(MOST_GIF_FRAMES).max(1);
        loop {
            let is_kept = |&second: &u64| (second - from) % stride == 0 || is_important(second);
            let kept = seconds.clone().filter(is_kept).collect_vec();
            let fitted = (WHOLE_ANIMATION / kept.len()).clamp(*FRAME.start(), *FRAME.end());
            let delay = speed.map_or(fitted as u16, |speed| (100.0 / speed).round() as u16);
            let frames = kept.iter().enumerate().map(|(done, &second)| {
                on_frame(done, kept.len());
                let pause = if second == to {
                    PAUSE_AT_END
                } else if difference == Some(second) {
                    PAUSE_AT_DIFFERENCE
                } else {
                    0
                };
                (self.one_second(&layout, second), delay.max(pause))
            });
            let bytes = gif::gif(frames).ok_or(TooLarge::ForPixels)?;
            if bytes.len() <= MOST_GIF_BYTES {
                return Ok(Animation { bytes, frames: kept.len() as u64 });
            }
            stride *= 2;
        }
    }

    fn still(&self, columns: Option<usize>) -> Picture {
        if self.seconds.start() == self.seconds.end() {
            self.one_second(&Layout::large(self.comparison), *self.seconds.start())
        } else {
            self.strip(columns)
        }
    }

    /// The two games stand side by side.
    fn one_second(&self, layout: &Layout, second: u64) -> Picture {
        let Self { lang, comparison, .. } = *self;
        // The same in every frame of a game, so that its board does not move. Huge numbers need more.
        let line_count = if comparison.right.size > 100 {
            6
        } else {
            4 + usize::from(comparison.mistaken.is_some())
        };
        let panels = self.sides().map(|(side, timeline)| {
            let titles = [side, comparison.second_title(lang, second)];
            let texts = titles.into_iter().filter(|title| !title.is_empty());
            let texts = texts.chain(play::captions(lang, timeline, second));
            let mut panel = self.panel(layout, timeline, second, texts);
            panel.lines.resize(line_count, String::new());
            panel
        });
        self.picture(layout, &[Row { title: String::new(), panels: panels.collect() }])
    }

    /// Each row of the mistaken game lies under the same seconds of the right one.
    fn strip(&self, columns: Option<usize>) -> Picture {
        let Self { lang, comparison, .. } = *self;
        let layout = Layout::strip(comparison, self.seconds.clone());
        let seconds = self.seconds.clone().collect_vec();
        let mut rows = Vec::new();
        for seconds in seconds.chunks(columns.unwrap_or(layout.panels_across(seconds.len()))) {
            for (title, timeline) in self.sides() {
                let panels = seconds.iter().map(|&second| {
                    let title = comparison.second_title(lang, second);
                    let event = play::caption(lang, timeline, second);
                    self.panel(&layout, timeline, second, [title, event])
                });
                rows.push(Row { title, panels: panels.collect() });
            }
        }
        self.picture(&layout, &rows)
    }

    fn sides(&self) -> impl Iterator<Item = (String, &Timeline)> {
        let titles = if self.comparison.mistaken.is_some() {
            [
                tr!(self.lang, "The right game", "올바른 진행"),
                tr!(self.lang, "With the mistake", "이 실수를 한 프로그램"),
            ]
        } else {
            Default::default()
        };
        titles.into_iter().zip(self.comparison.timelines())
    }

    fn panel<'a>(
        &self,
        layout: &Layout,
        timeline: &'a Timeline,
        second: u64,
        texts: impl IntoIterator<Item = String>,
    ) -> Panel<'a> {
        let lines = texts.into_iter().flat_map(|text| wrap(&text, layout.letters())).collect();
        let is_mistaken = !std::ptr::eq(timeline, &self.comparison.right);
        let is_marked = is_mistaken && self.comparison.first_difference() == Some(second);
        Panel { timeline, second, lines, is_marked }
    }

    fn picture(&self, layout: &Layout, rows: &[Row]) -> Picture {
        let Self { lang, comparison, .. } = *self;
        layout.picture(&comparison.mistake_titles(lang), rows, &comparison.key(lang))
    }
}
