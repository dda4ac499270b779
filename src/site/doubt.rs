//! Failures that may be the browser's and not the program's. These get no verdict.

use crate::check::{Outcome, Report, Verdict};
use crate::machine::{Unable, Warning};
use crate::report::unable;
use crate::source::{Code, Syntax};
use crate::text::{Lang, tr};

/// Seconds. In a shorter game, only an endless loop reaches a limit of time or memory.
const LONG_GAME: u64 = 100;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Doubt {
    Unable(Unable),
    TooLong,
    NearLimit,
    OtherCompiler,
    NarrowLong,
    UndefinedBehaviour,
}

impl Doubt {
    pub fn of(report: &Report, code: &Code) -> Option<Self> {
        let is_compiled = matches!(code.syntax, Syntax::C | Syntax::Cpp);
        let failure = match &report.outcome {
            Outcome::Passed => return None,
            Outcome::Failed(failure) => failure,
            Outcome::CompileError(error) => {
                let is_plain = code.has_syntax_error
                    || code.is_empty()
                    || error.invisible.is_some()
                    || error.clashing_name() == Some("time");
                return (is_compiled && !is_plain).then_some(Self::OtherCompiler);
            }
        };
        let diagnosis = &failure.diagnosis;
        let is_explained = failure.logic_passed.is_some()
            || diagnosis.naming.as_ref().is_some_and(|naming| !naming.named().is_empty());
        let is_over_limit = matches!(report.verdict(), Verdict::TimeLimit | Verdict::MemoryLimit);
        let is_undefined =
            report.warnings.iter().any(|warning| matches!(warning, Warning::UndefinedBehaviour(_)));
        if is_explained {
            None
        } else if is_over_limit && diagnosis.smallest.right.answer >= LONG_GAME {
            Some(Self::NearLimit)
        } else if is_undefined {
            Some(Self::UndefinedBehaviour)
        } else {
            (is_compiled && code.uses_long()).then_some(Self::NarrowLong)
        }
    }

    pub fn sentence(&self, lang: Lang) -> String {
        match self {
            Self::Unable(unable) => unable::sentence(lang, unable),
            Self::TooLong => unable::too_long(lang),
            Self::NearLimit => tr!(
                lang,
                "It reached a limit of time or memory, but only in long games. A judge is faster than a browser.",
                "긴 게임에서만 시간이나 메모리 제한을 넘었습니다. 채점 서버는 브라우저보다 빠릅니다."
            ),
            Self::OtherCompiler => tr!(
                lang,
                "It does not compile here. If the message shows a slip, such as a mistyped name, fix that. But this is Clang with libc++ and no exceptions, and the judge's GCC accepts some code that it refuses.",
                "여기서는 컴파일되지 않습니다. 오류 메시지가 오타 같은 실수를 가리키면 고치세요. 다만 이 사이트는 Clang(libc++, 예외 처리 미지원)을 쓰므로, 채점 서버의 GCC에서는 컴파일될 수도 있습니다."
            ),
            Self::NarrowLong => tr!(
                lang,
                "It fails here, but it uses `long`, which has 32 bits here and 64 on a judge. Write `long long`, and check again.",
                "여기서는 틀리지만 `long` 때문일 수 있습니다. `long`은 여기서 32비트, 채점 서버에서는 64비트입니다. `long long`으로 바꾸고 다시 채점해 보세요."
            ),
            Self::UndefinedBehaviour => tr!(
                lang,
                "It fails here, but it has undefined behaviour, so it may act otherwise on a judge. Fix what the warning shows, and check again.",
                "여기서는 틀리지만, 정의되지 않은 동작이 있어 채점 서버에서는 결과가 다를 수 있습니다. 경고에 나온 곳을 고치고 다시 채점해 보세요."
            ),
        }
    }
}
