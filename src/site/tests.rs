//! The site's front, with a host that answers from a function instead of running anything.

use std::time::Duration;

use serde_json::{Value, json};

use super::{Host, answer, game};
use crate::engine::solve;

/// It is given a game's right answer, and returns how the run ends and what it prints.
struct Scripted(fn(u64) -> (Value, u64));

impl Host for Scripted {
    fn now(&self) -> Duration {
        Duration::ZERO
    }

    async fn perform(&self, order: String) -> Result<String, String> {
        let order: Value = serde_json::from_str(&order).unwrap();
        let Some(input) = order["input"].as_str() else {
            let is_refused = order["source"].as_str().unwrap().contains("refuse");
            return Ok(
                if is_refused { r#"{"refused":"no"}"# } else { r#"{"program":[1,""]}"# }.into()
            );
        };
        let (ending, printed) = self.0(solve(&game(input)?).answer);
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
    assert_eq!(verdict("unsigned long x;", |answer| RIGHT(answer * 2)), Value::Null);
    assert_eq!(verdict("long long x;", |answer| RIGHT(answer * 2)), "wrong-answer");
    assert_eq!(verdict("long x;", |answer| RIGHT(answer + 1)), "wrong-answer");
    assert_eq!(verdict("int refuse;", RIGHT), Value::Null);
    assert_eq!(verdict("int refuse = ;", RIGHT), "compile-error");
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
fn every_lesson_has_a_replay() {
    let host = Scripted(RIGHT);
    for listed in ask(json!({"kind": "lessons"}), &host).as_array().unwrap() {
        let lesson = ask(json!({"kind": "lesson", "id": listed[0]}), &host);
        assert!(lesson["player"].is_string(), "{listed}");
    }
}
