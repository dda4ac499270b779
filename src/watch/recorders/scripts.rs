//! Python and JavaScript. Each variable is passed as a function, since it may have no value yet.

use itertools::Itertools;

use super::{Plan, Recorder, at_end};
use crate::source::Edit;
use crate::watch::outline::Outline;

pub struct Python<'a>(pub &'a Outline<'a>);

impl Recorder for Python<'_> {
    fn call(&self, kind: char, step: usize, variables: &[usize]) -> String {
        let read = |&number: &usize| format!(",{number},lambda:{}", self.0.name(number));
        format!("_baem('{kind}',{step}{})", variables.iter().map(read).join(""))
    }

    fn additions(&self, &Plan { side, length, steps, stops, .. }: &Plan) -> Edit {
        let recorder = include_str!("recorder.py");
        let stops = if stops { "True" } else { "False" };
        let text = format!(
            "_baem = {{'__name__': 'baem'}}\nexec({recorder:?}, _baem)\n\
             _baem = _baem['Recorder']({side}, {length}, {steps}, {stops})\n"
        );
        // Nothing may come before these.
        let futures = self.0.code.nodes().filter(|node| node.kind() == "future_import_statement");
        // A `coding` line must stay at the top too.
        let first = futures.last().map_or(self.0.code.nodes().nth(1), |last| last.next_sibling());
        let start = first.map_or(0, |first| first.range().start);
        Edit::of_range(start..start, text)
    }
}

pub struct JavaScript<'a>(pub &'a Outline<'a>);

impl Recorder for JavaScript<'_> {
    fn call(&self, kind: char, step: usize, variables: &[usize]) -> String {
        let read = |&number: &usize| format!(",{number},()=>{}", self.0.name(number));
        format!(";_baem('{kind}',{step}{});", variables.iter().map(read).join(""))
    }

    fn additions(&self, &Plan { side, length, steps, stops, .. }: &Plan) -> Edit {
        let limits = format!("{{side: {side}, length: {length}, steps: {steps}, stops: {stops}}}");
        at_end(
            self.0,
            format!(
                "function _baemLimits() {{ return {limits}; }}\n{}",
                include_str!("recorder.js")
            ),
        )
    }
}
