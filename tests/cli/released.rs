//! What scripts may rely on since the first release. Nothing here may change or be removed.

use serde_json::{Value, json};

use crate::checking::{start_unmarked, submission_with};
use crate::support::*;

const MISTAKE_IDS: &str = "start-cell-unmarked time-cap turn-table no-self-collision \
    final-run-differs turn-timing ends-at-last-turn turn-list-exhausted apples-transposed \
    tail-guessed tail-moves-first apple-not-removed apple-cell-not-body x-as-duration \
    only-first-turn turn-array-too-small heading-not-wrapped no-output ignores-input \
    wall-misplaced apples-off-by-one always-grows answer-off-by-one";

/// Later releases may add fields, so only those of `released` are compared.
#[track_caller]
fn assert_has_fields(actual: &Value, released: Value) {
    for (name, value) in released.as_object().unwrap() {
        assert_eq!(actual.get(name), Some(value), "field {name} of {actual}");
    }
}

/// FNV-1a, which unlike the standard library's hash is the same in every version of Rust.
fn checksum(text: &str) -> u32 {
    text.bytes().fold(0x811C_9DC5, |sum, byte| (sum ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

#[test]
fn the_json_of_solve_trace_and_explain() {
    let first = |line: &str| baem(line, SMALL).says(0, "").json().remove(0);
    assert_has_fields(
        &first("solve --json"),
        json!({"answer": 7, "end": "wall", "cell": [1, 4], "length": 3}),
    );
    assert_has_fields(
        &first("trace --json --from 7"),
        json!({"second": 7, "heading": "right", "snake": [[1, 3], [1, 2], [2, 2]], "apples": [],
               "end": "wall", "cell": [1, 4]}),
    );
    for (flag, got, mistake) in [
        ("6", json!(6), "apple-not-removed"),
        ("nothing", json!("nothing"), "no-output"),
        ("crash", json!("crash"), "turn-list-exhausted"),
        ("timeout", json!("timeout"), "turn-list-exhausted"),
    ] {
        let result = first(&format!("explain --json --got {flag}"));
        assert_has_fields(&result, json!({"expected": 7, "got": got}));
        assert!(result["mistakes"].as_array().unwrap().contains(&json!(mistake)), "{result}");
    }
}

#[test]
fn the_json_and_exit_code_of_check() {
    let check = |source: &str, flags: &str, code| {
        Desk::new()
            .check("a.rs", source, &format!("--json {flags}"))
            .says(code, "")
            .json()
            .remove(0)
    };
    assert_has_fields(
        &check(&text_of("examples/submission.rs"), "", 0),
        json!({"program": "a.rs", "verdict": "accepted", "runs": 300, "first_failure": null,
               "counterexample": null, "mistakes": [], "warnings": []}),
    );
    assert_has_fields(
        &check(&start_unmarked(), "", 1),
        json!({"verdict": "wrong-answer", "first_failure": 6, "mistakes": ["start-cell-unmarked"],
               "counterexample":
                   {"input": "2\n3\n1 2\n2 2\n2 1\n3\n1 D\n2 D\n3 D\n", "expected": 4, "got": "5"}}),
    );
    assert_has_fields(
        &check("fn main() { panic!() }", "", 1),
        json!({"verdict": "runtime-error", "first_failure": 1}),
    );
    assert_has_fields(
        &check("fn main() {", "", 1),
        json!({"verdict": "compile-error", "runs": 0, "counterexample": null}),
    );
    let noisy = submission_with("fn main() {", "fn main() { println!(\"debug\");");
    for (flags, code) in [("--games 3", 0), ("--games 3 --strict", 1)] {
        let released = json!({"verdict": "accepted", "warnings": ["extra-output"]});
        assert_has_fields(&check(&noisy, flags, code), released);
    }
}

#[test]
fn every_mistake_id_is_still_taken() {
    for id in MISTAKE_IDS.split(' ') {
        baem(&format!("mistakes {id}"), "").says(0, id);
        baem(&format!("trace --json --mistake {id}"), SMALL).says(0, "\"second\":0");
    }
}

#[test]
fn the_exit_codes() {
    let stated_wrongly = format!("{SMALL}output: 6\n");
    for (line, input, code) in [
        ("solve", SMALL, 0),
        ("solve", &stated_wrongly, 1),
        ("solve", "7\n3\n1 4\n", 2),
        ("solve absent.txt", "", 2),
        ("solve --no-such-flag", "", 2),
        ("validate", SMALL, 0),
        ("validate", "2 0 0", 1),
        ("explain --got 6", SMALL, 0),
        ("check absent.py", "", 2),
        ("--help", "", 0),
    ] {
        assert_eq!(baem(line, input).code, code, "{line}");
    }
}

#[test]
fn a_seed_gives_the_same_games() {
    let kinds = ["mixed", "walk", "tail", "revisit", "coil", "start", "spin", "wall", "long"];
    let games = |kind| baem(&format!("gen --kind {kind} --seed 3190 --count 100"), "").out;
    assert_eq!(
        kinds.map(|kind| checksum(&games(kind))),
        [
            0xDA5312D5, 0x6E713654, 0x29AB8ED0, 0x3CFDFA6A, 0x5B3DEF8C, 0x77F58D35, 0x9154D749,
            0x59A4A433, 0x1711871D
        ]
    );
}

#[test]
fn the_suite_begins_with_the_same_fifty_games() {
    let desk = Desk::new();
    desk.run("export tests", "").says(0, "");
    let games: String =
        (1..=50).map(|number| desk.read(&format!("tests/{number:03}.in"))).collect();
    assert_eq!(checksum(&games), 0xB1B7C4EE);
}
