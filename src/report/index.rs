//! A class's first page: what to show on a projector, and below it a row for each student.

use itertools::Itertools;

use super::private::Private;
use super::row::{Row, ids};
use super::{checklist, totals};
use crate::check::Rule;
use crate::mistakes::Mistake;
use crate::text::{Lang, printable, tr};
use crate::view::Comparison;
use crate::view::page::{Index, IndexRow, Lesson, Page, Player, RuleRate};

pub fn page(lang: Lang, class: &[Row], private: &Private) -> Page {
    let judged = totals::counted_rows(class).filter(|row| row.verdict.is_some());
    let rate = |(index, rule): (usize, Rule)| {
        let count =
            |is_kept| judged.clone().filter(|row| row.rules[index] == Some(is_kept)).count();
        let rule = checklist::mark(lang, rule, None);
        RuleRate { rule, kept: count(true), broken: count(false), all: judged.clone().count() }
    };
    let mistakes = totals::mistakes(class).into_iter();
    let index = Index {
        lang,
        verdicts: totals::verdicts(lang, class),
        notes: totals::notes(lang, class),
        rates: Rule::ALL.into_iter().enumerate().map(rate).collect(),
        states: [Some(true), Some(false), None]
            .map(|is_kept| checklist::mark(lang, Rule::Output, is_kept)),
        lessons: mistakes.map(|(count, entry)| lesson(lang, count, entry)).collect(),
        rows: class.iter().map(|row| index_row(lang, row, private)).collect(),
    };
    let title = tr!(lang, "The class's results: {}", "채점 결과: {}", totals::size(lang, class));
    Page { index: Some(index), ..Page::titled(lang, title) }
}

/// Mistakes that cannot be told apart get no replay, which would pick one.
fn lesson(lang: Lang, count: usize, entry: &[&'static Mistake]) -> Lesson {
    let comparison = entry.iter().exactly_one().ok().map(|mistake| Comparison::lesson(mistake));
    let player = comparison.filter(Comparison::shows_the_mistake);
    Lesson {
        count,
        ids: ids(lang, entry),
        title: entry.iter().map(|mistake| mistake.what.get(lang)).join(&tr!(
            lang,
            " Or: ",
            " 또는: "
        )),
        rules: entry
            .iter()
            .map(|mistake| tr!(lang, "The rule: {}", "규칙: {}", mistake.rule.get(lang)))
            .unique()
            .collect(),
        player: player.and_then(|comparison| Player::whole(lang, &comparison).ok()),
    }
}

fn index_row(lang: Lang, row: &Row, private: &Private) -> IndexRow {
    let (ink, verdict) = row.verdict(lang);
    let identity = &row.identity;
    let file = identity.label.rsplit('/').next().filter(|_| identity.label != identity.student);
    let marks = Rule::ALL.into_iter().zip(row.rules).filter(|_| row.verdict.is_some());
    IndexRow {
        link: identity.page_name.clone(),
        student: printable(&identity.student),
        file: printable(file.unwrap_or_default()),
        counts: row.counts(),
        standing: row.standing(lang),
        ink,
        verdict,
        score: row.score_of_all(),
        marks: marks.map(|(rule, is_kept)| checklist::mark(lang, rule, is_kept)).collect(),
        first_failure: row.first_failure.clone(),
        notes: private.hide(&row.notes(lang)),
    }
}
