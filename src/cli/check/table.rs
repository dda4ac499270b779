//! Several solutions' results, a row each as it is ready.

use std::io;

use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

use super::account;
use super::judge::Subject;
use super::judged::Judged;
use crate::cli::console::{Console, padded, printable};
use crate::cli::language::tr;
use crate::text::Ink;

pub struct Table {
    name_width: usize,
}

impl Table {
    pub fn new(subjects: &[Subject]) -> Self {
        Self {
            name_width: subjects
                .iter()
                .map(|subject| printable(&subject.name()).width())
                .fold(8, usize::max),
        }
    }

    pub fn heading(&self, console: &mut Console) -> io::Result<()> {
        let cells = [
            tr!("Solution", "풀이"),
            tr!("Verdict", "결과"),
            tr!("Runs", "실행"),
            tr!("Mistakes, (warnings)", "실수, (경고)"),
        ];
        console.inked(Ink::Strong, self.line(console, Ink::Plain, cells))
    }

    pub fn row(&self, console: &mut Console, judged: &Judged) -> io::Result<()> {
        let mut notes =
            judged.mistakes().into_iter().map(|mistake| mistake.id.to_owned()).collect_vec();
        if notes.is_empty() && judged.failure().is_some() {
            notes.push(tr!("cause unknown", "원인 미상"));
        }
        notes.extend(judged.warnings.iter().map(|warning| format!("({})", warning.id())));
        let ink = account::ink(judged.verdict());
        let cells = [
            judged.name.clone(),
            account::verdict(judged.verdict()),
            judged.runs().to_string(),
            notes.join(", "),
        ];
        console.line(self.line(console, ink, cells))
    }

    pub fn unjudged(&self, console: &mut Console, subject: &Subject) -> io::Result<()> {
        console.line(self.line(
            console,
            Ink::Warning,
            [subject.name(), tr!("not judged", "채점 못 함"), "-".to_owned(), String::new()],
        ))
    }

    fn line(
        &self,
        console: &Console,
        ink: Ink,
        [name, verdict, runs, notes]: [String; 4],
    ) -> String {
        let (name, verdict) =
            (padded(&printable(&name), self.name_width), console.paint(ink, padded(&verdict, 21)));
        format!("{name}  {verdict}  {}  {notes}", padded(&runs, 4)).trim_end().to_owned()
    }
}

pub fn footer(console: &mut Console) -> io::Result<()> {
    console.line("")?;
    console.paragraph(
        0,
        &tr!(
            "Passing these games is no proof. Check one solution alone to see its failing game.",
            "모두 통과해도 정답이라는 증명은 아닙니다. 반례를 보려면 풀이를 하나만 채점하세요."
        ),
    )
}
