//! The kinds of edit that the search for a fix tries, a file each.
//!
//! An edit need not be right, or even compile: each is tested. It does cost a run, and making the
//! edits of the largest source that is analysed must take well under a second.

mod cells;
mod shared;
mod sizes;
#[cfg(test)]
mod tests;
mod variables;

use std::hash::{Hash, Hasher};

use itertools::{Itertools, chain};

pub use cells::keeps_cells_in_order;

use crate::source::{Code, Edit};

#[derive(Debug)]
pub struct Remedy {
    pub edits: fn(&Code) -> Vec<Edit>,
    pub kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    /// If it fixes a program, the cause is a mistake that lists this remedy, and no other.
    Telling,
    /// For a known slip. A source has few places for it, and it rarely passes by chance.
    Classic,
    /// One small change, in any place.
    General,
    /// So many that most wait until all the others have failed.
    Wide,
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
    initialise,
    mark_start,
    queue_start,
    separate_rows,
    raise_recursion_limit,
    compare_rightly,
    read_letters,
    convert_number,
    declare_global,
    add_import,
    respell,
    punctuate,
    other_end,
    wrap_heading,
    guard_first,
    guard_empty_queue,
    advance_turn,
    remove_apple,
    erase_removed,
    leave_outer_loop,
    stop_after_leg,
    loop_until_death,
    play_final_run,
    raise_bound,
    enlarge_grid,
    enlarge_array,
    wall_test,
    body_test,
    step_tables,
    shift_stamps,
    complete_branches,
    reverse_loop,
    subtract_clock,
    update_head,
    remove_debugging,
    drop_case_count,
    drop_case_label,
    split_lines,
    print_only_the_answer,
    keep_one_solution,
    deliver_answer,
    copy_from_other_branch,
    comparison,
    swap_pair,
    other_pair,
    similar_variable,
    constant,
    other_constant,
    off_by_one,
    operator,
    add_else,
    remove_operand,
    remove_statement,
    move_statement,
    constant_for_variable,
    any_variable,
}

impl Remedy {
    /// Each of its edits. Those that are alike come together too, as a slip is often repeated.
    pub fn all_edits(&self, code: &Code) -> Vec<Edit> {
        let mut edits = (self.edits)(code);
        let places = edits.iter().filter_map(|edit| Some((edit.as_one(code)?, edit)));
        let places =
            places.filter(|_| self.kind != Kind::Wide).unique_by(|&(one, _)| one).collect_vec();
        let together = |same_place: &dyn Fn(usize) -> String| {
            let keyed = places
                .iter()
                .map(|&((at, old, new), edit)| ((old, new, same_place(at)), (at, edit.clone())));
            let groups = keyed
                .into_group_map()
                .into_iter()
                .sorted_by_key(|(key, group)| (group[0].0, key.1));
            let groups =
                groups.map(|(_, group)| group.into_iter().map(|(_, edit)| edit).collect_vec());
            groups.filter_map(|group| Edit::together(&group)).collect_vec()
        };
        let in_equal_lines = together(&|at| {
            let (before, after) = code.line_around(at);
            let near = chain!(before.chars().rev().take(200), after.chars().take(200));
            near.filter(|mark| !mark.is_whitespace()).collect()
        });
        let in_one_line = together(&|at| code.line_at(at).to_string());
        edits.extend(chain!(in_equal_lines, in_one_line));
        edits.retain(|edit| !edit.has_overlap());
        edits
    }
}
