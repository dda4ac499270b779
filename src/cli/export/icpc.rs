//! A problem package in the ICPC's "legacy" format, which both DOMjudge and Kattis import.

use itertools::{Itertools, chain};

use super::test_files;
use crate::cases::{LARGEST_BOARD, Purpose, for_export, stages, suite};
use crate::check::{Rule, rule_of};
use crate::engine::{End, solve};
use crate::game::Game;
use crate::text::{Lang, Phrase, phrase};

const ACCEPTED: &str = include_str!("accepted.py");
/// Each is the accepted one with a text replaced, and is named after its mistake.
const WRONG: [(&str, &str, &str); 4] = [
    ("start-cell-unmarked", "body = {(1, 1)}", "body = set()"),
    ("apple-not-removed", "apples.remove(head)", "pass"),
    ("tail-moves-first", "or head in body", "or (head in body and head != snake[0])"),
    (
        "ends-at-last-turn",
        "if second in turns:",
        "if second == max(turns):\n            return second\n        if second in turns:",
    ),
];
const SETTINGS: &str = "name: Snake\nuuid: 6f1c0a52-3190-4bae-9d3c-5a7e2b8c41d7\nsource: After problem 3190 of the Baekjoon judge\nlimits:\n  memory: 512\n";
/// Seconds.
const LONG_GAME: u64 = 1000;

const TITLE: Phrase = phrase("Snake", "뱀");
/// A heading and its text. They hold nothing that LaTeX or HTML would obey.
const STATEMENT: [(Option<Phrase>, Phrase); 4] = [
    (
        None,
        phrase(
            "A snake one cell long lies in row 1, column 1 of an N by N board, the top left corner, and faces right. Some cells hold an apple. Find the second in which the snake crashes.",
            "N행 N열 보드의 맨 왼쪽 위 칸(1행 1열)에서 길이가 1인 뱀이 오른쪽을 보고 있습니다. 몇몇 칸에는 사과가 놓여 있습니다. 뱀이 몇 초째에 부딪히는지 구하세요.",
        ),
    ),
    (
        None,
        phrase(
            "In each second, from second 1, its head moves one cell ahead. If that is off the board or on its own body, the tail included, it crashes. If an apple is there, the apple is eaten and the tail stays; otherwise the tail leaves its cell. Then, if a turn is listed for this second, the snake turns. After its last turn it goes straight on.",
            "1초부터 매초 머리가 한 칸 앞으로 갑니다. 그 칸이 보드 밖이거나 자기 몸(꼬리 포함)이면 부딪힙니다. 그 칸에 사과가 있으면 사과는 없어지고 꼬리는 그대로 있으며, 사과가 없으면 꼬리가 한 칸 따라옵니다. 그런 다음 이번 시각에 방향 전환이 있으면 회전합니다. 마지막 방향 전환 뒤에는 계속 직진합니다.",
        ),
    ),
    (
        Some(phrase("Input", "입력")),
        phrase(
            "A line with N (2 to 100). A line with K (0 to 100), and K lines with an apple's row and column; no two apples share a cell, and none is in the starting cell. A line with L (1 to 100), and L lines with a second X (1 to 10000, strictly rising) and a letter: L for a quarter turn to the snake's left, D for one to its right.",
            "첫 줄에 N(2~100)이 있습니다. 다음 줄에 K(0~100)가 있고, 이어지는 K개의 줄에 사과의 행과 열이 있습니다. 사과는 서로 다른 칸에 있고 출발 칸에는 없습니다. 다음 줄에 L(1~100)이 있고, 이어지는 L개의 줄에 시각 X(1~10000, 앞 줄보다 큼)와 문자 하나가 있습니다. 문자가 L이면 뱀의 왼쪽으로, D이면 오른쪽으로 90도 회전합니다.",
        ),
    ),
    (
        Some(phrase("Output", "출력")),
        phrase("The second in which the snake crashes.", "뱀이 부딪히는 시각(초)을 출력합니다."),
    ),
];

/// Kattis typesets with no Korean font, so only DOMjudge's statement is in the user's language.
pub fn files(lang: Lang) -> Vec<(String, String)> {
    let samples = suite().iter().filter(|case| matches!(case.purpose, Purpose::Sample(_)));
    let samples = samples.map(|case| case.game.clone()).collect_vec();
    let mut files = Vec::new();
    for (number, game) in (1..).zip(&samples) {
        files.extend(test_files(&format!("data/sample/{number}"), "ans", game));
    }
    let secret = secret_games().filter(|(_, game)| !samples.contains(game));
    for (number, (rule, game)) in (1..).zip(secret) {
        files.extend(test_files(&format!("data/secret/{number:03}-{}", rule.id()), "ans", &game));
    }
    let wrong = WRONG.map(|(id, old, new)| {
        (
            format!("submissions/wrong_answer/{}.py", id.replace('-', "_")),
            ACCEPTED.replace(old, new),
        )
    });
    let others = [
        ("problem.yaml", SETTINGS.into()),
        ("domjudge-problem.ini", "timelimit = 2\n".into()),
        ("problem.html", html(lang, &samples)),
        ("problem_statement/problem.en.tex", latex()),
        ("input_validators/validate.py", include_str!("validate.py").into()),
        ("submissions/accepted/snake.py", ACCEPTED.into()),
    ];
    chain!(files, wrong, others.map(|(name, text)| (name.into(), text))).collect()
}

/// By rule. The checklist's own games come first in each, since they need the least of the other rules.
fn secret_games() -> impl Iterator<Item = (Rule, Game)> {
    let mut staged = stages().iter().map(|(stage, game)| (rule_of(*stage), game.clone()));
    let simplest = staged.next().map(|(_, game)| (Rule::Output, game));
    let others = for_export().into_iter().map(|game| (deciding_rule(&game), game));
    let all = chain!(simplest, staged, others).unique_by(|(_, game)| game.to_string());
    all.sorted_by_key(|(rule, _)| *rule as usize)
}

/// For a game that needs several.
fn deciding_rule(game: &Game) -> Rule {
    let outcome = solve(game);
    if outcome.answer > LONG_GAME || game.size() == LARGEST_BOARD {
        Rule::Limits
    } else if outcome.end == End::Body {
        Rule::Body
    } else if outcome.length > 1 {
        Rule::Apples
    } else if outcome.answer > game.last_turn() + 1 {
        Rule::FinalRun
    } else if game.turns()[0].second < outcome.answer {
        Rule::Turns
    } else {
        Rule::Walls
    }
}

fn latex() -> String {
    let part = |(heading, text): (Option<Phrase>, Phrase)| {
        let heading =
            heading.map(|heading| format!("\\section*{{{}}}\n\n", heading.get(Lang::English)));
        format!("{}{}\n", heading.unwrap_or_default(), text.get(Lang::English))
    };
    format!("\\problemname{{{}}}\n\n{}", TITLE.get(Lang::English), STATEMENT.map(part).join("\n"))
}

fn html(lang: Lang, samples: &[Game]) -> String {
    let part = |(heading, text): (Option<Phrase>, Phrase)| {
        let heading = heading.map(|heading| format!("<h2>{}</h2>\n", heading.get(lang)));
        format!("{}<p>{}</p>\n", heading.unwrap_or_default(), text.get(lang))
    };
    let sample = |(number, game): (u8, &Game)| {
        let heading = phrase("Sample", "예제").get(lang);
        format!(
            "<h2>{heading} {number}</h2>\n<pre>{game}</pre>\n<hr>\n<pre>{}</pre>\n",
            solve(game).answer
        )
    };
    let (tag, title) = (lang.tag(), TITLE.get(lang));
    let body = STATEMENT.map(part).concat() + &(1..).zip(samples).map(sample).join("");
    format!(
        "<!doctype html>\n<html lang=\"{tag}\">\n<meta charset=\"utf-8\">\n<title>{title}</title>\n<h1>{title}</h1>\n{body}"
    )
}
