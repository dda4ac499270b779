use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    id: "turns-never-applied",
    example: "2/0/1/1 D",
    what: phrase("The turns are never made.", "방향 전환이 적용되지 않습니다."),
    rule: shared::TURN_TIME,
    look_for: phrase(
        "a test of the time or the letter that is never true, or a function whose new heading is not stored.",
        "참이 되는 일이 없는 시각 비교나 문자 비교, 또는 바뀐 방향을 돌려받고도 저장하지 않는 함수 호출.",
    ),
    remedies: &[
        &declare_global::REMEDY,
        &convert_number::REMEDY,
        &read_letters::REMEDY,
        &compare_rightly::REMEDY,
        &deliver_answer::REMEDY,
    ],
    causes: &[
        (
            &[Python],
            &[],
            phrase(
                "X kept as text, so that \"3\" is compared with 3. Read it with int(). A function that assigns the heading needs `global`, or must return it.",
                "X를 문자열로 저장해서 \"3\"과 3을 비교하는 경우. int()로 바꿔 읽으세요. 함수 안에서 방향을 바꾼다면 `global`을 쓰거나 값을 돌려줘야 합니다.",
            ),
        ),
        (
            &[JavaScript],
            &[],
            phrase(
                "X kept as text and compared with ===, or used as a key of a Map. Convert it with Number().",
                "X를 문자열로 저장하고 ===로 비교하거나 Map의 키로 쓰는 경우. Number()로 바꾸세요.",
            ),
        ),
        (
            &[Java],
            &["==\""],
            phrase(
                "strings compared with == instead of equals().",
                "문자열을 equals()가 아니라 ==로 비교하는 경우.",
            ),
        ),
        (
            &[C, Cpp],
            &["%d%c"],
            phrase(
                "scanf(\"%d%c\") reads the space as the letter. Write \"%d %c\".",
                "scanf(\"%d%c\")는 공백을 방향 문자로 읽습니다. \"%d %c\"로 쓰세요.",
            ),
        ),
    ],
    forms,
    detail,
    ..Mistake::USUAL
};

fn forms() -> Vec<Form> {
    let form = |ignored| Form::new(move |rules| rules.ignored_sides = ignored);
    vec![form([true, true]), form([true, false]), form([false, true])]
}

fn detail(rules: &Rules, lang: Lang) -> Option<String> {
    let letter = match rules.ignored_sides {
        [true, false] => 'L',
        [false, true] => 'D',
        [true, true] | [false, false] => return None,
    };
    Some(tr!(lang, "Only the {letter} turns are left out.", "{letter} 회전만 빠집니다."))
}
