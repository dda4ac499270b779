//! What an edit changed, by lines.

use itertools::Itertools;
use similar::{ChangeTag, DiffTag, TextDiff};

pub struct Diff {
    pub old: String,
    pub new: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    Same,
    Removed,
    Added,
}

/// A line to show. An added line has its number in the new text, and any other in the old.
pub struct Row<'a> {
    pub number: usize,
    pub mark: Mark,
    pub text: &'a str,
}

impl Diff {
    fn by_lines(&self) -> TextDiff<'_, '_, '_, str> {
        TextDiff::from_lines(&self.old, &self.new)
    }

    /// The numbers of the old lines that are changed, or inserted before.
    pub fn lines(&self) -> Vec<usize> {
        let diff = self.by_lines();
        let changes = diff.ops().iter().filter(|change| change.tag() != DiffTag::Equal);
        let ranges = changes.map(|change| change.old_range());
        ranges.flat_map(|old| old.start + 1..=old.end.max(old.start + 1)).dedup().collect()
    }

    /// As `patch` takes it.
    pub fn unified(&self, name: &str) -> String {
        self.by_lines().unified_diff().header(name, name).to_string()
    }

    /// Each group of changes, after the line that comes before it.
    pub fn groups(&self) -> Vec<Vec<Row<'_>>> {
        let diff = self.by_lines();
        let old_lines = self.old.lines().collect_vec();
        let new_lines = self.new.lines().collect_vec();
        let row = |change: similar::Change<&str>| {
            let (mark, lines, index) = match change.tag() {
                ChangeTag::Equal => (Mark::Same, &old_lines, change.old_index()?),
                ChangeTag::Delete => (Mark::Removed, &old_lines, change.old_index()?),
                ChangeTag::Insert => (Mark::Added, &new_lines, change.new_index()?),
            };
            Some(Row { number: index + 1, mark, text: lines.get(index)? })
        };
        let group = |changes: Vec<similar::DiffOp>| {
            let mut rows = changes
                .iter()
                .flat_map(|change| diff.iter_changes(change))
                .filter_map(row)
                .collect_vec();
            rows.pop_if(|last| last.mark == Mark::Same);
            rows
        };
        diff.grouped_ops(1).into_iter().map(group).collect()
    }

    pub(super) fn with_each_change_undone(&self) -> Vec<String> {
        let diff = self.by_lines();
        let changes = diff.ops().iter().filter(|change| change.tag() != DiffTag::Equal);
        let new = diff.new_slices();
        let undone = changes.map(|change| {
            let range = change.new_range();
            [&new[..range.start], &diff.old_slices()[change.old_range()], &new[range.end..]]
                .concat()
                .concat()
        });
        undone.collect()
    }
}

#[test]
fn a_diff_names_the_lines_that_are_changed_or_inserted_before() {
    let lines = |new: &str| Diff { old: "a\nb\nc\n".into(), new: new.into() }.lines();
    assert_eq!(lines("a\nx\nb\nc\n"), [2]);
    assert_eq!(lines("x\nb\n"), [1, 3]);
    assert_eq!(lines("a\nb\nc\nx\n"), [4]);
}
