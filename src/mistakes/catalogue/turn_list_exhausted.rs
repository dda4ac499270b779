use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    id: "turn-list-exhausted",
    example: "2/0/1/1 D",
    what: phrase(
        "It crashes or hangs after the last turn.",
        "마지막 방향 전환 뒤에 비정상 종료하거나 끝나지 않습니다.",
    ),
    rule: shared::FINAL_RUN,
    look_for: phrase(
        "the next turn being read with no check that one is left, or a loop that moves only while one is.",
        "남은 방향 전환이 있는지 확인하지 않고 다음 것을 읽는 곳, 또는 남아 있을 때만 움직이는 반복문.",
    ),
    remedies: &[
        &guard_first::REMEDY,
        &loop_until_death::REMEDY,
        &guard_empty_queue::REMEDY,
        &move_statement::REMEDY,
    ],
    causes: &[
        (
            &[Python, JavaScript],
            &[],
            phrase(
                "turns[0] or turns[i] after the last turn.",
                "마지막 방향 전환 뒤에 읽는 turns[0], turns[i].",
            ),
        ),
        (
            &[Java],
            &["peek", "get"],
            phrase(
                "peek() or get(i) after the last turn.",
                "마지막 방향 전환 뒤에 호출하는 peek(), get(i).",
            ),
        ),
        (&[Cpp], &["front("], phrase("front() on an empty queue.", "빈 큐에 호출하는 front().")),
    ],
    forms,
    ..Mistake::USUAL
};

fn forms() -> Vec<Form> {
    let form = |extra_seconds| {
        let after = AfterLastTurn { extra_seconds, gives_up: GivesUp::Abnormally };
        Form::new(move |rules| rules.after_last_turn = Some(after.clone()))
    };
    (0..3).map(form).collect()
}
