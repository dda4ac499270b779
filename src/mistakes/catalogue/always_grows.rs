use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    id: "always-grows",
    example: "2/0/3/1 D/2 D/3 D",
    what: phrase("The tail never moves.", "꼬리가 전혀 줄어들지 않습니다."),
    rule: shared::TAIL,
    look_for: phrase(
        "the branch with no apple. It must pop the tail and also clear that cell on the grid.",
        "사과가 없을 때의 분기. 꼬리를 큐에서 꺼내고 보드에서도 지워야 합니다.",
    ),
    remedies: &[&compare_rightly::REMEDY, &constant::REMEDY],
    forms: || vec![Form::new(|rules| rules.always_grows = true)],
    ..Mistake::USUAL
};
