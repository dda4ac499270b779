//! Why a program failed, as sections for the terminal and the page alike.

use itertools::Itertools;

use super::{checklist, clue, errors, lesson, remarks, verdict};
use crate::check::{Extra, Failure, Outcome, Report, Reveal};
use crate::diagnosis::{Diagnosis, Naming};
use crate::machine::InputForm;
use crate::mistakes::{Form, Mistake, Reply};
use crate::text::{Lang, Section, clipped, counted, tr};
use crate::view::Comparison;

pub fn sections(lang: Lang, report: &Report) -> Vec<Section> {
    let failure = match &report.outcome {
        Outcome::Passed => return checklist::sections(lang, report),
        Outcome::CompileError(error) => return vec![errors::compile_error(lang, error)],
        Outcome::Failed(_) if report.reveal < Reveal::Rule => return Vec::new(),
        Outcome::Failed(failure) => failure,
    };
    let mut sections = checklist::sections(lang, report);
    sections.extend(output_sections(lang, failure, report));
    match (failure.logic_passed, &failure.diagnosis.naming) {
        (Some(count), _) => {
            let all = counted(count, "test case");
            sections.push(Section::titled(tr!(
                lang,
                "Apart from that, its answers are right on {all}.",
                "그 점만 빼면 테스트 케이스 {count}개의 답이 모두 맞습니다."
            )));
        }
        (None, Some(naming)) => sections.extend(named(lang, naming, failure, report)),
        (None, None) if !failure.proved.is_empty() => {}
        (None, None) => sections.push(unnamed(lang, &failure.diagnosis)),
    }
    let proved = |&mistake| lesson_of(lang, mistake, None, report);
    sections.extend(failure.proved.iter().map(proved));
    sections.extend(remarks::section(lang, &failure.remarks));
    sections.extend(
        errors::crash(lang, failure, report.syntax).filter(|_| report.reveal >= Reveal::Line),
    );
    if failure.diagnosis.is_cut_short {
        sections.push(Section::titled(tr!(
            lang,
            "The program is slow, so the search was cut short. A smaller failing game may exist.",
            "프로그램이 느려서 탐색을 도중에 멈췄습니다. 더 작은 반례가 있을 수 있습니다."
        )));
    }
    sections
}

pub fn counterexample_title(lang: Lang, diagnosis: &Diagnosis) -> String {
    let Diagnosis { smallest, shown, naming, .. } = diagnosis;
    let answers = verdict::both_answers(lang, smallest);
    let has_several =
        naming.as_ref().is_some_and(|naming| naming.certain.len() > 1 || !naming.is_complete);
    match shown.as_ref().filter(|_| has_several) {
        Some(model) => {
            let ids = model.mistakes().iter().map(|mistake| mistake.id).join(" + ");
            tr!(
                lang,
                "A small failing game, which shows {ids} ({answers})",
                "{ids} 실수가 드러나는 작은 반례 ({answers})"
            )
        }
        None => tr!(lang, "The smallest failing game ({answers})", "가장 작은 반례 ({answers})"),
    }
}

/// The smallest game, beside the program's own if that was seen.
pub fn comparison(Failure { diagnosis, watched, .. }: &Failure) -> Comparison {
    let own =
        watched.as_ref().and_then(|watched| Comparison::with_own(&diagnosis.smallest, watched));
    own.unwrap_or_else(|| beside_a_model(diagnosis))
}

/// The smallest game, beside the mistaken one if it shows a named mistake.
pub fn beside_a_model(diagnosis: &Diagnosis) -> Comparison {
    let Diagnosis { smallest, shown, naming, .. } = diagnosis;
    // One board of two possible causes would pass for the answer to which it is.
    let is_certain = naming.as_ref().is_some_and(|naming| !naming.certain.is_empty());
    let mut comparison =
        Comparison::new(smallest.game.clone(), shown.clone().filter(|_| is_certain));
    if !comparison.shows_the_mistake() {
        comparison.mistaken = None;
    }
    comparison.settle_the_stop(&smallest.reply);
    if let (None, Reply::Number(answer)) = (&comparison.mistaken, &smallest.reply) {
        comparison.wrong_answer = u64::try_from(*answer).ok().filter(|_| smallest.is_failure());
    }
    comparison
}

fn lesson_of(lang: Lang, mistake: &Mistake, detail: Option<String>, report: &Report) -> Section {
    if report.reveal < Reveal::Line {
        return lesson::brief(lang, mistake);
    }
    let source = report.failure().and_then(|failure| failure.source.as_deref());
    lesson::section(lang, mistake, detail, report.syntax, source)
}

/// What was seen in the output itself.
fn output_sections(lang: Lang, failure: &Failure, report: &Report) -> Vec<Section> {
    let groups = failure.extras.chunk_by(|a, b| a.mistake() == b.mistake());
    let section = |group: &[Extra]| {
        let removals = group.iter().map(|extra| removal(lang, extra)).join(" ");
        match group[0].mistake() {
            Some(mistake) => lesson_of(lang, mistake, Some(removals), report),
            None => Section::titled(removals),
        }
    };
    groups.map(section).collect()
}

fn removal(lang: Lang, extra: &Extra) -> String {
    let quoted = |text: &str| format!("\"{}\"", clipped(text, 60));
    match extra {
        Extra::Input(InputForm::Clean) => String::new(),
        Extra::Input(InputForm::CountFirst) => tr!(
            lang,
            "It takes the first line, which is N, for a count of test cases.",
            "첫 줄의 N을 테스트 케이스 개수로 읽습니다."
        ),
        Extra::Input(InputForm::CrLf) => tr!(
            lang,
            "It needs lines that end in `\\r\\n`, as a file saved on Windows has. A judge's lines end in `\\n` alone, so split on that.",
            "Windows에서 저장한 파일처럼 줄이 `\\r\\n`으로 끝나야만 동작합니다. 채점 서버의 입력은 줄이 `\\n`으로만 끝나므로 `\\n`을 기준으로 나누세요."
        ),
        Extra::Input(InputForm::NoLastLineEnd) => tr!(
            lang,
            "It trips on the newline at the end of the input, after which splitting gives one more, empty line. Trim the input before you split it.",
            "입력 끝의 줄바꿈 때문에 틀립니다. 줄 단위로 나누면 맨 끝에 빈 줄이 하나 더 생깁니다. 나누기 전에 입력 끝의 공백을 없애세요."
        ),
        Extra::File(name) => {
            tr!(lang, "It writes the answer to {}.", "답을 {} 파일에 씁니다.", quoted(name))
        }
        Extra::Before(text) => {
            tr!(lang, "Remove {} before the number.", "숫자 앞의 {} 부분을 지우세요.", quoted(text))
        }
        Extra::Spelling(printed) if printed.contains('.') => tr!(
            lang,
            "It prints {}. Remove the decimal part.",
            "{}처럼 출력합니다. 소수점 아래를 지우세요.",
            quoted(printed)
        ),
        Extra::Spelling(printed) => tr!(
            lang,
            "It prints {}. Remove the leading zeros.",
            "{}처럼 출력합니다. 앞에 채운 0을 지우세요.",
            quoted(printed)
        ),
        Extra::After(text) => {
            tr!(lang, "Remove {} after the number.", "숫자 뒤의 {} 부분을 지우세요.", quoted(text))
        }
        Extra::LaterLines(first) => tr!(
            lang,
            "Remove what it prints after the answer, starting with {}.",
            "답 뒤에 이어지는 출력({}부터)을 지우세요.",
            quoted(first)
        ),
        Extra::Flood => tr!(
            lang,
            "The cause is its printing: it prints while the game goes on, and in a long game that passes the limit.",
            "원인은 출력입니다. 게임 도중에 계속 출력해서, 게임이 길어지면 제한을 초과합니다."
        ),
        Extra::Crash => tr!(
            lang,
            "After printing its answer, it does not end normally.",
            "답을 출력한 뒤에 정상적으로 끝나지 않습니다."
        ),
    }
}

fn named(lang: Lang, naming: &Naming, failure: &Failure, report: &Report) -> Vec<Section> {
    let lessons = |forms: &[Form]| {
        let lesson = |form: &Form| {
            let mistake = form.mistake?;
            let is_outranked = mistake.detail_is_a_guess && failure.difference().is_some();
            let detail = form.detail(lang).filter(|_| !is_outranked);
            Some(lesson_of(lang, mistake, detail, report))
        };
        forms.iter().filter_map(lesson).collect_vec()
    };
    let mut sections = Vec::new();
    if !naming.certain.is_empty() {
        sections.push(Section::titled(if naming.certain.len() == 1 {
            tr!(
                lang,
                "It answers like a program with this mistake:",
                "다음 실수를 했을 때와 답이 같습니다."
            )
        } else {
            tr!(
                lang,
                "It answers like a program with these mistakes:",
                "다음 실수를 모두 했을 때와 답이 같습니다."
            )
        }));
        sections.extend(lessons(&naming.certain));
    }
    if !naming.alternatives.is_empty() {
        sections.push(Section::titled(if naming.certain.is_empty() {
            tr!(lang,
                "It answers like a program with one of these mistakes. Answers alone cannot tell which:",
                "다음 실수 중 하나를 했을 때와 답이 같습니다. 답만으로는 어느 쪽인지 가릴 수 없습니다."
            )
        } else {
            tr!(lang,
                "And with one of these. Answers alone cannot tell which:",
                "여기에 다음 중 하나가 더 있습니다. 답만으로는 어느 쪽인지 가릴 수 없습니다."
            )
        }));
        sections.extend(lessons(&naming.alternatives));
    }
    if !naming.is_complete && !naming.certain.is_empty() {
        sections.push(Section::titled(tr!(
            lang,
            "That does not explain all its failures. Fix it, and check again.",
            "이 실수만으로는 설명되지 않는 오답도 있습니다. 고친 뒤 다시 채점해 보세요."
        )));
    }
    sections
}

fn unnamed(lang: Lang, diagnosis: &Diagnosis) -> Section {
    Section {
        title: tr!(
            lang,
            "Its answers match no mistake in the list of common ones.",
            "흔한 실수 중에는 해당하는 것이 없습니다."
        ),
        paragraphs: diagnosis.clue.iter().map(|&found| clue::sentence(lang, found)).collect(),
        quoted: Vec::new(),
    }
}
