//! A result in one language, in the parts that the page lays out.

use serde::Serialize;

use super::doubt::Doubt;
use crate::check::{Outcome, Report, Reveal, Verdict};
use crate::machine::Execution;
use crate::mistakes::Observation;
use crate::repair::{Change, Diff};
use crate::report::fix::Repaired;
use crate::report::transcript::{self, Transcript};
use crate::report::{change, checklist, difference, findings, verdict, warnings};
use crate::text::{Ink, Lang, Section, tr};
use crate::view::Comparison;
use crate::view::page::{Marks, Player};
use crate::watch::Watched;

#[derive(Default, Serialize)]
pub struct Shown {
    /// None where the browser cannot tell.
    pub verdict: Option<Verdict>,
    pub title: String,
    pub lead: String,
    pub mistakes: Vec<&'static str>,
    /// It has one of those mistakes, and not all of them.
    pub is_ambiguous: bool,
    pub marks: Option<Marks>,
    pub findings: Vec<Section>,
    pub warnings: Vec<Section>,
    /// That of a syntax error, a crash or undefined behaviour.
    pub line: Option<usize>,
    pub fix: Option<ShownFix>,
    pub game: Option<String>,
    /// As HTML.
    pub player: Option<String>,
    pub output: Vec<Section>,
    /// For a failure: the same up to its second, its rule and its line.
    pub hints: Vec<Shown>,
}

#[derive(Serialize)]
pub struct ShownFix {
    sentence: String,
    rows: Vec<(Ink, String)>,
    /// Those that are wrong, and those after which something is missing.
    lines: Vec<usize>,
    gaps: Vec<usize>,
    gap_label: String,
    /// In the edited source.
    added_lines: Vec<usize>,
    /// The whole source with the edit, if there is one.
    edited: Option<String>,
}

impl Shown {
    pub fn report(
        lang: Lang,
        name: &str,
        report: &Report,
        doubt: Option<&Doubt>,
        repaired: Option<&Repaired>,
    ) -> Self {
        let hint = |reveal| {
            let repaired = repaired.and_then(|repaired| repaired.revealing(reveal));
            Self::step(lang, name, &report.revealing(reveal), None, repaired.as_ref())
        };
        let steps = [Reveal::Second, Reveal::Rule, Reveal::Line].into_iter();
        let hints =
            steps.filter(|_| report.failure().is_some() && doubt.is_none()).map(hint).collect();
        Self { hints, ..Self::step(lang, name, report, doubt, repaired) }
    }

    fn step(
        lang: Lang,
        name: &str,
        report: &Report,
        doubt: Option<&Doubt>,
        repaired: Option<&Repaired>,
    ) -> Self {
        let mut shown =
            doubt.map_or_else(|| Self::verdict(lang, report), |doubt| Self::doubt(lang, doubt));
        if doubt.is_none() || report.failure().is_none() {
            shown.findings = findings::sections(lang, report);
        }
        shown.warnings =
            report.warnings.iter().map(|warning| warnings::section(lang, warning, name)).collect();
        shown.line = report.error_line();
        shown.fix = repaired.map(|repaired| {
            let diff = repaired.diff();
            let changes = diff.map(Diff::changes).unwrap_or_default();
            ShownFix {
                sentence: repaired.sentence(lang),
                rows: repaired.rows(),
                lines: changes.iter().flat_map(Change::lines).collect(),
                gaps: changes.iter().filter_map(Change::gap).collect(),
                gap_label: change::gap_label(lang),
                added_lines: diff.map(Diff::added_lines).unwrap_or_default(),
                edited: diff.filter(|_| repaired.shows_edit).map(|diff| diff.new.clone()),
            }
        });
        if let Some(failure) = report.failure() {
            let title = findings::counterexample_title(lang, &failure.diagnosis);
            shown.add_watched(
                lang,
                &findings::comparison(failure),
                Some(title),
                difference::sentences(lang, failure.watched.as_ref(), report.reveal),
            );
            let transcript = Transcript::of_smallest(lang, failure);
            shown.output.extend(transcript.into_iter().flat_map(Transcript::into_sections));
        }
        shown
    }

    fn verdict(lang: Lang, report: &Report) -> Self {
        Self {
            verdict: Some(report.verdict()),
            title: verdict::name(lang, report.verdict()),
            lead: match report.outcome {
                Outcome::Passed => verdict::passed(lang, report.runs),
                Outcome::Failed(_) | Outcome::CompileError(_) => verdict::grounds(lang, report),
            },
            is_ambiguous: report.is_ambiguous(),
            marks: checklist::marks(lang, report),
            mistakes: report.mistakes().iter().map(|mistake| mistake.id).collect(),
            ..Self::default()
        }
    }

    pub fn doubt(lang: Lang, doubt: &Doubt) -> Self {
        let title = tr!(lang, "the browser cannot judge this", "브라우저에서는 판정할 수 없습니다");
        Self { title, lead: doubt.sentence(lang), ..Self::default() }
    }

    /// One run on one game.
    pub fn run(
        lang: Lang,
        seen: &Observation,
        execution: &Execution,
        watched: Option<&Watched>,
    ) -> Self {
        let transcript = Transcript::new(lang, &seen.game, execution, &execution.stderr, watched);
        let (title, lead) = transcript::result(lang, seen);
        let output = transcript.into_sections().into();
        let mut shown =
            Self { verdict: Some(Verdict::of(seen)), title, lead, output, ..Self::default() };
        let notes = difference::sentences(lang, watched, Reveal::Fix);
        match watched.and_then(|watched| Comparison::with_own(seen, watched)) {
            Some(comparison) => shown.add_watched(lang, &comparison, None, notes),
            None => shown.findings = notes.into_iter().map(Section::titled).collect(),
        }
        shown
    }

    pub fn add_player(&mut self, lang: Lang, comparison: &Comparison, title: Option<String>) {
        self.add_watched(lang, comparison, title, Vec::new());
    }

    fn add_watched(
        &mut self,
        lang: Lang,
        comparison: &Comparison,
        title: Option<String>,
        notes: Vec<String>,
    ) {
        self.game = Some(comparison.game.to_string());
        let player = Player::whole(lang, comparison).ok();
        self.player = player.map(|player| player.told(title, notes).to_string());
    }
}
