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
        // No edit puts back the test for the body, and without it only the output can be put right.
        let source =
            example().replace(" or head in snake", "").replace("(time)\n", "('t:', time)\n");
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
