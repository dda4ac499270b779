//! Failures that may be the browser's and not the program's. These get no verdict.

use crate::check::{Failure, Outcome, Report, Verdict};
use crate::machine::{CompileError, Error, Machine, Objection, Order, Program, Style, Unable};
use crate::mistakes::Observation;
use crate::report::unable;
use crate::source::{Source, Syntax};
use crate::text::{Lang, tr};

/// Seconds. In a shorter game, only an endless loop reaches a limit of time or memory.
const LONG_GAME: u64 = 100;
/// Clang's words for what every compiler refuses, unless the library's own code is involved.
const PLAIN_ERRORS: [&str; 7] = [
    "redefinition of",
    "too few arguments",
    "too many arguments",
    "is not assignable",
    "subscripted value is not",
    "is not a function",
    "statement not in loop",
];
const UNKNOWN_NAME: [&str; 4] =
    ["undeclared identifier", "unknown type name", "no template named", "no member named"];
/// GCC's libraries have these, and this one has not. So it is with many that start with `_`.
const ONLY_WITH_GCC: &str = "uint ushort ulong u_int u_char gets random_shuffle bind1st bind2nd ptr_fun \
    mem_fun auto_ptr unary_function binary_function sleep usleep read write syscall thread mutex";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Doubt {
    Unable(Unable),
    TooLong,
    NearLimit,
    OtherCompiler,
    NarrowLong,
    UndefinedBehaviour,
}

/// Whether the judge's compiler might take the source.
async fn may_compile(
    machine: &impl Machine,
    source: &Source,
    error: &CompileError,
) -> Result<bool, Error> {
    let code = source.code();
    let is_compiled = matches!(code.syntax, Syntax::C | Syntax::Cpp);
    let is_slip = code.has_syntax_error || code.is_empty() || error.invisible.is_some();
    if !is_compiled || is_slip || error.clashing_name() == Some("time") {
        return Ok(false);
    }
    let text = error.first().map_or("", |(_, text)| text);
    let says = |all: &[&str]| all.iter().any(|words| text.contains(words));
    let Some(&name) = error.names().first().filter(|_| says(&UNKNOWN_NAME)) else {
        return Ok(!says(&PLAIN_ERRORS) || error.message.contains("/include/"));
    };
    if name.starts_with('_') || ONLY_WITH_GCC.split_whitespace().any(|known| known == name) {
        return Ok(true);
    } else if code.syntax == Syntax::C
        || (text.contains("no member") && !text.contains("namespace"))
    {
        return Ok(false);
    }
    // Each library's headers include different ones. This compiles only if none has the name.
    let probe = format!(
        "#include <bits/stdc++.h>\nusing namespace std;\nint {name};\nint main() {{ return {name}; }}"
    );
    let order = Order { source: &source.with_text(&probe), style: Style::Quick };
    Ok(machine.build(&[order]).await?.remove(0).binary.is_err())
}

/// Whether the failure would be gone, or cannot be told to stay, with a `long` of 64 bits.
async fn needs_wide_long<M: Machine>(
    program: &Program<M>,
    source: &Source,
    seen: &Observation,
) -> Result<bool, Error> {
    let is_compiled = matches!(source.syntax, Some(Syntax::C | Syntax::Cpp));
    let Some(edit) = source.code().widening_long().filter(|_| is_compiled) else {
        return Ok(false);
    };
    let copy = source.edited(&edit).portable();
    let games = std::slice::from_ref(&seen.game);
    let runs = program.play_copy((&copy, Style::Judge), games, program.limits).await?;
    let reply = runs.into_iter().flatten().flatten().next().map(|ran| ran.reply());
    Ok(reply.is_none_or(|reply| !Observation::new(seen.game.clone(), reply).is_failure()))
}

/// What lies beside a plain array, or in an empty queue, differs between compilers, and many accepted
/// solutions read it. An index outside a vector is a fault with any compiler.
fn depends_on_the_compiler(objection: &Objection) -> bool {
    !objection.what.contains("[] index out of bounds")
}

impl Doubt {
    pub async fn of<M: Machine>(
        machine: &M,
        program: Option<&Program<M>>,
        source: &Source,
        report: &Report,
    ) -> Result<Option<Self>, Error> {
        match (&report.outcome, program) {
            (Outcome::CompileError(error), _) => {
                Ok(may_compile(machine, source, error).await?.then_some(Self::OtherCompiler))
            }
            (Outcome::Failed(failure), Some(program)) => {
                Self::of_failure(program, source, report, failure).await
            }
            (Outcome::Passed | Outcome::Failed(_), _) => Ok(None),
        }
    }

    async fn of_failure<M: Machine>(
        program: &Program<M>,
        source: &Source,
        report: &Report,
        Failure { diagnosis, logic_passed, .. }: &Failure,
    ) -> Result<Option<Self>, Error> {
        let smallest = &diagnosis.smallest;
        let is_named = diagnosis.naming.as_ref().is_some_and(|naming| !naming.named().is_empty());
        let is_over_limit = matches!(report.verdict(), Verdict::TimeLimit | Verdict::MemoryLimit);
        // The sanitizers are not given a game that hangs.
        let is_in_this_game = is_over_limit || program.objected_game() == Some(&smallest.game);
        Ok(if logic_passed.is_some() || is_named {
            None
        } else if is_over_limit && smallest.right.answer >= LONG_GAME {
            Some(Self::NearLimit)
        } else if is_in_this_game && report.objection().is_some_and(depends_on_the_compiler) {
            Some(Self::UndefinedBehaviour)
        } else {
            needs_wide_long(program, source, smallest).await?.then_some(Self::NarrowLong)
        })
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
                "It fails here, but that may be because `long` has 32 bits here and 64 on a judge. Write `long long`, and check again.",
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
