use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    id: "no-self-collision",
    example: "3/3/1 3/2 3/2 2/3/2 D/3 D/4 D",
    what: phrase("The snake never dies on its own body.", "뱀이 자기 몸에 부딪혀도 죽지 않습니다."),
    rule: shared::BODY,
    look_for: phrase(
        "a body test that is missing or never true (a list against a tuple, objects compared by ==), or a snake that never grows because apples are not stored or the tail always moves.",
        "몸 충돌 검사가 없거나 늘 거짓인지(리스트와 튜플 비교, 객체의 == 비교), 또는 사과를 저장하지 않거나 꼬리를 늘 줄여서 뱀이 자라지 않는지 확인하세요.",
    ),
    forms: || vec![Form::new(|rules| rules.passes_through = true)],
    fitting: None,
    detail: |_, _| None,
};
