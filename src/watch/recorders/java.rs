//! Java. Its values tell their own types.

use itertools::Itertools;

use super::{Plan, Recorder, at_end};
use crate::source::Edit;
use crate::source::edit::first_value;
use crate::watch::outline::Outline;

pub struct Java<'a>(pub &'a Outline<'a>);

impl Recorder for Java<'_> {
    fn call(&self, kind: char, step: usize, variables: &[usize]) -> String {
        let read = |&number: &usize| format!(",{number},{}", self.0.name(number));
        format!("BaemRecorder.record('{kind}',{step}{});", variables.iter().map(read).join(""))
    }

    fn additions(&self, &Plan { side, length, steps, stops, .. }: &Plan) -> Edit {
        let limits = format!(
            "int SIDE = {side}, LENGTH = {length}, STEPS = {steps}; boolean STOPS = {stops};"
        );
        let recorder =
            format!("interface BaemLimits {{ {limits} }}\n{}", include_str!("Recorder.java"));
        let values = self.0.variables.0.iter().filter_map(|variable| first_value(variable.node));
        values.collect::<Edit>().and(at_end(self.0, recorder))
    }
}
