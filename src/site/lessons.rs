//! The catalogue, as lessons to step through.

use itertools::Itertools;

use super::exchange::in_both_languages;
use super::shown::Shown;
use crate::mistakes::catalogue;
use crate::report::lesson;
use crate::view::Comparison;

pub fn list() -> Result<String, String> {
    in_both_languages(|lang| {
        catalogue::ALL.iter().map(|mistake| (mistake.id, mistake.what.get(lang))).collect_vec()
    })
}

/// It is null for an unknown id.
pub fn lesson(id: &str) -> Result<String, String> {
    in_both_languages(|lang| {
        let mistake = catalogue::find(id)?;
        let comparison = Comparison::lesson(mistake);
        let mut shown = Shown {
            lead: comparison.answers(lang).unwrap_or_default(),
            findings: vec![lesson::section(lang, mistake, None, None, None)],
            ..Shown::default()
        };
        if comparison.shows_the_mistake() {
            shown.add_player(lang, &comparison, None);
        } else {
            shown.game = Some(comparison.game.to_string());
        }
        Some(shown)
    })
}
