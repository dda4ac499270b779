//! The site's front, with a host that answers from a function instead of running anything.

use std::time::Duration;

use itertools::Itertools;
use serde_json::{Value, json};

use super::{Host, answer, game};
use crate::engine::solve;
use crate::engine::timeline::Timeline;
use crate::mistakes::catalogue;
use crate::view::Comparison;
use crate::view::scene::{Scene, Window};
use crate::view::sign::Ending;

/// It is given a game's right answer, and returns how the run ends and what it prints.
struct Scripted(fn(u64) -> (Value, u64));

impl Host for Scripted {
    fn now(&self) -> Duration {
        Duration::ZERO
    }

    async fn perform(&self, order: String) -> Result<String, String> {
        let order: Value = serde_json::from_str(&order).unwrap();
        let Some(input) = order["input"].as_str() else {
            let source = order["source"].as_str().unwrap();
            let built = match source.split_once("refuse") {
                Some((_, message)) => {
                    json!({"refused": format!("solution.c:1:1: error: {message}")})
                }
                None => json!({"program": [u8::from(source.contains("long long wide")), ""]}),
            };
            return Ok(built.to_string());
        };
        let play = if order["program"] == 1 { RIGHT } else { self.0 };
        // It crashes on a count of cases, as most programs do.
        let (ending, printed) =
            game(input).map_or((json!({"code": 1}), 0), |game| play(solve(&game).answer));
        let stdout = printed.to_string();
        Ok(json!({"ending": ending, "milliseconds": 1, "stdout": stdout, "stderr": ""}).to_string())
    }

    fn show_progress(&self, _: String) {}

    fn show_report(&self, _: String) {}
}

fn ask(request: Value, host: &Scripted) -> Value {
    let answer = pollster::block_on(answer(&request.to_string(), host)).unwrap();
    serde_json::from_str::<Value>(&answer).unwrap()["en"].take()
}

fn verdict(source: &str, run: fn(u64) -> (Value, u64)) -> Value {
    ask(json!({"kind": "check", "language": "c", "source": source}), &Scripted(run))["verdict"]
        .take()
}

const RIGHT: fn(u64) -> (Value, u64) = |answer| (json!({"code": 0}), answer);

fn in_long_games(ending: &str, answer: u64) -> (Value, u64) {
    if answer > 5000 { (ending.into(), 0) } else { RIGHT(answer) }
}

#[test]
fn a_failure_that_may_be_the_browsers_gets_no_verdict() {
    assert_eq!(verdict("int x;", RIGHT), "accepted");
    assert_eq!(verdict("int x;", |answer| in_long_games("out-of-stack", answer)), Value::Null);
    assert_eq!(verdict("int x;", |_| ("out-of-stack".into(), 0)), "runtime-error");
    assert_eq!(verdict("int x;", |answer| in_long_games("time-limit", answer)), Value::Null);
    assert_eq!(verdict("int x;", |_| ("time-limit".into(), 0)), "time-limit");
    assert_eq!(verdict("int x;", |_| (json!({"lacking": "os"}), 0)), Value::Null);
    assert_eq!(verdict("unsigned long x;", |answer| RIGHT(answer * 2)), "wrong-answer");
    assert_eq!(verdict("long wide;", |answer| RIGHT(answer * 2)), Value::Null);
    assert_eq!(verdict("long long x;", |answer| RIGHT(answer * 2)), "wrong-answer");
    assert_eq!(verdict("long x;", |answer| RIGHT(answer + 1)), "wrong-answer");
    assert_eq!(verdict("int refuse;", RIGHT), Value::Null);
    assert_eq!(verdict("int refuse = ;", RIGHT), "compile-error");
    let refused = |message| verdict(&format!("int x; // refuse {message}"), RIGHT);
    assert_eq!(refused("use of undeclared identifier 'borad'"), "compile-error");
    assert_eq!(refused("use of undeclared identifier '__gcd'"), Value::Null);
    assert_eq!(refused("too few arguments to function call"), "compile-error");
}

#[test]
fn a_pasted_text_gets_its_answers_or_the_place_of_its_fault() {
    let solved =
        |text: &str| ask(json!({"kind": "solve", "text": text, "index": 1}), &Scripted(RIGHT));
    let games = solved("2 0 1 1 D\n\n1000000 0 0\n")["games"].take();
    assert_eq!(games["answers"], json!(["3", "1000000"]));
    assert_eq!((&games["is_legal"], &games["player"]), (&json!(false), &Value::Null));
    let refusal = solved("2\n0\n1\n1 X\n")["refused"].take();
    assert_eq!(refusal["title"], "line 4: this is not a turn's direction");
}

#[test]
fn a_lesson_has_a_replay_only_if_its_boards_differ_at_the_marked_second_and_not_before() {
    let host = Scripted(RIGHT);
    let mut without = Vec::new();
    for &mistake in catalogue::ALL {
        if ask(json!({"kind": "lesson", "id": mistake.id}), &host)["player"].is_null() {
            without.push(mistake.id);
            continue;
        }
        let comparison = Comparison::lesson(mistake);
        let window = Window::board(comparison.game.size(), 2);
        let drawn = |timeline: &Timeline, second| {
            let end = Ending::of(timeline).filter(|end| end.second <= second);
            (Scene::new(timeline, second, window).tiles().collect_vec(), end)
        };
        let differ =
            |&second: &u64| !comparison.timelines().map(|game| drawn(game, second)).all_equal();
        let first = (0..=comparison.last_second()).find(differ);
        assert_eq!(first, Some(comparison.main_second()), "{}", mistake.id);
    }
    assert_eq!(
        without.join(" "),
        "final-run-differs turn-array-too-small no-output ignores-input answer-off-by-one board-too-small answer-format output-to-file reads-case-count"
    );
}
