use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    id: "tail-moves-first",
    example: "2/3/1 2/2 2/2 1/3/1 D/2 D/3 D",
    what: phrase(
        "The head may enter the cell that the tail is on.",
        "꼬리가 있는 칸에 머리가 들어가도 죽지 않습니다.",
    ),
    rule: phrase(
        "the head moves first. The tail has not moved yet, so its cell counts as body.",
        "머리가 먼저 움직입니다. 그때 꼬리는 아직 제자리에 있으므로 그 칸도 몸입니다.",
    ),
    look_for: phrase(
        "a pop before the collision test, a test that skips the tail, or a queue that starts without (1,1).",
        "충돌 검사보다 앞에 있는 pop, 꼬리를 빼고 하는 검사, (1,1) 없이 시작하는 큐.",
    ),
    remedies: &[
        &queue_start::REMEDY,
        &mark_start::REMEDY,
        &move_statement::REMEDY,
        &constant::REMEDY,
        &comparison::REMEDY,
    ],
    forms,
    detail,
    detail_is_a_guess: true,
    ..Mistake::USUAL
};

fn forms() -> Vec<Form> {
    let skips = [Marks::List, Marks::ClearThenMark, Marks::MarkThenClear].map(|marks| {
        Form::new(move |rules| {
            rules.early_tail = Some(EarlyTail::SkipsTailCell);
            rules.marks = marks;
        })
    });
    let pops = Form::new(|rules| rules.early_tail = Some(EarlyTail::PopsThenTests));
    let empty = [true, false].map(|start_unmarked| {
        Form::new(move |rules| {
            rules.early_tail = Some(EarlyTail::EmptyQueue);
            rules.marks = Marks::MarkThenClear;
            rules.start_unmarked |= start_unmarked;
        })
    });
    let after_eating = Form::new(|rules| rules.early_tail = Some(EarlyTail::AfterEating))
        .vague(Vagueness::Partial);
    chain!(skips, [pops], empty, [after_eating]).collect()
}

fn detail(rules: &Rules, lang: Lang) -> Option<String> {
    if rules.early_tail? == EarlyTail::AfterEating {
        return Some(tr!(
            lang,
            "It happens only right after eating, as when (1,1) is never put into the queue, or a new tail cell is not marked.",
            "사과를 먹은 직후에만 그렇습니다. (1,1)을 큐에 넣지 않았거나 새로 생긴 꼬리 칸을 표시하지 않으면 이렇게 됩니다."
        ));
    }
    (rules.early_tail == Some(EarlyTail::EmptyQueue) && !rules.start_unmarked).then(|| {
        tr!(
            lang,
            "The queue starts empty, so (1,1) is never freed either.",
            "큐가 빈 채로 시작해서 (1,1)도 끝까지 지워지지 않습니다."
        )
    })
}
