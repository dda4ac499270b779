use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    id: "apples-transposed",
    example: "3/3/1 3/2 3/2 2/3/2 D/3 D/4 D",
    what: phrase("An apple's row and column are swapped.", "사과의 행과 열을 바꿔 읽습니다."),
    rule: shared::APPLE_PLACE,
    look_for: phrase(
        "board[x][y] against board[y][x], and whether the first move changes the column.",
        "board[x][y]와 board[y][x]를 섞어 썼는지, 첫 이동에서 열이 바뀌는지 확인하세요.",
    ),
    remedies: &[&swap_pair::REMEDY],
    forms: || vec![Form::new(|rules| rules.transposes_apples = true)],
    ..Mistake::USUAL
};
