//! An edit in words, and as numbered lines.

use std::ops::RangeInclusive;

use itertools::Itertools;

use crate::repair::{Change, Diff, Row};
use crate::text::{Ink, Lang, printable, tr};

/// A sentence for each change.
pub fn sentences(lang: Lang, diff: &Diff) -> String {
    diff.changes().iter().map(|change| sentence(lang, change)).join(" ")
}

fn sentence(lang: Lang, change: &Change) -> String {
    match change {
        Change::Insert { after, count: 1 } => {
            tr!(lang, "A line is missing {}.", "{}에 한 줄이 빠졌습니다.", place(lang, *after))
        }
        Change::Insert { after, count } => tr!(
            lang,
            "{count} lines are missing {}.",
            "{}에 {count}줄이 빠졌습니다.",
            place(lang, *after)
        ),
        Change::Replace(lines) => tr!(lang, "Change {}.", "{}을 고치세요.", named(lang, lines)),
        Change::Remove(lines) => tr!(lang, "Remove {}.", "{}을 지우세요.", named(lang, lines)),
        Change::Move { lines, after } => tr!(
            lang,
            "Move {} to {}.",
            "{}을 {}으로 옮기세요.",
            named(lang, lines),
            place(lang, *after)
        ),
    }
}

/// Where the changes are, for a row of a table.
pub fn places(lang: Lang, diff: &Diff) -> String {
    let of = |change: &Change| match change {
        Change::Insert { after, .. } => place(lang, *after),
        Change::Replace(lines) | Change::Remove(lines) | Change::Move { lines, .. } => {
            named(lang, lines)
        }
    };
    diff.changes().iter().map(of).join(", ")
}

fn named(lang: Lang, lines: &RangeInclusive<usize>) -> String {
    match (lines.start(), lines.end()) {
        (line, last) if line == last => tr!(lang, "line {line}", "{line}번째 줄"),
        (first, last) => tr!(lang, "lines {first}-{last}", "{first}~{last}번째 줄"),
    }
}

fn place(lang: Lang, after: usize) -> String {
    match after {
        0 => tr!(lang, "before line 1", "1번째 줄 앞"),
        line => tr!(lang, "after line {line}", "{line}번째 줄 다음"),
    }
}

/// What stands in a source where something is missing.
pub fn gap_label(lang: Lang) -> String {
    tr!(lang, "code is missing here", "여기에 코드가 빠졌습니다")
}

/// The lines of an edit, each with its sign, and with its number if it is in the user's file.
pub fn rows(diff: &Diff) -> Vec<(Ink, String)> {
    let parts = |row: &Row<'_>| match *row {
        Row::Same(number, text) => (Ink::Plain, number.to_string(), '|', text.to_owned()),
        Row::Removed(number, text) => (Ink::Bad, number.to_string(), '-', text.to_owned()),
        Row::Added(text) => (Ink::Good, String::new(), '+', text.to_owned()),
    };
    let groups = diff.groups();
    let width = groups.iter().flatten().map(|row| parts(row).1.len()).fold(0, usize::max);
    let shown = |(ink, number, sign, text): (Ink, String, char, String)| {
        (ink, format!("{number:>width$} {sign} {}", printable(&text.replace('\t', "    "))))
    };
    let groups = groups.iter().map(|group| group.iter().map(parts).map(shown).collect_vec());
    groups.collect_vec().join(&(Ink::Faint, "...".to_owned()))
}
