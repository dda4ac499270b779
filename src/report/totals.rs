//! How many files of a class have each verdict and each mistake.

use std::cmp::Reverse;

use itertools::Itertools;

use super::submission::Submission;
use crate::check::Verdict;
use crate::text::{Lang, Section, counted, tr};

pub fn verdicts(lang: Lang, class: &[Submission]) -> String {
    let verdict =
        |one: &&Submission| one.judged().map_or(u8::MAX, |judged| judged.report.verdict() as u8);
    let counts =
        class.iter().sorted_by_key(verdict).map(|one| one.verdict(lang).1).dedup_with_count();
    let list = counts.map(|(count, name)| tr!(lang, "{count} {name}", "{name} {count}")).join(", ");
    let (count, files) = (class.len(), counted(class.len(), "file"));
    tr!(lang, "{files}: {list}", "파일 {count}개: {list}")
}

/// The commonest first. None if no mistake was named.
pub fn mistakes(lang: Lang, class: &[Submission]) -> Option<Section> {
    let counts = class.iter().flat_map(|one| one.mistakes(lang)).sorted().dedup_with_count();
    let sorted = counts.sorted_by_key(|(count, _)| Reverse(*count));
    let quoted = sorted.map(|(count, id)| format!("{count:>3}  {id}")).collect_vec();
    let title = tr!(lang, "Files with each mistake", "실수별 파일 수");
    (!quoted.is_empty()).then(|| Section { quoted, ..Section::titled(title) })
}

pub fn caution(lang: Lang, class: &[Submission]) -> Option<String> {
    let mut verdicts = class.iter().filter_map(Submission::judged).map(|one| one.report.verdict());
    verdicts.contains(&Verdict::Accepted).then(|| {
        tr!(
            lang,
            "Passing these test cases is no proof.",
            "모두 통과해도 정답이 보장되지는 않습니다."
        )
    })
}
