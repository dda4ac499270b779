use serde_json::json;

use crate::corpus_files;
use crate::support::*;

/// Wrong programs made from the submission need only Rust.
pub fn submission_with(right: &str, wrong: &str) -> String {
    let source = text_of("examples/submission.rs");
    assert!(source.contains(right));
    source.replacen(right, wrong, 1)
}

pub fn start_unmarked() -> String {
    submission_with("    board[row][column] = Square::Body;\n    for second", "    for second")
}

#[test]
fn an_accepted_verdict_says_what_it_rests_on() {
    let (desk, source) = (Desk::new(), text_of("examples/submission.rs"));
    desk.check("내 풀이.rs", &source, "").says(0, "It passed 300 test cases").says(0, "no proof");
    let accepted = json!({"program": "a.rs", "verdict": "accepted", "runs": 70, "first_failure": null, "counterexample": null, "mistakes": [], "warnings": [], "fix": null, "difference": null, "score": 7,
        "rules": {"output": true, "walls": true, "turns": true, "final-run": true, "body": true, "apples": true, "limits": true}});
    assert_eq!(
        desk.check("a.rs", &source, "--games 70 --seed 5 --strict --json").says(0, "").json(),
        [accepted]
    );
    assert!(
        desk.check("a.rs", &source, "--for 1ms --json").json()[0]["runs"].as_u64().unwrap() >= 40
    );
}

#[test]
fn a_right_solution_in_each_language_is_accepted() {
    let tools = [
        ("py", "python3"),
        ("c", "gcc"),
        ("cpp", "g++"),
        ("java", "javac"),
        ("js", "node"),
        ("rs", "rustc"),
        ("kt", "kotlinc"),
        ("go", "go"),
    ];
    let programs = corpus_files::all();
    for (extension, _) in tools.into_iter().filter(|(_, tool)| has(tool)) {
        let program = programs
            .iter()
            .find(|program| program.is_right && program.name.ends_with(&format!(".{extension}")))
            .unwrap();
        let source = std::fs::read(&program.path).unwrap();
        Desk::new()
            .check(&format!("뱀 풀이.{extension}"), source, "--games 20 --strict")
            .says(0, "accepted");
    }
}

#[test]
fn the_diagnosis_is_the_same_with_any_number_of_jobs() {
    let desk = Desk::new();
    let [one, many] = [1, 5].map(|jobs| {
        desk.check("a.rs", start_unmarked(), &format!("--json --jobs {jobs}")).says(1, "").json()
    });
    assert_eq!(one, many);
    assert_eq!(one[0]["mistakes"], json!(["start-cell-unmarked"]));
    assert_eq!(
        one[0]["counterexample"],
        json!({"input": "2\n3\n1 2\n2 2\n2 1\n3\n1 D\n2 D\n3 D\n", "expected": 4, "got": "5"})
    );
}

#[test]
fn a_bug_with_no_name_still_gets_help() {
    let source = submission_with("println!(\"{second}\")", "println!(\"{}\", second % 256)");
    let ran = Desk::new().check("a.rs", source, "");
    ran.says(1, "match no mistake")
        .says(1, "games of 256 seconds or more")
        .says(1, "right: 256, yours: 0");
}

#[test]
fn a_right_answer_that_is_spoilt_afterwards_is_not_taken_for_a_mistake() {
    for (afterwards, advice) in [
        ("println!(\"bye\")", "starting with \"bye\""),
        ("std::process::exit(2)", "needs exit code 0"),
    ] {
        let source = submission_with(
            "return println!(\"{second}\")",
            &format!("{{ println!(\"{{second}}\"); return {afterwards} }}"),
        );
        Desk::new().check("a.rs", source, "").says(1, advice).says(1, "are right on 300");
    }
}

#[test]
fn the_game_is_saved_and_the_printed_command_replays_it() {
    let desk = Desk::new();
    desk.write("a.rs", start_unmarked());
    desk.run("check a.rs --save it's.txt", "").says(1, " --mistake start-cell-unmarked");
    assert_eq!(desk.run("it's.txt", "").out, "4\n");
    let out = desk.run("check a.rs", "").out;
    let (game, command) = out.rsplit_once("echo ").unwrap().1.split_once("| baem replay").unwrap();
    desk.run(&format!("trace {command}"), game).says(0, "with the mistake: 5");

    desk.run("check a.rs --save ./a.rs", "").says(2, "would destroy it");
    desk.run("check a.rs --report nowhere/a.html", "").says(2, "cannot write nowhere");
    assert_eq!(desk.read("a.rs"), start_unmarked());
}

#[test]
fn a_users_own_tests_come_first_and_are_checked_themselves() {
    let desk = Desk::new();
    desk.write("a.rs", start_unmarked())
        .write("own/1.in", "3 3\r\n1 2 2 2 2 1\r\n3 1 d 2 r 3 D")
        .write("own/1.out", "4\r\n");
    desk.run("check a.rs --tests own", "").says(1, "first failed on test case 1 (own");
    desk.write("own/1.out", "5\n").run("check a.rs --tests own", "").says(2, "which is 4");
    desk.write("own/1.in", "300 0 0")
        .run("check a.rs --tests own", "")
        .says(2, "outside the problem's limits");
}

#[test]
fn one_bad_file_does_not_stop_a_class() {
    let desk = Desk::new();
    desk.write("a.rs", "fn main() { oops }")
        .write("b.txt", "")
        .write("c.rs", start_unmarked())
        .write("d.rs", text_of("examples/submission.rs"));
    let ran = desk.run("check a.rs b.txt c.rs d.rs --games 20", "");
    let wanted = ["compile error", "not judged", "start-cell-unmarked", "accepted"];
    let rows: Vec<&str> = ran.out.lines().skip(1).take_while(|row| !row.is_empty()).collect();
    assert_eq!(rows.len(), wanted.len(), "{}", ran.out);
    assert!(rows.iter().zip(wanted).all(|(row, wanted)| row.contains(wanted)), "{}", ran.out);
    ran.says(2, "baem check -- COMMAND");
    assert_eq!(
        desk.run("check a.rs d.rs --games 5 --json", "").says(1, "compile-error").json().len(),
        2
    );
}

#[test]
fn a_missing_compiler_is_exit_2_with_what_to_install() {
    let desk = Desk::new();
    let mut command = desk.write("a.java", "").command(&["check", "a.java"]);
    command.env("PATH", "");
    finish(command, "").says(2, "`javac` is not on the PATH").says(2, "install");
    desk.run("check -- ./absent", "").says(2, "`./absent` is no program");
}

#[test]
fn a_command_runs_where_its_relative_paths_work() {
    let desk = Desk::new();
    let program = format!("bin/judge{}", std::env::consts::EXE_SUFFIX);
    desk.write(&program, "").write("bin/one-more.txt", "2 0 0");
    std::fs::copy(BAEM, desk.path(&program)).unwrap();
    desk.run("check --games 9 --strict -- bin/judge solve bin/one-more.txt -", "")
        .says(1, "accepted")
        .says(1, "extra-output");
}

#[test]
fn a_crash_shows_its_last_lines_as_harmless_text() {
    let desk = Desk::new();
    desk.write(
        "a.rs",
        "fn main() { eprintln!(\"\\x1b[2J</script><img src=x>\"); panic!(\"the end\") }",
    );
    let ran = desk.run("check a.rs --report a.html", "");
    assert!(
        !ran.says(1, "runtime error")
            .says(1, "| the end")
            .says(1, "at a.rs:1")
            .out
            .contains('\x1b')
    );
    assert!(desk.read("a.html").contains("img src=x") && !desk.read("a.html").contains("<img"));
}
