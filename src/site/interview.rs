//! The check by typed replies, for languages that the browser cannot run.

use serde::{Deserialize, Serialize};

use super::exchange::{game, in_both_languages};
use super::shown::Shown;
use crate::check::Verdict;
use crate::diagnosis::Diagnosis;
use crate::diagnosis::interview::{self, MOST_ROUNDS, Step};
use crate::mistakes::{Observation, Reply};
use crate::report::{findings, lesson, verdict};
use crate::source::Syntax;
use crate::text::{Lang, Section, counted, tr};

#[derive(Deserialize)]
pub struct Round {
    game: String,
    /// A number, or a word such as `crash`. Anything else is what the program printed.
    reply: String,
}

#[derive(Serialize)]
struct Asked {
    /// The right answer and the reply of each round so far, and whether they agree.
    rounds: Vec<(u64, String, bool)>,
    most_rounds: usize,
    next: Option<String>,
    result: Option<Shown>,
}

pub fn step(syntax: Option<Syntax>, rounds: &[Round]) -> Result<String, String> {
    let observation = |Round { game: text, reply }: &Round| {
        let reply = Reply::from_spelling(reply).unwrap_or_else(|| Reply::printed(reply));
        Ok(Observation::new(game(text)?, reply))
    };
    let seen = rounds.iter().map(observation).collect::<Result<Vec<_>, String>>()?;
    let step = interview::step(&seen, syntax);
    in_both_languages(|lang| {
        let round =
            |seen: &Observation| (seen.right.answer, seen.reply.describe(lang), !seen.is_failure());
        let (next, result) = match &step {
            Step::Ask(game) => (Some(game.to_string()), None),
            Step::Passed => (None, Some(passed(lang, seen.len()))),
            Step::Failed(diagnosis) => (None, Some(failed(lang, diagnosis, syntax))),
        };
        Asked { rounds: seen.iter().map(round).collect(), most_rounds: MOST_ROUNDS, next, result }
    })
}

fn passed(lang: Lang, count: usize) -> Shown {
    let all = counted(count, "test case");
    Shown {
        title: tr!(lang, "no common mistake showed", "흔한 실수는 발견되지 않았습니다"),
        lead: tr!(
            lang,
            "It passed {all}. That is too few to call it right.",
            "테스트 케이스 {count}개를 통과했습니다. 이것만으로는 맞는 풀이라고 할 수 없습니다."
        ),
        ..Shown::default()
    }
}

fn failed(lang: Lang, diagnosis: &Diagnosis, syntax: Option<Syntax>) -> Shown {
    let Diagnosis { smallest, naming, seen, .. } = diagnosis;
    let forms = naming.iter().flat_map(|naming| naming.named());
    let mistakes: Vec<_> = forms.filter_map(|form| form.mistake).collect();
    let is_tied = naming.as_ref().is_some_and(|naming| naming.certain.is_empty());
    let count = seen.len();
    let all = counted(count, "test case");
    let heading = if mistakes.is_empty() {
        tr!(
            lang,
            "These few answers point to no mistake in the list of common ones.",
            "이 답들만으로는 흔한 실수 중 해당하는 것을 찾지 못했습니다."
        )
    } else if is_tied {
        tr!(
            lang,
            "A hint, from only {count} answers: it may have one of these mistakes.",
            "답 {count}개만 보고 드리는 힌트입니다. 다음 실수 중 하나일 수 있습니다."
        )
    } else {
        tr!(
            lang,
            "A hint, from only {count} answers: it answers like a program that does this.",
            "답 {count}개만 보고 드리는 힌트입니다. 다음 실수를 했을 때와 답이 같습니다."
        )
    };
    // Which wall or which limit it is would take more replies to tell.
    let lessons = mistakes.iter().map(|mistake| lesson::section(lang, mistake, None, syntax, None));
    let failed = seen.iter().filter(|seen| seen.is_failure()).count();
    let mut shown = Shown {
        verdict: Some(Verdict::of(smallest)),
        title: verdict::name(lang, Verdict::of(smallest)),
        lead: tr!(
            lang,
            "It failed {failed} of {all}.",
            "테스트 케이스 {count}개 중 {failed}개에서 틀렸습니다."
        ),
        mistakes: mistakes.iter().map(|mistake| mistake.id).collect(),
        findings: [Section::titled(heading)].into_iter().chain(lessons).collect(),
        ..Shown::default()
    };
    let answers = verdict::both_answers(lang, smallest);
    let title = tr!(lang, "A game that it fails ({answers})", "반례 ({answers})");
    shown.add_player(lang, &findings::beside_a_model(diagnosis), Some(title));
    shown
}
