//! What to change before submitting.

use crate::machine::{Newer, Objection, Warning};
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
    let place =
        |line: Option<usize>| line.map_or(source.to_owned(), |line| format!("{source}:{line}"));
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
                    tr!(lang, "is not UTF-8 (most likely CP949)", "UTF-8이 아니어서(CP949로 추정)")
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
            "It uses `{}`, which is for Visual Studio, and was run here in standard form. Before you submit, write scanf for scanf_s, and remove any pch.h, stdafx.h or system call.",
            "Visual Studio 전용 기능(`{}`)을 씁니다. 여기서는 표준 기능으로 바꿔 실행했습니다. 제출하기 전에 scanf_s는 scanf로 바꾸고, pch.h, stdafx.h와 system 호출은 지우세요.",
            clipped(feature, 60)
        ),
        Warning::NeedsNewerLanguage(Newer::Cpp(line)) => tr!(
            lang,
            "{}: it compiles as C++20, but not as C++17. Choose C++20 when you submit.",
            "{}: C++17로는 컴파일되지 않고 C++20으로는 됩니다. 제출할 때 언어를 C++20으로 고르세요.",
            place(*line)
        ),
        Warning::NeedsNewerLanguage(Newer::Java(line)) => tr!(
            lang,
            "{}: it uses something that the judge's Java 11 lacks. Write that in an older way before you submit.",
            "{}: 채점 서버의 Java 11에 없는 기능을 씁니다. 제출하기 전에 Java 11에서도 되는 방식으로 바꾸세요.",
            place(*line)
        ),
        Warning::NeedsNewerLanguage(Newer::JavaMain(line)) => tr!(
            lang,
            "{source}:{line}: such a `main` needs Java 25, and the judge has 11. Write `public static void main(String[] args)` in a class `Main`.",
            "{source}:{line}: 이런 형태의 `main`은 Java 25부터 되는데, 채점 서버는 Java 11입니다. `Main` 클래스 안에 `public static void main(String[] args)`로 쓰세요."
        ),
        Warning::ReadsUnset(line) => tr!(
            lang,
            "{source}:{line}: what is declared here is read before it is given a value. A local variable or array does not start at 0, so a judge may get any result.",
            "{source}:{line}: 여기서 선언한 변수를 초기화하기 전에 읽습니다. 지역 변수와 지역 배열은 0으로 초기화되지 않으므로, 채점 서버에서는 어떤 결과든 나올 수 있습니다."
        ),
        Warning::UndefinedBehaviour(Objection { line, what }) => {
            let fact = tr!(
                lang,
                "{}: {} - this is undefined behaviour, so a judge may get another result.",
                "{}: {} - 정의되지 않은 동작이라 채점 서버에서는 결과가 다를 수 있습니다.",
                place(line.map(|line| line as usize)),
                clipped(what, 160)
            );
            [fact].into_iter().chain(what_to_look_for(lang, what)).collect::<Vec<_>>().join(" ")
        }
    }
}

/// By the words of the sanitizers and of both C++ libraries. None where they do not tell.
fn what_to_look_for(lang: Lang, what: &str) -> Option<String> {
    let says = |all: &[&str]| all.iter().any(|words| what.contains(words));
    if says(&["empty"]) {
        Some(tr!(
            lang,
            "Look for front(), back() or pop() on a queue or list that is empty.",
            "비어 있는 큐나 리스트에 front(), back(), pop()을 쓰는 곳을 찾아보세요."
        ))
    } else if says(&[
        "out of bounds",
        "size()",
        "buffer-overflow",
        "buffer-underflow",
        "insufficient space",
    ]) {
        Some(tr!(
            lang,
            "Look for an index that is negative, or past the end of its array.",
            "인덱스가 음수이거나 배열의 끝을 넘는 곳을 찾아보세요."
        ))
    } else {
        says(&["end of a value-returning"]).then(|| {
            tr!(
                lang,
                "Look for a way through the function that has no `return`.",
                "`return` 없이 끝나는 경로를 찾아보세요."
            )
        })
    }
}

#[test]
fn advice_on_undefined_behaviour_suits_its_kind() {
    let advice = |what| what_to_look_for(Lang::English, what).unwrap_or_default();
    for what in
        ["index -1 out of bounds for type 'int [4]'", "Assertion '__n < this->size()' failed."]
    {
        assert!(advice(what).contains("index") && !advice(what).contains("queue"), "{what}");
    }
    assert!(advice("Assertion '!this->empty()' failed.").contains("queue"));
    assert_eq!(advice("signed integer overflow"), "");
}
