//! One solution's result as a page to pass on.

use itertools::Itertools;

use super::private::Private;
use super::row::Row;
use super::submission::{Judged, Submission};
use super::transcript::Transcript;
use super::{change, checklist, difference, findings, verdict, warnings};
use crate::repair::{Change, Diff};
use crate::text::{Lang, Section, printable, tr};
use crate::view::TooLarge;
use crate::view::page::{Listing, Mark, Page, Player};

pub fn page(lang: Lang, one: &Submission, private: &Private) -> Result<Page, TooLarge> {
    let name = &one.identity.label;
    let title = format!("{}: {}", printable(name), Row::of(lang, one).verdict(lang).1);
    let mut page = Page::titled(lang, title);
    match &one.result {
        Ok(judged) => add_findings(&mut page, name, judged)?,
        Err(unjudged) => page.lead = Some(unjudged.brief.clone()),
    }
    let texts = page.sections.iter_mut().flat_map(|Section { title, quoted, paragraphs }| {
        [title].into_iter().chain(quoted).chain(paragraphs)
    });
    let title = page.player.as_mut().and_then(|player| player.title.as_mut());
    texts.chain(&mut page.lead).chain(title).for_each(|text| *text = private.hide(text));
    Ok(page)
}

fn add_findings(page: &mut Page, name: &str, judged: &Judged) -> Result<(), TooLarge> {
    let (lang, Judged { report, repaired, source }) = (page.lang, judged);
    page.lead = Some(verdict::grounds(lang, report));
    page.marks = checklist::marks(lang, report);
    page.sections = findings::sections(lang, report);
    page.sections.extend(repaired.iter().map(|repaired| repaired.section(lang)));
    page.sections
        .extend(report.warnings.iter().map(|warning| warnings::section(lang, warning, name)));
    if let Some(failure) = report.failure() {
        page.sections.extend(
            Transcript::of_failure(lang, failure).into_iter().flat_map(Transcript::into_sections),
        );
        let title = Some(findings::counterexample_title(lang, &failure.diagnosis));
        let seen = difference::sentences(lang, failure.watched.as_ref(), report.reveal);
        page.player = Some(Player::whole(lang, &findings::comparison(failure))?.told(title, seen));
    }
    page.listing = source.as_ref().map(|source| listing(lang, source, judged));
    Ok(())
}

fn listing(lang: Lang, source: &str, Judged { report, repaired, .. }: &Judged) -> Listing {
    let diff = repaired.as_ref().and_then(|repaired| repaired.diff());
    let changes = diff.map(Diff::changes).unwrap_or_default();
    let marked = changes.iter().flat_map(Change::lines).chain(report.error_line()).collect_vec();
    let gap = |after| {
        changes
            .iter()
            .any(|change| change.gap() == Some(after))
            .then(|| (Mark::Gap, change::gap_label(lang)))
    };
    let lines = (1..).zip(source.lines()).flat_map(|(number, text)| {
        let mark = if marked.contains(&number) { Mark::Wrong } else { Mark::None };
        [(mark, printable(&text.replace('\t', "    ")))].into_iter().chain(gap(number))
    });
    Listing {
        title: tr!(lang, "The source", "소스"),
        lines: gap(0).into_iter().chain(lines).collect(),
    }
}
