//! A compiler's warnings, in plain words.

use crate::machine::{Remark, Slip};
use crate::text::{Lang, Section, tr};

pub fn section(lang: Lang, remarks: &[Remark]) -> Option<Section> {
    let paragraphs = remarks.iter().map(|&remark| sentence(lang, remark)).collect();
    let title = tr!(lang, "The compiler warns of this:", "컴파일러가 경고한 곳입니다.");
    (!remarks.is_empty()).then(|| Section { paragraphs, ..Section::titled(title) })
}

fn sentence(lang: Lang, Remark { line, slip }: Remark) -> String {
    match slip {
        Slip::AssignsInTest => tr!(
            lang,
            "Line {line} assigns with `=` inside a test. To compare, write `==`.",
            "{line}번째 줄의 조건식에서 `=`로 값을 대입합니다. 비교하려면 `==`를 쓰세요."
        ),
        Slip::ChainsComparisons => tr!(
            lang,
            "Line {line} compares the result of a comparison, as in `0 <= x < n`. Write `0 <= x && x < n`.",
            "{line}번째 줄은 `0 <= x < n`처럼 비교한 결과를 다시 비교합니다. `0 <= x && x < n`으로 쓰세요."
        ),
        Slip::HasNoEffect => tr!(
            lang,
            "Line {line} works out a value and does nothing with it. To store one, write `=`.",
            "{line}번째 줄은 값을 계산만 하고 사용하지 않습니다. 저장하려면 `=`로 대입하세요."
        ),
        Slip::ReadsUnset => tr!(
            lang,
            "Line {line} reads a variable that has not been given a value.",
            "{line}번째 줄에서 아직 값을 넣지 않은 변수를 읽습니다."
        ),
        Slip::EmptyBody => tr!(
            lang,
            "On line {line} a `;` ends the `if`, so what follows always runs.",
            "{line}번째 줄의 `;`에서 `if` 문이 끝나므로, 그 뒤의 코드는 항상 실행됩니다."
        ),
        Slip::MisleadingIndent => tr!(
            lang,
            "Near line {line}, a statement is laid out as part of an `if` or a loop, but is outside it. Braces may be missing.",
            "{line}번째 줄 근처에 `if` 문이나 반복문 안에 있는 것처럼 보이지만 실제로는 밖에 있는 문장이 있습니다. 중괄호가 빠졌는지 확인하세요."
        ),
        Slip::WrongFormat => tr!(
            lang,
            "On line {line}, the format of `scanf` does not match its arguments. Check the types, and each `&`.",
            "{line}번째 줄에서 `scanf`의 서식과 인자가 맞지 않습니다. 자료형과 `&`를 확인하세요."
        ),
        Slip::RunsIntoNextCase => tr!(
            lang,
            "After line {line}, the program may run on into the next `case`. A `break` may be missing.",
            "{line}번째 줄에서 멈추지 않고 다음 `case`까지 실행될 수 있습니다. `break`가 빠졌는지 확인하세요."
        ),
    }
}
