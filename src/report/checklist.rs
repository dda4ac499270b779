//! The checklist in words.

use itertools::Itertools;

use super::verdict;
use crate::check::{Checklist, Outcome, Report, Reveal, Rule};
use crate::mistakes::Observation;
use crate::text::{Document, Ink, Lang, Section, tr, wrap};
use crate::view::page::{Marks, RuleMark};

/// A longer game is given with spaces for its line breaks, which `baem` reads too.
const MOST_LINES: usize = 14;
const COLUMNS: usize = 76;

pub fn name(lang: Lang, rule: Rule) -> String {
    match rule {
        Rule::Output => tr!(lang, "output", "입출력"),
        Rule::Walls => tr!(lang, "walls", "벽"),
        Rule::Turns => tr!(lang, "turns", "방향 전환"),
        Rule::FinalRun => tr!(lang, "final run", "마지막 직진"),
        Rule::Body => tr!(lang, "body", "몸"),
        Rule::Apples => tr!(lang, "apples", "사과"),
        Rule::Limits => tr!(lang, "limits", "큰 입력"),
    }
}

fn meaning(lang: Lang, rule: Rule) -> String {
    match rule {
        Rule::Output => tr!(
            lang,
            "Read the input as given, and print the number alone.",
            "입력을 주어진 형식대로 읽고, 답은 숫자만 출력해야 합니다."
        ),
        Rule::Walls => tr!(
            lang,
            "Move one cell a second, and end at each of the four walls.",
            "1초에 한 칸씩 움직이고, 네 벽 어디에 부딪혀도 그 시각에 끝나야 합니다."
        ),
        Rule::Turns => tr!(
            lang,
            "Turn the right way at the right second, any number of times.",
            "방향 전환이 몇 번이든, 정해진 시각에 올바른 쪽으로 회전해야 합니다."
        ),
        Rule::FinalRun => tr!(
            lang,
            "Play on after the last turn.",
            "마지막 방향 전환 뒤에도 게임을 계속해야 합니다."
        ),
        Rule::Body => tr!(
            lang,
            "Grow on an apple, move the tail, and end on the body, which includes the tail and the starting cell.",
            "사과를 먹으면 몸이 길어지고, 먹지 않으면 꼬리가 따라와야 합니다. 몸에 부딪히면 끝나야 하며, 꼬리와 처음에 놓인 칸도 몸입니다."
        ),
        Rule::Apples => tr!(
            lang,
            "Have each apple in its place, and eat it once.",
            "사과는 입력에 주어진 칸에 놓고, 한 번 먹으면 없애야 합니다."
        ),
        Rule::Limits => tr!(
            lang,
            "Hold the largest board, the latest turn and the longest game, within time and memory.",
            "가장 큰 보드, 가장 늦은 방향 전환, 가장 긴 게임을 시간과 메모리 제한 안에 처리해야 합니다."
        ),
    }
}

pub fn score(lang: Lang, checklist: &Checklist) -> String {
    let (score, all) = (checklist.score(), Rule::ALL.len());
    tr!(lang, "{score} of {all}", "{all}개 중 {score}개")
}

pub fn mark(lang: Lang, rule: Rule, is_kept: Option<bool>) -> RuleMark {
    let (sign, word) = match is_kept {
        Some(true) => ('✓', tr!(lang, "kept", "통과")),
        Some(false) => ('✗', tr!(lang, "broken", "실패")),
        None => ('?', tr!(lang, "not reached", "확인 못 함")),
    };
    RuleMark {
        id: rule.id(),
        name: name(lang, rule),
        meaning: meaning(lang, rule),
        is_kept,
        sign,
        word,
    }
}

/// None for a source that was not run.
pub fn marks(lang: Lang, report: &Report) -> Option<Marks> {
    let checklist = &report.checklist;
    let mark = |rule| mark(lang, rule, checklist.mark(rule).is_kept());
    let rules =
        Rule::ALL.into_iter().filter(|_| report.reveal >= Reveal::Rule).map(mark).collect_vec();
    let only_samples = checklist.knows_only_samples.then(|| tr!(lang,
        "It answers the three samples rightly, but fails even a straight run into the wall. The rules are marked on other games, so knowing the samples' answers earns nothing.",
        "예제 세 개는 맞히지만, 벽까지 직진만 하는 입력에서도 틀립니다. 규칙은 예제가 아닌 입력으로 채점하므로 예제의 답만 맞혀서는 점수를 받을 수 없습니다."));
    let not_reached = rules.iter().any(|rule| rule.is_kept.is_none()).then(|| {
        tr!(
            lang,
            "A rule with ? is not reached: it cannot be told until the broken ones are fixed.",
            "? 표시는 어긴 규칙을 고친 뒤에야 확인할 수 있는 규칙입니다."
        )
    });
    let notes = only_samples.into_iter().chain(not_reached).collect();
    let score = tr!(lang, "Rules kept: {}", "통과한 규칙: {}", score(lang, checklist));
    (!matches!(report.outcome, Outcome::CompileError(_))).then_some(Marks { score, rules, notes })
}

pub fn add_to(document: &mut Document, lang: Lang, report: &Report, ascii: bool) {
    let Some(Marks { rules, notes, score: alone }) = marks(lang, report) else { return };
    document.blank();
    let pieces = rules.iter().map(|RuleMark { name, is_kept, sign, .. }| match is_kept {
        Some(true) => (Ink::Good, format!("{} {name}  ", if ascii { '+' } else { *sign })),
        Some(false) => (Ink::Bad, format!("{} {name}  ", if ascii { 'x' } else { *sign })),
        None => (Ink::Faint, format!("{sign} {name}  ")),
    });
    let score = if rules.is_empty() { alone } else { score(lang, &report.checklist) };
    document.add_pieces(pieces.chain([(Ink::Strong, score)]));
    notes.iter().for_each(|note| document.paragraph(0, note));
}

/// Each broken rule with its own game, unless the report's game is that of the only one.
pub fn sections(lang: Lang, report: &Report) -> Vec<Section> {
    let broken = report.checklist.broken();
    if let ([(rule, _)], Some(_)) = (&broken[..], report.failure()) {
        let is_named = !report.mistakes().is_empty();
        let title = tr!(
            lang,
            "The broken rule is \"{}\". {}",
            "어긴 규칙은 \"{}\"입니다. {}",
            name(lang, *rule),
            meaning(lang, *rule)
        );
        return Vec::from_iter((!is_named).then(|| Section::titled(title)));
    }
    let section = |(number, &(rule, seen)): (usize, &(Rule, &Observation))| {
        let answers = verdict::both_answers(lang, seen);
        let game = seen.game.to_string();
        let lines = game.lines().map(str::to_owned).collect_vec();
        Section {
            title: format!("{}. {}: {}", number + 1, name(lang, rule), meaning(lang, rule)),
            paragraphs: vec![tr!(
                lang,
                "It fails this input ({answers}).",
                "이 입력에서 틀립니다 ({answers})."
            )],
            quoted: if lines.len() <= MOST_LINES { lines } else { wrap(&lines.join(" "), COLUMNS) },
        }
    };
    let title = (broken.len() > 1).then(|| {
        Section::titled(tr!(
            lang,
            "Fix the broken rules in this order, and check again after each:",
            "어긴 규칙을 이 순서대로 하나씩 고치고 다시 채점해 보세요."
        ))
    });
    title.into_iter().chain(broken.iter().enumerate().map(section)).collect()
}
