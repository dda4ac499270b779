//! Why something that a student handed in gets no verdict.

use std::io;
use std::sync::Arc;

use super::causes::reason;
use crate::text::{Lang, clipped, tr};

#[derive(Clone, Debug)]
pub enum NotJudged {
    Unreadable(Arc<io::Error>),
    BrokenZip,
    Encrypted,
    UnknownCompression,
    /// Each with the limit that it passes.
    TooManyFiles(usize),
    TooManyMegabytes(u64),
    TooDeep(usize),
    NameLeadsOutside,
    OtherArchive,
    /// With its ending.
    OtherLanguage(String),
    /// With the names of what there is.
    NoSource(String),
    Empty,
    OnlyAsPackage,
    TextIsNoProgram,
    /// With the language that it was taken for.
    TextDoesNotCompile(&'static str),
}

impl From<io::Error> for NotJudged {
    fn from(error: io::Error) -> Self {
        Self::Unreadable(Arc::new(error))
    }
}

impl NotJudged {
    pub fn message(&self, lang: Lang) -> String {
        match self {
            Self::Unreadable(error) => {
                tr!(lang, "it cannot be read: {}", "읽을 수 없습니다. {}", reason(lang, error))
            }
            Self::BrokenZip => tr!(
                lang,
                "the zip is damaged, or is no zip",
                "zip 파일이 손상되었거나 zip 형식이 아닙니다"
            ),
            Self::Encrypted => {
                tr!(lang, "the zip has a password", "zip 파일에 암호가 걸려 있습니다")
            }
            Self::UnknownCompression => tr!(
                lang,
                "the zip is compressed in an unusual way; unpack it first",
                "지원하지 않는 방식으로 압축되어 있습니다. 압축을 먼저 푸세요"
            ),
            Self::TooManyFiles(most) => tr!(
                lang,
                "the limit of {most} files in zips is passed; unpack it yourself",
                "zip 안의 파일 수가 한도({most}개)를 넘습니다. 압축을 직접 푸세요"
            ),
            Self::TooManyMegabytes(most) => tr!(
                lang,
                "the limit of {most} MB of unpacked files is passed; unpack it yourself",
                "압축을 푼 크기가 한도({most} MB)를 넘습니다. 압축을 직접 푸세요"
            ),
            Self::TooDeep(most) => tr!(
                lang,
                "the limit of {most} levels of zips within zips is passed",
                "zip 안에 든 zip의 깊이가 한도({most}단계)를 넘습니다"
            ),
            Self::NameLeadsOutside => tr!(
                lang,
                "its name leads outside the zip, so it was not unpacked",
                "경로가 zip 파일 바깥을 가리켜 풀지 않았습니다"
            ),
            Self::OtherArchive => tr!(
                lang,
                "only .zip archives are opened; unpack this one first",
                "압축 파일은 .zip만 열 수 있습니다. 압축을 먼저 푸세요"
            ),
            Self::OtherLanguage(ending) => tr!(
                lang,
                "baem does not run .{ending} files; build it yourself, and use: baem check -- COMMAND",
                ".{ending} 파일은 실행할 수 없습니다. 직접 빌드한 뒤 `baem check -- 명령`으로 채점하세요"
            ),
            Self::NoSource(names) if names.is_empty() => tr!(
                lang,
                "no source was found outside hidden and build folders",
                "소스를 찾지 못했습니다(숨김 폴더와 빌드 폴더 제외)"
            ),
            Self::NoSource(names) => tr!(
                lang,
                "no source was found, only {}",
                "소스를 찾지 못했습니다. 제출된 파일: {}",
                clipped(names, 100)
            ),
            Self::Empty => tr!(lang, "it is empty", "비어 있습니다"),
            Self::OnlyAsPackage => tr!(
                lang,
                "it runs only as a package; check it with: baem check -- python3 -m NAME",
                "패키지로만 실행됩니다. `baem check -- python3 -m 이름`으로 채점하세요"
            ),
            Self::TextIsNoProgram => tr!(
                lang,
                "the text is not plainly a whole program; read it, and save any code as a source file",
                "완전한 프로그램으로 보이지 않는 글입니다. 직접 읽어 보고, 코드가 있으면 소스 파일로 저장하세요"
            ),
            Self::TextDoesNotCompile(language) => tr!(
                lang,
                "the text looks like {language}, but does not compile as that; save it as a source file",
                "{language} 코드로 보이지만 그대로는 컴파일되지 않습니다. 소스 파일로 저장한 뒤 다시 채점하세요"
            ),
        }
    }
}
