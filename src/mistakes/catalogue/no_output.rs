use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    id: "no-output",
    example: "2/0/1/1 D",
    what: phrase("No answer is ever printed.", "답을 출력하지 않습니다."),
    rule: shared::ANSWER,
    look_for: phrase(
        "a function that is never called or returns nothing, a missing print, a writer that is never flushed, or output sent to a file.",
        "호출하지 않거나 값을 돌려주지 않는 함수, 빠진 출력문, flush하지 않은 버퍼, 파일로 돌려 놓은 출력.",
    ),
    forms,
    fitting: None,
    detail,
};

fn forms() -> Vec<Form> {
    let form = |reply: Reply| Form::new(move |rules| rules.constant = Some(reply.clone()));
    Reply::absent().map(form).into()
}

fn detail(rules: &Rules, lang: Lang) -> Option<String> {
    let printed = rules.constant.as_ref().filter(|&reply| *reply != Reply::Silence)?.describe(lang);
    Some(tr!(lang, "It always prints {printed}.", "출력은 늘 {printed}입니다."))
}
