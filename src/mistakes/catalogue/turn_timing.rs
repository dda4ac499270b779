use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    id: "turn-timing",
    example: "2/0/1/1 D",
    what: phrase("The snake turns a second early or late.", "방향을 1초 일찍 또는 늦게 바꿉니다."),
    rule: shared::TURN_TIME,
    look_for: phrase(
        "the order inside the loop: add 1 to the time, move, and only then compare the time with X.",
        "반복문 안의 순서. 시간을 1 늘리고, 이동한 다음에 X와 비교하세요.",
    ),
    remedies: &[
        &off_by_one::REMEDY,
        &move_statement::REMEDY,
        &comparison::REMEDY,
        &constant::REMEDY,
    ],
    forms,
    detail,
    ..Mistake::USUAL
};

fn forms() -> Vec<Form> {
    use Timing::*;
    let form = |timing| Form::new(move |rules| rules.timing = Some(timing));
    [Early, EarlyMissingFirst, EarlyStuckOnFirst, Late].map(form).into()
}

fn detail(rules: &Rules, lang: Lang) -> Option<String> {
    Some(if rules.timing? == Timing::Late {
        tr!(lang, "It turns a second late.", "1초 늦게 돕니다.")
    } else {
        tr!(lang, "It turns a second early.", "1초 일찍 돕니다.")
    })
}
