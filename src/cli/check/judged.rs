//! What came of judging one solution, and its JSON.

use serde::Serialize;

use super::games::Origin;
use crate::diagnosis::{Cause, Diagnosis};
use crate::mistakes::{Mistake, Observation, Reply};
use crate::runner::{Exit, Limits, Warning};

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

pub struct Judged {
    pub name: String,
    pub limits: Limits,
    pub warnings: Vec<Warning>,
    pub result: Judgement,
}

pub enum Judgement {
    Passed {
        games: usize,
    },
    Failed(Box<Failure>),
    /// With the compiler's message.
    Rejected(String),
}

pub struct Failure {
    /// The number, from 1, of the first game that failed.
    pub number: usize,
    pub runs: usize,
    pub origin: Origin,
    pub diagnosis: Diagnosis,
    /// How the smallest game's run ended if it crashed, and the end of its standard error.
    pub crash: Option<(Exit, String)>,
    /// That run printed the right answer, and then spoilt it with more text or its exit code.
    pub printed_the_answer: bool,
}

#[derive(Serialize)]
struct Json<'a> {
    program: &'a str,
    verdict: Verdict,
    runs: usize,
    first_failure: Option<usize>,
    counterexample: Option<Counterexample>,
    mistakes: Vec<&'static str>,
    warnings: Vec<&'static str>,
}

#[derive(Serialize)]
struct Counterexample {
    input: String,
    expected: u64,
    got: String,
}

impl Judged {
    pub fn failure(&self) -> Option<&Failure> {
        if let Judgement::Failed(failure) = &self.result { Some(failure) } else { None }
    }

    /// That of the game which is shown.
    pub fn verdict(&self) -> Verdict {
        match &self.result {
            Judgement::Passed { .. } => Verdict::Accepted,
            Judgement::Rejected(_) => Verdict::CompileError,
            Judgement::Failed(failure) => match failure.diagnosis.smallest.reply {
                Reply::Number(_) | Reply::Text(_) | Reply::Silence => Verdict::WrongAnswer,
                Reply::Crash => Verdict::RuntimeError,
                Reply::TimeLimit => Verdict::TimeLimit,
                Reply::MemoryLimit => Verdict::MemoryLimit,
                Reply::OutputLimit => Verdict::OutputLimit,
            },
        }
    }

    pub fn runs(&self) -> usize {
        match &self.result {
            Judgement::Passed { games } => *games,
            Judgement::Failed(failure) => failure.runs,
            Judgement::Rejected(_) => 0,
        }
    }

    pub fn mistakes(&self) -> Vec<&'static Mistake> {
        match self.failure().map(|failure| &failure.diagnosis.cause) {
            Some(Cause::Named(model)) => model.mistakes(),
            Some(Cause::Unnamed { .. }) | None => Vec::new(),
        }
    }

    pub fn json(&self) -> impl Serialize {
        let counterexample = |Observation { game, right, reply }: &Observation| Counterexample {
            input: game.to_string(),
            expected: right.answer,
            got: match reply {
                Reply::Number(number) => number.to_string(),
                Reply::Text(text) => text.chars().take(200).collect(),
                _ => String::new(),
            },
        };
        Json {
            program: &self.name,
            verdict: self.verdict(),
            runs: self.runs(),
            first_failure: self.failure().map(|failure| failure.number),
            counterexample: self
                .failure()
                .map(|failure| counterexample(&failure.diagnosis.smallest)),
            mistakes: self.mistakes().into_iter().map(|mistake| mistake.id).collect(),
            warnings: self.warnings.iter().map(Warning::id).collect(),
        }
    }
}
