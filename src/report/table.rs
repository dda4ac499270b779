//! Several solutions' results, a row each as it is ready.

use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

use super::verdict;
use crate::check::Report;
use crate::repair::Fix;
use crate::text::{Document, Ink, Lang, padded, printable, tr};

/// The widths of the longest heading or verdict.
const LEAST_NAME_WIDTH: usize = 8;
const VERDICT_WIDTH: usize = 21;
const RUNS_WIDTH: usize = 4;

pub struct Table {
    lang: Lang,
    name_width: usize,
}

impl Table {
    pub fn new(lang: Lang, names: impl Iterator<Item = String>) -> Self {
        let widths = names.map(|name| printable(&name).width());
        Self { lang, name_width: widths.fold(LEAST_NAME_WIDTH, usize::max) }
    }

    pub fn heading(&self) -> Document {
        let lang = self.lang;
        let cells = [
            tr!(lang, "Solution", "풀이"),
            tr!(lang, "Verdict", "결과"),
            tr!(lang, "Runs", "실행"),
            tr!(lang, "Mistakes, (warnings)", "실수, (경고)"),
        ];
        self.line(Ink::Strong, Ink::Strong, cells)
    }

    pub fn row(&self, name: &str, report: &Report, fix: Option<&Fix>) -> Document {
        let mut notes = report.mistakes().iter().map(|mistake| mistake.id.to_owned()).collect_vec();
        if report.is_ambiguous() {
            notes = vec![notes.join(&tr!(self.lang, " or ", " 또는 "))];
        }
        if notes.is_empty() && fix.is_none() && report.failure().is_some() {
            notes.push(tr!(self.lang, "cause unknown", "원인을 찾지 못함"));
        }
        notes.extend(
            fix.map(|fix| {
                tr!(self.lang, "line {}", "{}번째 줄", fix.diff.lines().iter().join(" "))
            }),
        );
        notes.extend(report.warnings.iter().map(|warning| format!("({})", warning.id())));
        let result = verdict::name(self.lang, report.verdict());
        let cells = [name.to_owned(), result, report.runs.to_string(), notes.join(", ")];
        self.line(Ink::Plain, verdict::ink(report.verdict()), cells)
    }

    pub fn unjudged_row(&self, name: &str) -> Document {
        let result = tr!(self.lang, "not judged", "채점 못 함");
        self.line(
            Ink::Plain,
            Ink::Warning,
            [name.to_owned(), result, "-".to_owned(), String::new()],
        )
    }

    pub fn footer(&self) -> Document {
        let mut document = Document::default();
        document.blank();
        document.paragraph(0, &tr!(self.lang,
            "Passing these test cases is no proof. Check one solution alone to see its failing game.",
            "모두 통과해도 정답이라는 증명은 아닙니다. 반례를 보려면 풀이를 하나만 채점하세요."
        ));
        document
    }

    fn line(&self, ink: Ink, verdict_ink: Ink, cells: [String; 4]) -> Document {
        let [name, verdict, runs, notes] = cells;
        let mut document = Document::default();
        document.add_pieces([
            (ink, padded(&printable(&name), self.name_width + 2)),
            (verdict_ink, padded(&verdict, VERDICT_WIDTH + 2)),
            (ink, format!("{}  {notes}", padded(&runs, RUNS_WIDTH))),
        ]);
        document
    }
}
