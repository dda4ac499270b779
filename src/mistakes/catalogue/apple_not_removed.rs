use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    id: "apple-not-removed",
    example: "3/2/1 2/1 3/4/2 D/3 D/4 D/5 D",
    what: phrase(
        "An eaten apple stays, and feeds the snake again.",
        "먹은 사과를 지우지 않아 또 먹습니다.",
    ),
    rule: phrase("an eaten apple is gone for good.", "먹은 사과는 없어집니다."),
    look_for: phrase(
        "the branch where the snake eats. It must also clear that apple from the grid, list or set.",
        "사과를 먹는 분기. 그 사과를 보드나 리스트, 집합에서 지워야 합니다.",
    ),
    remedies: &[&erase_removed::REMEDY, &remove_apple::REMEDY, &compare_rightly::REMEDY],
    forms,
    detail,
    ..Mistake::USUAL
};

fn forms() -> Vec<Form> {
    let form = |before_body_test| {
        Form::new(move |rules| {
            rules.keeps_apples = true;
            rules.eats_before_body_test = before_body_test;
        })
    };
    vec![form(false), form(true)]
}

fn detail(rules: &Rules, lang: Lang) -> Option<String> {
    rules.eats_before_body_test.then(|| {
        tr!(
            lang,
            "The old apple even hides the body that lies on it.",
            "남은 사과 때문에 그 칸의 몸과 부딪힌 것도 놓칩니다."
        )
    })
}
