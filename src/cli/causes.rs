//! Why this machine could not do something, in words.

use std::io;

use crate::machine;
use crate::report::unable;
use crate::runner;
use crate::text::{Lang, printable, tr};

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
        runner::Error::LoadsAnothersFile => tr!(
            lang,
            "{name} needs a file that may be another student's; check it alone, or give one student's files a folder of their own",
            "{name}: 다른 학생의 것일 수 있는 파일이 있어야 실행됩니다. 이 파일만 따로 채점하거나, 학생마다 폴더를 만들어 넣으세요"
        ),
        runner::Error::Machine(machine::Error::Unable(cause)) => tr!(
            lang,
            "cannot judge {name}. {}",
            "{name}: 채점할 수 없습니다. {}",
            unable::sentence(lang, cause)
        ),
        runner::Error::Machine(machine::Error::System(error)) => tr!(
            lang,
            "cannot run {name} in the temporary folder {}: {}\n  It must exist, have room and let programs run. The variable {} names another.",
            "{name}: 임시 폴더({})에서 실행할 수 없습니다. {}\n  폴더가 있고, 여유 공간이 있고, 프로그램 실행이 허용되어야 합니다. 환경 변수 {} 값으로 다른 폴더를 정할 수 있습니다.",
            printable(&std::env::temp_dir().to_string_lossy()),
            reason(lang, error),
            if cfg!(windows) { "TMP" } else { "TMPDIR" }
        ),
        runner::Error::Machine(machine::Error::Interrupted | machine::Error::OutOfTime) => {
            tr!(lang, "interrupted", "중단되었습니다")
        }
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
            tr!(
                lang,
                "a file is where a folder should be",
                "폴더가 있어야 할 자리에 파일이 있습니다"
            )
        }
        io::ErrorKind::StorageFull => tr!(lang, "the disk is full", "디스크가 가득 찼습니다"),
        io::ErrorKind::FileTooLarge => tr!(
            lang,
            "it would exceed the limit on a file's size; see `ulimit -f`",
            "파일 크기 제한을 넘습니다. `ulimit -f`를 확인하세요"
        ),
        _ => printable(&error.to_string()),
    }
}
