//! What to change before submitting.

use crate::machine::{Objection, Warning};
use crate::source::Unusual;
use crate::text::{Lang, Section, clipped, printable, tr};

pub fn section(lang: Lang, warning: &Warning, name: &str) -> Section {
    Section {
        title: tr!(lang, "warning: {}", "경고: {}", warning.id()),
        paragraphs: vec![advice(lang, warning, &printable(name))],
        quoted: Vec::new(),
    }
}

fn advice(lang: Lang, warning: &Warning, source: &str) -> String {
    match warning {
        Warning::ClassNotMain(class) => tr!(
            lang,
            "The class is named {}. Rename it to Main before you submit.",
            "클래스 이름이 {}입니다. 제출하기 전에 Main으로 바꾸세요.",
            clipped(class, 60)
        ),
        Warning::PackageLine => tr!(
            lang,
            "Remove the `package` line before you submit.",
            "제출하기 전에 `package` 줄을 지우세요."
        ),
        Warning::ExtraOutput => tr!(
            lang,
            "It prints other text than the answer. Only the last line was judged here; remove the rest before you submit.",
            "답 말고 다른 내용도 출력합니다. 여기서는 마지막 줄만 채점했으니, 제출하기 전에 나머지 출력을 지우세요."
        ),
        Warning::ReadsLocalFile(file) => tr!(
            lang,
            "It opens \"{}\", which a judge does not have. Read standard input (or /dev/stdin) before you submit.",
            "채점 서버에는 없는 \"{}\" 파일을 엽니다. 제출하기 전에 표준 입력(또는 /dev/stdin)을 읽도록 고치세요.",
            clipped(file, 60)
        ),
        Warning::LoadsSibling(files) => tr!(
            lang,
            "It needs other files ({}), and a judge takes only one. Copy their code into this one before you submit.",
            "다른 파일({})이 함께 있어야 실행됩니다. 채점 서버에는 파일을 하나만 낼 수 있으니, 제출하기 전에 그 코드를 이 파일에 합치세요.",
            clipped(files, 120)
        ),
        Warning::SourceEncoding(Unusual::ByteOrderMark) => tr!(
            lang,
            "The source starts with a byte order mark, which javac rejects. Save it as UTF-8 without a BOM.",
            "소스 맨 앞에 BOM이 있어 javac가 컴파일하지 못합니다. BOM 없는 UTF-8로 저장하세요."
        ),
        Warning::SourceEncoding(unusual) => {
            let it_is = match unusual {
                Unusual::Utf16 => tr!(lang, "is UTF-16", "UTF-16이어서"),
                Unusual::Utf32 => tr!(lang, "is UTF-32", "UTF-32여서"),
                Unusual::Cp949 => {
                    tr!(lang, "is not UTF-8 (most likely CP949)", "UTF-8이 아니어서(대개 CP949)")
                }
                Unusual::Other | Unusual::ByteOrderMark => {
                    tr!(lang, "is not UTF-8", "UTF-8이 아니어서")
                }
            };
            tr!(
                lang,
                "The source {it_is}, which the compiler rejects unless told. Save it as UTF-8.",
                "소스가 {it_is} 그대로는 컴파일러가 읽지 못합니다. UTF-8로 저장하세요."
            )
        }
        Warning::EmptySource => tr!(
            lang,
            "The file holds no code. Was it saved?",
            "파일에 코드가 없습니다. 저장했는지 확인하세요."
        ),
        Warning::NeedsVisualStudio(feature) => tr!(
            lang,
            "It uses `{}`, which is for Visual Studio, and was run here without it. Before you submit, write scanf for scanf_s, and remove any pch.h, stdafx.h or system call.",
            "Visual Studio 전용 기능(`{}`)을 씁니다. 여기서는 표준 기능으로 바꿔 실행했습니다. 제출하기 전에 scanf_s는 scanf로 바꾸고, pch.h, stdafx.h와 system 호출은 지우세요.",
            clipped(feature, 60)
        ),
        Warning::ReadsUnset(line) => tr!(
            lang,
            "{source}:{line}: what is declared here is read before it is given a value. A local variable or array does not start at 0, so a judge may get any result.",
            "{source}:{line}: 여기서 선언한 변수를 초기화하기 전에 읽습니다. 지역 변수와 지역 배열은 0으로 초기화되지 않으므로, 채점 서버에서는 어떤 결과든 나올 수 있습니다."
        ),
        Warning::UndefinedBehaviour(Objection { line, what }) => {
            let place = line.map_or(source.to_owned(), |line| format!("{source}:{line}"));
            let what = clipped(what, 160);
            tr!(
                lang,
                "{place}: {what} - this is undefined behaviour, so a judge may get another result. Look for front() on an empty queue, or an index off the board.",
                "{place}: {what} - 정의되지 않은 동작이라 채점 서버에서는 결과가 다를 수 있습니다. 빈 큐의 front()나 보드를 벗어난 인덱스를 찾아보세요."
            )
        }
    }
}
