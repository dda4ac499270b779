use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    id: "ends-at-last-turn",
    example: "2/0/1/1 D",
    what: phrase("The game stops after the last turn.", "마지막 방향 전환에서 게임을 끝냅니다."),
    rule: shared::FINAL_RUN,
    look_for: phrase(
        "a loop over the turns with nothing after it. Keep moving once they are used up.",
        "방향 전환 목록만 돌고 끝나는 반복문. 목록을 다 쓴 뒤에도 계속 움직여야 합니다.",
    ),
    remedies: &[
        &loop_until_death::REMEDY,
        &play_final_run::REMEDY,
        &raise_bound::REMEDY,
        &comparison::REMEDY,
    ],
    forms,
    detail,
    ..Mistake::USUAL
};

fn forms() -> Vec<Form> {
    let no_answer = Reply::absent().into_iter().chain([0, -1].map(Reply::Number));
    let endings = [0, 1].map(GivesUp::Second).into_iter().chain(no_answer.map(GivesUp::Always));
    let form = |(extra_seconds, gives_up)| {
        let after = AfterLastTurn { extra_seconds, gives_up };
        Form::new(move |rules| rules.after_last_turn = Some(after.clone()))
    };
    iproduct!(0..2, endings).map(form).collect()
}

fn detail(rules: &Rules, lang: Lang) -> Option<String> {
    let then = rules.after_last_turn.as_ref()?.gives_up.describe(lang);
    Some(tr!(lang, "It stops at the last turn, {then}.", "마지막 방향 전환에서 멈추고 {then}."))
}
