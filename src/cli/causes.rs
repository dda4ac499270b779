//! Why this machine could not do something, in words.

use std::io;

use itertools::Itertools;

use crate::runner::{self, Fault};
use crate::text::{Lang, clipped, printable, tr};

/// Of a tool's own message.
const QUOTED_LINES: usize = 6;

pub fn cannot_run(lang: Lang, name: &str, error: &runner::Error) -> String {
    match error {
        runner::Error::MissingTool { language, tool, install } => tr!(
            lang,
            "{name} needs {language}, and `{tool}` is not on the PATH or does not start\n  Install it, for example with: {install}",
            "{name}: {language} 도구가 필요한데 PATH에 `{tool}` 명령이 없거나 실행되지 않습니다.\n  설치 방법의 예: {install}"
        ),
        runner::Error::MissingCommand(program) => tr!(
            lang,
            "`{}` is no program that can be run; install it, or give its path, such as ./a.out",
            "`{}`: 실행할 수 있는 프로그램이 아닙니다. 설치하거나 ./a.out처럼 경로를 적어 주세요",
            printable(program)
        ),
        runner::Error::System(error) => {
            match error.get_ref().and_then(|inner| inner.downcast_ref()) {
                Some(fault) => tr!(
                    lang,
                    "cannot judge {name}: {}",
                    "{name}: 채점할 수 없습니다. {}",
                    machine_fault(lang, fault)
                ),
                None => tr!(
                    lang,
                    "cannot run {name} in the temporary folder {}: {}\n  It must exist, have room and let programs run. The variable {} names another.",
                    "{name}: 임시 폴더({})에서 실행할 수 없습니다. {}\n  폴더가 있고, 여유 공간이 있고, 프로그램 실행이 허용되어야 합니다. 환경 변수 {} 값으로 다른 폴더를 정할 수 있습니다.",
                    printable(&std::env::temp_dir().to_string_lossy()),
                    reason(lang, error),
                    if cfg!(windows) { "TMP" } else { "TMPDIR" }
                ),
            }
        }
    }
}

fn machine_fault(lang: Lang, fault: &Fault) -> String {
    let quoted = |said: &str| {
        let lines = said.lines().filter(|line| !line.trim().is_empty()).take(QUOTED_LINES);
        lines.map(|line| format!("\n  | {}", clipped(line, 400))).join("")
    };
    match fault {
        Fault::CompilerFails(said) => tr!(
            lang,
            "the compiler on this machine fails even on an empty program{}",
            "이 컴퓨터의 컴파일러가 빈 프로그램도 컴파일하지 못합니다.{}",
            quoted(said)
        ),
        Fault::CompilerOutOfMemory => {
            tr!(lang, "the compiler ran out of memory", "컴파일러의 메모리가 부족합니다.")
        }
        Fault::CompilerNeverEnds => {
            tr!(lang, "the compiler did not finish", "컴파일이 끝나지 않습니다.")
        }
        Fault::RuntimeFails(said) => tr!(
            lang,
            "this machine cannot start the program{}",
            "이 컴퓨터에서 프로그램을 시작할 수 없습니다.{}",
            quoted(said)
        ),
    }
}

pub fn reason(lang: Lang, error: &io::Error) -> String {
    match error.kind() {
        io::ErrorKind::NotFound => {
            tr!(lang, "no such file or folder", "그런 파일이나 폴더가 없습니다")
        }
        io::ErrorKind::PermissionDenied => tr!(lang, "permission denied", "권한이 없습니다"),
        io::ErrorKind::IsADirectory => {
            tr!(lang, "it is a folder, not a file", "파일이 아니라 폴더입니다")
        }
        io::ErrorKind::NotADirectory => {
            tr!(lang, "a file is where a folder should be", "폴더가 아니라 파일입니다")
        }
        io::ErrorKind::StorageFull => tr!(lang, "the disk is full", "디스크가 가득 찼습니다"),
        _ => printable(&error.to_string()),
    }
}
