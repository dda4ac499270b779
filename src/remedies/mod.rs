//! The kinds of edit that the search for a fix tries, a file each.
//!
//! An edit need not be right, or even compile: each is tested. It does cost a run, and making the
//! edits of the largest source that is analysed must take well under a second.

mod shared;
#[cfg(test)]
mod tests;
mod variables;

use std::hash::{Hash, Hasher};

use itertools::Itertools;

use crate::source::{Code, Edit};

#[derive(Debug)]
pub struct Remedy {
    pub edits: fn(&Code) -> Vec<Edit>,
    /// If such an edit fixes a program, the cause is a mistake that lists this remedy, and no other.
    pub shows_the_cause: bool,
}

impl PartialEq for Remedy {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Eq for Remedy {}

impl Hash for Remedy {
    fn hash<H: Hasher>(&self, state: &mut H) {
        std::ptr::hash(self, state);
    }
}

macro_rules! remedies {
    ($($file:ident,)*) => {
        $(pub mod $file;)*

        /// In the order in which they are tried, unless a mistake says which to try first.
        pub static ALL: &[&Remedy] = &[$(&$file::REMEDY),*];
    };
}

remedies! {
    mark_start,
    separate_rows,
    raise_recursion_limit,
    compare_rightly,
    read_letters,
    convert_number,
    other_end,
    wrap_heading,
    guard_empty_queue,
    remove_apple,
    leave_outer_loop,
    raise_bound,
    enlarge_array,
    update_head,
    print_only_the_answer,
    deliver_answer,
    copy_from_other_branch,
    comparison,
    swap_pair,
    similar_variable,
    constant,
    off_by_one,
    operator,
    remove_statement,
    move_statement,
    any_variable,
}

/// An edit this many lines from a crash may be its cause.
const NEAR: usize = 2;

/// Puts those near a suspect line first, and otherwise keeps the order.
pub fn near_first(
    code: &Code,
    edits: Vec<(&'static Remedy, Edit)>,
    suspect_lines: &[usize],
) -> Vec<(&'static Remedy, Edit)> {
    let is_far =
        |edit: &Edit| suspect_lines.iter().all(|line| line.abs_diff(edit.line(code)) > NEAR);
    let whole = edits.into_iter().filter(|(_, edit)| !edit.has_overlap());
    // An edit that shows the cause is more natural than any that happens to be near.
    whole.sorted_by_cached_key(|(remedy, edit)| !remedy.shows_the_cause && is_far(edit)).collect()
}
