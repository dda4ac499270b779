//! A class's totals, its commonest mistakes, and a table of links to its pages.

use askama::Template;

use super::{Player, RuleMark};
use crate::text::{Ink, Lang, tr};

#[derive(Template)]
#[template(path = "index.html")]
pub struct Index {
    pub lang: Lang,
    /// Each with its count.
    pub verdicts: Vec<(usize, Ink, String)>,
    pub notes: Vec<String>,
    pub rates: Vec<RuleRate>,
    /// Kept, broken and not reached, for the key.
    pub states: [RuleMark; 3],
    pub lessons: Vec<Lesson>,
    pub rows: Vec<IndexRow>,
}

pub struct RuleRate {
    pub rule: RuleMark,
    pub kept: usize,
    pub broken: usize,
    pub all: usize,
}

impl RuleRate {
    /// Rounded down, so that 100 means everybody.
    fn percent(&self) -> usize {
        100 * self.kept / self.all.max(1)
    }
}

pub struct Lesson {
    pub count: usize,
    pub ids: String,
    pub title: String,
    pub rules: Vec<String>,
    pub player: Option<Player>,
}

pub struct IndexRow {
    /// A relative path, with `/` between its parts.
    pub link: Option<String>,
    pub student: String,
    pub file: String,
    pub counts: bool,
    pub standing: Option<String>,
    pub ink: Ink,
    pub verdict: String,
    pub score: String,
    /// None if it was not judged.
    pub marks: Vec<RuleMark>,
    pub first_failure: String,
    pub notes: String,
}

impl Index {
    fn has_judged(&self) -> bool {
        self.rates.iter().any(|rate| rate.all > 0)
    }

    fn titles(&self) -> [String; 3] {
        let lang = self.lang;
        [
            tr!(lang, "Judged solutions that keep each rule", "채점한 풀이의 규칙별 통과율"),
            tr!(lang, "The commonest mistakes", "많이 나온 실수"),
            tr!(lang, "Each student", "학생별 결과"),
        ]
    }

    fn headings(&self) -> [String; 4] {
        let lang = self.lang;
        [
            tr!(lang, "Student", "학생"),
            tr!(lang, "Verdict", "결과"),
            tr!(lang, "Score", "점수"),
            tr!(lang, "Cause (warnings)", "원인 (경고)"),
        ]
    }

    fn first_failure(&self, row: &IndexRow) -> String {
        tr!(self.lang, "first failure: {}", "처음 틀린 곳: {}", row.first_failure)
    }
}
