use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    id: "ignores-input",
    example: "2/0/1/1 D",
    what: phrase("Every game gets the same answer.", "어떤 입력에도 같은 답을 출력합니다."),
    rule: shared::ANSWER,
    look_for: phrase(
        "a sample pasted into the code, a file read instead of standard input, or a snake that always dies at once.",
        "코드에 붙여 넣은 예제, 표준 입력 대신 읽는 파일, 또는 출발하자마자 늘 죽는 조건.",
    ),
    remedies: &[
        &declare_global::REMEDY,
        &compare_rightly::REMEDY,
        &update_head::REMEDY,
        &separate_rows::REMEDY,
        &remove_statement::REMEDY,
    ],
    forms,
    fitting: Some(Fitting { to_all, to_one, spell, parse }),
    detail,
    ..Mistake::USUAL
};

/// The answer to the first sample.
fn forms() -> Vec<Form> {
    vec![form(9)]
}

fn form(printed: i64) -> Form {
    Form::new(move |rules| rules.constant = Some(Reply::Number(printed)))
}

fn to_one(seen: &Observation) -> Option<Form> {
    if let Reply::Number(printed) = seen.reply { Some(form(printed)) } else { None }
}

fn to_all(_: &Rules, seen: &[&Observation]) -> Vec<Form> {
    let is_constant = seen.iter().map(|seen| &seen.reply).all_equal();
    seen.first().filter(|_| is_constant).and_then(|seen| to_one(seen)).into_iter().collect()
}

fn spell(rules: &Rules, _: &Game) -> Option<String> {
    rules.constant.as_ref()?.spelling()
}

fn parse(text: &str) -> Option<Form> {
    text.parse().ok().map(form)
}

fn detail(rules: &Rules, lang: Lang) -> Option<String> {
    let printed = rules.constant.as_ref()?.describe(lang);
    Some(tr!(lang, "It always prints {printed}.", "출력은 늘 {printed}입니다."))
}
