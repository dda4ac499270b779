//! What a failure with no name depends on, in words.

use crate::diagnosis::{Clue, Measure};
use crate::text::{Lang, tr};

pub fn sentence(lang: Lang, clue: Clue) -> String {
    let condition = match clue {
        Clue::Always => {
            return tr!(
                lang,
                "It failed every test case that it was given.",
                "돌려 본 모든 테스트 케이스에서 틀렸습니다."
            );
        }
        Clue::Varies => {
            return tr!(
                lang,
                "Its answer to one game changes from run to run. Look for a value that is never set, or an index outside an array.",
                "같은 입력에도 돌릴 때마다 결과가 달라집니다. 초기화하지 않은 값이나 배열을 벗어난 인덱스를 찾아보세요."
            );
        }
        Clue::NoApples => tr!(lang, "with no apples (K = 0)", "사과가 하나도 없을 때(K = 0)"),
        Clue::AppleInLastRow => {
            tr!(lang, "with an apple in the last row", "마지막 행에 사과가 있을 때")
        }
        Clue::AppleInLastColumn => {
            tr!(lang, "with an apple in the last column", "마지막 열에 사과가 있을 때")
        }
        Clue::TurnsWhileEating => tr!(
            lang,
            "when the snake eats and turns in the same second",
            "사과를 먹은 시각에 방향도 바꿀 때"
        ),
        Clue::Eats => tr!(lang, "when the snake eats an apple", "뱀이 사과를 먹을 때"),
        Clue::DiesOnBody => {
            tr!(lang, "when the snake should die on its body", "뱀이 몸에 부딪혀 끝나야 할 때")
        }
        Clue::OutlivesItsTurns => tr!(
            lang,
            "when the game goes on after the last turn",
            "마지막 방향 전환 뒤에도 게임이 이어질 때"
        ),
        Clue::AtLeast(Measure::Seconds, least) => {
            tr!(lang, "in games of {least} seconds or more", "게임이 {least}초 이상 이어질 때")
        }
        Clue::AtLeast(Measure::Length, least) => tr!(
            lang,
            "when the snake grows to {least} cells or more",
            "뱀의 길이가 {least} 이상이 될 때"
        ),
        Clue::AtLeast(Measure::Size, least) => {
            tr!(lang, "when N is {least} or more", "N이 {least} 이상일 때")
        }
        Clue::AtLeast(Measure::Apples, least) => {
            tr!(lang, "with {least} apples or more", "사과가 {least}개 이상일 때")
        }
        Clue::AtLeast(Measure::Turns, least) => {
            tr!(lang, "with {least} turns or more", "방향 전환이 {least}번 이상일 때")
        }
        Clue::AtLeast(Measure::LastTurn, least) => {
            tr!(lang, "when some X is {least} or more", "{least} 이상인 X가 있을 때")
        }
    };
    tr!(
        lang,
        "It failed only {condition}. Failing games that were changed to avoid that all passed.",
        "{condition}만 틀렸습니다. 틀린 입력을 그 조건에서 벗어나게 바꾸면 모두 통과했습니다."
    )
}
