//! The catalogue as lessons.

use itertools::Itertools;

use crate::mistakes::{Mistake, catalogue};
use crate::source::Syntax;
use crate::text::{Document, Ink, Lang, Section, padded, tr};
use crate::view::{Comparison, trace};

/// The mistake in plain words, its exact form if known, the rule it breaks, and what to look for.
/// With no language, the usual causes in every language are given.
pub fn section(
    lang: Lang,
    mistake: &Mistake,
    detail: Option<String>,
    syntax: Option<Syntax>,
    source: Option<&str>,
) -> Section {
    let source = source.map(|source| source.split_whitespace().join(""));
    let could_have = |texts: &[&str]| {
        texts.is_empty()
            || source.as_ref().is_none_or(|source| texts.iter().any(|text| source.contains(text)))
    };
    let mut paragraphs = Vec::from_iter(detail);
    let brief = brief(lang, mistake);
    paragraphs.extend(brief.paragraphs);
    paragraphs.push(tr!(lang, "Look for: {}", "살펴볼 곳: {}", mistake.look_for.get(lang)));
    for (languages, texts, cause) in mistake.causes {
        let wanted =
            languages.iter().filter(|&&language| syntax.is_none_or(|syntax| syntax == language));
        let names = wanted.map(|language| language.name()).join(", ");
        if !names.is_empty() && could_have(texts) {
            paragraphs.push(tr!(
                lang,
                "A usual cause in {names}: {}",
                "{names}에서 흔한 원인: {}",
                cause.get(lang)
            ));
        }
    }
    Section { paragraphs, ..brief }
}

/// Only the mistake and its rule.
pub fn brief(lang: Lang, mistake: &Mistake) -> Section {
    let paragraphs = vec![tr!(lang, "The rule: {}", "규칙: {}", mistake.rule.get(lang))];
    Section { paragraphs, ..Section::titled(format!("{}: {}", mistake.id, mistake.what.get(lang))) }
}

pub fn lesson(lang: Lang, mistake: &'static Mistake, ascii: bool) -> Document {
    let comparison = Comparison::lesson(mistake);
    let mut document = Document::default();
    document.section(Ink::Strong, &section(lang, mistake, None, None, None));
    document.blank();
    document.add(Ink::Plain, &comparison.game);
    document.paragraph(0, &comparison.summary(lang).unwrap_or_default());
    if comparison.shows_the_mistake() {
        document.blank();
        let second = comparison.main_second();
        document.lines.extend(trace::side_by_side(lang, &comparison, second, ascii).lines);
    }
    document
}

pub fn list(lang: Lang) -> Document {
    let width = catalogue::ALL.iter().map(|mistake| mistake.id.len()).fold(0, usize::max) + 2;
    let mut document = Document::default();
    for mistake in catalogue::ALL {
        document.add_pieces([
            (Ink::Strong, padded(mistake.id, width)),
            (Ink::Plain, mistake.what.get(lang).to_owned()),
        ]);
    }
    document.blank();
    document.paragraph(0, &tr!(lang,
        "The commonest come first. `baem mistakes ID` shows one with its smallest game and boards, and --all shows them all.",
        "흔한 순서입니다. `baem mistakes ID`는 하나를 가장 작은 반례, 보드와 함께 보여 주고, --all은 전부 보여 줍니다."
    ));
    document
}
