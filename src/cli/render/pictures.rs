//! Chooses the seconds and the words for an SVG or a GIF.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::{MOST_SECONDS, at_most};
use crate::cli::console::{clipped, tell, wrap};
use crate::cli::language::tr;
use crate::cli::showing::Shown;
use crate::cli::{Stop, words};
use crate::view::picture::{CAPTION_COLUMNS, Panel, Picture};
use crate::view::{gif, svg};

pub fn svg(shown: &Shown, seconds: RangeInclusive<u64>) -> Result<Vec<u8>, Stop> {
    at_most(200, &seconds)?;
    let is_strip = seconds.start() < seconds.end();
    let panels = seconds.flat_map(|second| panels(shown, second)).collect_vec();
    let (across, room) =
        (if shown.mistaken.is_some() { 2 } else { 3 }, if is_strip { 21 } else { room(shown) });
    let picture = Picture::new(&panels, across, room, &words::play::key(shown));
    Ok(svg::svg(&picture, &words::play::game_title(shown)).into_bytes())
}

pub fn gif(shown: &Shown, seconds: RangeInclusive<u64>) -> Result<Vec<u8>, Stop> {
    const MOST_BYTES: usize = 4_900_000;
    at_most(MOST_SECONDS, &seconds)?;
    let (from, to) = seconds.clone().into_inner();
    let (key, mut stride) = (words::play::key(shown), (to - from).div_ceil(600).max(1));
    loop {
        // What matters most is how it ends, and where the games part.
        let turning_points = [Some(to), Some(shown.right.last_second), shown.first_difference()];
        let is_telling = |second: u64| {
            turning_points.iter().flatten().any(|&point| (second..second + 10).contains(&point))
        };
        let kept = seconds
            .clone()
            .filter(|&second| (second - from) % stride == 0 || is_telling(second))
            .collect_vec();
        let pace = (1500 / kept.len()).clamp(5, 60) as u16;
        let frames = kept.iter().map(|&second| {
            let delay = if second == to {
                300
            } else if shown.first_difference() == Some(second) {
                200
            } else {
                pace
            };
            (Picture::new(&panels(shown, second), 2, room(shown), &key), delay)
        });
        let bytes = gif::gif(frames).ok_or_else(|| {
            Stop::because(tr!("cannot draw this game as a GIF", "이 게임은 GIF로 그릴 수 없습니다"))
        })?;
        if bytes.len() > MOST_BYTES {
            stride *= 2;
            continue;
        }
        let (all, kept) = (to - from + 1, kept.len() as u64);
        if kept < all {
            tell(tr!(
                "Seconds are left out to fit: the animation shows {kept} of {all}. --from and --to show a part in full.",
                "용량에 맞추려고 일부를 건너뛰어 {all}장면 중 {kept}장면만 담았습니다. --from과 --to로 구간을 고르면 빠짐없이 담깁니다."
            ));
        }
        return Ok(bytes);
    }
}

/// Any legal board is drawn whole. A larger one is drawn around the snake.
fn room(shown: &Shown) -> i32 {
    if shown.right.size <= 100 { 100 } else { 25 }
}

fn panels(shown: &Shown, second: u64) -> Vec<Panel<'_>> {
    // The same in every frame of a game, so that its board stays put.
    let height = if shown.right.size <= 100 && shown.mistaken.is_none() {
        3
    } else {
        4 + usize::from(shown.right.size > 100)
    };
    let panel = |(side, timeline): (String, _)| {
        let is_marked = shown.first_difference() == Some(second);
        let (title, time) = if side.is_empty() {
            (shown.second_title(second), None)
        } else {
            (side, Some(shown.second_title(second)))
        };
        let lines = time.into_iter().chain(crate::text::play::captions(
            crate::cli::language::lang(),
            timeline,
            second,
        ));
        let lines = lines
            .flat_map(|line| wrap(&line, CAPTION_COLUMNS))
            .pad_using(height, |_| String::new())
            .take(height);
        Panel {
            timeline,
            second,
            title: clipped(&title, CAPTION_COLUMNS),
            lines: lines.collect(),
            is_marked,
        }
    };
    shown.sides().into_iter().map(panel).collect()
}
