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
        "turns[i], peek() or front() with no check that a turn is left, or a loop that moves only while one is.",
        "남은 방향 전환이 있는지 확인하지 않고 쓰는 turns[i], peek(), front(), 또는 남아 있을 때만 움직이는 반복문.",
    ),
    forms,
    fitting: None,
    detail: |_, _| None,
};

fn forms() -> Vec<Form> {
    let form = |extra_seconds| {
        let after = AfterLastTurn { extra_seconds, gives_up: GivesUp::Abnormally };
        Form::new(move |rules| rules.after_last_turn = Some(after.clone()))
    };
    (0..3).map(form).collect()
}
