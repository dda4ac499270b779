//! What an edit changed, by lines. Every number is of a line in the old text, counted from 1.

use std::ops::{Range, RangeInclusive};

use itertools::Itertools;
use similar::udiff::UnifiedHunkHeader;
use similar::{Algorithm, DiffOp, DiffTag};

/// Of one change. Comparing more would take long, and it is no small edit anyway.
const MOST_WORDS: usize = 1000;

#[derive(Clone)]
pub struct Diff {
    pub old: String,
    pub new: String,
}

/// Lines go `after` a line, and 0 is the top.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    Insert { after: usize, count: usize },
    Replace(RangeInclusive<usize>),
    Remove(RangeInclusive<usize>),
    Move { lines: RangeInclusive<usize>, after: usize },
}

/// A line to show. An added one has no number, since it is not in the user's file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Row<'a> {
    Same(usize, &'a str),
    Removed(usize, &'a str),
    Added(&'a str),
}

impl Change {
    /// Those that are wrong as they stand.
    pub fn lines(&self) -> impl Iterator<Item = usize> + use<> {
        let lines = match self {
            Self::Insert { .. } => None,
            Self::Replace(lines) | Self::Remove(lines) | Self::Move { lines, .. } => {
                Some(lines.clone())
            }
        };
        lines.into_iter().flatten()
    }

    /// The line after which something is missing.
    pub fn gap(&self) -> Option<usize> {
        match *self {
            Self::Insert { after, .. } | Self::Move { after, .. } => Some(after),
            Self::Replace(_) | Self::Remove(_) => None,
        }
    }
}

impl Diff {
    fn texts(&self) -> [Vec<&str>; 2] {
        [&self.old, &self.new].map(|text| text.lines().collect())
    }

    /// Without line ends, so that adding a line after the last does not change the last.
    fn steps(&self) -> Vec<DiffOp> {
        let [old, new] = self.texts();
        similar::capture_diff_slices(Algorithm::Myers, &old, &new)
    }

    fn differences(&self) -> impl Iterator<Item = (DiffTag, Range<usize>, Range<usize>)> {
        // The library's index for the place of an insertion is not always exact.
        let mut ends = (0, 0);
        let all = self.steps().into_iter().map(move |step| {
            let starts = ends;
            ends = (starts.0 + step.old_range().len(), starts.1 + step.new_range().len());
            (step.tag(), starts.0..ends.0, starts.1..ends.1)
        });
        all.filter(|(tag, ..)| *tag != DiffTag::Equal)
    }

    /// Those that are changed, or inserted before.
    pub fn lines(&self) -> Vec<usize> {
        let ranges =
            self.differences().map(|(_, old, _)| old.start + 1..=old.end.max(old.start + 1));
        ranges.flatten().dedup().collect()
    }

    /// The numbers that the added lines have in the new text.
    pub fn added_lines(&self) -> Vec<usize> {
        self.differences().flat_map(|(.., new)| new.start + 1..=new.end).collect()
    }

    pub fn changes(&self) -> Vec<Change> {
        let [old_lines, new_lines] = self.texts();
        let (mut inserted, others): (Vec<_>, Vec<_>) =
            self.differences().partition(|(tag, ..)| *tag == DiffTag::Insert);
        let mut changes = Vec::new();
        for (tag, old, _) in others {
            let trimmed =
                |lines: &[&str]| lines.iter().map(|line| line.trim().to_owned()).collect_vec();
            let is_moved_there = |(.., new): &(_, _, Range<usize>)| {
                trimmed(&new_lines[new.clone()]) == trimmed(&old_lines[old.clone()])
            };
            let lines = old.start + 1..=old.end;
            changes.push(match inserted.iter().position(is_moved_there) {
                _ if tag == DiffTag::Replace => Change::Replace(lines),
                Some(index) => Change::Move { lines, after: inserted.remove(index).1.start },
                None => Change::Remove(lines),
            });
        }
        changes.extend(
            inserted
                .into_iter()
                .map(|(_, old, new)| Change::Insert { after: old.start, count: new.len() }),
        );
        changes.sort_by_key(|change| change.lines().next().or(change.gap()));
        changes
    }

    /// As `patch` takes it.
    pub fn unified(&self, name: &str) -> String {
        String::from_utf8_lossy(&unified(name, self.old.as_bytes(), self.new.as_bytes())).into()
    }

    /// Each group of changes after the line that comes before it, or else before the first line.
    pub fn groups(&self) -> Vec<Vec<Row<'_>>> {
        let [old_lines, new_lines] = self.texts();
        let same = |index: usize| Some(Row::Same(index + 1, old_lines.get(index)?));
        let mut groups: Vec<Vec<Row>> = Vec::new();
        let mut shown = None;
        for (_, old, new) in self.differences() {
            if shown.is_none_or(|shown| shown + 1 < old.start) {
                groups.push(Vec::new());
            }
            let before =
                old.start.checked_sub(1).filter(|&index| shown.is_none_or(|shown| index >= shown));
            let removed = old.clone().map(|index| Row::Removed(index + 1, old_lines[index]));
            let added = new.map(|index| Row::Added(new_lines[index]));
            let first = same(0).filter(|_| old.end == 0);
            let rows = before.and_then(same).into_iter().chain(removed).chain(added).chain(first);
            groups.last_mut().into_iter().for_each(|group| group.extend(rows.clone()));
            shown = Some(old.end.max(1));
        }
        groups
    }

    /// Whether it only corrects and moves lines.
    pub(super) fn is_in_place(&self) -> bool {
        let [old, new] = self.texts();
        let is_kept = |change: &Change| matches!(change, Change::Replace(_) | Change::Move { .. });
        old.len() == new.len() && self.changes().iter().all(is_kept)
    }

    /// The words and signs that it adds or takes away, and one for each place.
    pub(super) fn size(&self) -> usize {
        let [old, new] = self.texts();
        let size = |(_, was, is): (_, Range<usize>, Range<usize>)| {
            let [was, is] = [&old[was], &new[is]].map(|lines| {
                lines.iter().flat_map(|line| words(line)).take(MOST_WORDS).collect_vec()
            });
            let steps = similar::capture_diff_slices(Algorithm::Myers, &was, &is);
            let changes = steps.iter().filter(|step| step.tag() != DiffTag::Equal);
            1 + changes
                .map(|step| step.old_range().len().max(step.new_range().len()))
                .sum::<usize>()
        };
        self.differences().map(size).sum()
    }

    /// What it writes, wherever that goes.
    pub(super) fn added_text(&self) -> String {
        let [_, new] = self.texts();
        self.differences().flat_map(|(.., added)| &new[added]).map(|line| line.trim()).join("\n")
    }
}

/// Of bytes in any encoding. `patch` ends a line only at LF, and the library at CR too.
pub fn unified(name: &str, old: &[u8], new: &[u8]) -> Vec<u8> {
    const CONTEXT: usize = 3;
    let [old, new] =
        [old, new].map(|file| file.split_inclusive(|&byte| byte == b'\n').collect_vec());
    let steps = similar::capture_diff_slices(Algorithm::Myers, &old, &new);
    let mut diff = format!("--- {name}\n+++ {name}\n").into_bytes();
    for hunk in similar::group_diff_ops(steps, CONTEXT) {
        diff.extend(format!("{}\n", UnifiedHunkHeader::new(&hunk)).bytes());
        for change in hunk.iter().flat_map(|step| step.iter_changes(&old, &new)) {
            let line = change.value();
            let note: &[u8] =
                if line.ends_with(b"\n") { b"" } else { b"\n\\ No newline at end of file\n" };
            diff.extend([change.tag().to_string().as_bytes(), line, note].concat());
        }
    }
    diff
}

fn words(line: &str) -> impl Iterator<Item = &[u8]> {
    let is_letter = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'_' || !byte.is_ascii();
    let all = line.as_bytes().chunk_by(move |one, next| is_letter(one) && is_letter(next));
    all.filter(|word| !word.trim_ascii().is_empty())
}

#[cfg(test)]
mod tests {
    use super::Change::*;
    use super::*;

    /// Each letter is a line, and the last has no line end.
    fn diff(new: &str) -> Diff {
        Diff { old: "abcde".chars().join("\n"), new: new.chars().join("\n") }
    }

    #[test]
    fn each_edit_is_told_as_what_it_is() {
        for (new, changes, lines) in [
            ("axbcde", vec![Insert { after: 1, count: 1 }], vec![2]),
            ("xyabcde", vec![Insert { after: 0, count: 2 }], vec![1]),
            ("abcdex", vec![Insert { after: 5, count: 1 }], vec![6]),
            ("xbcd", vec![Replace(1..=1), Remove(5..=5)], vec![1, 5]),
            ("acdbe", vec![Move { lines: 2..=2, after: 4 }], vec![2, 5]),
            ("adbce", vec![Move { lines: 4..=4, after: 1 }], vec![2, 4]),
        ] {
            assert_eq!((diff(new).changes(), diff(new).lines()), (changes, lines), "{new}");
        }
    }

    #[test]
    fn every_number_that_is_shown_is_of_the_users_file() {
        use Row::*;
        let first = vec![Added("x"), Same(1, "a"), Removed(2, "b")];
        assert_eq!(diff("xacdey").groups(), [first, vec![Same(5, "e"), Added("y")]]);
        let one = vec![Same(1, "a"), Added("x"), Same(2, "b"), Added("y")];
        assert_eq!(diff("axbycde").groups(), [one]);
    }
}
