//! A solution in several files.

use serde_json::json;

use crate::class::{QUICKLY, csv_rows};
use crate::support::*;

const JAVA: &str = "tests/corpus/right/tail_follows_arrows.java";
const CPP: &str = "tests/corpus/right/two_loops.cpp";
const GO: &str = "tests/corpus/right/slice_queue.go";
const PYTHON: &str = "tests/corpus/right/deque_and_set.py";

#[track_caller]
fn assert_one_solution(desk: &Desk, given: &str, entry: &str) {
    let lines = desk.run(&format!("check {given} --json {QUICKLY}"), "").says(0, "").json();
    assert_eq!(lines.len(), 1, "{lines:?}");
    assert!(lines[0]["program"].as_str().unwrap().ends_with(entry), "{lines:?}");
    assert!(lines[0]["warnings"].as_array().unwrap().contains(&json!("reads-local-file")));
}

#[test]
fn java_is_built_with_the_classes_that_it_lacks_and_no_others() {
    if !has("javac") {
        return;
    }
    let desk = Desk::new();
    let main =
        format!("package app;\nimport model.*;\n{}\nclass Uses {{ 칸 cell; }}", text_of(JAVA));
    desk.write("kim/src/app/Main.java", main)
        .write("kim/src/model/칸.java", "package model;\npublic class 칸 { Side side; }")
        .write("kim/src/model/Side.java", "package model;\nenum Side {}")
        .write("kim/src/model/Unused.java", "class Unused { broken }")
        .write("kim/src/module-info.java", "module Snake {}");
    for given in ["kim", "kim/src", "kim/src/app/Main.java"] {
        assert_one_solution(&desk, given, "Main.java");
    }
    desk.write("kim/src/model/Side.java", "package model;\nenum Side { A; int x = y; }");
    desk.run("check kim/src/app/Main.java --report a.html", "").says(1, "Side.java:2: error");
    assert!(!desk.read("a.html").contains("<mark>"), "the line is not one of Main.java");
}

#[test]
fn cpp_is_linked_with_its_parts_and_the_linkers_own_error_is_shown() {
    if !has("g++") {
        return;
    }
    let desk = Desk::new();
    let main =
        format!("#include \"pch.h\"\n#include \"Wall.h\"\nint one = wall(1);\n{}", text_of(CPP));
    desk.write("class/lee/src/main.cpp", &main)
        .write("class/lee/src/pch.cpp", "#include \"pch.h\"")
        .write("class/lee/include/wall.h", "int wall(int);")
        .write(
            "class/lee/src/solution.cpp",
            "#include \"../include/wall.h\"\nint wall(int a) { return a; }",
        );
    assert_one_solution(&desk, "class", "main.cpp");
    assert_one_solution(&desk, "class/lee/src/main.cpp", "main.cpp");

    desk.write("class/oh/main.cpp", main).write("class/oh/wall.h", "int wall(int);");
    desk.run(&format!("check class --csv a.csv {QUICKLY}"), "")
        .says(1, "1 accepted with warning, 1 compile error");
    let error = &csv_rows(&desk, "a.csv")[2][9];
    assert!(error.starts_with("undefined") && error.contains("wall(int)"), "{error}");
}

#[test]
fn python_starts_at_the_file_that_nothing_imports() {
    if !has(PYTHON_COMMAND) {
        return;
    }
    let desk = Desk::new();
    desk.write("park/main.py", "import solution")
        .write("park/solution.py", "from game import rules")
        .write("park/game/__init__.py", "")
        .write("park/game/rules.py", text_of(PYTHON))
        .write("park/test_main.py", "import main\ninput()")
        .write("park/env/pyvenv.cfg", "")
        .write("park/env/Scripts/activate_this.py", "input()");
    assert_one_solution(&desk, "park", "main.py");
}

#[test]
fn rust_and_go_are_built_with_their_other_files() {
    let desk = Desk::new();
    desk.write("a/main.rs", text_of("examples/submission.rs") + "mod wall;").write("a/wall.rs", "");
    assert_one_solution(&desk, "a", "main.rs");
    if has("go") {
        let main = text_of(GO) + "\nvar one = wall()\n";
        desk.write("b/main.go", main)
            .write("b/wall.go", "package main\nfunc wall() int { return 1 }");
        assert_one_solution(&desk, "b", "main.go");
    }
}

#[test]
fn a_file_that_may_be_a_classmates_is_never_loaded() {
    if !has("gcc") {
        return;
    }
    let desk = Desk::new();
    desk.write("class/kim.c", "int wall();\nint main() { return wall(); }")
        .write("class/lee.c", "int wall() { return 0; }")
        .write("class/oh/main.c", "#include \"../yu/main.c\"")
        .write("class/yu/main.c", "int main() { secret }");
    desk.run(&format!("check class --csv a.csv --report pages {QUICKLY}"), "")
        .says(2, "another student's");
    let rows = csv_rows(&desk, "a.csv");
    assert_eq!(
        [&rows[1][1], &rows[3][1], &rows[4][1]],
        ["not-judged", "not-judged", "compile-error"]
    );
    assert!(!desk.read("pages/oh/main.c.html").contains("secret"));
}
