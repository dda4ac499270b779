//! What a check found, as data.

use serde::Serialize;

use super::games::Origin;
use super::program::{Exit, Limits, Warning};
use crate::diagnosis::{Cause, Diagnosis};
use crate::mistakes::{Mistake, Model, Reply};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    RuntimeError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    CompileError,
}

pub struct Report {
    pub limits: Limits,
    /// Without those that only look for warnings.
    pub runs: usize,
    pub warnings: Vec<Warning>,
    pub outcome: Outcome,
}

pub enum Outcome {
    Passed,
    Failed(Box<Failure>),
    /// With the compiler's message.
    CompileError(String),
}

pub struct Failure {
    /// The number, from 1, of the first game that failed.
    pub number: usize,
    pub origin: Origin,
    pub diagnosis: Diagnosis,
    /// How the smallest game's run ended if it crashed, and the end of its standard error.
    pub crash: Option<(Exit, String)>,
    /// That run printed the right answer, and then spoilt it with more text or its exit code.
    pub printed_the_answer: bool,
}

impl Failure {
    pub fn model(&self) -> Option<&Model> {
        match &self.diagnosis.cause {
            Cause::Named(model) => Some(model),
            Cause::Unnamed { .. } => None,
        }
    }
}

impl Report {
    pub fn failure(&self) -> Option<&Failure> {
        if let Outcome::Failed(failure) = &self.outcome { Some(failure) } else { None }
    }

    /// That of the game which is shown.
    pub fn verdict(&self) -> Verdict {
        match &self.outcome {
            Outcome::Passed => Verdict::Accepted,
            Outcome::CompileError(_) => Verdict::CompileError,
            Outcome::Failed(failure) => match failure.diagnosis.smallest.reply {
                Reply::Number(_) | Reply::Text(_) | Reply::Silence => Verdict::WrongAnswer,
                Reply::Crash | Reply::OutOfStack => Verdict::RuntimeError,
                Reply::TimeLimit => Verdict::TimeLimit,
                Reply::MemoryLimit => Verdict::MemoryLimit,
                Reply::OutputLimit => Verdict::OutputLimit,
            },
        }
    }

    pub fn mistakes(&self) -> Vec<&'static Mistake> {
        self.failure().and_then(Failure::model).map(Model::mistakes).unwrap_or_default()
    }
}
