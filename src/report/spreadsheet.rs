//! A class's results as CSV. Columns may be added at the end, and never moved or removed.

use std::io;

use itertools::chain;

use super::checklist;
use super::private::Private;
use super::row::Row;
use crate::check::Rule;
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

pub fn csv(lang: Lang, class: &[Row], private: &Private) -> io::Result<Vec<u8>> {
    // Without the mark, Korean Excel reads it as CP949.
    let mark = Vec::from("\u{FEFF}");
    let mut writer = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(mark);
    writer.write_record(header(lang))?;
    for one in class {
        writer.write_record(
            chain!(findings(lang, one, private), marks(one), whose(one)).map(as_text),
        )?;
    }
    writer.into_inner().map_err(csv::IntoInnerError::into_error)
}

pub fn has_our_header(file: &[u8]) -> bool {
    let text = decode(file);
    let first = text.lines().next().unwrap_or_default();
    // An earlier release wrote fewer columns.
    let is_it = |header: Vec<String>| {
        (HEADER.len()..=header.len()).any(|count| header[..count].join(",") == first)
    };
    [Lang::English, Lang::Korean].map(header).into_iter().any(is_it)
}

fn header(lang: Lang) -> Vec<String> {
    let rules = Rule::ALL.map(|rule| match lang {
        Lang::English => format!("rule_{}", rule.id().replace('-', "_")),
        Lang::Korean => format!("규칙: {}", checklist::name(lang, rule)),
    });
    let whose = [tr!(lang, "student", "학생"), tr!(lang, "resubmission", "재제출")];
    chain!(
        HEADER.map(|heading| heading.get(lang).to_owned()),
        [tr!(lang, "score", "점수")],
        rules,
        whose
    )
    .collect()
}

/// The score, and then 1, 0 or nothing for each rule.
fn marks(one: &Row) -> impl Iterator<Item = String> {
    let numbers = chain!([one.score()], one.rules.map(|is_kept| is_kept.map(usize::from)));
    numbers.map(|number| number.map(|number| number.to_string()).unwrap_or_default())
}

fn findings(lang: Lang, one: &Row, private: &Private) -> [String; 10] {
    let [game, expected, got] = one.counterexample.as_ref().map_or_else(Default::default, |seen| {
        let got = private.hide(&printable(&seen.got));
        // Such as `3:00`, `(3)` and `3%`. A word keeps Excel from reading a number.
        let has_word = got.contains(|mark: char| mark.is_alphabetic() && !"eE".contains(mark));
        let is_value = got.contains(char::is_numeric) && !has_word;
        [seen.input.trim_end().to_owned(), seen.expected.to_string(), as_written(got, is_value)]
    });
    [
        printable(&one.identity.short_name),
        one.verdict.map_or("not-judged", Into::into).to_owned(),
        one.first_failure.clone(),
        one.mistake_ids(lang).join(", "),
        one.lines_to_fix.clone(),
        one.warnings.join(", "),
        game,
        expected,
        got,
        private.hide(&printable(one.error.as_deref().unwrap_or_default())),
    ]
}

fn whose(one: &Row) -> [String; 2] {
    let student = printable(&one.identity.student);
    let is_number = student.bytes().all(|digit| digit.is_ascii_digit());
    [as_written(student, is_number), one.identity.standing.id().unwrap_or_default().to_owned()]
}

/// Excel would show `003` and `3.0` as 3, and round a number of more than 11 digits.
fn as_written(cell: String, is_value: bool) -> String {
    let is_kept =
        cell.len() <= 11 && cell.parse::<u64>().is_ok_and(|number| number.to_string() == cell);
    if is_value && !is_kept { format!("'{cell}") } else { cell }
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
