//! What a program printed, beside the right game's seconds. Its own prints often show the bug.

use itertools::{EitherOrBoth, Itertools};
use unicode_width::UnicodeWidthStr;

use super::{findings, verdict};
use crate::check::{Failure, Verdict};
use crate::engine::timeline::Timeline;
use crate::game::Game;
use crate::machine::Execution;
use crate::mistakes::Observation;
use crate::text::{Document, Ink, Lang, Section, clipped, padded, play, printable, tr};

/// Of each column in a check's report. `baem run` shows everything.
const REPORT_LINES: usize = 30;
const REPORT_COLUMNS: usize = 120;

pub struct Transcript {
    right: Section,
    printed: Section,
}

impl Transcript {
    /// For a failure that no name fully explains, if the program printed more than its answer.
    pub fn of_failure(lang: Lang, failure: &Failure) -> Option<Self> {
        let execution = failure.execution.as_ref()?;
        let is_explained = failure.logic_passed.is_some()
            || failure.diagnosis.naming.as_ref().is_some_and(|naming| naming.is_complete);
        let printed_more = execution.stdout.has_earlier_text()
            || if execution.succeeded() {
                !failure.errors().trim().is_empty()
            } else {
                execution.stdout.total > 0
            };
        Self::of_smallest(lang, failure).filter(|_| !is_explained && printed_more)
    }

    pub fn of_smallest(lang: Lang, failure: &Failure) -> Option<Self> {
        let execution = failure.execution.as_ref()?;
        // A crash's message has a section of its own.
        let errors = if execution.succeeded() { failure.errors() } else { "" };
        let mut transcript = Self::new(lang, &failure.diagnosis.smallest.game, execution, errors);
        for lines in [&mut transcript.right.quoted, &mut transcript.printed.quoted] {
            if lines.len() > REPORT_LINES {
                let left_out = REPORT_LINES / 2..lines.len() - REPORT_LINES / 2;
                lines.splice(
                    left_out,
                    [tr!(
                        lang,
                        "... (`baem run` shows all)",
                        "... (`baem run`은 전부 보여 줍니다)"
                    )],
                );
            }
            lines.iter_mut().for_each(|line| *line = clipped(line, REPORT_COLUMNS));
        }
        Some(transcript)
    }

    pub fn new(lang: Lang, game: &Game, execution: &Execution, errors: &str) -> Self {
        let timeline = &Timeline::of(game);
        let width = timeline.last_second.to_string().len();
        let second = |second| {
            let frame = timeline.frame(second);
            let event = play::event(lang, timeline, second);
            let head = play::cell(timeline, frame.head);
            match frame.finish {
                Some(_) => format!("{second:>width$} {event}"),
                None => tr!(
                    lang,
                    "{second:>width$} {head} length {}, {event}",
                    "{second:>width$} {head} 길이 {}, {event}",
                    frame.length
                ),
            }
        };
        let mut printed = execution.stdout.text().lines().map(printable).collect_vec();
        if !errors.trim().is_empty() {
            printed.push(tr!(lang, "-- on standard error --", "-- 표준 오류 --"));
            printed.extend(errors.lines().map(printable));
        }
        Self {
            right: Section {
                quoted: (0..=timeline.last_second).map(second).collect(),
                ..Section::titled(tr!(
                    lang,
                    "The right game, by second",
                    "올바른 진행 (초, 머리 위치)"
                ))
            },
            printed: Section {
                quoted: printed,
                ..Section::titled(tr!(lang, "What your program printed", "내 프로그램의 출력"))
            },
        }
    }

    pub fn into_sections(self) -> [Section; 2] {
        [self.printed, self.right]
    }

    pub fn add_to(&self, document: &mut Document) {
        let width = self
            .right
            .quoted
            .iter()
            .chain([&self.right.title])
            .map(|line| line.width())
            .fold(0, usize::max);
        let row = |right: &str, printed: &str| format!("{} | {printed}", padded(right, width));
        document.add(Ink::Strong, row(&self.right.title, &self.printed.title));
        for lines in self.right.quoted.iter().zip_longest(&self.printed.quoted) {
            let (right, printed) =
                EitherOrBoth::map_any(lines, String::as_str, String::as_str).or_default();
            document.add(Ink::Plain, row(right, printed));
        }
    }
}

/// What `baem run` shows.
pub fn run(lang: Lang, seen: &Observation, execution: &Execution) -> Document {
    let mut document = Document::default();
    Transcript::new(lang, &seen.game, execution, &execution.stderr).add_to(&mut document);
    let (name, answers) = result(lang, seen);
    document.blank();
    document.add_pieces([
        (verdict::ink(Verdict::of(seen)), name),
        (Ink::Plain, format!(" ({answers})")),
    ]);
    document
}

/// The verdict on one game, and both answers.
pub fn result(lang: Lang, seen: &Observation) -> (String, String) {
    let name = if seen.is_failure() {
        verdict::name(lang, Verdict::of(seen))
    } else {
        tr!(lang, "right on this game", "이 입력에서는 맞았습니다")
    };
    (name, findings::both_answers(lang, seen))
}
