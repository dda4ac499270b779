//! What a check found, as data.

use itertools::Itertools;
use serde::Serialize;

use super::games::Origin;
use super::reading::Extra;
use super::reveal::Reveal;
use super::rule::Checklist;
use crate::diagnosis::{Diagnosis, Naming};
use crate::machine::{CompileError, Execution, Limits, Objection, Rejected, Remark, Warning};
use crate::mistakes::{Mistake, Observation, Reply};
use crate::source::Syntax;
use crate::watch::{Difference, Watched};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(into = "&str")]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    RuntimeError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    CompileError,
}

/// Its id, which scripts depend on.
impl From<Verdict> for &str {
    fn from(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Accepted => "accepted",
            Verdict::WrongAnswer => "wrong-answer",
            Verdict::RuntimeError => "runtime-error",
            Verdict::TimeLimit => "time-limit",
            Verdict::MemoryLimit => "memory-limit",
            Verdict::OutputLimit => "output-limit",
            Verdict::CompileError => "compile-error",
        }
    }
}

impl Verdict {
    pub fn of(seen: &Observation) -> Self {
        match seen.reply {
            _ if !seen.is_failure() => Self::Accepted,
            Reply::Number(_) | Reply::Text(_) | Reply::Silence => Self::WrongAnswer,
            Reply::Crash | Reply::OutOfStack => Self::RuntimeError,
            Reply::TimeLimit => Self::TimeLimit,
            Reply::MemoryLimit => Self::MemoryLimit,
            Reply::OutputLimit => Self::OutputLimit,
        }
    }
}

#[derive(Clone)]
pub struct Report {
    pub syntax: Option<Syntax>,
    pub limits: Limits,
    /// Without those that only look for warnings.
    pub runs: usize,
    pub warnings: Vec<Warning>,
    pub outcome: Outcome,
    pub checklist: Checklist,
    /// How much of it is told.
    pub reveal: Reveal,
}

#[derive(Clone)]
pub enum Outcome {
    Passed,
    Failed(Box<Failure>),
    CompileError(CompileError),
}

#[derive(Clone)]
pub struct Failure {
    /// The number, from 1, of the first game that failed.
    pub number: usize,
    pub origin: Origin,
    /// What keeps a judge from finding the answer. The diagnosis is of the answers without these.
    pub extras: Vec<Extra>,
    /// If those are all that is wrong, the games that it otherwise passed.
    pub logic_passed: Option<usize>,
    /// If the diagnosis is of another form of input, the verdict on the real one.
    pub judges_verdict: Option<Verdict>,
    pub diagnosis: Diagnosis,
    /// By its fix, and not already named.
    pub proved: Vec<&'static Mistake>,
    /// Of the smallest game.
    pub execution: Option<Execution>,
    pub watched: Option<Watched>,
    /// As its traceback gives it.
    pub crash_line: Option<usize>,
    pub remarks: Vec<Remark>,
    /// None for a user's own command.
    pub source: Option<String>,
}

impl Failure {
    pub fn difference(&self) -> Option<&Difference> {
        self.watched.as_ref()?.difference.as_ref()
    }

    /// What it wrote to standard error in the smallest game.
    pub fn errors(&self) -> &str {
        self.execution.as_ref().map_or("", |execution| &execution.stderr)
    }
}

impl Report {
    pub fn rejected(
        syntax: Option<Syntax>,
        limits: Limits,
        Rejected { error, warnings }: Rejected,
    ) -> Self {
        Self {
            syntax,
            limits,
            runs: 0,
            warnings,
            outcome: Outcome::CompileError(error),
            checklist: Checklist::default(),
            reveal: Reveal::default(),
        }
    }

    /// A copy from which the rest is taken out, so that no text or page can give it away.
    pub fn revealing(&self, reveal: Reveal) -> Self {
        let mut report = self.clone();
        let Outcome::Failed(failure) = &mut report.outcome else { return report };
        report.reveal = reveal;
        if reveal < Reveal::Line {
            report.warnings.retain(|warning| {
                !matches!(warning, Warning::UndefinedBehaviour(_) | Warning::ReadsUnset(_))
            });
            failure.remarks.clear();
            failure.execution.iter_mut().for_each(|execution| execution.stderr.clear());
            failure.watched.iter_mut().for_each(|watched| watched.forget_the_source());
        }
        if reveal < Reveal::Rule {
            failure.extras.clear();
            failure.proved.clear();
            failure.diagnosis.naming = None;
            failure.diagnosis.shown = None;
        }
        if reveal < Reveal::Second {
            failure.execution = None;
            failure.watched = None;
        }
        report
    }

    pub fn failure(&self) -> Option<&Failure> {
        if let Outcome::Failed(failure) = &self.outcome { Some(failure) } else { None }
    }

    pub fn objection(&self) -> Option<&Objection> {
        self.warnings.iter().find_map(|warning| match warning {
            Warning::UndefinedBehaviour(objection) => Some(objection),
            _ => None,
        })
    }

    /// The line that the compiler refused, that the program crashed on, or that a sanitizer stopped at.
    pub fn error_line(&self) -> Option<usize> {
        let objected = self.objection().and_then(|objection| Some(objection.line? as usize));
        match &self.outcome {
            Outcome::CompileError(error) => error.line(),
            Outcome::Failed(failure) => {
                let watched = failure.watched.as_ref().and_then(Watched::crash_line);
                failure.crash_line.or(watched).filter(|_| self.reveal >= Reveal::Line).or(objected)
            }
            Outcome::Passed => objected,
        }
    }

    pub fn naming_mut(&mut self) -> Option<&mut Naming> {
        let Outcome::Failed(failure) = &mut self.outcome else { return None };
        failure.diagnosis.naming.as_mut()
    }

    /// That of the game which is shown.
    pub fn verdict(&self) -> Verdict {
        match &self.outcome {
            Outcome::Passed => Verdict::Accepted,
            Outcome::CompileError(_) => Verdict::CompileError,
            Outcome::Failed(failure) => {
                failure.judges_verdict.unwrap_or(Verdict::of(&failure.diagnosis.smallest))
            }
        }
    }

    /// The certain ones. If there are none, the two or three that cannot be told apart.
    pub fn mistakes(&self) -> Vec<&'static Mistake> {
        let Some(failure) = self.failure() else { return Vec::new() };
        let inferred = failure.diagnosis.naming.iter().flat_map(Naming::named);
        let seen = failure.extras.iter().filter_map(Extra::mistake).dedup();
        inferred
            .filter_map(|form| form.mistake)
            .chain(failure.proved.iter().copied())
            .chain(seen)
            .collect()
    }

    /// Whether the program has one of [`Self::mistakes`], and not all of them.
    pub fn is_ambiguous(&self) -> bool {
        let naming = self.failure().and_then(|failure| failure.diagnosis.naming.as_ref());
        naming.is_some_and(|naming| naming.certain.is_empty() && !naming.alternatives.is_empty())
    }
}
