//! One file's result, and the few words that sum it up in a table, a spreadsheet or an index.

use itertools::Itertools;

use super::fix::Repaired;
use super::{change, errors, verdict};
use crate::cases::Purpose;
use crate::check::{Origin, Outcome, Report, Reveal, Rule};
use crate::machine::Warning;
use crate::repair::Fix;
use crate::text::{Ink, Lang, clipped, tr};

const LONGEST_NOTE: usize = 160;

pub struct Submission {
    /// As the user gave it.
    pub name: String,
    /// Without the folders above the class.
    pub short_name: String,
    /// Its page, in a folder of pages. None if the run was stopped before it.
    pub page_name: Option<String>,
    pub result: Result<Judged, Unjudged>,
}

pub struct Judged {
    pub report: Report,
    pub repaired: Option<Repaired>,
    /// None for a command.
    pub source: Option<String>,
}

/// Why there is no verdict.
#[derive(Clone)]
pub struct Unjudged {
    pub reason: String,
    /// For JSON, which is the same in both languages.
    pub in_english: String,
}

impl Judged {
    pub fn revealing(&self, reveal: Reveal) -> Self {
        let repaired = self.repaired.as_ref().and_then(|repaired| repaired.revealing(reveal));
        Self { report: self.report.revealing(reveal), repaired, source: self.source.clone() }
    }

    pub fn fix(&self) -> Option<&Fix> {
        self.repaired.as_ref()?.repair.fix()
    }
}

impl Submission {
    pub fn revealing(&self, reveal: Reveal) -> Self {
        let Self { name, short_name, page_name, result } = self;
        let result =
            result.as_ref().map(|judged| judged.revealing(reveal)).map_err(Unjudged::clone);
        Self {
            name: name.clone(),
            short_name: short_name.clone(),
            page_name: page_name.clone(),
            result,
        }
    }

    pub fn judged(&self) -> Option<&Judged> {
        self.result.as_ref().ok()
    }

    pub fn verdict(&self, lang: Lang) -> (Ink, String) {
        match self.judged().map(|judged| judged.report.verdict()) {
            Some(verdict) => (verdict::ink(verdict), verdict::name(lang, verdict)),
            None => (Ink::Warning, tr!(lang, "not judged", "채점 못 함")),
        }
    }

    pub fn score(&self) -> String {
        let score =
            |judged: &Judged| format!("{}/{}", judged.report.checklist.score(), Rule::ALL.len());
        self.judged().map(score).unwrap_or_default()
    }

    /// Whether the student could have seen it by trying the samples.
    pub fn first_failure(&self, lang: Lang) -> String {
        let failure = self.judged().and_then(|judged| judged.report.failure());
        match failure.map(|failure| &failure.origin) {
            None => String::new(),
            Some(Origin::Own(_)) => tr!(lang, "your test", "추가 테스트"),
            Some(Origin::Suite(Purpose::Sample(number))) => {
                tr!(lang, "sample {number}", "예제 {number}")
            }
            Some(Origin::Suite(_) | Origin::Generated) => {
                tr!(lang, "after samples", "예제 외 테스트")
            }
        }
    }

    /// Those that cannot be told apart are one entry.
    pub fn mistakes(&self, lang: Lang) -> Vec<String> {
        let Some(Judged { report, .. }) = self.judged() else { return Vec::new() };
        let ids = report.mistakes().iter().map(|mistake| mistake.id.to_owned()).collect_vec();
        if report.is_ambiguous() { vec![ids.join(&tr!(lang, " or ", " 또는 "))] } else { ids }
    }

    pub fn lines_to_fix(&self) -> String {
        let fix = self.judged().and_then(Judged::fix);
        fix.iter().flat_map(|fix| fix.diff.lines()).join(" ")
    }

    pub fn warnings(&self) -> Vec<&'static str> {
        let warnings = self.judged().into_iter().flat_map(|judged| &judged.report.warnings);
        warnings.map(Warning::id).unique().collect()
    }

    /// The compiler's error, the exception that ended it, or why it was not judged.
    pub fn error(&self) -> Option<String> {
        match &self.result {
            Err(Unjudged { reason, .. }) => reason.lines().next().map(str::to_owned),
            Ok(Judged { report, .. }) => match &report.outcome {
                Outcome::CompileError(error) => Some(first_error(&error.message)),
                Outcome::Failed(failure) => errors::exception(failure).map(str::to_owned),
                Outcome::Passed => None,
            },
        }
    }

    /// All that is known of the cause, on one line.
    pub fn notes(&self, lang: Lang) -> String {
        let mut notes = self.mistakes(lang);
        notes
            .extend(self.judged().and_then(Judged::fix).map(|fix| change::places(lang, &fix.diff)));
        if notes.is_empty() {
            let has_failed = self.judged().is_some_and(|Judged { report, .. }| {
                report.failure().is_some() && report.reveal >= Reveal::Rule
            });
            let unknown = has_failed.then(|| tr!(lang, "cause unknown", "원인을 찾지 못함"));
            notes.extend(self.error().map(|error| clipped(&error, LONGEST_NOTE)).or(unknown));
        }
        notes.extend(self.warnings().iter().map(|id| format!("({id})")));
        notes.join(", ")
    }
}

/// GCC starts with the function's name. Python and Node give the place first and the error last.
fn first_error(message: &str) -> String {
    let mut lines = message.lines().map(str::trim).filter(|line| !line.is_empty());
    let first = lines.clone().next().unwrap_or_default();
    let is_error =
        |line: &&str| ["error:", "error[", "Error:"].iter().any(|word| line.contains(word));
    match lines.find(is_error) {
        Some(error) if error != first && error.contains("Error:") => format!("{first}: {error}"),
        error => error.unwrap_or(first).to_owned(),
    }
}

#[test]
fn a_compilers_error_is_told_on_one_line() {
    for (message, line) in [
        (
            "a.c: In function 'main':\na.c:3:1: error: expected ';'\n 3 | }",
            "a.c:3:1: error: expected ';'",
        ),
        (
            "  File \"a.py\", line 2\n    if x\n       ^\nSyntaxError: no ':'",
            "File \"a.py\", line 2: SyntaxError: no ':'",
        ),
        ("\n./a.go:4:2: undefined: x", "./a.go:4:2: undefined: x"),
    ] {
        assert_eq!(first_error(message), line);
    }
}
