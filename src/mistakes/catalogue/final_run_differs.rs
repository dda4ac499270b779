use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    id: "final-run-differs",
    example: "2/0/1/1 D",
    what: phrase(
        "The run after the last turn goes wrong.",
        "마지막 방향 전환 뒤의 이동이 틀립니다.",
    ),
    rule: shared::FINAL_RUN,
    look_for: phrase(
        "a second loop for the final run. Compare it with the first line by line, or use one loop for both.",
        "마지막 직진을 위해 따로 둔 반복문. 첫 반복문과 한 줄씩 비교하거나 하나로 합치세요.",
    ),
    remedies: &[
        &similar_variable::REMEDY,
        &off_by_one::REMEDY,
        &copy_from_other_branch::REMEDY,
        &comparison::REMEDY,
    ],
    forms,
    detail,
    ..Mistake::USUAL
};

fn forms() -> Vec<Form> {
    use FinalRun::*;
    let form = |bug| Form::new(move |rules| rules.final_run = Some(bug));
    let known = [OffBy(-1), OffBy(1), SkipsLastTurn, PassesThrough, AlwaysGrows, IgnoresApples];
    let known = known.map(|bug| form(bug).vague(Vagueness::Partial));
    known.into_iter().chain([form(Anything).known_only_by_when(has_twin)]).collect()
}

/// The same game with a turn left over has no final run, so the model has it right there.
fn has_twin(failure: &Observation, all: &[Observation]) -> bool {
    all.iter().any(|twin| {
        twin.game.size() == failure.game.size()
            && twin.game.apples() == failure.game.apples()
            && twin.game.last_turn() >= failure.right.answer
            && twin.game.turns().split_last().is_some_and(|(_, made)| made == failure.game.turns())
    })
}

fn detail(rules: &Rules, lang: Lang) -> Option<String> {
    Some(match rules.final_run? {
        FinalRun::OffBy(1..) => tr!(
            lang,
            "There it prints one too many.",
            "그 구간에서 끝나면 정답보다 1 크게 출력합니다."
        ),
        FinalRun::OffBy(_) => tr!(
            lang,
            "There it prints one too few.",
            "그 구간에서 끝나면 정답보다 1 작게 출력합니다."
        ),
        FinalRun::SkipsLastTurn => tr!(
            lang,
            "The last turn itself is never made.",
            "마지막 방향 전환 자체를 적용하지 않습니다."
        ),
        FinalRun::PassesThrough => tr!(
            lang,
            "There it passes through its own body.",
            "그 구간에서는 자기 몸을 통과합니다."
        ),
        FinalRun::AlwaysGrows => {
            tr!(lang, "There the tail no longer moves.", "그 구간에서는 꼬리가 줄어들지 않습니다.")
        }
        FinalRun::IgnoresApples => {
            tr!(lang, "There it no longer eats.", "그 구간에서는 사과를 먹지 않습니다.")
        }
        FinalRun::Anything => return None,
    })
}
