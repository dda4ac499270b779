use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    id: "no-self-collision",
    example: "3/3/1 3/2 3/2 2/3/2 D/3 D/4 D",
    what: phrase("The snake never dies on its own body.", "뱀이 자기 몸에 부딪혀도 죽지 않습니다."),
    rule: shared::BODY,
    look_for: phrase(
        "a body test that is missing or never true, or whose `break` leaves only an inner loop. A snake that never grows gives the same answers: check that apples are stored, and that the tail stays when one is eaten.",
        "몸 충돌 검사가 없거나 늘 거짓인지, `break`가 안쪽 반복문만 빠져나오는지 확인하세요. 뱀이 자라지 않아도 같은 결과가 나오니, 사과를 저장하는지와 먹을 때 꼬리를 그대로 두는지도 보세요.",
    ),
    remedies: &[
        &body_test::REMEDY,
        &compare_rightly::REMEDY,
        &leave_outer_loop::REMEDY,
        &copy_from_other_branch::REMEDY,
        &constant::REMEDY,
    ],
    causes: &[
        (
            &[Python],
            &["==", "in"],
            phrase(
                "a list compared with a tuple: [1, 2] is not (1, 2).",
                "리스트와 튜플 비교. [1, 2]와 (1, 2)는 다릅니다.",
            ),
        ),
        (
            &[Java],
            &["contains(", "indexOf("],
            phrase(
                "contains() on int[] or on a class with no equals(), which compares identity.",
                "int[]나 equals()가 없는 클래스에 쓴 contains(). 내용이 아니라 같은 객체인지를 비교합니다.",
            ),
        ),
        (
            &[JavaScript],
            &["includes(", "indexOf(", "==="],
            phrase(
                "includes() or === on arrays, which compares identity.",
                "배열에 쓴 includes()나 ===. 내용이 아니라 같은 객체인지를 비교합니다.",
            ),
        ),
    ],
    forms: || vec![Form::new(|rules| rules.passes_through = true)],
    ..Mistake::USUAL
};
