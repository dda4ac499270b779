use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    id: "turn-skipped-when-eating",
    example: "2/1/1 2/1/1 D",
    what: phrase(
        "No turn is made in a second in which it eats.",
        "사과를 먹은 시각에는 방향을 바꾸지 않습니다.",
    ),
    rule: phrase(
        "a turn comes after the move of second X, whether or not that move ate an apple.",
        "X초의 이동에서 사과를 먹었든 안 먹었든, 그 뒤에 방향을 바꿉니다.",
    ),
    look_for: phrase(
        "a turn that sits inside the branch with no apple, or a `continue` after eating.",
        "사과가 없을 때의 분기 안에 들어간 방향 전환 코드, 또는 사과를 먹은 뒤의 `continue`.",
    ),
    remedies: &[&move_statement::REMEDY, &remove_statement::REMEDY],
    forms,
    detail,
    ..Mistake::USUAL
};

fn forms() -> Vec<Form> {
    [Skips::ThatTurn, Skips::AllLaterTurns]
        .map(|skips| Form::new(move |rules| rules.eating_skips = Some(skips)))
        .into()
}

fn detail(rules: &Rules, lang: Lang) -> Option<String> {
    (rules.eating_skips? == Skips::AllLaterTurns).then(|| {
        tr!(
            lang,
            "The skipped turn then blocks all later ones.",
            "건너뛴 방향 전환에 막혀 그 뒤의 것도 모두 적용되지 않습니다."
        )
    })
}
