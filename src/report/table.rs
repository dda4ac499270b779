//! Several solutions' results, a row each as it is ready.

use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

use super::row::{Row, ids};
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

fn headings(lang: Lang) -> [String; 5] {
    [
        tr!(lang, "Solution", "풀이"),
        tr!(lang, "Verdict", "결과"),
        tr!(lang, "Score", "점수"),
        tr!(lang, "First failure", "처음 틀린 곳"),
        tr!(lang, "Cause (warnings)", "원인 (경고)"),
    ]
}

impl Table {
    pub fn new<'a>(lang: Lang, names: impl Iterator<Item = &'a str>) -> Self {
        let widths = names.map(|name| printable(name).width());
        Self { lang, name_width: widths.fold(LEAST_NAME_WIDTH, usize::max) }
    }

    pub fn heading(&self) -> Document {
        self.line(Ink::Strong, Ink::Strong, headings(self.lang))
    }

    pub fn row(&self, one: &Row) -> Document {
        let lang = self.lang;
        let (ink, verdict) = one.verdict(lang);
        let standing = one.standing(lang).map(|words| format!("[{words}] ")).unwrap_or_default();
        let notes = standing + &one.notes(lang);
        let cells = [
            one.identity.label.clone(),
            verdict,
            one.score_of_all(),
            one.first_failure.clone(),
            notes,
        ];
        if one.counts() {
            self.line(Ink::Plain, ink, cells)
        } else {
            self.line(Ink::Faint, Ink::Faint, cells)
        }
    }

    pub fn footer(&self, class: &[Row], has_pages: bool) -> Document {
        let lang = self.lang;
        let mut document = Document::default();
        document.blank();
        let verdicts = totals::verdicts(lang, class).into_iter();
        let list = verdicts
            .map(|(count, _, name)| tr!(lang, "{count} {name}", "{name} {count}"))
            .join(", ");
        document.add(Ink::Plain, format!("{}: {list}", totals::size(lang, class)));
        let mistakes = totals::mistakes(class);
        if !mistakes.is_empty() {
            document.blank();
            document.add(Ink::Strong, tr!(lang, "Solutions with each mistake", "실수별 풀이 수"));
        }
        for (count, entry) in mistakes {
            document.add(Ink::Plain, format!("{count:>3}  {}", ids(lang, entry)));
        }
        let hint = (!has_pages).then(|| {
            tr!(
                lang,
                "--report DIR writes a page for each solution, with its failing game.",
                "--report DIR을 붙이면 풀이마다 반례를 담은 페이지를 만듭니다."
            )
        });
        let last = Vec::from_iter(totals::notes(lang, class).into_iter().chain(hint));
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
