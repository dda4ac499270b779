//! The catalogue as a lesson.

use itertools::Itertools;

use crate::cli::language::{lang, tr};
use crate::mistakes::{Mistake, Model};
use crate::text::Section;

pub fn ids(model: &Model) -> String {
    model.mistakes().into_iter().map(|mistake| mistake.id).join(" + ")
}

/// The mistake in plain words, its exact form if known, the rule it breaks, and what to look for.
pub fn section(mistake: &Mistake, detail: Option<String>) -> Section {
    let advice = [
        tr!("The rule: {}", "규칙: {}", mistake.rule.get(lang())),
        tr!("Look for: {}", "살펴볼 곳: {}", mistake.look_for.get(lang())),
    ];
    let title = format!("{}: {}", mistake.id, mistake.what.get(lang()));
    Section { title, paragraphs: detail.into_iter().chain(advice).collect(), quoted: Vec::new() }
}
