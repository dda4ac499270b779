//! What a page shows, worked out in advance. `frames.d.ts` describes the same data to the script.
//!
//! Times count from the first second shown, since a game's own may be too large for JavaScript.

use std::ops::RangeInclusive;

use itertools::Itertools;
use serde::Serialize;

use crate::engine::timeline::Timeline;
use crate::game::Problem;
use crate::view::scene::Window;
use crate::view::sign::{Ending, Sign};
use crate::watch::Activity;

#[derive(Serialize)]
pub struct Frames {
    pub size: i32,
    /// The row and the column that are numbered 0.
    pub zero: i32,
    /// As y does in problem 10875.
    pub counts_upward: bool,
    /// The first second, in decimal.
    pub from: String,
    pub last: u64,
    pub start: u64,
    /// The marked second.
    pub difference: Option<u64>,
    pub snakes: Vec<SnakeFrames>,
    /// What a watched program did at each time, for as long as it ran.
    pub activities: Vec<Activity>,
}

impl Frames {
    pub fn new(
        snakes: Vec<SnakeFrames>,
        board: &Timeline,
        seconds: RangeInclusive<u64>,
        start: u64,
        difference: Option<u64>,
    ) -> Self {
        let from = *seconds.start();
        Self {
            size: board.size,
            zero: match board.problem {
                Problem::Boj3190 => board.counts_from_zero.into(),
                Problem::Boj10875 => board.size / 2 + 1,
            },
            counts_upward: board.problem == Problem::Boj10875,
            from: from.to_string(),
            last: seconds.end() - from,
            start: start - from,
            difference: difference.map(|second| second - from),
            snakes,
            activities: Vec::new(),
        }
    }

    /// Safe inside a `<script>` element.
    pub(super) fn json(&self) -> String {
        serde_json::to_string(self).unwrap_or_default().replace('<', "\\u003c")
    }
}

/// One snake's game.
#[derive(Serialize)]
pub struct SnakeFrames {
    pub title: String,
    /// Or else its captions do.
    #[serde(skip)]
    pub shows_length: bool,
    /// `[time, row, column, heading]` where each straight run starts.
    pub bends: Vec<[i64; 4]>,
    /// The last time at which the snake moves.
    pub moves: i64,
    /// The snake's length at each time.
    pub lengths: Vec<u64>,
    /// `[row, column, time at which it is gone]`.
    pub apples: Vec<[i64; 3]>,
    /// `[row, column, from, until, 1 if blocked]`.
    pub wrong_marks: Vec<[i64; 5]>,
    pub meals: Vec<i64>,
    pub turns: Vec<i64>,
    /// `[time, row, column, sign]`.
    pub end: Option<(i64, i32, i32, Sign)>,
    /// The words, at each time at which they change.
    pub captions: Vec<(i64, Vec<String>)>,
}

/// Bends and apples together. More would make the page slow to draw.
const MOST_ITEMS: usize = 50_000;

impl SnakeFrames {
    /// None if those seconds hold too much to draw.
    pub fn new(
        title: String,
        timeline: &Timeline,
        end: Option<Ending>,
        seconds: RangeInclusive<u64>,
        caption: impl Fn(u64) -> Vec<String>,
    ) -> Option<Self> {
        let (from, to) = seconds.clone().into_inner();
        let time = |second: u64| second.min(to + 1) as i64 - from as i64;
        let tail = timeline.growth.tail_after(timeline.moves_by(from));
        let moves = timeline.moves_by(to);
        let runs = &timeline.runs[timeline.run_at(tail)..=timeline.run_at(moves)];

        // On a board too large to see whole, only what the head comes near can be seen.
        let heads = seconds.clone().map(|second| timeline.frame(second).head);
        let seen = heads
            .fold(
                Window::spanning(timeline.head_at(moves), timeline.head_at(moves)),
                Window::including,
            )
            .widened(100);
        let apples = timeline
            .apples
            .iter()
            .filter(|&&(cell, gone)| gone > timeline.moves_by(from) && seen.contains(cell));
        let apples = apples
            .take(MOST_ITEMS + 1)
            .map(|&(cell, gone)| [cell.row.into(), cell.column.into(), time(gone)])
            .collect_vec();
        if runs.len() + apples.len() > MOST_ITEMS {
            return None;
        }
        let frames = seconds
            .clone()
            .take_while(|&second| second <= timeline.last_second)
            .map(|second| timeline.frame(second));
        Some(Self {
            title,
            shows_length: true,
            bends: runs
                .iter()
                .map(|run| {
                    [
                        time(run.start),
                        run.from.row.into(),
                        run.from.column.into(),
                        run.heading as i64,
                    ]
                })
                .collect(),
            moves: time(moves),
            lengths: seconds.clone().map(|second| timeline.frame(second).length).collect(),
            apples,
            wrong_marks: (timeline.wrong_marks.iter())
                .map(|wrong| {
                    [
                        wrong.cell.row.into(),
                        wrong.cell.column.into(),
                        time(wrong.seconds.start),
                        time(wrong.seconds.end),
                        wrong.blocked.into(),
                    ]
                })
                .collect(),
            meals: frames
                .clone()
                .filter(|frame| frame.ate)
                .map(|frame| time(frame.second))
                .collect(),
            turns: frames
                .filter(|frame| frame.turned.is_some())
                .map(|frame| time(frame.second))
                .collect(),
            end: end
                .map(|Ending { sign, cell, second }| (time(second), cell.row, cell.column, sign)),
            captions: seconds
                .map(|second| (time(second), caption(second)))
                .dedup_by(|a, b| a.1 == b.1)
                .collect(),
        })
    }
}
