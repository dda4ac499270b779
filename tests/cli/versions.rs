//! Whichever versions of the languages are installed. CI runs these on the oldest and the newest too.

use serde_json::json;

use crate::any_system::*;
use crate::support::*;

const FEW: &str = "--games 5 --no-fix";

/// The first two numbers, without the `1.` of Java 8.
fn version(program: &str, flag: &str) -> (u32, u32) {
    let mut command = std::process::Command::new(program);
    command.arg(flag);
    let Ran { out, err, .. } = finish(command, "");
    let said = (out + &err).replace(" 1.", " ");
    let mut numbers = said.split(|mark: char| !mark.is_ascii_digit()).flat_map(str::parse);
    (numbers.next().unwrap(), numbers.next().unwrap_or(0))
}

#[track_caller]
fn assert_runs_or_is_too_old(is_new_enough: bool, name: &str, source: String) {
    let ran = Desk::new().check(name, source, &format!("{FEW} --strict"));
    if is_new_enough {
        ran.says(0, "accepted")
    } else {
        ran.says(2, "which is too old")
    };
}

#[test]
fn the_right_programs_are_accepted_and_a_wrong_one_is_fixed() {
    for (tool, name, right) in
        [(PYTHON_COMMAND, "a.py", PYTHON), ("node", "a.js", JAVASCRIPT), ("javac", "a.java", JAVA)]
    {
        if has(tool) {
            let desk = Desk::new();
            desk.check(name, text_of(right), "--strict").says(0, "accepted");
            desk.write(name, text_of(right).replace("'D'", "'R'").replace("\"D\"", "\"R\""));
            desk.run(&format!("fix {name} --write --for 9m"), "").says(0, "The fix is written");
            assert_eq!(desk.read(name), text_of(right));
        }
    }
}

#[test]
fn what_this_computers_version_lacks_is_not_blamed_on_the_student() {
    if has(PYTHON_COMMAND) {
        let has = version(PYTHON_COMMAND, "--version");
        for (first, needs) in [
            ("match 1:\n    case 1: pass", (3, 10)),
            ("cells: list[int] = []", (3, 9)),
            ("from itertools import batched", (3, 12)),
        ] {
            assert_runs_or_is_too_old(has >= needs, "a.py", after(first, PYTHON));
        }
        Desk::new()
            .check("a.py", "x = = 1\nmatch 1:\n    case 1: pass", FEW)
            .says(1, "compile error");
        Desk::new().check("a.py", "list[0] + 1", FEW).says(1, "runtime error");
    }
    if has("javac") {
        let source = text_of(JAVA) + "class Other { void f() { var n = 1; } }";
        assert_runs_or_is_too_old(version("javac", "-version") >= (10, 0), "a.java", source);
    }
    if has("node") {
        let has = version("node", "--version");
        assert_runs_or_is_too_old(
            has >= (14, 0),
            "a.js",
            after("const first = [][0] ?? 1;", JAVASCRIPT),
        );
        assert_runs_or_is_too_old(has >= (16, 6), "a.js", after("[1].at(0);", JAVASCRIPT));
    }
}

#[test]
fn java_that_the_judge_lacks_gets_a_warning_whether_or_not_it_compiles_here() {
    if !has("javac") {
        return;
    }
    let with = |more: &str| text_of(JAVA) + more;
    for (source, needs) in [
        (
            with(
                "class Other { void f(java.util.ArrayList<Integer> cells) { cells.removeFirst(); } }",
            ),
            21,
        ),
        (with("record Cell(int row) {}"), 16),
        (text_of("tests/programs/right/instance_main.java"), 25),
    ] {
        let result = &Desk::new().check("a.java", source, &format!("{FEW} --json")).json()[0];
        let verdict =
            if version("javac", "-version").0 >= needs { "accepted" } else { "compile-error" };
        assert_eq!(
            (&result["verdict"], &result["warnings"]),
            (&json!(verdict), &json!(["needs-newer-language"]))
        );
    }
}

#[test]
fn cpp20_is_judged_and_fixed_with_a_warning() {
    if !has("g++") {
        return;
    }
    let source = after(
        "#include <set>\nbool has = std::set<int>().contains(1);",
        "tests/corpus/right/two_loops.cpp",
    );
    let desk = Desk::new();
    desk.check("a.cpp", &source, FEW).says(0, "a.cpp:2: it compiles as C++20");
    let ran = desk.check("a.cpp", source.clone() + "int x = misspelt;", FEW);
    assert!(!ran.says(1, "misspelt").out.contains("contains"), "{}", ran.out);
    desk.write("a.cpp", source.replace("'D'", "'R'"))
        .run("fix a.cpp --write --for 9m", "")
        .says(0, "");
    assert_eq!(desk.read("a.cpp"), source);
}
