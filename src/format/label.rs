//! What a line of text between games says about the answer.

use super::lexer::plain;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Label {
    /// `-> 20`, `output: 237`, `결과 12`.
    Answer(u64),
    /// It speaks of an answer without giving one: `예제 출력 1`, `Output:`.
    Heading,
    /// A rule of dashes or a code fence.
    Decoration,
    Prose,
}

const ANSWER_WORDS: [&str; 15] = [
    "output",
    "out",
    "answer",
    "ans",
    "result",
    "expected",
    "correct",
    "답",
    "정답",
    "답안",
    "출력",
    "결과",
    "출력값",
    "결과값",
    "기댓값",
];
const FILLERS: [&str; 9] = ["the", "is", "right", "예상", "기대", "올바른", "실행", "은", "는"];
/// These make a numbered label of `예제 출력 1`, but not of `예제 출력: 14`.
const SAMPLE_WORDS: [&str; 3] = ["sample", "example", "예제"];
const ENDINGS: [&str; 7] = ["", "초", "s", "sec", "seconds", "입니다", "이다"];
const APPROVALS: [&str; 5] = ["ok", "pass", "correct", "맞음", "통과"];
const CASE_WORDS: [&str; 7] = ["번", "예제", "입력", "case", "test", "tc", "input"];

pub fn classify(line: &str) -> Label {
    const LONGEST: usize = 200;
    let line: String = line.trim().chars().filter_map(plain).take(LONGEST).collect();
    let line = line.trim().to_lowercase();
    if let Some(answer) = stated_answer(&line) {
        Label::Answer(answer)
    } else if line.starts_with("```") || line.starts_with("~~~") || words(&line).next().is_none() {
        Label::Decoration
    } else if words(&line).any(is_answer_word) {
        Label::Heading
    } else {
        Label::Prose
    }
}

/// As in `예제 입력 2` or `2nd case`.
pub fn names_a_case(line: &str) -> bool {
    let line = line.to_lowercase();
    CASE_WORDS.iter().any(|word| line.contains(word))
}

fn stated_answer(line: &str) -> Option<u64> {
    let (before, rest) = line.split_at(line.find(|c: char| c.is_ascii_digit())?);
    let (digits, after) =
        rest.split_at(rest.find(|c: char| !c.is_ascii_digit()).unwrap_or(rest.len()));
    // A remark may follow, as in `답: 10 (벽)`.
    let after = after.split(" (").next().filter(|_| before.contains(':')).unwrap_or(after);
    let ends_plainly = |marks: &[char]| ENDINGS.contains(&after.trim_matches(marks));
    // So may a word, as in `-> 10 ok`, unless it makes the number that of a case.
    let word = after.strip_prefix(' ').map(|word| word.trim_matches([' ', '(', ')', '.', '!']));
    let ends_in_word = word.is_some_and(|word| {
        !word.is_empty()
            && word.chars().all(char::is_alphabetic)
            && !CASE_WORDS.iter().chain(&["개"]).any(|counter| word.starts_with(counter))
    });
    let is_answer = if words(before).next().is_none() {
        // Brackets and list markers, as in `[2]` and `2.`, number something else.
        let points =
            ["--", "==", "->", "=>", "→"].iter().any(|arrow| before.trim_end().ends_with(arrow));
        let is_approved = word.is_some_and(|word| APPROVALS.contains(&word));
        let is_marked = !before.is_empty() && !before.contains('#');
        (is_marked && ends_plainly(&[' '])) || (points && ends_in_word) || is_approved
    } else {
        let has_colon = before.contains([':', '=']);
        let belongs = |word| {
            is_answer_word(word)
                || FILLERS.contains(&word)
                || (has_colon && SAMPLE_WORDS.contains(&word))
        };
        // No legal game is this short, so `answer = 0` is source code.
        let is_code = before.contains('=') && matches!(digits, "0" | "1");
        !is_code
            && words(before).all(belongs)
            && words(before).any(is_answer_word)
            && !before.trim_end().ends_with(['#', '(', '['])
            && (ends_plainly(&[' ', '.', '*', '`', '/', ')', ']', '!'])
                || (ends_in_word && before.contains(':')))
    };
    is_answer.then(|| digits.parse().unwrap_or(u64::MAX))
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty())
}

/// Korean joins a filler to its word (`예상출력`, `정답은`), and labels join a number (`output2`).
fn is_answer_word(word: &str) -> bool {
    let word = word.trim_end_matches(|c: char| c.is_ascii_digit() || c == '은' || c == '는');
    let word = ["예상", "기대", "실행"]
        .iter()
        .find_map(|filler| word.strip_prefix(filler))
        .unwrap_or(word);
    ANSWER_WORDS.contains(&word)
}
