use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    id: "clears-behind-head",
    example: "2/1/1 2/3/1 D/2 D/3 D",
    what: phrase(
        "The cell behind the head is freed, not the tail's.",
        "꼬리가 아니라 머리가 방금 떠난 칸을 비웁니다.",
    ),
    rule: shared::TAIL,
    look_for: phrase(
        "the branch with no apple. Remove the oldest cell, from the end of the queue that the head is not added to.",
        "사과가 없을 때의 분기. 가장 오래된 칸을, 머리를 넣는 쪽의 반대쪽 끝에서 꺼내야 합니다.",
    ),
    remedies: &[&other_end::REMEDY],
    causes: &[
        (
            &[Python],
            &[".pop()"],
            phrase(
                "append() with pop(). Use popleft() or pop(0).",
                "append()로 넣고 pop()으로 꺼내는 경우. popleft()나 pop(0)을 쓰세요.",
            ),
        ),
        (
            &[JavaScript],
            &[".pop()"],
            phrase(
                "push() with pop(). Use shift().",
                "push()로 넣고 pop()으로 꺼내는 경우. shift()를 쓰세요.",
            ),
        ),
    ],
    forms: || vec![Form::new(|rules| rules.clears_behind_head = true)],
    ..Mistake::USUAL
};
