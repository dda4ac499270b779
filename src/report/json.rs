//! Results as JSON. Fields may be added, and never changed or removed.

use itertools::Itertools;
use serde::{Serialize, Serializer};
use serde_json::Value;

use super::submission::{Judged, Submission};
use crate::check::{Failure, Rule, Verdict};
use crate::diagnosis::explain::Explanation;
use crate::engine::Outcome;
use crate::engine::timeline::coordinates;
use crate::game::{Cell, Game};
use crate::machine::Warning;
use crate::mistakes::{Observation, Reply};
use crate::repair::{Change, Fix};
use crate::text::{play, printable};
use crate::watch::{self, Fact, Watched};

/// Characters of a wrong last line.
const LONGEST_GOT: usize = 200;

#[derive(Serialize)]
pub struct Solved {
    pub answer: u64,
    end: &'static str,
    cell: [i32; 2],
    length: u64,
}

pub fn solved(game: &Game, outcome: Outcome) -> Solved {
    Solved {
        answer: outcome.answer,
        end: play::end_id(outcome.end),
        cell: coordinates(game.problem(), game.size(), outcome.cell),
        length: outcome.length,
    }
}

#[derive(Default, Serialize)]
pub struct Checked<'a> {
    program: &'a str,
    verdict: Option<Verdict>,
    runs: usize,
    first_failure: Option<usize>,
    counterexample: Option<Counterexample>,
    mistakes: Vec<&'static str>,
    warnings: Vec<&'static str>,
    fix: Option<TestedFix>,
    difference: Option<Difference>,
    rules: Option<Rules>,
    score: Option<usize>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    ambiguous: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<&'a str>,
}

#[derive(Serialize)]
pub struct Counterexample {
    pub input: String,
    pub expected: u64,
    pub got: String,
}

pub fn checked<'a>(program: &'a str, judged: &Judged) -> Checked<'a> {
    let report = &judged.report;
    Checked {
        program,
        verdict: Some(report.verdict()),
        runs: report.runs,
        first_failure: report.failure().map(|failure| failure.number),
        counterexample: report.failure().map(|failure| counterexample(&failure.diagnosis.smallest)),
        mistakes: report.mistakes().iter().map(|mistake| mistake.id).collect(),
        warnings: report.warnings.iter().map(Warning::id).unique().collect(),
        fix: judged.fix().map(|fix| tested(program, fix)),
        difference: report.failure().and_then(Failure::difference).map(difference),
        rules: Some(Rules(Rule::ALL.map(|rule| report.checklist.mark(rule).is_kept()))),
        score: Some(report.checklist.score()),
        ambiguous: report.is_ambiguous(),
        error: None,
    }
}

/// An object, with the rules in their own order.
struct Rules([Option<bool>; 7]);

impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(Rule::ALL.map(Rule::id).into_iter().zip(self.0))
    }
}

#[derive(Serialize)]
struct Difference {
    second: usize,
    what: &'static str,
    variable: Option<String>,
    line: Option<usize>,
}

fn difference(found: &watch::Difference) -> Difference {
    let what = match found.fact {
        Fact::Head { .. } => "head",
        Fact::Body { .. } | Fact::Growth { .. } => "body",
        Fact::Apple { .. } => "apples",
        Fact::Heading { .. } => "heading",
        Fact::ClockStep(_) | Fact::ClockAtEnd(_) => "clock",
        Fact::Answer | Fact::GoesOn { .. } | Fact::EndsEarly(_) | Fact::Crash | Fact::Hang => "end",
    };
    let variable = found.variable.as_ref().map(|variable| variable.bare_name.clone());
    Difference { second: found.second, what, variable, line: found.line() }
}

/// A second of a program's own game.
#[derive(Default, Serialize)]
pub struct Played {
    second: usize,
    head: Option<[i32; 2]>,
    snake: Option<Vec<[i32; 2]>>,
    apples: Option<Vec<[i32; 2]>>,
    heading: Option<&'static str>,
}

/// Only second 0, with nothing in it, if the program could not be followed.
pub fn played(watched: Option<&Watched>) -> Vec<Played> {
    let pair = |cell: &Cell| [cell.row, cell.column];
    let seconds = watched.iter().flat_map(|watched| watched.seconds.iter().enumerate());
    let played = seconds.map(|(second, seen)| Played {
        second,
        head: Some(pair(&seen.head)),
        snake: seen.snake.as_ref().map(|cells| cells.iter().map(pair).collect()),
        apples: seen.apples.as_ref().map(|cells| cells.iter().map(pair).collect()),
        heading: seen.heading.map(play::heading_id),
    });
    played.pad_using(1, |_| Played::default()).collect()
}

#[derive(Serialize)]
pub struct InClass<'a> {
    #[serde(flatten)]
    checked: Checked<'a>,
    student: &'a str,
    resubmission: Option<&'static str>,
}

pub fn in_class(Submission { name, identity, result }: &Submission) -> InClass<'_> {
    let checked = match result {
        Ok(judged) => checked(name, judged),
        Err(why) => Checked { program: name, error: Some(&why.in_english), ..Checked::default() },
    };
    InClass { checked, student: &identity.student, resubmission: identity.standing.id() }
}

#[derive(Serialize)]
struct TestedFix {
    lines: Vec<usize>,
    diff: String,
    edits: Vec<Edit>,
}

#[derive(Serialize)]
struct Edit {
    kind: &'static str,
    line: usize,
}

fn tested(program: &str, Fix { diff, .. }: &Fix) -> TestedFix {
    let edits = diff.changes().into_iter().flat_map(|change| {
        let kind = if matches!(change, Change::Replace(_)) { "replace" } else { "remove" };
        let inserted = change.gap().map(|line| Edit { kind: "insert", line });
        change.lines().map(move |line| Edit { kind, line }).chain(inserted)
    });
    let edits = edits.sorted_by_key(|edit| edit.line).collect();
    TestedFix { lines: diff.lines(), diff: diff.unified(&printable(program)), edits }
}

#[derive(Serialize)]
pub struct Fixed<'a> {
    program: &'a str,
    verdict: Verdict,
    fix: Option<TestedFix>,
}

pub fn fixed<'a>(program: &'a str, verdict: Verdict, fix: Option<&Fix>) -> Fixed<'a> {
    Fixed { program, verdict, fix: fix.map(|fix| tested(program, fix)) }
}

pub fn counterexample(seen: &Observation) -> Counterexample {
    let got = match &seen.reply {
        Reply::Number(number) => number.to_string(),
        Reply::Text(text) => text.chars().take(LONGEST_GOT).collect(),
        Reply::Silence
        | Reply::Crash
        | Reply::OutOfStack
        | Reply::TimeLimit
        | Reply::MemoryLimit
        | Reply::OutputLimit => String::new(),
    };
    Counterexample { input: seen.game.to_string(), expected: seen.right.answer, got }
}

#[derive(Serialize)]
pub struct Explained {
    expected: u64,
    got: Value,
    mistakes: Vec<&'static str>,
}

pub fn explained(seen: &Observation, explanations: &[Explanation]) -> Explained {
    let got = match &seen.reply {
        Reply::Number(number) => (*number).into(),
        other => other.spelling().into(),
    };
    let mistakes = explanations.iter().map(|explanation| explanation.mistake.id).collect();
    Explained { expected: seen.right.answer, got, mistakes }
}
