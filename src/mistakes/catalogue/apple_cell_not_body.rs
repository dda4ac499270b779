use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    id: "apple-cell-not-body",
    example: "3/3/2 3/1 3/1 2/3/2 D/3 D/4 D",
    what: phrase(
        "A cell entered by eating is not marked as body.",
        "사과를 먹은 칸을 몸으로 표시하지 않았습니다.",
    ),
    rule: shared::BODY,
    look_for: phrase(
        "the branch where the snake eats. It must mark the new head as body, as the other branch does.",
        "사과를 먹는 분기. 다른 분기와 마찬가지로 새 머리 칸을 몸으로 표시해야 합니다.",
    ),
    remedies: &[
        &other_constant::REMEDY,
        &other_pair::REMEDY,
        &compare_rightly::REMEDY,
        &copy_from_other_branch::REMEDY,
        &remove_apple::REMEDY,
    ],
    forms,
    ..Mistake::USUAL
};

fn forms() -> Vec<Form> {
    let form = |apple_stays| {
        Form::new(move |rules| {
            rules.eaten_cell_unmarked = true;
            rules.tail_clears_apples = apple_stays;
        })
    };
    vec![form(false), form(true)]
}
