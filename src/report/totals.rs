//! How many solutions of a class have each verdict and each mistake. A replaced one is not counted.

use std::cmp::Reverse;

use itertools::Itertools;

use super::row::Row;
use super::submission::Standing;
use crate::check::Verdict;
use crate::mistakes::Mistake;
use crate::text::{Ink, Lang, counted, tr};

pub fn counted_rows(class: &[Row]) -> impl Iterator<Item = &Row> + Clone {
    class.iter().filter(|row| row.counts())
}

/// A row is a student's, unless somebody has several that count.
pub fn size(lang: Lang, class: &[Row]) -> String {
    let rows = counted_rows(class).count();
    let people = class.iter().map(|row| &row.identity.student).unique().count();
    let (solutions, students) = (counted(rows, "solution"), counted(people, "student"));
    // A file's name alone does not say that its student has no other.
    if class
        .iter()
        .any(|row| row.identity.student == row.identity.short_name && row.verdict.is_some())
    {
        tr!(lang, "{solutions}", "풀이 {rows}개")
    } else if rows == people {
        tr!(lang, "{students}", "학생 {people}명")
    } else {
        tr!(lang, "{solutions} of {students}", "학생 {people}명의 풀이 {rows}개")
    }
}

/// Each with its count, the best first.
pub fn verdicts(lang: Lang, class: &[Row]) -> Vec<(usize, Ink, String)> {
    let order = |row: &&Row| {
        (row.verdict.map_or(u8::MAX, |verdict| verdict as u8), row.is_accepted_with_warning())
    };
    let names = counted_rows(class).sorted_by_key(order).map(|row| row.verdict(lang));
    names.dedup_with_count().map(|(count, (ink, name))| (count, ink, name)).collect()
}

/// Each with its count, the commonest first.
pub fn mistakes(class: &[Row]) -> Vec<(usize, &[&'static Mistake])> {
    let ids = |entry: &&[&'static Mistake]| entry.iter().map(|mistake| mistake.id).collect_vec();
    let all =
        counted_rows(class).flat_map(|row| &row.mistakes).map(Vec::as_slice).sorted_by_key(ids);
    let counts = all.dedup_by_with_count(|one, other| ids(one) == ids(other));
    counts.sorted_by_key(|(count, _)| Reverse(*count)).collect()
}

/// What the totals do not say.
pub fn notes(lang: Lang, class: &[Row]) -> Vec<String> {
    let with = |standing| class.iter().filter(move |row| row.identity.standing == standing);
    let replaced = with(Standing::Replaced).count();
    let unclear = with(Standing::Unclear).map(|row| &row.identity.student).unique().count();
    let students = counted(unclear, "student");
    let notes = [
        (replaced > 0).then(|| tr!(lang,
            "Not counted: {replaced} replaced by a later submission.",
            "이후 제출로 대체된 풀이 {replaced}개는 집계에서 뺐습니다.")),
        (unclear > 0).then(|| tr!(lang,
            "For {students} the newest of several solutions cannot be told, so each is counted.",
            "풀이를 여러 개 낸 학생 {unclear}명은 어느 것이 최신인지 알 수 없어 모두 집계했습니다.")),
        counted_rows(class).any(Row::is_accepted_with_warning).then(|| tr!(lang,
            "One accepted with a warning gave the right answers, but a judge may reject it as it is.",
            "맞았더라도 경고가 있는 풀이는 그대로 제출하면 채점 서버에서 틀릴 수 있습니다.")),
        class.iter().any(|row| row.verdict == Some(Verdict::Accepted)).then(|| tr!(lang,
            "Passing these test cases is no proof.",
            "모두 통과해도 정답이 보장되지는 않습니다.")),
    ];
    notes.into_iter().flatten().collect()
}
