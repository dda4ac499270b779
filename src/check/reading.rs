//! Finds an answer that a judge would not: one with text around it, in a file, or before a crash.
//!
//! Such a program is wrong as it stands. But once its answer can be read, its logic can be judged
//! too, and it can be told exactly what to remove.

use std::ops::Range;

use crate::machine::{Ending, Execution, InputForm};
use crate::mistakes::catalogue::{answer_format, output_to_file, reads_case_count};
use crate::mistakes::{Mistake, Reply};

/// Games, each with another answer, that a reading must get right where a judge would not.
const RESCUES_NEEDED: usize = 3;

/// Where in its output a program puts its answer. It may crash afterwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reading {
    LastNumberOfLastLine,
    FirstNumberOfLastLine,
    LastLoneNumber,
    LastNumberOfFirstLine,
}

/// One thing that stands between a right answer and a judge.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Extra {
    /// It is right only if it is given its input in that form.
    Input(InputForm),
    File(String),
    Before(String),
    /// The number as it is printed, such as `009` or `9.0`.
    Spelling(String),
    After(String),
    /// With the first of them.
    LaterLines(String),
    Crash,
    /// It prints so much while it plays that it passes a limit.
    Flood,
}

impl Extra {
    pub fn mistake(&self) -> Option<&'static Mistake> {
        match self {
            Self::File(_) => Some(&output_to_file::MISTAKE),
            Self::Before(_) | Self::Spelling(_) | Self::After(_) | Self::LaterLines(_) => {
                Some(&answer_format::MISTAKE)
            }
            Self::Input(InputForm::CountFirst) => Some(&reads_case_count::MISTAKE),
            Self::Input(_) | Self::Crash | Self::Flood => None,
        }
    }
}

impl Reading {
    const ALL: [Self; 4] = [
        Self::LastNumberOfLastLine,
        Self::FirstNumberOfLastLine,
        Self::LastLoneNumber,
        Self::LastNumberOfFirstLine,
    ];

    /// Whether any reading takes this execution differently from a judge.
    pub fn could_help(execution: &Execution) -> bool {
        Self::ALL.iter().any(|reading| reading.reply(execution) != execution.reply())
    }

    pub fn any_finds(execution: &Execution, answer: u64) -> bool {
        Self::ALL.iter().any(|reading| reading.reply(execution).is(answer))
    }

    /// The reading that gets the most answers right, with the extras in the first that it rescues.
    pub fn best(samples: &[(u64, Execution)]) -> Option<(Self, Vec<Extra>)> {
        let scored = Self::ALL.into_iter().filter_map(|reading| {
            let mut rescued = Vec::new();
            for (answer, execution) in samples {
                match (execution.reply().is(*answer), reading.reply(execution).is(*answer)) {
                    (true, false) => return None,
                    (false, true) => rescued.push(execution),
                    (true, true) | (false, false) => {}
                }
            }
            (rescued.len() >= RESCUES_NEEDED).then_some((reading, rescued))
        });
        let (reading, rescued) = scored.rev().max_by_key(|(_, rescued)| rescued.len())?;
        Some((reading, reading.read(rescued[0])?.1))
    }

    pub fn reply(self, execution: &Execution) -> Reply {
        self.read(execution).map_or_else(|| execution.reply(), |(answer, _)| Reply::Number(answer))
    }

    fn read(self, execution: &Execution) -> Option<(i64, Vec<Extra>)> {
        let Ending::Exited(_) = execution.ending else { return None };
        let text = execution
            .written
            .as_ref()
            .map_or_else(|| execution.stdout.text(), |file| file.text.clone());
        let lines: Vec<&str> =
            text.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
        let index = match self {
            Self::LastNumberOfLastLine | Self::FirstNumberOfLastLine => {
                lines.len().checked_sub(1)?
            }
            Self::LastLoneNumber => lines.iter().rposition(|line| line.parse::<i64>().is_ok())?,
            Self::LastNumberOfFirstLine => 0,
        };
        let line = *lines.get(index)?;
        let mut spans = numbers(line);
        let span = if self == Self::FirstNumberOfLastLine { spans.next() } else { spans.last() }?;
        let printed = &line[span.clone()];
        let (whole, decimals) = printed.split_once('.').unwrap_or((printed, ""));
        let answer: i64 =
            whole.parse().ok().filter(|_| decimals.bytes().all(|digit| digit == b'0'))?;

        let text_of = |part: &str| (!part.is_empty()).then(|| part.to_owned());
        let extras = [
            execution.written.as_ref().map(|file| Extra::File(file.name.clone())),
            text_of(&line[..span.start]).map(Extra::Before),
            (printed != answer.to_string()).then(|| Extra::Spelling(printed.to_owned())),
            text_of(&line[span.end..]).map(Extra::After),
            lines.get(index + 1).map(|&later| Extra::LaterLines(later.to_owned())),
            (!execution.succeeded()).then_some(Extra::Crash),
        ];
        Some((answer, extras.into_iter().flatten().collect()))
    }
}

/// Each run of digits, with its decimals.
fn numbers(line: &str) -> impl Iterator<Item = Range<usize>> {
    let mut from = 0;
    std::iter::from_fn(move || {
        let start = from + line[from..].find(|character: char| character.is_ascii_digit())?;
        let mut parts =
            line[start..].split(|character: char| character != '.' && !character.is_ascii_digit());
        from = start + parts.next()?.trim_end_matches('.').len();
        Some(start..from)
    })
}
