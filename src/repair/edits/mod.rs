//! The edits of each [`Remedy`]. They need not be right, or even compile: each is tested.

mod bounds;
mod expressions;
mod missing;
mod output;
mod slips;
mod statements;

use itertools::Itertools;

use crate::mistakes::Remedy;
use crate::source::Code;
use crate::source::Edit;

/// An edit this many lines from a crash may be its cause.
const NEAR: usize = 2;

/// Each edited text with its remedy, in the order of the remedies. Those near a suspect line come first.
pub fn all(code: &Code, remedies: &[Remedy], suspect_lines: &[usize]) -> Vec<(Remedy, String)> {
    let edits = remedies
        .iter()
        .flat_map(|&remedy| of(remedy, code).into_iter().map(move |edit| (remedy, edit)));
    let is_far =
        |edit: &Edit| suspect_lines.iter().all(|line| line.abs_diff(edit.line(code)) > NEAR);
    // An edit that shows the cause is more natural than any that happens to be near.
    let edits =
        edits.sorted_by_cached_key(|(remedy, edit)| !remedy.shows_the_cause() && is_far(edit));
    let texts = edits
        .filter(|(_, edit)| !edit.has_overlap())
        .map(|(remedy, edit)| (remedy, edit.apply(&code.text)));
    texts.filter(|(_, text)| *text != code.text).unique_by(|(_, text)| text.clone()).collect()
}

fn of(remedy: Remedy, code: &Code) -> Vec<Edit> {
    match remedy {
        Remedy::MarkStart => missing::mark_start(code),
        Remedy::RemoveApple => missing::remove_apple(code),
        Remedy::UpdateHead => missing::update_head(code),
        Remedy::GuardEmptyQueue => missing::guard_empty_queue(code),
        Remedy::SeparateRows => slips::separate_rows(code),
        Remedy::CompareRightly => slips::compare_rightly(code),
        Remedy::ReadLetters => slips::read_letters(code),
        Remedy::ConvertNumber => slips::convert_number(code),
        Remedy::OtherEnd => slips::other_end(code),
        Remedy::LeaveOuterLoop => slips::leave_outer_loop(code),
        Remedy::WrapHeading => bounds::wrap_heading(code),
        Remedy::RaiseRecursionLimit => bounds::raise_recursion_limit(code),
        Remedy::RaiseBound => bounds::raise_bound(code),
        Remedy::EnlargeArray => bounds::enlarge_array(code),
        Remedy::PrintOnlyTheAnswer => output::print_only_the_answer(code),
        Remedy::DeliverAnswer => output::deliver_answer(code),
        Remedy::Comparison => expressions::comparisons(code),
        Remedy::Operator => expressions::operators(code),
        Remedy::Constant => expressions::constants(code),
        Remedy::OffByOne => expressions::off_by_one(code),
        Remedy::SwapPair => expressions::swapped_pairs(code),
        Remedy::SimilarVariable => expressions::variables(code, true),
        Remedy::AnyVariable => expressions::variables(code, false),
        Remedy::CopyFromOtherBranch => statements::copied_from_other_branch(code),
        Remedy::RemoveStatement => statements::removed(code),
        Remedy::MoveStatement => statements::moved(code),
    }
}
