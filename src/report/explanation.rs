//! The mistakes that could give one wrong answer, in words.

use itertools::Itertools;

use crate::diagnosis::explain::{Explanation, deciding_game, tries_fewer_forms};
use crate::engine::solve;
use crate::mistakes::Observation;
use crate::text::{Document, Ink, Lang, tr};

pub fn explanation(lang: Lang, seen: &Observation, explanations: &[Explanation]) -> Document {
    let mut document = Document::default();
    let right = seen.right.answer;
    if !seen.is_failure() {
        document.paragraph(
            0,
            &tr!(
                lang,
                "{right} is the right answer to this game.",
                "맞는 답입니다. 이 입력의 정답은 {right}입니다."
            ),
        );
        return document;
    }
    let got = seen.reply.describe(lang);
    document.paragraph(
        0,
        &tr!(lang, "Right: {right}, yours: {got}.", "정답: {right}, 내 프로그램: {got}."),
    );
    if explanations.iter().all(|explanation| explanation.is_fitted) {
        document.paragraph(
            0,
            &tr!(
                lang,
                "No single known mistake gives that by itself.",
                "흔한 실수 하나만으로 그대로 나오는 결과는 아닙니다."
            ),
        );
    }
    if tries_fewer_forms(seen) {
        document.paragraph(
            0,
            &tr!(
                lang,
                "This game is very long, so rarer forms of the mistakes were not tried.",
                "게임이 아주 길어서 실수의 드문 형태는 확인하지 않았습니다."
            ),
        );
    }
    for group in explanations.chunk_by(|a, b| a.is_fitted == b.is_fitted) {
        add_group(&mut document, lang, group);
    }
    document.blank();
    document.paragraph(0, &tr!(lang,
        "One game is only a hint. `baem check` runs your program on many to confirm it.",
        "입력 하나로는 짐작만 할 수 있습니다. `baem check`는 여러 테스트 케이스를 돌려 확인해 줍니다."
    ));
    add_deciding_game(&mut document, lang, explanations);
    document
}

fn add_group(document: &mut Document, lang: Lang, group: &[Explanation]) {
    let title = if group[0].is_fitted {
        tr!(
            lang,
            "Mistakes that can be adjusted to give it, or almost any answer",
            "값을 조정하면 이 결과뿐 아니라 거의 어떤 답이든 나올 수 있는 실수"
        )
    } else {
        tr!(lang, "Mistakes that give it, the commonest first", "이 결과가 나오는 실수 (흔한 순)")
    };
    document.blank();
    document.add(Ink::Strong, title);
    for Explanation { mistake, model, .. } in group {
        let details = model.forms().iter().filter_map(|form| form.detail(lang));
        let what = mistake.what.get(lang).to_owned();
        document.paragraph(2, mistake.id);
        document.paragraph(4, &[what].into_iter().chain(details).join(" "));
    }
}

fn add_deciding_game(document: &mut Document, lang: Lang, explanations: &[Explanation]) {
    let Some(game) = deciding_game(explanations) else { return };
    document.blank();
    document.add(
        Ink::Strong,
        tr!(
            lang,
            "To tell them apart, run your program on this game",
            "어느 쪽인지 가리려면 이 입력을 돌려 보세요"
        ),
    );
    document.add(Ink::Plain, &game);
    document.paragraph(2, &tr!(lang, "right: {}", "정답: {}", solve(&game).answer));
    for Explanation { mistake, model, .. } in explanations {
        document.paragraph(2, &format!("{}: {}", mistake.id, model.predict(&game).describe(lang)));
    }
}
