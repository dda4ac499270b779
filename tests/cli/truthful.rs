//! What a report says of a program must be true of that program.

use crate::checking::submission_with;
use crate::support::*;

fn check(path: &str, flags: &str) -> Ran {
    let source = std::fs::read(in_repository(path)).unwrap();
    Desk::new().check(path.rsplit('/').next().unwrap(), source, flags)
}

#[test]
fn two_causes_with_the_same_answers_are_both_given_with_advice_for_that_language() {
    if has(PYTHON_COMMAND) {
        let source = text_of("tests/corpus/wrong/rows-shared/rows_shared.py");
        let watched = Desk::new().check("a.py", &source, "--no-fix --json");
        assert_eq!(watched.json()[0]["mistakes"], serde_json::json!(["rows-shared"]));
        // A source that could start programs is not watched.
        let ran = Desk::new().check("a.py", source + "import subprocess\n", "--no-fix");
        ran.says(1, "one of these mistakes").says(1, "[[0] * n] * n").says(1, "turn-side-ignored");
        assert!(!ran.out.contains("turn-table") && !ran.out.contains("Java"), "{}", ran.out);
    }
}

#[test]
fn a_program_that_waits_for_a_key_is_told_so() {
    if has(PYTHON_COMMAND) {
        let ran = check("tests/corpus/wrong/answer-format/waits_for_a_key.py", "--games 20");
        ran.says(1, "\"Press Enter\"").says(1, "waits for more input").says(1, "right on 20");
        assert!(!ran.out.contains("int main"), "{}", ran.out);
    }
}

#[test]
fn an_empty_source_and_an_invisible_character_are_named() {
    Desk::new().check("a.rs", "// to do\n", "").says(1, "holds no code");
    if has("g++") {
        check("tests/programs/wrong/invisible_space.cpp", "")
            .says(1, "Line 7 holds an invisible character (U+200B)");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_sanitizers_objection_makes_the_check_play_on() {
    if builds(SANITIZING_GCC, "int main() {}") {
        let path = "tests/programs/wrong/rare_overrun.c";
        check(path, "--games 300").says(0, "undefined-behaviour");
        check(path, "").says(1, "wrong answer").says(1, "undefined-behaviour");
    }
}

#[test]
fn a_snake_that_runs_through_a_wall_is_drawn_outside_and_a_hang_has_no_board() {
    let through = baem("trace --mistake wall-misplaced:8 --from 2", "2 0 1 1 L");
    through.says(0, "left the board and did not stop");
    let hangs = baem("trace --mistake turn-list-exhausted --from 1 --to 1", "2 0 1 1 D");
    assert_eq!(hangs.says(0, "crashes or hangs from here").out.matches('●').count(), 1);
}

#[test]
fn a_dead_snake_has_no_next_turn() {
    let desk = Desk::new();
    let picture = |second: u64| {
        desk.run(&format!("render -o a.svg --at {second}"), "2 0 1 9 D").says(0, "");
        desk.read("a.svg")
    };
    assert!(picture(1).contains("next turn: right") && !picture(2).contains("next turn:"));
}

#[test]
fn the_printed_command_replays_the_form_that_was_found() {
    let capped = "for second in 1.. {\n        if second > 12 { return println!(\"{second}\") }";
    let out = Desk::new().check("a.rs", submission_with("for second in 1.. {", capped), "").out;
    let (game, flags) = out.rsplit_once("echo ").unwrap().1.split_once("| baem replay").unwrap();
    assert_eq!(flags.trim(), "--mistake time-cap=13:13");
    let traced = baem(&format!("trace {flags}"), game)
        .says(0, "with the mistake: 13.")
        .out
        .replace('\n', " ");
    assert!(traced.contains("is 14; with the mistake: 13"), "{traced}");
}

#[test]
fn with_no_name_the_programs_own_prints_are_shown_with_the_right_game() {
    let noisy = "snake.push_front((row, column)); println!(\"at {row} {column}\");";
    let source = submission_with("snake.push_front((row, column));", noisy)
        .replace("\"{second}\"", "\"{}\", second + 7");
    let desk = Desk::new();
    desk.check("a.rs", source, "").says(1, "What your program printed\nat 1 2\n");
    let ran = desk.write("game.txt", SMALL).run("run a.rs game.txt", "");
    ran.says(1, "0 (1,1) length 1, start").says(1, "\nat 2 3\n").says(1, "(right: 7, yours: 14)");
    desk.run("check a.rs game.txt", "").says(2, "baem run SOURCE game.txt");
    desk.run("run a.rs", "200 0 0").says(2, "outside the problem's limits");
    desk.write("b.rs", text_of("examples/submission.rs"))
        .run("run b.rs", SMALL)
        .says(0, "right on this game");
}

#[test]
fn explain_takes_what_a_function_with_no_result_prints() {
    let result = &baem("explain --got None --json", SMALL).json()[0];
    assert_eq!(result["got"], "None");
    assert!(result["mistakes"].as_array().unwrap().contains(&"no-output".into()));
}
