use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    id: "board-too-small",
    example: "2/0/1/1 D",
    what: phrase(
        "The grid cannot hold row or column N.",
        "보드 배열에 N행이나 N열이 들어가지 않습니다.",
    ),
    rule: phrase(
        "rows and columns go from 1 to N, and N can be 100.",
        "행과 열은 1부터 N까지이고, N은 100까지 될 수 있습니다.",
    ),
    look_for: phrase(
        "the grid's size. Counting from 1 it needs N + 1 rows and columns, and N + 2 if it holds the walls too.",
        "보드 배열의 크기. 1부터 센다면 행과 열이 N + 1개씩, 벽까지 넣는다면 N + 2개씩 필요합니다.",
    ),
    remedies: &[&enlarge_grid::REMEDY, &enlarge_array::REMEDY],
    proved_by: Some(&enlarge_grid::REMEDY),
    forms,
    detail,
    ..Mistake::USUAL
};

/// Seconds: time to reach the far corner and leave. Bugs of long games cannot show so soon.
const BRIEF_GAME: u64 = 300;

fn forms() -> Vec<Form> {
    let form = |board| Form::new(move |rules| rules.small_board = Some(board));
    let lacks = [(true, true), (true, false), (false, true)];
    let crashing = iproduct!([false, true], lacks).map(|(only_largest, (rows, columns))| {
        form(SmallBoard { only_largest, rows, columns, crashes: true })
    });
    // In C the extra row lies on other variables, so only the games that go wrong are known.
    let corrupting =
        form(SmallBoard { only_largest: true, rows: true, columns: true, crashes: false })
            .known_only_by_when(|failure, _| failure.right.answer <= BRIEF_GAME);
    crashing.chain([corrupting]).collect()
}

fn detail(rules: &Rules, lang: Lang) -> Option<String> {
    rules
        .small_board?
        .only_largest
        .then(|| tr!(lang, "It fails only when N is 100.", "N이 100일 때만 틀립니다."))
}
