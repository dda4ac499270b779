//! Java. Its values tell their own types.

use itertools::Itertools;

use super::{Plan, Recorder, at_end};
use crate::source::{Edit, Node};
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

/// A local variable may not be read before it is assigned.
fn first_value(name: Node) -> Option<Edit> {
    let declarator = name.parent().filter(|declarator| declarator.field("value").is_none())?;
    let declaration =
        declarator.parent().filter(|outer| outer.kind() == "local_variable_declaration")?;
    let value = match declaration.field("type")?.kind() {
        _ if declarator.field("dimensions").is_some() => "null",
        "boolean_type" => "false",
        "integral_type" | "floating_point_type" => "0",
        _ => "null",
    };
    Some(Edit::around(declarator, "", &format!(" = {value}")))
}
