//! Several solutions' results, a row each as it is ready.

use unicode_width::UnicodeWidthStr;

use super::submission::Submission;
use super::totals;
use crate::text::{Document, Ink, Lang, padded, printable, tr};

/// The widths of the longest heading or entry.
const LEAST_NAME_WIDTH: usize = 8;
const VERDICT_WIDTH: usize = 21;
const SCORE_WIDTH: usize = 5;
const FAILURE_WIDTH: usize = 14;

pub struct Table {
    lang: Lang,
    name_width: usize,
}

pub fn headings(lang: Lang) -> [String; 5] {
    [
        tr!(lang, "Solution", "풀이"),
        tr!(lang, "Verdict", "결과"),
        tr!(lang, "Score", "점수"),
        tr!(lang, "First failure", "처음 틀린 곳"),
        tr!(lang, "Cause (warnings)", "원인 (경고)"),
    ]
}

impl Table {
    pub fn new(lang: Lang, names: impl Iterator<Item = String>) -> Self {
        let widths = names.map(|name| printable(&name).width());
        Self { lang, name_width: widths.fold(LEAST_NAME_WIDTH, usize::max) }
    }

    pub fn heading(&self) -> Document {
        self.line(Ink::Strong, Ink::Strong, headings(self.lang))
    }

    pub fn row(&self, one: &Submission) -> Document {
        let lang = self.lang;
        let (ink, verdict) = one.verdict(lang);
        self.line(
            Ink::Plain,
            ink,
            [one.name.clone(), verdict, one.score(), one.first_failure(lang), one.notes(lang)],
        )
    }

    pub fn footer(&self, class: &[Submission], has_pages: bool) -> Document {
        let lang = self.lang;
        let mut document = Document::default();
        document.blank();
        document.add(Ink::Plain, totals::verdicts(lang, class));
        if let Some(mistakes) = totals::mistakes(lang, class) {
            document.blank();
            document.add(Ink::Strong, &mistakes.title);
            document.add(Ink::Plain, mistakes.quoted.join("\n"));
        }
        let hint = (!has_pages).then(|| {
            tr!(
                lang,
                "--report DIR writes a page for each file, with its failing game.",
                "--report DIR을 붙이면 파일마다 반례를 담은 페이지를 만듭니다."
            )
        });
        let last = Vec::from_iter(totals::caution(lang, class).into_iter().chain(hint));
        if !last.is_empty() {
            document.blank();
            document.paragraph(0, &last.join(" "));
        }
        document
    }

    fn line(&self, ink: Ink, verdict_ink: Ink, cells: [String; 5]) -> Document {
        let [name, verdict, score, failure, notes] = cells;
        let mut document = Document::default();
        document.add_pieces([
            (ink, padded(&printable(&name), self.name_width + 2)),
            (verdict_ink, padded(&verdict, VERDICT_WIDTH + 2)),
            (
                ink,
                format!(
                    "{}  {}  {notes}",
                    padded(&score, SCORE_WIDTH),
                    padded(&failure, FAILURE_WIDTH)
                ),
            ),
        ]);
        document
    }
}
