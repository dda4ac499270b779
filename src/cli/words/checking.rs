//! Words for judging a solution: warnings, missing tools, and what a failure needs.

use std::path::Path;

use itertools::Itertools;

use crate::cases::{Edge, Purpose};
use crate::cli::Stop;
use crate::cli::console::{clipped, path_name, printable};
use crate::cli::language::tr;
use crate::diagnosis::{Clue, Measure};
use crate::engine::End;
use crate::runner::{Exit, Language, Objection, Warning};

pub fn unknown_language(path: &Path) -> Stop {
    if let Err(error) = std::fs::metadata(path) {
        return super::cannot_read(path, &error);
    }
    let (name, known) = (
        path_name(path),
        Language::all().iter().map(|language| format!(".{}", language.extensions[0])).join(" "),
    );
    Stop::because(tr!(
        "cannot tell the language of {name}: the known endings are {known}\n  For anything else, give the command that runs it: baem check -- COMMAND",
        "{name}: 어떤 언어인지 알 수 없습니다. 아는 확장자는 {known} 입니다.\n  그 밖의 언어는 실행 명령을 적어 주세요: baem check -- 명령"
    ))
}

pub fn missing_tool(name: &str, language: &Language, tool: &str) -> Stop {
    let system = if cfg!(windows) { 2 } else { usize::from(cfg!(target_os = "macos")) };
    let (name, install, language) = (printable(name), language.install[system], language.name);
    Stop::because(tr!(
        "{name} needs {language}, and `{tool}` is not on the PATH\n  Install it, for example with: {install}",
        "{name}: {language} 도구가 필요한데 PATH에 `{tool}` 명령이 없습니다.\n  설치 방법의 예: {install}"
    ))
}

pub fn missing_command(program: &str) -> Stop {
    let program = printable(program);
    Stop::because(tr!(
        "`{program}` is no program that can be run; install it, or give its path, such as ./a.out",
        "`{program}`: 실행할 수 있는 프로그램이 아닙니다. 설치하거나 ./a.out처럼 경로를 적어 주세요"
    ))
}

pub fn compile_hint(message: &str) -> Option<String> {
    let names_time = |line: &str| {
        let is_clash =
            ["redeclared", "redefinition", "ambiguous"].iter().any(|word| line.contains(word));
        is_clash
            && line
                .split(|character: char| !character.is_alphanumeric() && character != '_')
                .any(|word| word == "time")
    };
    message.lines().any(names_time).then(|| {
        tr!(
            "A global variable named `time` clashes with the C library's time(). Rename it, for example to `seconds`.",
            "전역 변수 `time`이 C 라이브러리의 time() 함수와 겹칩니다. `seconds` 같은 다른 이름으로 바꾸세요."
        )
    })
}

pub fn exit(exit: Exit) -> String {
    let how = match exit {
        Exit::Signal(11) | Exit::Code(-0x3FFF_FFFB) => tr!(
            "a segmentation fault, a bad memory access",
            "잘못된 메모리 접근, segmentation fault"
        ),
        Exit::Signal(6) => tr!("an abort", "abort"),
        Exit::Signal(signal) => tr!("signal {signal}", "시그널 {signal}"),
        Exit::Code(code) => tr!("exit code {code}", "종료 코드 {code}"),
    };
    tr!("It ended with {how}.", "비정상 종료했습니다 ({how}).")
}

pub fn warning(warning: &Warning, source: &str) -> String {
    match warning {
        Warning::ClassNotMain(class) => tr!(
            "The class is named {}. Rename it to Main before you submit.",
            "클래스 이름이 {}입니다. 제출하기 전에 Main으로 바꾸세요.",
            clipped(class, 60)
        ),
        Warning::PackageLine => tr!(
            "Remove the `package` line before you submit.",
            "제출하기 전에 `package` 줄을 지우세요."
        ),
        Warning::ExtraOutput => tr!(
            "It prints other text before the answer. Only the last line was judged here; remove the rest before you submit.",
            "답 앞에 다른 내용을 출력합니다. 여기서는 마지막 줄만 채점했으니, 제출하기 전에 나머지 출력을 지우세요."
        ),
        Warning::ReadsLocalFile(file) => tr!(
            "It opens \"{}\", which a judge does not have. Read standard input (or /dev/stdin) before you submit.",
            "채점 서버에는 없는 \"{}\" 파일을 엽니다. 제출하기 전에 표준 입력(또는 /dev/stdin)을 읽도록 고치세요.",
            clipped(file, 60)
        ),
        Warning::SourceEncoding => tr!(
            "The source is not UTF-8 (most likely CP949), which the compiler rejects unless told. Save it as UTF-8.",
            "소스가 UTF-8이 아니어서(대개 CP949) 그대로는 컴파일러가 읽지 못합니다. UTF-8로 저장하세요."
        ),
        Warning::UndefinedBehaviour(Objection { line, what }) => {
            let (place, what) = (
                line.map_or(source.to_owned(), |line| format!("{source}:{line}")),
                clipped(what, 160),
            );
            tr!(
                "{place}: {what} - this is undefined behaviour, and may go otherwise on a judge. Look for front() on an empty queue, or an index off the board.",
                "{place}: {what} - 정의되지 않은 동작이라 채점 서버에서는 결과가 다를 수 있습니다. 빈 큐의 front()나 보드를 벗어난 인덱스를 찾아보세요."
            )
        }
    }
}

pub fn need(need: Clue) -> String {
    match need {
        Clue::Nothing => tr!(
            "It failed every game. Check first how it reads and what it prints.",
            "모든 게임에서 틀렸습니다. 입력을 읽는 부분과 출력부터 확인하세요."
        ),
        Clue::Varies => tr!(
            "Its answer changes from run to run. Look for a value that is never set.",
            "같은 게임에도 돌릴 때마다 답이 달라집니다. 초기화하지 않은 값을 찾아보세요."
        ),
        Clue::Apples => tr!(
            "It passes the game below without the apples.",
            "아래 게임에서 사과를 빼면 통과합니다."
        ),
        Clue::NoTurnLeft => tr!(
            "It passes the game below when an unused turn is added.",
            "아래 게임에 쓰이지 않는 방향 전환을 덧붙이면 통과합니다."
        ),
        Clue::End(End::Body) => tr!(
            "It failed only when the snake dies on its body.",
            "뱀이 몸에 부딪혀 끝나는 게임에서만 틀렸습니다."
        ),
        Clue::End(End::Wall) => tr!(
            "It failed only when the snake dies on a wall.",
            "뱀이 벽에 부딪혀 끝나는 게임에서만 틀렸습니다."
        ),
        Clue::Turn(side) => tr!(
            "It failed only when the snake turns {}.",
            "{}이 있는 게임에서만 틀렸습니다.",
            crate::text::play::side(crate::cli::language::lang(), side)
        ),
        Clue::AtLeast(measure, least) => {
            let before = least - 1;
            match measure {
                Measure::Seconds => tr!(
                    "It failed only in games that go on after second {before}.",
                    "{before}초를 넘기는 게임에서만 틀렸습니다."
                ),
                Measure::Length => tr!(
                    "It failed only when the snake grows to {least} cells or more.",
                    "뱀의 길이가 {least} 이상이 되는 게임에서만 틀렸습니다."
                ),
                Measure::Size => tr!(
                    "It failed only when N is {least} or more.",
                    "N이 {least} 이상일 때만 틀렸습니다."
                ),
                Measure::Apples => tr!(
                    "It failed only with {least} apples or more.",
                    "사과가 {least}개 이상일 때만 틀렸습니다."
                ),
                Measure::Turns => tr!(
                    "It failed only with {least} turns or more.",
                    "방향 전환이 {least}번 이상일 때만 틀렸습니다."
                ),
                Measure::LastTurn => tr!(
                    "It failed only when some X is {least} or more.",
                    "{least} 이상인 X가 있을 때만 틀렸습니다."
                ),
            }
        }
    }
}

pub fn purpose(purpose: Purpose) -> String {
    let edge = match purpose {
        Purpose::Sample => return tr!("from the problem", "문제의 예제"),
        Purpose::Published => return tr!("a well-known hard case", "널리 알려진 반례"),
        Purpose::Small => {
            return tr!("a small game from the catalogue", "실수 목록의 작은 게임");
        }
        Purpose::Edge(edge) => edge,
    };
    match edge {
        Edge::Wall => tr!("dying on one wall", "한쪽 벽에서 끝남"),
        Edge::EveryTurn => tr!("both turns from every heading", "모든 방향에서 양쪽으로 회전"),
        Edge::SameWay => tr!("many turns the same way", "같은 쪽으로 여러 번 회전"),
        Edge::Consecutive => tr!("a turn in every second", "매초 회전"),
        Edge::DeathOnTurn => tr!("dying in a turn's second", "회전할 시각에 끝남"),
        Edge::Leftover => tr!("turns that never come", "쓰이지 않는 방향 전환"),
        Edge::LongestGame => tr!("a very long game", "아주 긴 게임"),
        Edge::FinalRun => tr!("meeting the body after the last turn", "마지막 회전 뒤에 몸을 만남"),
        Edge::Tail => tr!("the head right behind the tail", "머리가 꼬리를 바짝 쫓음"),
        Edge::Revisit => tr!("coming back to a cell", "지났던 칸에 다시 들어감"),
        Edge::Coil => tr!("a snake that touches itself", "몸끼리 맞닿은 뱀"),
        Edge::BorderApples => tr!("apples on every border", "가장자리의 사과"),
        Edge::Limits => tr!("the problem's largest numbers", "제한의 최댓값"),
        Edge::LongSnake => tr!("the longest snake", "가장 긴 뱀"),
        Edge::LateBody => tr!("dying on the body, late", "한참 뒤에 몸에 부딪힘"),
    }
}
