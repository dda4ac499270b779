use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    id: "rows-shared",
    example: "2/0/1/1 D",
    what: phrase(
        "Every row of the grid is the same list.",
        "보드의 모든 행이 같은 리스트 하나입니다.",
    ),
    rule: phrase(
        "each cell of the board is separate. Marking one must not mark the others in its column.",
        "보드의 칸은 모두 따로입니다. 한 칸에 표시했는데 같은 열의 다른 칸까지 바뀌면 안 됩니다.",
    ),
    look_for: phrase(
        "the line that makes the grid. Each row must be made anew.",
        "보드를 만드는 줄. 행마다 새로 만들어야 합니다.",
    ),
    remedies: &[&separate_rows::REMEDY],
    causes: &[
        (
            &[Python],
            &["]*"],
            phrase(
                "[[0] * n] * n. Write [[0] * n for _ in range(n)].",
                "[[0] * n] * n. [[0] * n for _ in range(n)]으로 쓰세요.",
            ),
        ),
        (
            &[JavaScript],
            &["fill("],
            phrase(
                "Array(n).fill(Array(n).fill(0)). Write Array.from({ length: n }, () => Array(n).fill(0)).",
                "Array(n).fill(Array(n).fill(0)). Array.from({ length: n }, () => Array(n).fill(0))으로 쓰세요.",
            ),
        ),
    ],
    never_in: &[C, Cpp, Java],
    proved_by: Some(&separate_rows::REMEDY),
    forms,
    detail,
    detail_is_a_guess: true,
    ..Mistake::USUAL
};

fn forms() -> Vec<Form> {
    vec![
        Form::new(|rules| rules.body_fills_column = true),
        Form::new(|rules| rules.apples_fill_column = true),
    ]
}

fn detail(rules: &Rules, lang: Lang) -> Option<String> {
    Some(if rules.body_fills_column {
        tr!(
            lang,
            "It dies right after its first turn, on its own mark.",
            "첫 방향 전환 직후에 보드에 몸으로 표시된 칸에 부딪혀 죽습니다."
        )
    } else {
        tr!(
            lang,
            "An apple appears in every row of its column.",
            "사과가 그 열의 모든 행에 생깁니다."
        )
    })
}
