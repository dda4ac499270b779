use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    id: "apples-off-by-one",
    example: "2/3/1 2/2 2/2 1/3/1 D/2 D/3 D",
    what: phrase("Apples are placed one cell off.", "사과를 한 칸 어긋난 곳에 놓습니다."),
    rule: shared::APPLE_PLACE,
    look_for: phrase(
        "where apples are stored. Subtract 1 from both numbers if the snake starts at (0,0), and not otherwise.",
        "사과를 저장하는 곳. 뱀이 (0,0)에서 출발할 때에만 행과 열에서 1씩 빼세요.",
    ),
    remedies: &[&off_by_one::REMEDY],
    forms,
    detail,
    ..Mistake::USUAL
};

fn forms() -> Vec<Form> {
    let shifts = [(1, 1), (-1, -1), (1, 0), (0, 1), (-1, 0), (0, -1)];
    let form = |(outside, shift)| {
        Form::new(move |rules| {
            rules.apple_shift = shift;
            rules.apple_outside = outside;
        })
        .vague(if outside == Outside::Corrupts {
            Vagueness::Partial
        } else {
            Vagueness::Exact
        })
    };
    iproduct!([Outside::Harmless, Outside::Crashes, Outside::Corrupts], shifts)
        .filter(|&(outside, (down, right))| outside == Outside::Harmless || down + right > 0)
        .map(form)
        .collect()
}

fn detail(rules: &Rules, lang: Lang) -> Option<String> {
    let (down, right) = rules.apple_shift;
    Some(tr!(
        lang,
        "Each apple is off by {down:+} in its row and {right:+} in its column.",
        "사과가 행으로 {down:+}, 열로 {right:+}만큼 어긋납니다."
    ))
}
