use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    id: "reads-case-count",
    example: "2/0/1/1 D",
    what: phrase("A count of test cases is read first.", "테스트 케이스 개수를 먼저 읽습니다."),
    rule: phrase(
        "this problem has no count. The input is one game, which starts with N.",
        "이 문제의 입력에는 테스트 케이스 개수가 없습니다. 게임은 하나이고 첫 줄이 N입니다.",
    ),
    look_for: phrase(
        "the first number that is read, and a loop around the whole solution. Samsung's practice site gives such a count.",
        "가장 먼저 읽는 수와 풀이 전체를 감싼 반복문. SW Expert Academy에서는 테스트 케이스 개수가 먼저 주어집니다.",
    ),
    remedies: &[&drop_case_count::REMEDY],
    // Every later line is misread too, and most programs stop at one.
    forms: || vec![Form::new(|rules| rules.constant = Some(Reply::Crash))],
    is_seen_in_output: true,
    ..Mistake::USUAL
};
