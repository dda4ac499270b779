use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    id: "wall-misplaced",
    example: "2/0/1/1 L",
    what: phrase("A wall is missing or in the wrong place.", "벽이 없거나 위치가 틀립니다."),
    rule: phrase(
        "the board is rows and columns 1 to N, and one step outside ends the game.",
        "보드는 1행 1열부터 N행 N열까지이고, 한 칸이라도 벗어나면 게임이 끝납니다.",
    ),
    look_for: phrase(
        "the bounds test: 0 <= r < N when counting from 0, and 1 <= r <= N from 1, before the board is indexed.",
        "범위 검사. 0부터 세면 0 <= r < N, 1부터 세면 1 <= r <= N이고, 보드에 접근하기 전에 해야 합니다.",
    ),
    remedies: &[
        &wall_test::REMEDY,
        &comparison::REMEDY,
        &constant::REMEDY,
        &off_by_one::REMEDY,
        &enlarge_grid::REMEDY,
    ],
    causes: &[(
        &[Python],
        &["except"],
        phrase(
            "an IndexError used as the wall. Index -1 raises none.",
            "IndexError로 벽을 판정하는 경우. 인덱스 -1은 오류가 나지 않습니다.",
        ),
    )],
    forms,
    detail,
    ..Mistake::USUAL
};

/// A top wall that is too near ends every game at once, which looks like any constant answer.
fn forms() -> Vec<Form> {
    use Wall::*;
    let right_or_bottom = [InPlace, TooFar, TooNear, Missing];
    let left = [TooFar, InPlace, TooNear, Missing];
    let top = [TooFar, InPlace, Missing];
    let walls = iproduct!(right_or_bottom, right_or_bottom, left, top).map(<[Wall; 4]>::from);
    walls.filter(|walls| *walls != [InPlace; 4]).chain([[OpenAtEnd; 4]]).map(form).collect()
}

fn form(walls: [Wall; 4]) -> Form {
    let is_open = walls.iter().any(|wall| matches!(wall, Wall::Missing | Wall::OpenAtEnd));
    Form::new(move |rules| rules.walls = walls)
        .vague(if is_open { Vagueness::OutOfBounds } else { Vagueness::Exact })
        .blaming(walls.iter().filter(|&&wall| wall != Wall::InPlace).count())
}

fn detail(rules: &Rules, lang: Lang) -> Option<String> {
    let sentence = |(toward, placed): (Heading, Wall)| {
        let which = play::wall(lang, toward);
        Some(match placed {
            Wall::InPlace => return None,
            Wall::TooFar => tr!(
                lang,
                "The {which} wall is a cell too far.",
                "{which} 벽이 한 칸 멀리 있습니다."
            ),
            Wall::TooNear => tr!(
                lang,
                "The {which} wall is a cell too near.",
                "{which} 벽이 한 칸 가까이 있습니다."
            ),
            Wall::OpenAtEnd => tr!(
                lang,
                "The {which} wall has a gap at its far end.",
                "{which} 벽의 끝 칸이 뚫려 있습니다."
            ),
            Wall::Missing => {
                tr!(lang, "The {which} wall does not stop it.", "{which} 벽에서 멈추지 않습니다.")
            }
        })
    };
    Some(Heading::CLOCKWISE.into_iter().zip(rules.walls).filter_map(sentence).join(" "))
}
