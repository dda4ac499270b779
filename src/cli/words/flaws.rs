//! Words for the exact form of a mistake, and for what a program replies.

use itertools::Itertools;

use crate::cli::console::clipped;
use crate::cli::language::tr;
use crate::game::{Heading, Problem, Side};
use crate::mistakes::*;

pub fn reply(reply: &Reply) -> String {
    match reply {
        Reply::Number(number) => number.to_string(),
        Reply::Text(text) => format!("\"{}\"", clipped(text, 60)),
        Reply::Silence => tr!("no output", "출력 없음"),
        Reply::Crash => tr!("a crash", "비정상 종료"),
        Reply::TimeLimit => tr!("no end within the time limit", "제한 시간 안에 끝나지 않음"),
        Reply::MemoryLimit => tr!("too much memory", "메모리 초과"),
        Reply::OutputLimit => tr!("too much output", "출력 초과"),
    }
}

pub fn expectation(expect: &Expect) -> String {
    match expect {
        Expect::Exactly(exact) => reply(exact),
        Expect::Breakdown => tr!("a crash or a hang", "비정상 종료 또는 무한 반복"),
        Expect::Derailment(_) => tr!("a crash or garbage", "비정상 종료 또는 엉뚱한 값"),
        Expect::AtLeast(_) => tr!("it depends on the program", "프로그램마다 다름"),
    }
}

/// For the catalogue's typical flaw: that other programs with the mistake play otherwise.
pub fn as_example(flaw: &Flaw) -> Option<String> {
    let id = flaw.mistake().filter(|mistake| mistake.varies())?.id();
    let form = detail(flaw).map_or_else(String::new, |detail| format!(" {detail}"));
    Some(tr!(
        "{id} has no single way of playing, so this shows one common form.{form}",
        "{id} 실수는 프로그램마다 진행이 달라서 흔한 형태 하나를 보여 줍니다.{form}"
    ))
}

/// The parameter: which wall, which entry, which horizon.
pub fn detail(flaw: &Flaw) -> Option<String> {
    Some(match flaw {
        Flaw::TimeCap(horizon, gives_up) => {
            let (horizon, then) = (bound(*horizon, 0), giving_up(gives_up));
            tr!(
                "It plays only the first {horizon} seconds, {then}.",
                "{horizon}초까지만 진행하고 {then}."
            )
        }
        Flaw::FinalRunCap(horizon, gives_up) => {
            let (horizon, then) = (bound(*horizon, 0), giving_up(gives_up));
            tr!(
                "After the last turn it plays only up to second {horizon}, {then}.",
                "마지막 방향 전환 뒤에는 {horizon}초까지만 진행하고 {then}."
            )
        }
        Flaw::TurnTable(table) => turn_table(table),
        Flaw::FinalRun(bug) => final_run(*bug)?,
        Flaw::TurnTiming(Timing::Late) => tr!("It turns a second late.", "1초 늦게 돕니다."),
        Flaw::TurnTiming(_) => tr!("It turns a second early.", "1초 일찍 돕니다."),
        Flaw::EndsAtLastTurn { gives_up, .. } => tr!(
            "It stops at the last turn, {}.",
            "마지막 방향 전환에서 멈추고 {}.",
            giving_up(gives_up)
        ),
        Flaw::TailGuessed(Guess::Heading { stray: Stray::HitsWall, .. }) => tr!(
            "The tail moves the way the head is heading, and ends the game by leaving the board.",
            "꼬리를 머리의 방향으로 움직이다가 꼬리가 보드를 벗어나면 게임을 끝냅니다."
        ),
        Flaw::TailGuessed(Guess::Heading { .. }) => {
            tr!("The tail moves the way the head is heading.", "꼬리를 머리의 방향으로 움직입니다.")
        }
        Flaw::TailGuessed(Guess::Straight) => tr!(
            "The tail is taken to lie straight behind the head.",
            "꼬리가 머리 바로 뒤 일직선 위에 있다고 봅니다."
        ),
        Flaw::TailGuessed(Guess::Cascade { .. }) => tr!(
            "The search for the next tail goes on after finding it.",
            "다음 꼬리를 찾은 뒤에도 탐색을 멈추지 않습니다."
        ),
        Flaw::TailGuessed(Guess::Neighbour { .. } | Guess::Unknown) => tr!(
            "The tail takes a neighbouring body cell, the wrong one where the snake touches itself.",
            "이웃한 몸 칸을 다음 꼬리로 삼기 때문에 몸끼리 맞닿으면 엉뚱한 칸을 고릅니다."
        ),
        Flaw::TailMovesFirst(EarlyTail::EmptyQueue { start_stays_marked: true }) => {
            tr!(
                "The queue starts empty, so (1,1) is never freed either.",
                "큐가 빈 채로 시작해서 (1,1)도 끝까지 지워지지 않습니다."
            )
        }
        Flaw::AppleNotRemoved { before_body_test: true } => {
            tr!(
                "The old apple even hides the body that lies on it.",
                "남은 사과 때문에 그 칸의 몸과 부딪힌 것도 놓칩니다."
            )
        }
        Flaw::TurnArray(held) => {
            tr!("It fails once X is {} or more.", "X가 {} 이상이면 실패합니다.", bound(*held, 1))
        }
        Flaw::HeadingNotWrapped(index) => heading_index(index),
        Flaw::Constant(Reply::Silence) => return None,
        Flaw::Constant(constant) => {
            tr!("It always prints {}.", "출력은 늘 {}입니다.", reply(constant))
        }
        Flaw::Walls(walls) => {
            Heading::CLOCKWISE.into_iter().zip(walls).filter_map(misplaced_wall).join(" ")
        }
        Flaw::ApplesShifted { down, right, .. } => {
            tr!(
                "Each apple is off by {down:+} in its row and {right:+} in its column.",
                "사과가 행으로 {down:+}, 열로 {right:+}만큼 어긋납니다."
            )
        }
        Flaw::AnswerOffBy(by) => off_by(*by),
        Flaw::StartCellUnmarked
        | Flaw::NoSelfCollision
        | Flaw::TurnListExhausted { .. }
        | Flaw::ApplesTransposed
        | Flaw::TailMovesFirst(_)
        | Flaw::AppleNotRemoved { .. }
        | Flaw::AppleCellNotBody { .. }
        | Flaw::XAsDuration
        | Flaw::OnlyFirstTurn
        | Flaw::AlwaysGrows
        | Flaw::Lookalike(_) => return None,
    })
}

fn bound(Bound { scale, padding, plus }: Bound, more: i64) -> String {
    let side = if padding == 0 { "N".to_owned() } else { format!("(N{padding:+})") };
    let scale = match scale {
        0 => return (plus + more).to_string(),
        1 => String::new(),
        _ => format!("{scale}*"),
    };
    let plus = if plus + more == 0 { String::new() } else { format!("{:+}", plus + more) };
    format!("{scale}{side}*{side}{plus}")
}

fn giving_up(gives_up: &GivesUp) -> String {
    match gives_up {
        GivesUp::Clock(_) => tr!("and prints its clock", "그때의 시각을 출력합니다"),
        GivesUp::Always(Reply::Silence) => tr!("and prints nothing", "아무것도 출력하지 않습니다"),
        GivesUp::Always(other) => tr!("and prints {}", "{} 값을 출력합니다", reply(other)),
    }
}

fn off_by(by: i64) -> String {
    if by > 0 {
        tr!("It prints one too many.", "정답보다 1 크게 출력합니다.")
    } else {
        tr!("It prints one too few.", "정답보다 1 작게 출력합니다.")
    }
}

fn turn_table(table: &TurnTable) -> String {
    if *table == TurnTable::from_fn(|from, side| from.turned(side).reversed()) {
        return tr!("L and D are swapped.", "L과 D가 서로 바뀌었습니다.");
    }
    if table.0.iter().all_equal() {
        let [left, right] = table.0[0].map(heading);
        return tr!(
            "L always heads {left} and D {right}, whatever the heading.",
            "원래 방향과 상관없이 L이면 {left}, D면 {right}을 향합니다."
        );
    }
    let entry = |(from, side): (Heading, Side)| {
        let letter = Problem::Boj3190.letter(side);
        let [from, got, wanted] = [from, table.turned(from, side), from.turned(side)].map(heading);
        tr!(
            "Heading {from}, {letter} gives {got} instead of {wanted}.",
            "{from}으로 가다가 {letter}이면 {wanted}이어야 하는데 {got}을 향합니다."
        )
    };
    table.wrong_entries().map(entry).join(" ")
}

fn final_run(bug: FinalRun) -> Option<String> {
    Some(match bug {
        FinalRun::OffBy(by) => off_by(by),
        FinalRun::SkipsLastTurn => {
            tr!("The last turn itself is never made.", "마지막 방향 전환 자체를 적용하지 않습니다.")
        }
        FinalRun::PassesThrough => {
            tr!("There it passes through its own body.", "그 구간에서는 자기 몸을 통과합니다.")
        }
        FinalRun::AlwaysGrows => {
            tr!("There the tail no longer moves.", "그 구간에서는 꼬리가 줄어들지 않습니다.")
        }
        FinalRun::IgnoresApples => {
            tr!("There it no longer eats.", "그 구간에서는 사과를 먹지 않습니다.")
        }
        FinalRun::Other => return None,
    })
}

fn heading_index(index: &HeadingIndex) -> String {
    let (rising, falling) = if index.rising == Side::Right { ('D', 'L') } else { ('L', 'D') };
    match (index.lowest, index.past_three) {
        (Some(_), PastThree::Fails) => {
            tr!("It runs off both ends of the table.", "배열의 양쪽 끝을 모두 벗어납니다.")
        }
        (Some(_), _) => {
            tr!("{falling} turns take it below 0.", "{falling} 회전에서 0보다 작아집니다.")
        }
        (None, _) => tr!("{rising} turns take it past 3.", "{rising} 회전에서 3보다 커집니다."),
    }
}

fn misplaced_wall((toward, placed): (Heading, &Wall)) -> Option<String> {
    let which = wall(toward);
    Some(match placed {
        Wall::InPlace => return None,
        Wall::TooFar => {
            tr!("The {which} wall is a cell too far.", "{which} 벽이 한 칸 멀리 있습니다.")
        }
        Wall::TooNear => {
            tr!("The {which} wall is a cell too near.", "{which} 벽이 한 칸 가까이 있습니다.")
        }
        Wall::OpenAtEnd => {
            tr!("The {which} wall has a gap at its far end.", "{which} 벽의 끝 칸이 뚫려 있습니다.")
        }
        Wall::Missing => {
            tr!("The {which} wall does not stop it.", "{which} 벽에서 멈추지 않습니다.")
        }
    })
}

fn heading(way: Heading) -> String {
    crate::text::play::heading(crate::cli::language::lang(), way)
}

fn wall(way: Heading) -> String {
    crate::text::play::wall(crate::cli::language::lang(), way)
}
