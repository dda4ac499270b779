use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    id: "recursion-depth",
    example: "100/0/10/99 D/198 D/297 D/396 D/495 D/594 D/693 D/792 D/891 D/990 D",
    what: phrase(
        "It recurses too deeply in a long game.",
        "긴 게임에서 재귀 호출이 너무 깊어집니다.",
    ),
    rule: phrase("a game can last 10,000 seconds.", "게임은 10,000초까지 이어질 수 있습니다."),
    look_for: phrase(
        "a function that calls itself once a second. A loop has no such limit.",
        "1초마다 자기 자신을 호출하는 함수. 반복문으로 바꾸면 깊이 제한이 없습니다.",
    ),
    remedies: &[&raise_recursion_limit::REMEDY],
    causes: &[(
        &[Python],
        &[],
        phrase(
            "the recursion limit, which is 1,000 unless raised. 10,000 is not enough; use sys.setrecursionlimit(20000).",
            "재귀 깊이 제한. 기본값은 1,000이고 10,000으로도 모자라니 sys.setrecursionlimit(20000)으로 늘리세요.",
        ),
    )],
    proved_by: Some(&raise_recursion_limit::REMEDY),
    forms,
    ..Mistake::USUAL
};

/// The exact depth varies with the calls inside a second, so only the crash itself is evidence.
fn forms() -> Vec<Form> {
    let form = |stack| Form::new(move |rules| rules.stack = Some(stack));
    let longest =
        Boundary { quantity: Quantity::Seconds, bound: Bound::fixed(9999), is_exact: true };
    let any_depth = form(Stack::MayEnd)
        .past(longest)
        .known_only_by_when(|failure, _| failure.reply == Reply::OutOfStack);
    vec![form(Stack::EndsAfter(1000)), any_depth]
}
