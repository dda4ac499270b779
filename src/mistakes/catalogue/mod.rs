//! The mistakes, a file each.

pub mod always_grows;
pub mod answer_format;
pub mod answer_off_by_one;
pub mod apple_cell_not_body;
pub mod apple_not_removed;
pub mod apples_off_by_one;
pub mod apples_transposed;
pub mod board_too_small;
pub mod clears_behind_head;
pub mod ends_at_last_turn;
pub mod final_run_differs;
pub mod heading_not_wrapped;
pub mod ignores_input;
pub mod no_output;
pub mod no_self_collision;
pub mod only_first_turn;
pub mod output_to_file;
pub mod reads_case_count;
pub mod recursion_depth;
pub mod rows_shared;
pub mod start_cell_unmarked;
pub mod tail_guessed;
pub mod tail_moves_first;
pub mod time_cap;
pub mod turn_array_too_small;
pub mod turn_list_exhausted;
pub mod turn_side_ignored;
pub mod turn_skipped_when_eating;
pub mod turn_table;
pub mod turn_timing;
pub mod turns_never_applied;
pub mod wall_misplaced;
pub mod wrong_start;
pub mod x_as_duration;

mod prelude;
mod shared;

use super::form::Mistake;

/// In order of how often public solutions make them. Nothing is numbered by this order.
pub static ALL: &[&Mistake] = &[
    &start_cell_unmarked::MISTAKE,
    &time_cap::MISTAKE,
    &turn_table::MISTAKE,
    &no_self_collision::MISTAKE,
    &final_run_differs::MISTAKE,
    &turn_timing::MISTAKE,
    &ends_at_last_turn::MISTAKE,
    &turn_list_exhausted::MISTAKE,
    &apples_transposed::MISTAKE,
    &tail_guessed::MISTAKE,
    &tail_moves_first::MISTAKE,
    &apple_not_removed::MISTAKE,
    &apple_cell_not_body::MISTAKE,
    &x_as_duration::MISTAKE,
    &only_first_turn::MISTAKE,
    &turn_array_too_small::MISTAKE,
    &heading_not_wrapped::MISTAKE,
    &no_output::MISTAKE,
    &ignores_input::MISTAKE,
    &wall_misplaced::MISTAKE,
    &apples_off_by_one::MISTAKE,
    &always_grows::MISTAKE,
    &answer_off_by_one::MISTAKE,
    &turns_never_applied::MISTAKE,
    &turn_side_ignored::MISTAKE,
    &rows_shared::MISTAKE,
    &wrong_start::MISTAKE,
    &clears_behind_head::MISTAKE,
    &turn_skipped_when_eating::MISTAKE,
    &board_too_small::MISTAKE,
    &recursion_depth::MISTAKE,
    &answer_format::MISTAKE,
    &output_to_file::MISTAKE,
    &reads_case_count::MISTAKE,
];

pub fn find(id: &str) -> Option<&'static Mistake> {
    ALL.iter().copied().find(|mistake| mistake.id == id)
}

pub fn position(mistake: &Mistake) -> Option<usize> {
    ALL.iter().position(|&listed| std::ptr::eq(listed, mistake))
}
