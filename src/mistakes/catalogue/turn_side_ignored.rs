use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    id: "turn-side-ignored",
    example: "2/0/1/1 L",
    what: phrase("L and D turn the snake the same way.", "L이든 D든 같은 쪽으로 돕니다."),
    rule: shared::QUARTER_TURNS,
    look_for: phrase(
        "where the letter is read and compared. The letters are L and D, not R.",
        "방향 문자를 읽고 비교하는 곳. 문자는 L과 D입니다. R이 아닙니다.",
    ),
    remedies: &[&read_letters::REMEDY, &compare_rightly::REMEDY],
    causes: &[
        (
            &[Java],
            &["==\""],
            phrase(
                "a string compared with == \"D\". Use equals(\"D\").",
                "문자열을 == \"D\"로 비교하는 경우. equals(\"D\")를 쓰세요.",
            ),
        ),
        (
            &[C, Cpp],
            &[],
            phrase(
                "= 'D' in place of == 'D', or scanf(\"%d%c\"), which reads the space. Write \"%d %c\".",
                "== 'D'를 = 'D'로 썼거나, scanf(\"%d%c\")가 공백을 읽는 경우. \"%d %c\"로 쓰세요.",
            ),
        ),
        (
            &[Python, JavaScript],
            &[],
            phrase(
                "a letter that still has its line end, as in \"D\\n\".",
                "\"D\\n\"처럼 문자 뒤에 줄바꿈이 남아 있는 경우.",
            ),
        ),
    ],
    forms,
    detail,
    ..Mistake::USUAL
};

fn forms() -> Vec<Form> {
    [Side::Right, Side::Left]
        .map(|side| Form::new(move |rules| rules.only_side = Some(side)))
        .into()
}

fn detail(rules: &Rules, lang: Lang) -> Option<String> {
    Some(match rules.only_side? {
        Side::Right => tr!(lang, "It always turns right.", "늘 오른쪽으로 돕니다."),
        Side::Left => tr!(
            lang,
            "It dies right after its first turn, as if it always turned left, into the top wall.",
            "첫 방향 전환 직후에 죽습니다. 늘 왼쪽으로 돌아 위쪽 벽에 부딪힐 때와 같은 결과입니다."
        ),
    })
}
