//! The few words that sum up a result in a table, a spreadsheet or an index. A class keeps no more.

use itertools::Itertools;

use super::json::{self, Counterexample};
use super::submission::{Identity, Judged, Standing, Submission};
use super::{change, errors, verdict};
use crate::cases::Purpose;
use crate::check::{Origin, Outcome, Report, Reveal, Rule, Verdict};
use crate::machine::Warning;
use crate::mistakes::Mistake;
use crate::text::{Ink, Lang, clipped, tr};

const LONGEST_NOTE: usize = 160;

pub struct Row {
    pub identity: Identity,
    /// None if it was not judged.
    pub verdict: Option<Verdict>,
    /// Whether each rule is kept.
    pub rules: [Option<bool>; 7],
    /// Whether the student could have seen it by trying the samples.
    pub first_failure: String,
    /// Those that cannot be told apart are one entry.
    pub mistakes: Vec<Vec<&'static Mistake>>,
    pub lines_to_fix: String,
    pub warnings: Vec<&'static str>,
    pub counterexample: Option<Counterexample>,
    /// The compiler's error, the exception that ended it, or why it was not judged.
    pub error: Option<String>,
    /// The lines to fix, in words.
    places: Option<String>,
    has_unknown_cause: bool,
}

impl Row {
    pub fn of(lang: Lang, one: &Submission) -> Self {
        let report = one.judged().map(|judged| &judged.report);
        let failure = report.and_then(Report::failure);
        let diff = one.judged().and_then(Judged::fix).map(|fix| &fix.diff);
        let mistakes = report.map(Report::mistakes).unwrap_or_default();
        let together = if report.is_some_and(Report::is_ambiguous) { usize::MAX } else { 1 };
        Self {
            identity: one.identity.clone(),
            verdict: report.map(Report::verdict),
            rules: Rule::ALL.map(|rule| report?.checklist.mark(rule).is_kept()),
            first_failure: failure.map(|failure| place(lang, &failure.origin)).unwrap_or_default(),
            mistakes: mistakes.chunks(together).map(Vec::from).collect(),
            lines_to_fix: diff.iter().flat_map(|diff| diff.lines()).join(" "),
            warnings: report
                .iter()
                .flat_map(|report| &report.warnings)
                .map(Warning::id)
                .unique()
                .collect(),
            counterexample: failure
                .map(|failure| json::counterexample(&failure.diagnosis.smallest)),
            error: error(one),
            places: diff.map(|diff| change::places(lang, diff)),
            has_unknown_cause: failure.is_some()
                && report.is_some_and(|report| report.reveal >= Reveal::Rule),
        }
    }

    /// Whether it is in the totals.
    pub fn counts(&self) -> bool {
        self.identity.standing != Standing::Replaced
    }

    /// Its logic is right, and a judge would or might reject it.
    pub fn is_accepted_with_warning(&self) -> bool {
        self.verdict == Some(Verdict::Accepted) && !self.warnings.is_empty()
    }

    pub fn verdict(&self, lang: Lang) -> (Ink, String) {
        match self.verdict {
            _ if self.is_accepted_with_warning() => {
                (Ink::Warning, tr!(lang, "accepted with warning", "맞았습니다(경고 있음)"))
            }
            Some(verdict) => (verdict::ink(verdict), verdict::name(lang, verdict)),
            None => (Ink::Warning, tr!(lang, "not judged", "채점 못 함")),
        }
    }

    pub fn score(&self) -> Option<usize> {
        self.verdict.map(|_| self.rules.iter().filter(|&&rule| rule == Some(true)).count())
    }

    pub fn score_of_all(&self) -> String {
        self.score().map(|score| format!("{score}/{}", Rule::ALL.len())).unwrap_or_default()
    }

    pub fn mistake_ids(&self, lang: Lang) -> Vec<String> {
        self.mistakes.iter().map(|entry| ids(lang, entry)).collect()
    }

    pub fn standing(&self, lang: Lang) -> Option<String> {
        match self.identity.standing {
            Standing::Only | Standing::Newest => None,
            Standing::Replaced => Some(tr!(lang, "replaced by a later one", "이후 제출로 대체됨")),
            Standing::Unclear => Some(tr!(
                lang,
                "one of several; the newest cannot be told",
                "여러 개 중 하나, 최신 제출 판단 불가"
            )),
        }
    }

    /// All that is known of the cause, on one line.
    pub fn notes(&self, lang: Lang) -> String {
        let mut notes = self.mistake_ids(lang);
        notes.extend(self.places.clone());
        if notes.is_empty() {
            let unknown =
                self.has_unknown_cause.then(|| tr!(lang, "cause unknown", "원인을 찾지 못함"));
            notes.extend(self.error.as_ref().map(|error| clipped(error, LONGEST_NOTE)).or(unknown));
        }
        notes.extend(self.warnings.iter().map(|id| format!("({id})")));
        notes.join(", ")
    }
}

/// Of mistakes that cannot be told apart.
pub fn ids(lang: Lang, mistakes: &[&Mistake]) -> String {
    mistakes.iter().map(|mistake| mistake.id).join(&tr!(lang, " or ", " 또는 "))
}

fn place(lang: Lang, origin: &Origin) -> String {
    match origin {
        Origin::Own(_) => tr!(lang, "your test", "추가 테스트"),
        Origin::Suite(Purpose::Sample(number)) => tr!(lang, "sample {number}", "예제 {number}"),
        Origin::Suite(_) | Origin::Generated => tr!(lang, "after samples", "예제 외 테스트"),
    }
}

fn error(one: &Submission) -> Option<String> {
    match &one.result {
        Err(unjudged) => unjudged.brief.lines().next().map(str::to_owned),
        Ok(Judged { report, .. }) => match &report.outcome {
            Outcome::CompileError(error) => Some(first_error(&error.message)),
            Outcome::Failed(failure) => errors::exception(failure).map(str::to_owned),
            Outcome::Passed => None,
        },
    }
}

/// GCC starts with the function's name. Python and Node give the place first and the error last.
fn first_error(message: &str) -> String {
    let mut lines = message.lines().map(str::trim).filter(|line| !line.is_empty());
    let first = lines.clone().next().unwrap_or_default();
    let is_error =
        |line: &&str| ["error:", "error[", "Error:"].iter().any(|word| line.contains(word));
    // The linker's last line only says that it has failed. Apple's names the symbol on a line of its own.
    let linker =
        ["undefined reference", "multiple definition", "undefined symbol", "duplicate symbol"];
    let of_linker = lines.clone().find_map(|line| match line.strip_suffix(", referenced from:") {
        Some(name) => Some(format!("undefined symbol {name}")),
        None => Some(line[linker.iter().find_map(|words| line.find(words))?..].to_owned()),
    });
    if let Some(error) =
        of_linker.filter(|_| message.contains("ld returned") || message.contains("linker command"))
    {
        return error;
    }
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
        (
            "/usr/bin/ld: a.o: in function `main':\na.cpp:(.text+0x5): undefined reference to `f(int)'\ncollect2: error: ld returned 1 exit status",
            "undefined reference to `f(int)'",
        ),
        (
            "Undefined symbols for architecture arm64:\n  \"f(int)\", referenced from:\nclang: error: linker command failed",
            "undefined symbol \"f(int)\"",
        ),
        ("\n./a.go:4:2: undefined: x", "./a.go:4:2: undefined: x"),
    ] {
        assert_eq!(first_error(message), line);
    }
}
