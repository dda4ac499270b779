use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    id: "heading-not-wrapped",
    example: "3/0/7/1 D/2 L/3 L/4 L/5 L/6 L/7 L",
    what: phrase("The heading's index leaves 0..3.", "방향 인덱스가 0..3을 벗어납니다."),
    rule: shared::QUARTER_TURNS,
    look_for: phrase(
        "d+1 or d-1 with no remainder. Write (d+1)%4 and (d+3)%4. If each turn is written out instead, one may set a heading that does not exist, which gives the same answers.",
        "나머지 연산이 빠진 d+1, d-1. (d+1)%4와 (d+3)%4로 쓰세요. 회전을 경우마다 따로 적었다면 없는 방향을 대입한 곳이 있는지 보세요. 그런 실수도 증상이 똑같습니다.",
    ),
    remedies: &[&wrap_heading::REMEDY],
    causes: &[
        (
            &[C, Cpp, Java, JavaScript],
            &["-1)%"],
            phrase("(d-1)%4, which is -1 when d is 0.", "(d-1)%4. d가 0이면 -1이 됩니다."),
        ),
        (
            &[Python],
            &["-=1", "-1"],
            phrase(
                "d -= 1, which works down to -4 and then fails.",
                "d -= 1. -4까지는 동작하다가 그다음에 실패합니다.",
            ),
        ),
    ],
    proved_by: Some(&wrap_heading::REMEDY),
    forms,
    detail,
    detail_is_a_guess: true,
    ..Mistake::USUAL
};

fn forms() -> Vec<Form> {
    use PastThree::*;
    let ends = iproduct!([Some(-4), Some(0), Some(-1)], [Modulo, Fails, Reset, Grows])
        .chain([(None, Fails)])
        .filter(|&ends| ends != (Some(0), Reset));
    let form = |((lowest, past_three), rising, start)| {
        let index = HeadingIndex { start, rising, lowest, past_three };
        Form::new(move |rules| rules.heading_index = Some(index)).vague(Vagueness::OutOfBounds)
    };
    iproduct!(ends, [Side::Right, Side::Left], 0..4).map(form).collect()
}

fn detail(rules: &Rules, lang: Lang) -> Option<String> {
    let index = rules.heading_index?;
    let [rising, falling] = if index.rising == Side::Right { ['D', 'L'] } else { ['L', 'D'] };
    Some(if index.lowest.is_none() {
        tr!(lang, "{rising} turns take it past 3.", "{rising} 회전에서 3보다 커집니다.")
    } else if index.past_three == PastThree::Fails {
        tr!(lang, "It runs off both ends of the table.", "배열의 양쪽 끝을 모두 벗어납니다.")
    } else {
        tr!(lang, "{falling} turns take it below 0.", "{falling} 회전에서 0보다 작아집니다.")
    })
}
