use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    id: "x-as-duration",
    example: "3/0/2/1 D/2 L",
    what: phrase("X is counted from the previous turn.", "X를 직전 방향 전환부터 셉니다."),
    rule: shared::TURN_TIME,
    look_for: phrase(
        "a loop that moves X times for each turn, or a time variable that is reset. Compare X with the total time.",
        "방향 전환마다 X번 움직이는 반복문이나 0으로 되돌리는 시간 변수. X는 전체 시간과 비교하세요.",
    ),
    remedies: &[&subtract_clock::REMEDY, &remove_statement::REMEDY, &operator::REMEDY],
    forms: || vec![Form::new(|rules| rules.adds_up_times = true)],
    ..Mistake::USUAL
};
