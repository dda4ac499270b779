//! One solution's result, as a page to send to a friend.

use super::fix::Repaired;
use super::transcript::Transcript;
use super::{findings, verdict, warnings};
use crate::check::Report;
use crate::text::{Lang, printable};
use crate::view::TooLarge;
use crate::view::page::{Page, Player};

pub fn page(
    lang: Lang,
    name: &str,
    report: &Report,
    repaired: Option<&Repaired>,
) -> Result<Page, TooLarge> {
    let mut sections = findings::sections(lang, report);
    sections.extend(repaired.map(|repaired| repaired.section(lang)));
    sections.extend(report.warnings.iter().map(|warning| warnings::section(lang, warning, name)));
    let mut player = None;
    if let Some(failure) = report.failure() {
        sections.extend(
            Transcript::of_failure(lang, failure).into_iter().flat_map(Transcript::into_sections),
        );
        let title = Some(findings::counterexample_title(lang, &failure.diagnosis));
        player = Some(Player {
            title,
            ..Player::whole(lang, &findings::comparison(&failure.diagnosis).0)?
        });
    }
    let title = format!("{}: {}", printable(name), verdict::name(lang, report.verdict()));
    Ok(Page { lang, title, lead: Some(verdict::grounds(lang, report)), sections, player })
}
