//! What several mistakes share: the rules of the game that they break, and the orders of headings.

use itertools::Itertools;

use crate::game::Heading;
use crate::text::{Phrase, phrase};

pub const BODY: Phrase = phrase(
    "the game ends when the head enters any cell of the body.",
    "머리가 몸의 어느 칸에든 들어가면 게임이 끝납니다.",
);
pub const QUARTER_TURNS: Phrase = phrase(
    "L and D are quarter turns to the snake's own left and right, any number of times.",
    "L과 D는 뱀이 보는 방향에서 왼쪽, 오른쪽으로 90도 도는 것이고, 몇 번이든 돌 수 있습니다.",
);
pub const FINAL_RUN: Phrase = phrase(
    "after the last turn the snake runs straight on, by the same rules, until it hits something.",
    "마지막 방향 전환 뒤에도 뱀은 부딪힐 때까지 같은 규칙으로 직진합니다.",
);
pub const TURN_TIME: Phrase = phrase(
    "each turn comes after the move of second X, counted from the start of the game.",
    "방향 전환은 모두 게임 시작부터 세어 X초째 이동을 마친 뒤에 합니다.",
);
pub const APPLE_PLACE: Phrase = phrase(
    "an apple's line gives its row and then its column, both counted from 1.",
    "사과의 위치는 행, 열 순서이고 둘 다 1부터 셉니다.",
);
pub const TAIL: Phrase = phrase(
    "with no apple the tail leaves its cell, following exactly the path that the head took.",
    "사과가 없으면 꼬리는 머리가 지나간 길을 그대로 따라 한 칸 움직입니다.",
);
pub const ANSWER: Phrase = phrase(
    "print the second of the fatal move in the game on standard input. The first move is second 1.",
    "표준 입력으로 받은 게임에서 부딪힌 시각을 출력합니다. 첫 이동이 1초입니다.",
);

/// Every order in which a program may list the four headings.
pub fn heading_orders() -> impl Iterator<Item = [Heading; 4]> + Clone {
    Heading::CLOCKWISE.into_iter().permutations(4).filter_map(|order| order.try_into().ok())
}
