//! Why a source could not be built, run or analysed, in words.

use itertools::Itertools;

use super::errors;
use crate::machine::Unable;
use crate::source::{DEEPEST, Excess, LARGEST_ANALYSED, LARGEST_SOURCE};
use crate::text::{Lang, clipped, tr};

/// Of a tool's own message.
const QUOTED_LINES: usize = 6;

pub fn sentence(lang: Lang, unable: &Unable) -> String {
    let quoted = |said: &str| {
        let lines = said.lines().filter(|line| !line.trim().is_empty()).collect_vec();
        errors::first_lines(lang, &lines, QUOTED_LINES)
            .iter()
            .map(|line| format!("\n  | {line}"))
            .join("")
    };
    match unable {
        Unable::CompilerFails(said) => tr!(
            lang,
            "The compiler itself fails here, which says nothing about the source.{}",
            "컴파일러 자체에 문제가 있습니다. 소스가 맞는지는 알 수 없습니다.{}",
            quoted(said)
        ),
        Unable::CompilerOutOfMemory => {
            tr!(lang, "The compiler ran out of memory.", "컴파일러의 메모리가 부족합니다.")
        }
        Unable::CompilerTooSlow => tr!(
            lang,
            "The compiler did not finish in time, so it is not known whether the source compiles.",
            "컴파일이 제시간에 끝나지 않아, 컴파일되는 소스인지 알 수 없습니다."
        ),
        Unable::BatchRefused | Unable::NotInWorker => {
            tr!(lang, "It could not be run here.", "여기서는 실행할 수 없습니다.")
        }
        Unable::RuntimeFails(said) => tr!(
            lang,
            "This machine cannot start the program.{}",
            "이 컴퓨터에서 프로그램을 시작할 수 없습니다.{}",
            quoted(said)
        ),
        Unable::FileTooLarge => tr!(
            lang,
            "A temporary file would exceed this machine's limit on a file's size; see `ulimit -f`.",
            "임시 파일이 이 컴퓨터의 파일 크기 제한을 넘습니다. `ulimit -f`를 확인하세요."
        ),
        Unable::Lacking(name) => tr!(
            lang,
            "It uses `{}`, which this site does not provide. It may still work on a judge.",
            "풀이에 쓰인 `{}` 기능은 이 사이트에서 지원하지 않습니다. 채점 서버에서는 동작할 수도 있습니다.",
            clipped(name, 60)
        ),
        Unable::TooOld { feature, needs, has } => tr!(
            lang,
            "This computer has {has}, which is too old: the source uses `{feature}`, and that needs {needs}. Install a newer one.",
            "이 컴퓨터에 설치된 버전({has})이 너무 낮습니다. 소스에 쓰인 `{feature}` 기능은 {needs}부터 지원합니다. 새 버전을 설치하세요."
        ),
        Unable::DeepRecursion => tr!(
            lang,
            "It recurses deeper than a browser allows. A judge has a far larger stack.",
            "재귀가 브라우저의 한도보다 깊습니다. 채점 서버의 스택은 훨씬 큽니다."
        ),
    }
}

pub fn too_long(lang: Lang) -> String {
    let megabytes = LARGEST_SOURCE / 1_000_000;
    tr!(
        lang,
        "The source is longer than {megabytes} MB, which no solution needs. Is it the right file?",
        "소스가 {megabytes} MB를 넘습니다. 풀이 파일이 맞는지 확인하세요."
    )
}

/// Why the source was judged and not analysed.
pub fn excess(lang: Lang, excess: Excess) -> String {
    let kilobytes = LARGEST_ANALYSED / 1000;
    match excess {
        Excess::Size => tr!(
            lang,
            "the source is longer than {kilobytes} kB",
            "소스가 {kilobytes} kB보다 깁니다"
        ),
        Excess::Nesting => tr!(
            lang,
            "the source is nested more than {DEEPEST} levels deep, or is too hard to parse",
            "소스의 중첩이 {DEEPEST}단계를 넘거나 구문이 너무 복잡합니다"
        ),
    }
}
