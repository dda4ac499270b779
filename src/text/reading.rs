//! Words for a text that is refused, or that departs from the clean format.

use itertools::Itertools;

use super::{Document, Ink, Lang, counted, printable, tr};
use crate::format::PassedOver;
use crate::format::error::{Cause, Place, Wanted};
use crate::format::validate::Departure;
use crate::game::{Field, InvalidGame, Problem, Side};

/// What is wrong, and what to do about it.
pub fn cause(lang: Lang, cause: Cause) -> (String, String) {
    match cause {
        Cause::NoGame => (
            tr!(
                lang,
                "no game found: the input is empty, or none of its lines form one",
                "게임이 없습니다. 입력이 비어 있거나 게임을 이루는 줄이 없습니다"
            ),
            tr!(
                lang,
                "a game is N, K, K apple lines, L and L turn lines; to judge a solution, use `baem check`",
                "게임은 N, K, 사과 K줄, L, 방향 전환 L줄 순서입니다. 풀이를 채점하려면 `baem check`를 쓰세요"
            ),
        ),
        Cause::TooLarge => (
            tr!(lang, "the input is larger than 1 GiB", "입력이 1 GiB보다 큽니다"),
            tr!(
                lang,
                "split it, or check that it is the right file",
                "파일을 나누거나, 맞는 파일인지 확인하세요"
            ),
        ),
        Cause::Unexpected(Wanted::Side) => (
            tr!(lang, "this is not a turn's direction", "방향 전환에 쓸 수 없는 방향입니다"),
            tr!(
                lang,
                "write L for left, or D (or R) for right, as the snake sees it",
                "뱀이 보는 방향을 기준으로 왼쪽은 L, 오른쪽은 D(또는 R)로 적으세요"
            ),
        ),
        Cause::Unexpected(Wanted::Number(wanted)) => (
            tr!(
                lang,
                "expected {} here, in digits alone",
                "{} 자리에는 숫자만 적어야 합니다",
                field(lang, wanted)
            ),
            tr!(
                lang,
                "a game holds only numbers and direction letters, with spaces between; move any other text out of it",
                "게임 안에는 공백으로 구분한 숫자와 방향 문자만 올 수 있습니다. 다른 글은 게임 밖으로 옮기세요"
            ),
        ),
        Cause::EndsEarly(wanted) => {
            let wanted = match wanted {
                Wanted::Number(wanted) => field(lang, wanted),
                Wanted::Side => tr!(lang, "a turn's direction", "방향"),
            };
            (
                tr!(
                    lang,
                    "the input ends where {wanted} should follow",
                    "{wanted} 값이 와야 할 곳에서 입력이 끝났습니다"
                ),
                tr!(
                    lang,
                    "check that the whole game was copied",
                    "게임을 끝까지 복사했는지 확인하세요"
                ),
            )
        }
        Cause::OutOfRange(wrong) => out_of_range(lang, wrong),
        Cause::WrongCount { field, stated, found } => wrong_count(lang, field, stated, found),
        Cause::OffBoard { size, zero } => (
            tr!(
                lang,
                "this apple is off the board: rows and columns go from 1 to {size}",
                "사과가 보드 밖에 있습니다. 행과 열은 1부터 {size}까지입니다"
            ),
            if zero {
                tr!(
                    lang,
                    "they count from 1, not 0; add 1 to every apple's row and column",
                    "0이 아니라 1부터 셉니다. 모든 사과의 행과 열에 1을 더하세요"
                )
            } else {
                tr!(lang, "move the apple, or raise N", "사과를 옮기거나 N을 키우세요")
            },
        ),
        Cause::StrayNumber => (
            tr!(
                lang,
                "this number is neither a game nor the answer right after one",
                "이 숫자는 게임도 아니고 게임 바로 뒤의 답도 아닙니다"
            ),
            tr!(
                lang,
                "complete the game, or delete the line",
                "게임을 마저 적거나 이 줄을 지우세요"
            ),
        ),
        Cause::CountsAmongWords => (
            tr!(
                lang,
                "this line is either N and K, or the first apple of a game whose N and K stand among the words above",
                "이 줄이 N과 K인지, 위의 글에 N과 K가 적힌 게임의 첫 사과인지 알 수 없습니다"
            ),
            tr!(
                lang,
                "write N and K each on a line of its own",
                "N과 K를 각각 한 줄에 숫자만 적으세요"
            ),
        ),
        Cause::Invalid(invalid) => invalid_game(lang, invalid),
    }
}

pub fn passed_over(lang: Lang, PassedOver { lines, has_more }: &PassedOver) -> Option<String> {
    let spelled = lines
        .iter()
        .dedup()
        .map(|range| [range.start(), range.end()].into_iter().dedup().join("-"));
    let list = spelled.chain(has_more.then(|| "…".into())).join(", ");
    let noun = if list.parse::<usize>().is_ok() { "line" } else { "lines" };
    (!lines.is_empty()).then(|| {
        tr!(
            lang,
            "passed over numbers that are no game, on {noun} {list}",
            "게임이 아닌 숫자를 건너뛰었습니다 ({list}번째 줄)"
        )
    })
}

pub fn invalid_game(lang: Lang, invalid: InvalidGame) -> (String, String) {
    match invalid {
        InvalidGame::Size => out_of_range(lang, Field::Size),
        InvalidGame::TooMany => out_of_range(lang, Field::AppleCount),
        InvalidGame::AppleOffBoard { .. } => out_of_range(lang, Field::Coordinate),
        InvalidGame::TurnOutOfRange { .. } => out_of_range(lang, Field::Second),
        InvalidGame::AppleOnStart { .. } => (
            tr!(
                lang,
                "an apple is on (1,1), where the snake starts",
                "뱀이 출발하는 (1,1)에 사과가 있습니다"
            ),
            tr!(lang, "move it, or remove it and lower K", "사과를 옮기거나, 지우고 K를 줄이세요"),
        ),
        InvalidGame::AppleRepeated { .. } => (
            tr!(
                lang,
                "this apple is repeated: the same cell is listed twice",
                "같은 칸의 사과가 중복됩니다"
            ),
            tr!(lang, "remove one and lower K", "하나를 지우고 K를 줄이세요"),
        ),
        InvalidGame::TurnOutOfOrder { .. } => (
            tr!(
                lang,
                "this turn's time is not later than the one before",
                "방향 전환 시각은 앞의 시각보다 커야 합니다"
            ),
            tr!(
                lang,
                "X counts from the start of the game and must increase strictly; reorder or correct the turns",
                "X는 게임 시작부터 잰 시각이라 계속 증가해야 합니다. 순서나 값을 고치세요"
            ),
        ),
    }
}

fn out_of_range(lang: Lang, wrong: Field) -> (String, String) {
    let (least, most) = wrong.solvable().into_inner();
    (
        tr!(lang, "{} is out of range", "{} 값이 범위를 벗어났습니다", field(lang, wrong)),
        tr!(lang, "it must be from {least} to {most}", "{least} 이상 {most} 이하여야 합니다"),
    )
}

fn wrong_count(lang: Lang, count: Field, stated: u64, found: u64) -> (String, String) {
    let symbol = count.symbol();
    let item = if count == Field::AppleCount {
        tr!(lang, "apple line", "사과")
    } else {
        tr!(lang, "turn line", "방향 전환")
    };
    let lines = counted(found, &item);
    let follow = if found == 1 { "follows" } else { "follow" };
    (
        tr!(
            lang,
            "{symbol} is {stated}, but {lines} {follow}",
            "{symbol} 값은 {stated}인데 {item} 줄은 {found}개입니다"
        ),
        if found < stated {
            tr!(
                lang,
                "add what is missing, or change {symbol} to {found}",
                "빠진 줄을 채우거나 {symbol} 값을 고치세요 ({symbol} = {found})"
            )
        } else {
            tr!(
                lang,
                "remove what is extra, or change {symbol} to {found}",
                "남는 줄을 지우거나 {symbol} 값을 고치세요 ({symbol} = {found})"
            )
        },
    )
}

fn field(lang: Lang, field: Field) -> String {
    match field {
        Field::Size => tr!(lang, "the board's size N", "보드 크기 N"),
        Field::AppleCount => tr!(lang, "the apple count K", "사과 개수 K"),
        Field::Coordinate => tr!(lang, "an apple's row or column", "사과의 행 또는 열"),
        Field::TurnCount => tr!(lang, "the turn count L", "방향 전환 횟수 L"),
        Field::Second => tr!(lang, "the turn's time X", "방향 전환 시각 X"),
        Field::Reach => tr!(lang, "the board's reach L", "보드 크기 L"),
        Field::LegCount => tr!(lang, "the turn count N", "방향 전환 횟수 N"),
        Field::Leg => tr!(lang, "the turn's time t", "방향 전환 간격 t"),
    }
}

pub fn other_problem(lang: Lang, problem: Problem) -> String {
    let number = match problem {
        Problem::Boj3190 => 3190,
        Problem::Boj10875 => 10875,
    };
    tr!(
        lang,
        "it reads as a game of problem {number}; if it is one, use --problem {number}",
        "{number}번 문제의 입력으로는 읽힙니다. 그 문제라면 --problem {number} 옵션을 쓰세요"
    )
}

/// What `baem validate` says of one file.
pub fn validation(
    lang: Lang,
    name: &str,
    departures: &[(Departure, Option<Place>)],
    problem: Problem,
) -> Document {
    let mut document = Document::default();
    if departures.is_empty() {
        let valid = tr!(lang, "valid", "올바른 입력입니다");
        document.add_pieces([(Ink::Plain, format!("{name}: ")), (Ink::Good, valid)]);
    }
    for (found, place) in departures {
        let message = departure(lang, *found, problem);
        let line = match place {
            Some(place) if place.span.is_empty() => format!("{name}:{}: {message}", place.line),
            Some(place) => {
                format!("{name}:{}: {message}: \"{}\"", place.line, printable(&place.excerpt))
            }
            None => format!("{name}: {message}"),
        };
        document.add(Ink::Plain, line);
    }
    document
}

fn departure(lang: Lang, departure: Departure, problem: Problem) -> String {
    match departure {
        Departure::Unreadable(unreadable) => cause(lang, unreadable).0,
        Departure::Encoding => tr!(
            lang,
            "not plain ASCII: a byte order mark (BOM), or another encoding",
            "ASCII가 아닙니다. BOM이 있거나 인코딩이 다릅니다"
        ),
        Departure::LineEnd => tr!(
            lang,
            "the line ends in CRLF or another mark, not in LF alone",
            "줄 끝이 LF가 아닙니다 (CRLF 등)"
        ),
        Departure::NoFinalNewline => {
            tr!(lang, "no newline at the end of the file", "파일 끝에 줄바꿈이 없습니다")
        }
        Departure::BlankLine => tr!(lang, "a blank line", "빈 줄입니다"),
        Departure::ExtraLine => {
            tr!(lang, "an extra line that is no part of the game", "게임에 속하지 않는 줄입니다")
        }
        Departure::Items(count) => {
            let items = counted(count, "item");
            tr!(
                lang,
                "this line should hold exactly {items}",
                "이 줄에는 값이 정확히 {count}개 있어야 합니다"
            )
        }
        Departure::Spacing => tr!(
            lang,
            "spacing: one space between items, and none around them",
            "값 사이에만 공백을 한 칸 두어야 합니다"
        ),
        Departure::NumberSpelling => tr!(
            lang,
            "a number must be ASCII digits with no leading zero",
            "수는 앞에 0을 붙이지 않고 ASCII 숫자로만 적어야 합니다"
        ),
        Departure::Letter => tr!(
            lang,
            "the direction must be L or {}",
            "방향은 L 또는 {}만 쓸 수 있습니다",
            problem.letter(Side::Right)
        ),
        Departure::Illegal(wrong) => legal_range(lang, wrong),
        Departure::OffBoard => {
            tr!(lang, "this apple is off the board", "사과가 보드 밖에 있습니다")
        }
        Departure::AppleOnStart => invalid_game(lang, InvalidGame::AppleOnStart { index: 0 }).0,
        Departure::AppleRepeated => invalid_game(lang, InvalidGame::AppleRepeated { index: 0 }).0,
        Departure::TurnOutOfOrder => invalid_game(lang, InvalidGame::TurnOutOfOrder { index: 0 }).0,
    }
}

pub fn legal_range(lang: Lang, wrong: Field) -> String {
    let (least, most) = wrong.legal().into_inner();
    tr!(
        lang,
        "{} must be from {least} to {most}",
        "{} 값은 {least} 이상 {most} 이하여야 합니다",
        field(lang, wrong)
    )
}

/// For a game whose text states another answer.
pub fn disagreement(lang: Lang, number: u64, stated: u64, answer: u64) -> String {
    tr!(
        lang,
        "game {number}: the text says {stated}, but the answer is {answer}. Was the game or its answer miscopied?",
        "{number}번째 게임: 적힌 답은 {stated}이지만 정답은 {answer}입니다. 잘못 옮겨 적지 않았는지 확인하세요."
    )
}
