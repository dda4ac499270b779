use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    id: "only-first-turn",
    example: "2/0/2/1 D/2 D",
    what: phrase("Only the first turn is ever made.", "첫 번째 방향 전환만 적용합니다."),
    rule: shared::TURN_TIME,
    look_for: phrase(
        "an index that never advances, a peek with no pop, or a loop that reads only one turn.",
        "늘어나지 않는 인덱스, pop 없이 peek만 하는 코드, 방향 전환을 하나만 읽는 반복문.",
    ),
    remedies: &[
        &respell::REMEDY,
        &advance_turn::REMEDY,
        &other_end::REMEDY,
        &similar_variable::REMEDY,
        &move_statement::REMEDY,
    ],
    forms: || vec![Form::new(|rules| rules.only_first_turn = true)],
    ..Mistake::USUAL
};
