use crate::cli::language::{lang, tr};
use crate::cli::showing::Shown;
use crate::text::play::wrong_mark;
use crate::view::picture::Symbol;

pub fn game_title(shown: &Shown) -> String {
    let (size, answer) = (shown.right.size, shown.right.last_second);
    tr!(
        "Snake on {size} x {size}: ends in second {answer}",
        "뱀 {size} x {size}: {answer}초에 끝남"
    )
}

/// The symbols that these games use, with their meanings.
pub fn key(shown: &Shown) -> Vec<(Symbol, String)> {
    let believes = |blocked| {
        shown
            .mistaken
            .iter()
            .flat_map(|mistaken| &mistaken.timeline.wrong_marks)
            .any(|wrong| wrong.blocked == blocked)
    };
    let all = [
        (true, Symbol::Head, tr!("head", "머리")),
        (true, Symbol::Tail, tr!("tail", "꼬리")),
        (!shown.right.apples.is_empty(), Symbol::Apple, tr!("apple", "사과")),
        (true, Symbol::Turn, tr!("next turn", "다음 회전")),
        (true, Symbol::Fatal, tr!("hit", "충돌")),
        (believes(false), Symbol::Unmarked, wrong_mark(lang(), false)),
        (believes(true), Symbol::Ghost, wrong_mark(lang(), true)),
    ];
    all.into_iter()
        .filter(|(is_used, ..)| *is_used)
        .map(|(_, symbol, meaning)| (symbol, meaning))
        .collect()
}
