//! Programs that expect another input than the judge gives.

use serde_json::json;

use crate::any_system::JAVASCRIPT;
use crate::support::*;

const COUNTS: &str = "tests/corpus/wrong/answer-format+reads-case-count/reads_a_case_count.py";

#[test]
fn a_count_of_cases_is_named_and_the_logic_behind_it_is_judged() {
    if !has(PYTHON_COMMAND) {
        return;
    }
    let desk = Desk::new();
    desk.check("a.py", text_of(COUNTS), "")
        .says(1, "runtime error")
        .says(1, "this problem has no count")
        .says(1, "its answers are right on 300")
        .says(1, "+ T = 1");

    let unmarked = text_of(COUNTS).replace("    board[1][1] = 2\n", "");
    let result = &desk.check("a.py", &unmarked, "--no-fix --json").json()[0];
    assert_eq!(result["verdict"], "runtime-error");
    assert_eq!(
        result["mistakes"],
        json!(["start-cell-unmarked", "reads-case-count", "answer-format"])
    );
    desk.check("a.py", &unmarked, "--no-fix").says(1, "It misreads the input");
}

#[test]
fn javascript_is_told_which_line_end_it_trips_on() {
    if !has("node") {
        return;
    }
    let reading = |lines: &str| {
        let tokens = format!("{lines}.flatMap((line) => line.match(/\\w+/g).slice(0, 2))");
        text_of(JAVASCRIPT).replace(r"trim().split(/\s+/)", &tokens)
    };
    for (lines, words, fixed) in [
        (r"trim().split('\r\n')", r"lines that end in `\r\n`", r"trim().split('\n')"),
        (r"split('\n')", "the newline at the end of the input", r"trim().split('\n')"),
    ] {
        let desk = Desk::new();
        desk.check("a.js", reading(lines), "--no-fix").says(1, words).says(1, "right on 300");
        desk.run("fix a.js --write --for 9m", "").says(0, "");
        assert_eq!(desk.read("a.js"), reading(fixed));
    }
}

#[test]
fn a_program_that_reads_any_form_is_not_said_to_need_one() {
    if has("node") {
        let source = text_of(JAVASCRIPT).replace("String(time)", r"'time\r'.trim(), time");
        let ran = Desk::new().check("a.js", source, "--no-fix");
        assert!(!ran.says(1, "answer-format").out.contains("lines that end"), "{}", ran.out);
    }
}
