//! The verdict, and what it rests on.

use crate::cases::{Edge, Purpose};
use crate::check::{Origin, Outcome, Report, Reveal, Verdict};
use crate::machine::MEGABYTE;
use crate::mistakes::Observation;
use crate::text::{Ink, Lang, counted, printable, tr};

pub fn name(lang: Lang, verdict: Verdict) -> String {
    match verdict {
        Verdict::Accepted => tr!(lang, "accepted", "맞았습니다"),
        Verdict::WrongAnswer => tr!(lang, "wrong answer", "틀렸습니다"),
        Verdict::RuntimeError => tr!(lang, "runtime error", "런타임 에러"),
        Verdict::TimeLimit => tr!(lang, "time limit exceeded", "시간 초과"),
        Verdict::MemoryLimit => tr!(lang, "memory limit exceeded", "메모리 초과"),
        Verdict::OutputLimit => tr!(lang, "output limit exceeded", "출력 초과"),
        Verdict::CompileError => tr!(lang, "compile error", "컴파일 에러"),
    }
}

pub fn ink(verdict: Verdict) -> Ink {
    if verdict == Verdict::Accepted { Ink::Good } else { Ink::Bad }
}

pub fn grounds(lang: Lang, report: &Report) -> String {
    let failure = match &report.outcome {
        Outcome::Failed(failure) => failure,
        Outcome::CompileError(_) => {
            return tr!(
                lang,
                "The source has an error, so it was not run.",
                "소스에 오류가 있어 실행하지 못했습니다."
            );
        }
        Outcome::Passed => {
            let more = tr!(
                lang,
                "--games or --for runs more.",
                "--games나 --for로 더 돌려 볼 수 있습니다."
            );
            return format!("{} {more}", passed(lang, report.runs));
        }
    };
    let number = failure.number;
    let origin = match &failure.origin {
        // What a case is for is a hint.
        Origin::Suite(Purpose::Edge(_)) if report.reveal < Reveal::Rule => {
            tr!(lang, "a fixed case", "고정 케이스")
        }
        Origin::Own(name) => printable(name),
        Origin::Suite(purpose) => describe(lang, *purpose),
        Origin::Generated => tr!(lang, "generated", "자동 생성"),
    };
    let first = tr!(
        lang,
        "It first failed on test case {number} ({origin}).",
        "테스트 케이스 {number}번({origin})에서 처음 틀렸습니다."
    );
    let other_form = failure.judges_verdict.map(|_| {
        tr!(
            lang,
            "It misreads the input. To judge its logic, the games below were given to it in the form that it expects.",
            "입력을 잘못 읽습니다. 아래는 로직을 확인하기 위해 프로그램이 기대하는 형식으로 입력을 바꿔 넣은 결과입니다."
        )
    });
    [first].into_iter().chain(limit(lang, report)).chain(other_form).collect::<Vec<_>>().join(" ")
}

pub fn both_answers(lang: Lang, seen: &Observation) -> String {
    let got = seen.reply.describe(lang);
    tr!(lang, "right: {}, yours: {got}", "정답: {}, 내 프로그램: {got}", seen.right.answer)
}

pub fn passed(lang: Lang, count: usize) -> String {
    let all = counted(count, "test case");
    tr!(
        lang,
        "It passed {all}. That is good evidence, but no proof.",
        "테스트 케이스 {count}개를 모두 통과했습니다. 정답이라는 증명은 아닙니다."
    )
}

fn limit(lang: Lang, report: &Report) -> Option<String> {
    let seconds = report.limits.time.as_secs_f64();
    let size = |bytes| tr!(lang, "The limit is {} MB.", "제한은 {} MB입니다.", bytes / MEGABYTE);
    match report.verdict() {
        Verdict::TimeLimit => Some(tr!(
            lang,
            "The limit is {seconds} s of CPU time.",
            "제한은 CPU 시간 {seconds}초입니다."
        )),
        Verdict::MemoryLimit => Some(size(report.limits.memory)),
        Verdict::OutputLimit => Some(size(report.limits.output)),
        Verdict::Accepted
        | Verdict::WrongAnswer
        | Verdict::RuntimeError
        | Verdict::CompileError => None,
    }
}

fn describe(lang: Lang, purpose: Purpose) -> String {
    let edge = match purpose {
        Purpose::Sample(number) => return tr!(lang, "sample {number}", "예제 {number}"),
        Purpose::Published => return tr!(lang, "a well-known hard case", "널리 알려진 반례"),
        Purpose::Small => {
            return tr!(lang, "a small case for a common mistake", "흔한 실수를 잡는 작은 입력");
        }
        Purpose::Edge(edge) => edge,
    };
    match edge {
        Edge::Wall => tr!(lang, "dying on one wall", "한쪽 벽에서 끝남"),
        Edge::EveryTurn => {
            tr!(lang, "both turns from every heading", "모든 방향에서 양쪽으로 회전")
        }
        Edge::SameWay => tr!(lang, "many turns the same way", "같은 쪽으로 여러 번 회전"),
        Edge::Consecutive => tr!(lang, "a turn in every second", "매초 회전"),
        Edge::DeathOnTurn => tr!(lang, "dying in a turn's second", "회전할 시각에 끝남"),
        Edge::Leftover => tr!(lang, "turns that never come", "쓰이지 않는 방향 전환"),
        Edge::LongestGame => tr!(lang, "a very long game", "아주 긴 게임"),
        Edge::FinalRun => {
            tr!(lang, "meeting the body after the last turn", "마지막 방향 전환 뒤에 몸과 마주침")
        }
        Edge::Tail => tr!(lang, "the head right behind the tail", "머리가 꼬리를 바짝 쫓음"),
        Edge::Revisit => tr!(lang, "coming back to a cell", "지났던 칸에 다시 들어감"),
        Edge::Coil => tr!(lang, "a snake that touches itself", "몸끼리 맞닿은 뱀"),
        Edge::BorderApples => tr!(lang, "apples on every border", "가장자리의 사과"),
        Edge::Limits => tr!(lang, "the problem's largest numbers", "제한의 최댓값"),
        Edge::LongSnake => tr!(lang, "the longest snake", "가장 긴 뱀"),
        Edge::LateBody => tr!(lang, "dying on the body, late", "한참 뒤에 몸에 부딪힘"),
    }
}
