//! Data becomes words here, by exhaustive `match`, so a missing message does not compile.

pub mod checking;
pub mod mistakes;
pub mod play;
pub mod reading;

use std::io;
use std::path::Path;

use super::Stop;
use super::console::printable;
use super::language::tr;

pub fn json_help() -> String {
    tr!("Print one JSON object a line", "한 줄에 하나씩 JSON 객체로 출력합니다")
}

pub fn seed_help() -> String {
    tr!(
        "The same seed gives the same games everywhere (default 0)",
        "시드가 같으면 어디서나 같은 게임이 나옵니다 (기본값 0)"
    )
}

pub fn ascii_help() -> String {
    tr!("Draw with ASCII characters only", "ASCII 문자만으로 그립니다")
}

pub fn cannot_read(path: &Path, error: &io::Error) -> Stop {
    let (name, reason) = (super::input::name(path), system(error));
    Stop::because(tr!("cannot read {name}: {reason}", "{name}: 읽을 수 없습니다. {reason}"))
}

pub fn system(error: &io::Error) -> String {
    match error.kind() {
        io::ErrorKind::NotFound => tr!("no such file or folder", "그런 파일이나 폴더가 없습니다"),
        io::ErrorKind::PermissionDenied => tr!("permission denied", "권한이 없습니다"),
        io::ErrorKind::IsADirectory => {
            tr!("it is a folder, not a file", "파일이 아니라 폴더입니다")
        }
        io::ErrorKind::NotADirectory => {
            tr!("a file is where a folder should be", "폴더가 아니라 파일입니다")
        }
        io::ErrorKind::StorageFull => tr!("the disk is full", "디스크가 가득 찼습니다"),
        _ => printable(&error.to_string()),
    }
}
