//! One solution's result, on about one screen.

use itertools::Itertools;

use super::transcript::Transcript;
use super::{findings, verdict, warnings};
use crate::check::{Failure, Report};
use crate::mistakes::spelling;
use crate::text::{Document, Ink, Lang, printable, tr};
use crate::view::{Comparison, trace};

pub struct Screen<'a> {
    pub lang: Lang,
    pub name: &'a str,
    pub ascii: bool,
    /// The file that holds the smallest game, as a word of a shell command.
    pub saved_as: Option<String>,
}

impl Screen<'_> {
    pub fn report(&self, report: &Report) -> Document {
        let Self { lang, name, .. } = *self;
        let mut document = Document::default();
        document.add_pieces([
            (Ink::Plain, format!("{}: ", printable(name))),
            (verdict::ink(report.verdict()), verdict::name(lang, report.verdict())),
        ]);
        document.paragraph(0, &verdict::grounds(lang, report));
        for section in findings::sections(lang, report) {
            document.section(Ink::Strong, &section);
        }
        if let Some(failure) = report.failure() {
            self.add_counterexample(&mut document, failure);
        }
        for warning in &report.warnings {
            document.section(Ink::Warning, &warnings::section(lang, warning, name));
        }
        document
    }

    fn add_counterexample(&self, document: &mut Document, failure: &Failure) {
        let (comparison, second) = findings::comparison(&failure.diagnosis);
        document.blank();
        document.add(Ink::Strong, findings::counterexample_title(self.lang, &failure.diagnosis));
        document.add(Ink::Plain, &comparison.game);
        document
            .lines
            .extend(trace::side_by_side(self.lang, &comparison, second, self.ascii).lines);
        document.blank();
        if let Some(transcript) = Transcript::of_failure(self.lang, failure) {
            transcript.add_to(document);
            document.blank();
        }
        document.add(Ink::Plain, tr!(self.lang, "Replay it:", "다시 보기:"));
        document.add(Ink::Plain, format!("  {}", self.replay_command(&comparison)));
    }

    /// One line that means the same in sh, PowerShell and cmd.
    fn replay_command(&self, comparison: &Comparison) -> String {
        let words = comparison
            .mistaken
            .as_ref()
            .and_then(|mistaken| spelling::words(&mistaken.model, &comparison.game));
        let flags: String =
            words.iter().flatten().map(|word| format!(" --mistake {word}")).collect();
        match &self.saved_as {
            Some(file) => format!("baem replay {file}{flags}"),
            None => {
                let game = comparison.game.to_string();
                format!("echo {} | baem replay{flags}", game.split_whitespace().join(" "))
            }
        }
    }
}
