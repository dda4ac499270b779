use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    id: "wrong-start",
    example: "2/0/1/1 L",
    what: phrase(
        "The snake starts in the wrong place or direction.",
        "뱀의 출발 위치나 방향이 틀립니다.",
    ),
    rule: phrase(
        "the snake starts on row 1, column 1, one cell long and heading right.",
        "뱀은 1행 1열에서 길이 1로 오른쪽을 보고 출발합니다.",
    ),
    look_for: phrase(
        "the first values of the head, the heading and the grid. The first move must add 1 to the column.",
        "머리 위치, 방향, 보드의 초깃값. 첫 이동에서는 열이 1 늘어야 합니다.",
    ),
    remedies: &[&step_tables::REMEDY, &mark_start::REMEDY, &constant::REMEDY, &swap_pair::REMEDY],
    forms,
    detail,
    detail_is_a_guess: true,
    ..Mistake::USUAL
};

fn forms() -> Vec<Form> {
    let down = Form::new(|rules| rules.starts_down = true);
    let elsewhere = [(2, 2), (1, 2), (2, 1), (1, 0)]
        .map(|(row, column)| Form::new(move |rules| rules.start = Some(Cell::new(row, column))));
    let marks_another = Form::new(|rules| rules.marked_as_start = Some(Cell::new(2, 2)));
    chain!([down], elsewhere, [marks_another]).collect()
}

fn detail(rules: &Rules, lang: Lang) -> Option<String> {
    Some(if let Some(Cell { row, column }) = rules.start {
        tr!(
            lang,
            "It starts on ({row},{column}), counting from 1.",
            "1부터 셀 때 ({row},{column})에서 출발합니다."
        )
    } else if let Some(Cell { row, column }) = rules.marked_as_start {
        tr!(
            lang,
            "It marks ({row},{column}) as the start, counting from 1.",
            "1부터 셀 때 ({row},{column}) 칸을 출발 칸으로 표시합니다."
        )
    } else {
        tr!(
            lang,
            "It starts heading down. Swapping rows with columns and also L with D gives the same answers.",
            "아래쪽을 보고 출발합니다. 행과 열을 바꿔 쓰고 L과 D도 서로 바꾼 경우에도 같은 결과가 나옵니다."
        )
    })
}
