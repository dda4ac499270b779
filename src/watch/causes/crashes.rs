//! Where a program crashed or hung. This needs no roles.

use itertools::Itertools;

use super::{Cause, MOST_VALUES, values};
use crate::source::Role;
use crate::watch::outline::{Kind, Outline};
use crate::watch::roles::Roles;
use crate::watch::trace::{Event, Trace};

/// The step in which the program crashed, if that is sure.
pub fn failing_step(outline: &Outline, trace: &Trace, crash_lines: &[usize]) -> Option<usize> {
    let mut steps = trace
        .steps(0..trace.end())
        .rev()
        .filter(|&(_, step)| outline.steps[step].kind != Kind::Entry);
    if !crash_lines.is_empty() {
        let is_named =
            |step: usize| crash_lines.iter().any(|&line| outline.steps[step].has_line(line));
        return steps.next().map(|(_, step)| step).filter(|&step| is_named(step));
    }
    let (at, step) = steps.next()?;
    let is_last = trace.events[at + 1..].iter().all(|event| matches!(event, Event::Printed(_)));
    (is_last && outline.steps[step].kind != Kind::Other).then_some(step)
}

pub fn crash(outline: &Outline, trace: &Trace, step: usize) -> Cause {
    let step = &outline.steps[step];
    let values = values(outline, step, trace.moment(trace.end()));
    Cause::Crashed { line: step.line(), values }
}

/// The outermost loop that was still repeating when the recorder gave up, if the head stood still.
pub fn spinning(outline: &Outline, trace: &Trace, roles: Option<&Roles>) -> Option<Cause> {
    let late = trace.end() / 2..trace.end();
    let is_unchanged = |variable: &usize| trace.writes_to(*variable, &late).is_empty();
    let head = roles.map(|roles| &roles.head.position);
    let stands = head.is_none_or(|head| {
        trace
            .steps(late.clone())
            .map(|(at, _)| at)
            .filter(|&at| is_entry(outline, trace, at))
            .map(|at| head.read(trace.moment(at)))
            .all_equal()
    });
    let entries = trace.steps(late.clone()).map(|(_, step)| step).filter(|&step| {
        outline.steps[step].kind == Kind::Entry && outline.steps[step].node.role() == Role::Loop
    });
    let (&step, _) = entries
        .counts()
        .iter()
        .filter(|&(_, &count)| count > 2)
        .min_by_key(|&(&step, &count)| (count, step))?;
    let looped = &outline.steps[step];
    let of_head = head.into_iter().flat_map(|head| head.places()).map(|place| place.variable);
    let unchanged = looped.mentions.iter().copied().chain(of_head).unique().filter(is_unchanged);
    let unchanged =
        unchanged.map(|variable| outline.name(variable).to_owned()).take(MOST_VALUES).collect();
    (trace.is_cut && stands).then(|| Cause::Spins { line: looped.line(), unchanged })
}

fn is_entry(outline: &Outline, trace: &Trace, at: usize) -> bool {
    matches!(trace.events[at], Event::Step(step) if outline.steps[step].kind == Kind::Entry)
}
