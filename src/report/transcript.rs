//! What a program printed, beside the right game's seconds. Its own prints often show the bug.

use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

use super::verdict;
use crate::check::{Failure, Verdict};
use crate::engine::timeline::Timeline;
use crate::game::Game;
use crate::machine::Execution;
use crate::mistakes::Observation;
use crate::text::{Document, Ink, Lang, Section, clipped, padded, play, printable, tr};
use crate::watch::Watched;

/// Of each column in a check's report. `baem run` shows everything.
const REPORT_LINES: usize = 30;
const REPORT_COLUMNS: usize = 120;

pub struct Transcript {
    right: Section,
    printed: Section,
    /// Each printed line is in the row of its second, so the two can stand side by side.
    is_aligned: bool,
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
        let game = &failure.diagnosis.smallest.game;
        let mut transcript = Self::new(lang, game, execution, errors, failure.watched.as_ref());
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

    pub fn new(
        lang: Lang,
        game: &Game,
        execution: &Execution,
        errors: &str,
        watched: Option<&Watched>,
    ) -> Self {
        let output = execution.stdout.text();
        let mut right = right_game(lang, &Timeline::of(game));
        let by_second = watched.and_then(|watched| watched.printed_by_second(&output));
        let mut printed = match &by_second {
            Some(texts) => align(&mut right, texts),
            None => output.lines().map(printable).collect(),
        };
        if !errors.trim().is_empty() {
            printed.push(tr!(lang, "-- on standard error --", "-- 표준 오류 --"));
            printed.extend(errors.lines().map(printable));
        }
        if by_second.is_some() {
            right.resize(printed.len(), String::new());
        }
        Self {
            right: Section {
                quoted: right,
                ..Section::titled(tr!(
                    lang,
                    "The right game, by second",
                    "올바른 진행 (초, 머리 위치)"
                ))
            },
            printed: Section {
                quoted: printed,
                ..Section::titled(match by_second {
                    Some(_) => {
                        tr!(lang, "What your program printed, by second", "내 프로그램의 초별 출력")
                    }
                    None => tr!(lang, "What your program printed", "내 프로그램의 출력"),
                })
            },
            is_aligned: by_second.is_some(),
        }
    }

    /// For a page, whose letters differ in width. Each printed line has its second before it.
    pub fn into_sections(mut self) -> [Section; 2] {
        if self.is_aligned {
            let rows = self
                .right
                .quoted
                .iter()
                .zip(&self.printed.quoted)
                .filter(|(_, printed)| !printed.is_empty());
            let second = |right: &str| right.split_whitespace().next().unwrap_or("").to_owned();
            let rows = rows.map(|(right, printed)| format!("{:>3} | {printed}", second(right)));
            self.printed.quoted = rows.collect();
            self.right.quoted.retain(|row| row.trim().contains(' '));
        }
        [self.printed, self.right]
    }

    pub fn add_to(self, document: &mut Document) {
        let Self { right, printed, is_aligned } = self;
        let width =
            right.quoted.iter().chain([&right.title]).map(|line| line.width()).fold(0, usize::max);
        let row =
            |(right, printed): (&String, &String)| format!("{} | {printed}", padded(right, width));
        let sections = if is_aligned {
            let quoted = right.quoted.iter().zip(&printed.quoted).map(row).collect();
            vec![Section { quoted, ..Section::titled(row((&right.title, &printed.title))) }]
        } else {
            vec![printed, right]
        };
        for Section { title, quoted, .. } in sections {
            document.add(Ink::Strong, title);
            quoted.into_iter().for_each(|line| document.add(Ink::Plain, line));
            document.blank();
        }
    }
}

/// A line for each second.
fn right_game(lang: Lang, timeline: &Timeline) -> Vec<String> {
    let width = timeline.last_second.to_string().len();
    let line = |second| {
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
    (0..=timeline.last_second).map(line).collect()
}

/// The printed lines, with empty rows added to them and to `right` so that the seconds match.
fn align(right: &mut Vec<String>, texts: &[&str]) -> Vec<String> {
    let mut rows = Vec::new();
    for (second, both) in right.drain(..).zip_longest(texts).enumerate() {
        let (line, text) = both.left_and_right();
        let printed = text.iter().flat_map(|text| text.lines()).map(printable).collect_vec();
        // After the right game's end, only a second with output has a row.
        let line = line.or((!printed.is_empty()).then(|| second.to_string()));
        rows.extend(line.into_iter().zip_longest(printed).map(|row| row.or_default()));
    }
    let printed;
    (*right, printed) = rows.into_iter().unzip();
    printed
}

/// The verdict on one game, and both answers.
pub fn result(lang: Lang, seen: &Observation) -> (String, String) {
    let name = if seen.is_failure() {
        verdict::name(lang, Verdict::of(seen))
    } else {
        tr!(lang, "right on this game", "이 입력에서는 맞았습니다")
    };
    (name, verdict::both_answers(lang, seen))
}
