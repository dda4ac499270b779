//! Words for what happens in a game.

use super::{Lang, tr};
use crate::engine::End;
use crate::engine::timeline::{Aspect, Finish, Stop, Timeline};
use crate::game::{Cell, Heading, Side};

/// As JSON spells it.
pub fn end_id(end: End) -> &'static str {
    match end {
        End::Wall => "wall",
        End::Body => "body",
    }
}

/// As JSON spells it.
pub fn heading_id(heading: Heading) -> &'static str {
    ["right", "down", "left", "up"][heading as usize]
}

pub fn heading(lang: Lang, heading: Heading) -> String {
    match heading {
        Heading::Right => tr!(lang, "right", "오른쪽"),
        Heading::Down => tr!(lang, "down", "아래쪽"),
        Heading::Left => tr!(lang, "left", "왼쪽"),
        Heading::Up => tr!(lang, "up", "위쪽"),
    }
}

pub fn wall(lang: Lang, wall: Heading) -> String {
    match wall {
        Heading::Down => tr!(lang, "bottom", "아래쪽"),
        Heading::Up => tr!(lang, "top", "위쪽"),
        Heading::Right | Heading::Left => heading(lang, wall),
    }
}

pub fn side(lang: Lang, side: Side) -> String {
    match side {
        Side::Left => tr!(lang, "left", "좌회전"),
        Side::Right => tr!(lang, "right", "우회전"),
    }
}

pub fn second(lang: Lang, second: u64) -> String {
    tr!(lang, "second {second}", "{second}초")
}

pub fn cell(timeline: &Timeline, cell: Cell) -> String {
    let [first, second] = timeline.coordinates(cell);
    format!("({first},{second})")
}

/// What happened in that second.
pub fn event(lang: Lang, timeline: &Timeline, second: u64) -> String {
    let frame = timeline.frame(second);
    let mut parts = vec![match frame.finish {
        Some(Finish::Hit { end, cell }) => return hit(lang, timeline, end, cell),
        Some(Finish::Stopped(stop)) => return stopped(lang, stop),
        None if second == 0 => tr!(lang, "start", "시작"),
        None if frame.ate => tr!(lang, "ate an apple", "사과를 먹음"),
        None => tr!(lang, "moved", "이동"),
    }];
    parts.extend(frame.turned.map(|turned| tr!(lang, "turned {}", "{}", side(lang, turned))));
    parts.join(", ")
}

fn stopped(lang: Lang, stop: Stop) -> String {
    match stop {
        Stop::LeavesLoop => {
            tr!(lang, "the loop ends with the snake alive", "뱀이 살아 있는데 반복문이 끝남")
        }
        Stop::Crashes => tr!(lang, "crashes here", "여기서 비정상 종료함"),
        Stop::Hangs => tr!(lang, "hangs from here", "여기서부터 끝나지 않음"),
        Stop::CrashesOrHangs => {
            tr!(lang, "crashes or hangs from here", "여기서 비정상 종료하거나 끝나지 않음")
        }
        Stop::ThroughWall => {
            tr!(lang, "left the board and did not stop", "보드를 벗어났는데 멈추지 않음")
        }
        Stop::OutOfBounds => {
            tr!(lang, "uses an index outside its array", "배열을 벗어난 인덱스를 씀")
        }
        Stop::Unknown => {
            tr!(lang, "what follows depends on the program", "이후의 진행은 프로그램마다 다름")
        }
    }
}

fn hit(lang: Lang, timeline: &Timeline, end: End, at: Cell) -> String {
    let frame = timeline.frame(timeline.last_second);
    let place = cell(timeline, at);
    match (end, timeline.part_on(frame.second, at)) {
        (End::Wall, _) => {
            tr!(
                lang,
                "hit the {} wall at {place}",
                "{place}에서 {} 벽에 부딪힘",
                wall(lang, frame.heading)
            )
        }
        (End::Body, Some(part)) if part == frame.length => {
            tr!(lang, "hit its tail at {place}", "{place}에서 꼬리에 부딪힘")
        }
        (End::Body, Some(part)) => {
            let length = frame.length;
            tr!(
                lang,
                "hit its body at {place}, part {part} of {length}",
                "{place}에서 몸에 부딪힘 ({length}칸 중 머리부터 {part}번째)"
            )
        }
        (End::Body, None) => {
            tr!(lang, "hit a wrongly marked cell at {place}", "{place}에서 잘못 표시된 칸에 부딪힘")
        }
    }
}

pub fn state(lang: Lang, timeline: &Timeline, second: u64) -> String {
    tr!(
        lang,
        "{}, length {}",
        "{}, 길이 {}",
        course(lang, timeline, second),
        timeline.frame(second).length
    )
}

pub fn course(lang: Lang, timeline: &Timeline, second: u64) -> String {
    tr!(lang, "heading {}", "방향 {}", heading(lang, timeline.frame(second).heading))
}

pub fn next_turn(lang: Lang, timeline: &Timeline, second: u64) -> String {
    match timeline.frame(second).next_turn {
        Some(turn) => tr!(
            lang,
            "next turn: {0} in second {1}",
            "다음 회전: {1}초에 {0}",
            side(lang, turn.side),
            turn.second
        ),
        None if second >= timeline.last_second => String::new(),
        None => tr!(lang, "no more turns", "남은 회전 없음"),
    }
}

/// What every picture of a second says above it.
pub fn captions(lang: Lang, timeline: &Timeline, second: u64) -> [String; 3] {
    [
        caption(lang, timeline, second),
        state(lang, timeline, second),
        next_turn(lang, timeline, second),
    ]
}

/// The snake's cells, head first. The middle of a long one is left out.
pub fn snake(lang: Lang, timeline: &Timeline, second: u64, most: usize) -> String {
    let length = timeline.frame(second).length;
    let mut cells: Vec<String> =
        timeline.body(second).take(most).map(|at| cell(timeline, at)).collect();
    if length > most as u64 {
        cells[most - 2] = "...".to_owned();
        cells[most - 1] =
            timeline.corners(second).last().map(|tail| cell(timeline, tail)).unwrap_or_default();
    }
    tr!(lang, "snake {}", "뱀 {}", cells.join(" "))
}

/// [`event`], for one of two games, of which the other may last longer.
pub fn caption(lang: Lang, timeline: &Timeline, second: u64) -> String {
    let last = timeline.last_second;
    if second > last && matches!(timeline.finish, Finish::Hit { .. }) {
        tr!(lang, "ended in second {last}", "{last}초에 끝남")
    } else {
        event(lang, timeline, second)
    }
}

pub fn wrong_mark(lang: Lang, blocked: bool) -> String {
    if blocked {
        tr!(lang, "marked as body, though empty", "비었는데 몸으로 표시된 칸")
    } else {
        tr!(lang, "body, though not marked", "몸인데 표시되지 않은 칸")
    }
}

/// What is first seen to differ between the right game and a mistaken one.
pub fn difference(lang: Lang, games: [&Timeline; 2], second: u64, aspect: Aspect) -> String {
    let what = match aspect {
        Aspect::Finish => {
            let [right, wrong] = games.map(|game| event(lang, game, second));
            return tr!(
                lang,
                "The first difference is in second {second}. Right: {right}. With the mistake: {wrong}.",
                "{second}초에 처음 달라집니다. 올바른 진행: {right}. 실수한 프로그램: {wrong}."
            );
        }
        Aspect::Head => tr!(lang, "where the head is", "머리의 위치가"),
        Aspect::Heading => tr!(lang, "where the snake is heading", "뱀의 방향이"),
        Aspect::Length => tr!(lang, "the snake's length", "뱀의 길이가"),
        Aspect::Apples => tr!(lang, "which cells hold apples", "사과가 있는 칸이"),
        Aspect::Marks => tr!(lang, "which cells are marked as body", "몸으로 표시된 칸이"),
    };
    tr!(
        lang,
        "The first difference is in second {second}: {what}.",
        "{second}초에 {what} 처음 달라집니다."
    )
}
