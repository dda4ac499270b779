use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    id: "no-output",
    example: "2/0/1/1 D",
    what: phrase("No answer is ever printed.", "답을 출력하지 않습니다."),
    rule: shared::ANSWER,
    look_for: phrase(
        "a function that is never called or returns nothing, or a way out of the loop that does not print.",
        "호출하지 않거나 값을 돌려주지 않는 함수, 또는 출력하지 않고 끝나는 경로.",
    ),
    remedies: &[&deliver_answer::REMEDY],
    causes: &[
        (
            &[Java],
            &["BufferedWriter"],
            phrase("a BufferedWriter that is never flushed.", "flush()하지 않은 BufferedWriter."),
        ),
        (
            &[Python],
            &["def"],
            phrase(
                "a recursive call with no `return` before it.",
                "앞에 `return`을 빠뜨린 재귀 호출.",
            ),
        ),
    ],
    forms,
    detail,
    ..Mistake::USUAL
};

fn forms() -> Vec<Form> {
    let form = |reply: Reply| Form::new(move |rules| rules.constant = Some(reply.clone()));
    Reply::absent().map(form).into()
}

fn detail(rules: &Rules, lang: Lang) -> Option<String> {
    let printed = rules.constant.as_ref().filter(|&reply| *reply != Reply::Silence)?.describe(lang);
    Some(tr!(lang, "It always prints {printed}.", "출력은 늘 {printed}입니다."))
}
