use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    id: "tail-guessed",
    example: "3/1/1 2/4/1 D/2 L/3 L/4 L",
    what: phrase(
        "The tail's next cell is guessed, not remembered.",
        "꼬리의 다음 칸을 기억하지 않고 추측합니다.",
    ),
    rule: shared::TAIL,
    look_for: phrase(
        "code that works out where the tail goes. Keep the body's cells in a queue, and pop the oldest.",
        "꼬리의 다음 위치를 계산하는 코드. 몸의 칸을 큐에 넣고 가장 오래된 것을 꺼내세요.",
    ),
    remedies: &[&other_end::REMEDY],
    forms,
    detail,
    detail_is_a_guess: true,
    ..Mistake::USUAL
};

/// In a large game a tail touches the body sooner or later, whatever the bug. So only failures
/// with a snake this short, in a game this brief, are evidence for a tail that picks wrongly.
const SHORT_SNAKE: u64 = 12;
const BRIEF_GAME: u64 = 60;

fn forms() -> Vec<Form> {
    let by_heading = iproduct!([Stray::Harmless, Stray::Crashes, Stray::HitsWall], [false, true])
        .map(|(stray, after_turn)| form(TailGuess::Heading { after_turn, stray }, false));
    let straight = form(TailGuess::Straight, false);
    let any = form(TailGuess::AnyNeighbour, true).known_only_by_when(|failure, _| {
        failure.right.length <= SHORT_SNAKE && failure.right.answer <= BRIEF_GAME
    });
    let every =
        shared::heading_orders().map(|order| form(TailGuess::EveryNeighbour { order }, true));
    let first = iproduct!([false, true], [false, true], shared::heading_orders()).map(
        |(straight_first, sees_new_head, order)| {
            form(TailGuess::Neighbour { order, straight_first }, sees_new_head)
        },
    );
    chain!(by_heading, [straight, any], every, first).collect()
}

fn form(guess: TailGuess, sees_new_head: bool) -> Form {
    Form::new(move |rules| {
        rules.tail_guess = Some(guess);
        if sees_new_head {
            rules.marks = Marks::MarkThenClear;
        }
    })
}

fn detail(rules: &Rules, lang: Lang) -> Option<String> {
    Some(match rules.tail_guess? {
        TailGuess::Heading { stray: Stray::HitsWall, .. } => tr!(
            lang,
            "The tail moves the way the head is heading, and ends the game by leaving the board.",
            "꼬리를 머리의 방향으로 움직이다가 꼬리가 보드를 벗어나면 게임을 끝냅니다."
        ),
        TailGuess::Heading { .. } => tr!(
            lang,
            "The tail moves the way the head is heading.",
            "꼬리를 머리의 방향으로 움직입니다."
        ),
        TailGuess::Straight => tr!(
            lang,
            "The tail is taken to lie straight behind the head.",
            "꼬리가 머리 바로 뒤 일직선 위에 있다고 봅니다."
        ),
        TailGuess::EveryNeighbour { .. } => tr!(
            lang,
            "The search for the next tail goes on after finding it.",
            "다음 꼬리를 찾은 뒤에도 탐색을 멈추지 않습니다."
        ),
        TailGuess::Neighbour { .. } | TailGuess::AnyNeighbour => tr!(
            lang,
            "The tail takes a neighbouring body cell, the wrong one where the snake touches itself.",
            "이웃한 몸 칸을 다음 꼬리로 삼기 때문에 몸끼리 맞닿으면 엉뚱한 칸을 고릅니다."
        ),
    })
}
