//! `baem fix`, and the fix that ends a check.

use serde_json::{Value, json};

use crate::support::*;

const REMOVES_THE_APPLE: &str = "apples.remove(head)";

fn example() -> String {
    text_of("examples/my_solution.py")
}

/// Fixes a program of the corpus with `--write`, and returns the lines that are new.
fn added_lines(path: &str) -> Vec<String> {
    let (old, name) = (text_of(&format!("tests/corpus/{path}")), path.rsplit('/').next().unwrap());
    let desk = Desk::new();
    desk.write(name, &old).run(&format!("fix {name} --write --for 9m"), "").says(0, "1,300");
    desk.run(&format!("check {name} --seed 7 --games 100"), "").says(0, "accepted");
    let new = desk.read(name);
    let added = new.lines().filter(|line| !old.lines().any(|kept| kept == *line));
    added.map(|line| line.trim().to_owned()).collect()
}

#[test]
fn a_check_ends_with_the_fix_unless_told_not_to() {
    if has(PYTHON_COMMAND) {
        let desk = Desk::new();
        let out = desk.check("a.py", example(), "").says(1, "passes 1,300 test cases").out.clone();
        assert!(out.trim_end().ends_with(REMOVES_THE_APPLE), "{out}");
        let fix = &desk.check("a.py", example(), "--json").json()[0]["fix"];
        assert!(out.contains("2 lines are missing after line 18."), "{out}");
        assert_eq!(fix["lines"], json!([19]));
        assert_eq!(fix["edits"], json!([{"kind": "insert", "line": 18}]));
        assert_eq!(fix["diff"], desk.run("fix a.py", "").says(1, "--write").out);
        assert_eq!(desk.check("a.py", example(), "--json --no-fix").json()[0]["fix"], Value::Null);
        assert_eq!((desk.list("."), desk.read("a.py")), (vec!["a.py".into()], example()));
    }
}

#[test]
fn write_keeps_every_other_byte_and_every_earlier_original() {
    if has(PYTHON_COMMAND) {
        let text = format!("# coding: cp949\n# 사과를 먹으면 몸이 늘어난다\n{}", example());
        let text = text.replace("    ", "\t").replace('\n', "\r\n");
        let encoded = |text: &str| encoding_rs::EUC_KR.encode(text).0.into_owned();
        let desk = Desk::new();
        desk.write("a.py", encoded(&text)).write("a.py.orig", "earlier");
        let ran = desk.run("fix a.py --write --json", "");
        assert_eq!(ran.says(0, "a.py.orig.2").json()[0]["verdict"], "wrong-answer");
        let added = format!("popleft()\r\n\telse:\r\n\t\t{REMOVES_THE_APPLE}\r\n");
        let bytes = |name| std::fs::read(desk.path(name)).unwrap();
        assert_eq!(bytes("a.py"), encoded(&text.replace("popleft()\r\n", &added)));
        assert_eq!((bytes("a.py.orig"), bytes("a.py.orig.2")), (b"earlier".into(), encoded(&text)));

        let again = desk.run("fix a.py --write --json", "");
        let right = json!({"program": "a.py", "verdict": "accepted", "fix": null});
        assert_eq!((again.code, again.json(), desk.list(".").len()), (0, vec![right], 3));
    }
}

#[test]
fn c_and_cpp_are_fixed_in_their_own_names() {
    if has("gcc") {
        assert_eq!(added_lines("wrong/start-cell-unmarked/history_arrays.c"), ["map[1][1] = -1;"]);
    }
    if has("g++") {
        let added = added_lines("wrong/start-cell-unmarked/visited_array.cpp");
        assert_eq!(added, ["visited[1][1] = true;"]);
    }
}

#[test]
fn two_mistakes_get_two_edits() {
    if has("javac") {
        let added = added_lines("wrong/apple-not-removed+start-cell-unmarked/two_grids.java");
        assert!(added.contains(&"body[0][0] = true;".into()), "{added:?}");
        assert!(added.iter().any(|line| line.contains("apple[r][c] = false;")), "{added:?}");
    }
    if has("node") {
        let added = added_lines("wrong/apples-transposed+start-cell-unmarked/grid_xy.js");
        assert!(added.len() == 2 && added.contains(&"map[1][1] = 'S';".into()), "{added:?}");
    }
}

#[test]
fn a_fix_for_a_part_is_called_so_and_is_not_written() {
    if has(PYTHON_COMMAND) {
        // No edit gives it a queue, so only its output can be put right.
        let source = text_of("tests/corpus/wrong/tail-guessed/first_body_neighbour.py")
            .replace("print(", "print('t:', ");
        let desk = Desk::new();
        let ran = desk.write("a.py", &source).run("fix a.py --write --json --for 9m", "");
        assert_eq!(ran.says(1, "fixes only a part").json()[0]["fix"], Value::Null);
        assert_eq!((desk.list(".").len(), desk.read("a.py")), (1, source));
    }
}

#[test]
fn no_search_is_made_in_a_source_that_could_do_harm_or_has_no_grammar() {
    if has(PYTHON_COMMAND) {
        let source = format!("import os\ndef unused():\n    os.remove('a.txt')\n{}", example());
        let ran = Desk::new().check("a.py", source, "");
        ran.says(1, "apple-not-removed").says(1, "`remove` on line 3 may delete files");
    }
    let desk = Desk::new();
    desk.write("a.rs", "fn main() { println!(\"9\") }");
    assert_eq!(desk.run("fix a.rs", "").says(1, "only in Python, C, C++").out, "");
}

#[test]
fn a_fix_is_tested_on_the_teachers_games_too() {
    if has(PYTHON_COMMAND) {
        let desk = Desk::new();
        desk.write("own/1.in", "77 1 5 77 1 77 D").write("a.py", example());
        desk.run("fix a.py --tests own", "").says(1, "passes 1,301 test cases");
        desk.run("check a.py --tests own", "").says(1, "passes 1,301 test cases");
    }
}

#[test]
fn a_source_that_no_shortcut_suits_is_fixed_all_the_same() {
    let fixed = |name: &str, source: String| {
        Desk::new().write(name, source).run(&format!("fix {name} --for 9m"), "")
    };
    if has("node") {
        let right = text_of("tests/corpus/right/ordered_set.js");
        let module = format!("import fs from 'fs';\n{}", right.replace("require('fs')", "fs"));
        fixed("a.mjs", module.replace("console.log(", "console.log('ans:', "))
            .says(1, "passes 1,300");
    }
    if has("g++") {
        let wrong = text_of("tests/corpus/wrong/start-cell-unmarked/visited_array.cpp");
        let guarded = format!("#ifdef NEVER\n#include <absent.h>\n#endif\n{wrong}");
        fixed("a.cpp", guarded).says(1, "A line is missing after line");
    }
}

#[test]
fn a_loop_over_the_turns_is_made_endless_and_keeps_its_name() {
    if has(PYTHON_COMMAND) {
        let source = text_of("tests/corpus/wrong/turn-list-exhausted/guard_after_access.py")
            .replace("while True", "while plan")
            .replace("[ptr][0] == clock and ptr < total", "[0][0] == clock")
            .replace("plan[ptr][1]", "plan.pop(0)[1]");
        let ran = Desk::new().check("a.py", source, "");
        ran.says(1, "+ while True:").says(1, "ends-at-last-turn");
        assert!(!ran.out.contains("is not ends-at-last-turn"), "{}", ran.out);
    }
}

#[test]
fn a_compile_error_with_an_obvious_cause_is_fixed() {
    let fix = |name: &str, source: String| {
        Desk::new().write(name, source).run(&format!("fix {name} --for 9m"), "")
    };
    if has("g++") {
        let right =
            text_of("tests/corpus/wrong/board-too-small/board_too_small.cpp").replace("100", "101");
        let slips = right
            .replace("#include <queue>\n", "")
            .replace("t++;", "t++")
            .replace("board[x][y] = 2", "baord[x][y] = 2");
        let ran = fix("a.cpp", slips);
        ran.says(1, "passes 1,300")
            .says(1, "+#include <queue>")
            .says(1, "+        t++;")
            .says(1, "+        board[x][y] = 2");
        let clash = right.replace("int n, k, l;", "#include <ctime>\nint n, k, l, time;");
        fix("a.cpp", clash).says(1, "+int n, k, l, seconds;");
    }
    if has("javac") {
        let right = text_of("tests/corpus/wrong/no-self-collision/inner_break.java")
            .replace("ny) break", "ny) break outer");
        let slips = right.replace("import java.io.*;", "").replace("time++;", "time++");
        fix("a.java", slips).says(1, "passes 1,300").says(1, "+import java.io.IOException;");
    }
    if has(PYTHON_COMMAND) {
        // The example has a bug too.
        fix("a.py", example().replace("while True:", "while True"))
            .says(1, "+while True:")
            .says(1, REMOVES_THE_APPLE);
    }
}

#[test]
fn a_compilers_warning_is_told_in_plain_words() {
    if has("g++") {
        let source = text_of("tests/programs/wrong/assigns_to_the_board.cpp");
        Desk::new()
            .check("a.cpp", source, "--no-fix")
            .says(1, "Line 23 assigns with `=` inside a test.");
    }
}

#[test]
fn printing_is_named_as_the_cause_of_a_passed_limit() {
    if has(PYTHON_COMMAND) {
        let source = text_of("tests/programs/wrong/prints_board_each_second.py");
        let ran = Desk::new().check("a.py", source, "--output-limit 1 --no-fix");
        ran.says(1, "prints much more than the answer").says(1, "The cause is its printing");
    }
}

#[test]
fn a_design_that_guesses_the_tail_is_told_to_keep_a_queue() {
    if has(PYTHON_COMMAND) {
        let source = text_of("tests/corpus/wrong/tail-guessed/first_body_neighbour.py");
        Desk::new().check("a.py", source, "").says(1, "Keep the cells in a queue");
    }
}

#[test]
fn a_fix_gives_the_name_that_it_proves() {
    if has(PYTHON_COMMAND) {
        // With the function's variable unset, no reply can show a mistake of the game.
        let source =
            text_of("tests/corpus/unnamed/missing_global.py").replace("board[1][1] = 2\n", "");
        let desk = Desk::new();
        desk.write("a.py", source).run("fix a.py --for 9m", "").says(1, "+board[1][1] = 2");
        assert_eq!(
            desk.run("check a.py --json", "").json()[0]["mistakes"],
            json!(["start-cell-unmarked"])
        );
    }
}

#[cfg(unix)]
#[test]
fn patch_gives_the_same_bytes_as_write() {
    if !has(PYTHON_COMMAND) || !has("patch") {
        return;
    }
    let text = example().replace("popleft()", "popleft()  # 꼬리를 줄인다");
    let cell = json!({"cell_type": "code", "source": Vec::from_iter(text.split_inclusive('\n'))});
    for (name, bytes) in [
        ("a.py", encoding_rs::EUC_KR.encode(&text.replace('\n', "\r\n")).0.into_owned()),
        ("a.py", text.replace('\n', "\r").into()),
        ("a.py", format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()),
        ("a.ipynb", serde_json::to_vec_pretty(&json!({"cells": [cell]})).unwrap()),
    ] {
        let desk = Desk::new();
        desk.write(name, &bytes).write("patched", &bytes);
        let diff = desk.command(&["fix", name, "--write", "--for", "9m"]).output().unwrap().stdout;
        let mut patch = std::process::Command::new("patch");
        patch.args(["patched", "a.diff"]).current_dir(desk.write("a.diff", diff).path("."));
        finish(patch, "").says(0, "");
        let [written, patched] =
            [name, "patched"].map(|name| std::fs::read(desk.path(name)).unwrap());
        assert!(written != bytes && written == patched, "{name}");
    }
}
