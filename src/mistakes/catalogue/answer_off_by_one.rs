use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    id: "answer-off-by-one",
    example: "2/0/1/1 D",
    what: phrase(
        "The game is right, but the answer is off by one.",
        "진행은 맞지만 답이 1만큼 어긋납니다.",
    ),
    rule: shared::ANSWER,
    look_for: phrase(
        "the time variable's first value, and whether it advances before or after the collision test.",
        "시간 변수의 초깃값, 그리고 충돌 검사 전과 후 중 언제 늘리는지 확인하세요.",
    ),
    remedies: &[&off_by_one::REMEDY, &constant::REMEDY, &move_statement::REMEDY],
    forms,
    detail,
    ..Mistake::USUAL
};

fn forms() -> Vec<Form> {
    [-1, 1].map(|error| Form::new(move |rules| rules.answer_error = error)).into()
}

fn detail(rules: &Rules, lang: Lang) -> Option<String> {
    Some(if rules.answer_error > 0 {
        tr!(lang, "It prints one too many.", "정답보다 1 크게 출력합니다.")
    } else {
        tr!(lang, "It prints one too few.", "정답보다 1 작게 출력합니다.")
    })
}
