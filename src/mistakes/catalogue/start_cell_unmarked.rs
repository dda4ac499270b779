use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    id: "start-cell-unmarked",
    example: "2/3/1 2/2 2/2 1/3/1 D/2 D/3 D",
    what: phrase(
        "The starting cell (1,1) is never marked as body.",
        "출발 칸 (1,1)을 몸으로 표시하지 않았습니다.",
    ),
    rule: shared::BODY,
    look_for: phrase(
        "the set-up before the loop. Where (1,1) goes into the queue, mark it on the grid too.",
        "반복문 앞의 초기화. (1,1)을 큐에 넣을 때 보드에도 몸으로 표시하세요.",
    ),
    remedies: &[
        &shift_stamps::REMEDY,
        &complete_branches::REMEDY,
        &mark_start::REMEDY,
        &compare_rightly::REMEDY,
    ],
    proved_by: Some(&mark_start::REMEDY),
    forms: || vec![Form::new(|rules| rules.start_unmarked = true)],
    ..Mistake::USUAL
};
