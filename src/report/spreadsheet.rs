//! A class's results as CSV. Columns may be added at the end, and never moved or removed.

use std::io;

use itertools::chain;

use super::private::Private;
use super::submission::Submission;
use super::{checklist, json};
use crate::check::{Checklist, Rule};
use crate::format::decode;
use crate::text::{Lang, Phrase, phrase, printable, tr};

const HEADER: [Phrase; 10] = [
    phrase("file", "파일"),
    phrase("verdict", "결과"),
    phrase("first_failure", "처음 틀린 곳"),
    phrase("mistakes", "실수"),
    phrase("lines", "고칠 줄"),
    phrase("warnings", "경고"),
    phrase("game", "반례"),
    phrase("expected", "정답"),
    phrase("got", "출력"),
    phrase("error", "오류"),
];

pub fn csv(lang: Lang, class: &[Submission], private: &Private) -> io::Result<Vec<u8>> {
    // Without the mark, Korean Excel reads it as CP949.
    let mark = Vec::from("\u{FEFF}");
    let mut writer = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(mark);
    writer.write_record(header(lang))?;
    for one in class {
        writer.write_record(chain!(row(lang, one, private), marks(one)).map(as_text))?;
    }
    writer.into_inner().map_err(csv::IntoInnerError::into_error)
}

pub fn has_our_header(file: &[u8]) -> bool {
    let text = decode(file);
    let first = text.lines().next().unwrap_or_default();
    // The first release had no marks.
    let is_it = |header: Vec<String>| {
        [&header[..], &header[..HEADER.len()]].iter().any(|ours| ours.join(",") == first)
    };
    [Lang::English, Lang::Korean].map(header).into_iter().any(is_it)
}

fn header(lang: Lang) -> Vec<String> {
    let rules = Rule::ALL.map(|rule| match lang {
        Lang::English => format!("rule_{}", rule.id().replace('-', "_")),
        Lang::Korean => format!("규칙: {}", checklist::name(lang, rule)),
    });
    chain!(HEADER.map(|heading| heading.get(lang).to_owned()), [tr!(lang, "score", "점수")], rules)
        .collect()
}

/// The score, and then 1, 0 or nothing for each rule.
fn marks(one: &Submission) -> impl Iterator<Item = String> {
    let checklist = one.judged().map(|judged| &judged.report.checklist);
    let rules = Rule::ALL.map(|rule| checklist?.mark(rule).is_kept().map(usize::from));
    let numbers = chain!([checklist.map(Checklist::score)], rules);
    numbers.map(|number| number.map(|number| number.to_string()).unwrap_or_default())
}

fn row(lang: Lang, one: &Submission, private: &Private) -> [String; 10] {
    let report = one.judged().map(|judged| &judged.report);
    let smallest =
        report.and_then(|report| report.failure()).map(|failure| &failure.diagnosis.smallest);
    let [game, expected, got] = smallest.map_or_else(Default::default, |seen| {
        let json::Counterexample { input, expected, got } = json::counterexample(seen);
        [input.trim_end().to_owned(), expected.to_string(), private.hide(&printable(&got))]
    });
    [
        printable(&one.short_name),
        report.map_or("not-judged", |report| report.verdict().into()).to_owned(),
        one.first_failure(lang),
        one.mistakes(lang).join(", "),
        one.lines_to_fix(),
        one.warnings().join(", "),
        game,
        expected,
        got,
        private.hide(&printable(&one.error().unwrap_or_default())),
    ]
}

/// An apostrophe before a sign keeps a spreadsheet from running the cell as a formula. Where
/// Excel's separator is the semicolon, what follows one starts a cell too.
fn as_text(cell: String) -> String {
    let parts = cell.split_inclusive(';').map(|part| {
        let start = part.trim_start_matches(|mark: char| mark.is_whitespace() || mark == '"');
        let is_formula = start.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        format!("{}{part}", if is_formula { "'" } else { "" })
    });
    parts.collect()
}

#[test]
fn no_cell_is_a_formula() {
    let cells = ["=1+1", " @a", "-1", "＝1", "a;=b", "a=b", ""].map(|cell| as_text(cell.into()));
    assert_eq!(cells, ["'=1+1", "' @a", "'-1", "'＝1", "a;'=b", "a=b", ""]);
}
