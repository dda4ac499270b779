//! One solution's result, on about one screen.

use itertools::Itertools;

use super::transcript::{self, Transcript};
use super::{checklist, difference, findings, verdict, warnings};
use crate::check::{Failure, Report, Reveal, Verdict};
use crate::game::Game;
use crate::machine::Execution;
use crate::mistakes::{Observation, spelling};
use crate::text::{Document, Ink, Lang, printable, tr};
use crate::view::{Comparison, trace};
use crate::watch::Watched;

pub struct Screen<'a> {
    pub lang: Lang,
    pub name: &'a str,
    pub ascii: bool,
    /// The file that holds the smallest game, as a word of a shell command.
    pub saved_as: Option<String>,
    /// The same for the source, if it is a file.
    pub source_word: Option<String>,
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
        checklist::add_to(&mut document, lang, report, self.ascii);
        for section in findings::sections(lang, report) {
            document.section(Ink::Strong, &section);
        }
        if let Some(failure) = report.failure() {
            self.add_counterexample(&mut document, failure, report.reveal);
        }
        for warning in &report.warnings {
            document.section(Ink::Warning, &warnings::section(lang, warning, name));
        }
        document
    }

    /// What `baem run` shows.
    pub fn run(
        &self,
        seen: &Observation,
        execution: &Execution,
        watched: Option<&Watched>,
    ) -> Document {
        let mut document = Document::default();
        Transcript::new(self.lang, &seen.game, execution, &execution.stderr, watched)
            .add_to(&mut document);
        let comparison = watched.and_then(|watched| Comparison::with_own(seen, watched));
        self.add_difference(&mut document, comparison.as_ref(), watched, Reveal::Fix);
        let (name, answers) = transcript::result(self.lang, seen);
        document.add_pieces([
            (verdict::ink(Verdict::of(seen)), name),
            (Ink::Plain, format!(" ({answers})")),
        ]);
        document
    }

    fn add_counterexample(&self, document: &mut Document, failure: &Failure, reveal: Reveal) {
        let lang = self.lang;
        let game = &failure.diagnosis.smallest.game;
        document.blank();
        document.add(Ink::Strong, findings::counterexample_title(lang, &failure.diagnosis));
        document.add(Ink::Plain, game);
        self.add_difference(
            document,
            Some(&findings::comparison(failure)),
            failure.watched.as_ref(),
            reveal,
        );
        Transcript::of_failure(lang, failure)
            .into_iter()
            .for_each(|transcript| transcript.add_to(document));

        let model = findings::beside_a_model(&failure.diagnosis).mistaken;
        let words = model.and_then(|mistaken| spelling::words(&mistaken.model, game));
        let flags = words.iter().flatten().map(|word| format!(" --mistake {word}")).join("");
        // `baem run` tells the variable and the line.
        if let Some(source) = self.source_word.as_ref().filter(|_| reveal >= Reveal::Line) {
            document.add(
                Ink::Plain,
                tr!(
                    lang,
                    "Run your program on this input, and see what it prints:",
                    "이 입력으로 내 프로그램을 실행해 출력 보기:"
                ),
            );
            document.add(Ink::Plain, format!("  {}", self.command(&format!("run {source}"), game)));
        }
        document.add(Ink::Plain, tr!(lang, "Replay it:", "다시 보기:"));
        document.add(Ink::Plain, format!("  {}{flags}", self.command("replay", game)));
    }

    fn add_difference(
        &self,
        document: &mut Document,
        comparison: Option<&Comparison>,
        watched: Option<&Watched>,
        reveal: Reveal,
    ) {
        let before = document.lines.len();
        if let Some(comparison) = comparison {
            document.lines.extend(
                trace::side_by_side(self.lang, comparison, comparison.main_second(), self.ascii)
                    .lines,
            );
        }
        for sentence in difference::sentences(self.lang, watched, reveal) {
            document.paragraph(0, &sentence);
        }
        if document.lines.len() > before {
            document.blank();
        }
    }

    /// One line that means the same in sh, PowerShell and cmd.
    fn command(&self, words: &str, game: &Game) -> String {
        match &self.saved_as {
            Some(file) => format!("baem {words} {file}"),
            None => {
                format!("echo {} | baem {words}", game.to_string().split_whitespace().join(" "))
            }
        }
    }
}
