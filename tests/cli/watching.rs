//! A program's own snake, and the second in which it goes wrong.

use serde_json::{Value, json};

use crate::support::*;

/// It eats, turns both ways and dies on a wall in second 35.
const WINDING: &str = "9 6 1 2 1 4 3 5 5 5 5 3 2 2 7 4 D 8 D 11 D 14 L 15 L 21 L 27 L";

/// A right program, for tests to put one mistake into.
const RIGHT: &str = "\
import sys
numbers = iter(sys.stdin.read().split())
n = int(next(numbers))
apples = [(int(next(numbers)), int(next(numbers))) for _ in range(int(next(numbers)))]
turns = {int(next(numbers)): next(numbers) for _ in range(int(next(numbers)))}
body = [(1, 1)]
y, x, d, t = 1, 1, 0, 0
while True:
    t += 1
    y, x = y + [0, 1, 0, -1][d], x + [1, 0, -1, 0][d]
    if min(y, x) < 1 or max(y, x) > n or (y, x) in body:
        break
    body.append((y, x))
    if (y, x) in apples:
        apples.remove((y, x))
    else:
        body.pop(0)
    if t in turns:
        d = (d + (1 if turns[t] == 'D' else 3)) % 4
print(t)
";

fn edited(changes: &[(&str, &str)]) -> String {
    changes.iter().fold(RIGHT.to_owned(), |source, (old, new)| {
        assert!(source.contains(old), "{old}");
        source.replace(old, new)
    })
}

fn check(changes: &[(&str, &str)], flags: &str) -> Ran {
    Desk::new().check("a.py", edited(changes), &format!("--no-fix {flags}"))
}

fn run(name: &str, source: &str, flags: &str, game: &str) -> Ran {
    Desk::new().write(name, source).run(&format!("run {name} {flags}"), game)
}

/// None if its language is not installed.
fn run_from_corpus(path: &str, flags: &str, game: &str) -> Option<Ran> {
    let (_, name) = path.rsplit_once('/').unwrap();
    let tool = match name.rsplit_once('.').unwrap().1 {
        "py" => PYTHON_COMMAND,
        "c" => "gcc",
        "cpp" => "g++",
        "java" => "javac",
        _ => "node",
    };
    has(tool).then(|| run(name, &text_of(&format!("tests/corpus/{path}")), flags, game))
}

fn sorted(cells: &Value) -> Vec<String> {
    let mut cells: Vec<String> = cells.as_array().unwrap().iter().map(Value::to_string).collect();
    cells.sort();
    cells
}

#[test]
fn a_right_program_is_followed_in_each_language() {
    let right = baem("trace --json", WINDING).json();
    for name in [
        "deque_and_set.py",
        "ordered_set.js",
        "tail_follows_arrows.java",
        "timestamp_grid.c",
        "two_loops.cpp",
    ] {
        let Some(ran) = run_from_corpus(&format!("right/{name}"), "--json", WINDING) else {
            continue;
        };
        let seconds = ran.says(0, "").json();
        assert_eq!(seconds.len(), 35, "{name}");
        for (own, right) in seconds.iter().zip(&right) {
            let facts = |line: &Value| {
                (
                    line["second"].clone(),
                    line["heading"].clone(),
                    sorted(&line["snake"]),
                    sorted(&line["apples"]),
                )
            };
            assert!(own["snake"].is_array() && own["apples"].is_array(), "{name}: {own}");
            assert_eq!((facts(own), &own["head"]), (facts(right), &right["snake"][0]), "{name}");
        }
    }
}

#[test]
fn javascript_without_semicolons_may_have_comments() {
    let source = text_of("tests/corpus/right/ordered_set.js").replace(";\n", " // A note.\n");
    if has("node") {
        assert_eq!(run("a.js", &source, "--json", WINDING).says(0, "").json().len(), 35);
    }
}

#[test]
fn a_coding_line_keeps_its_place_in_the_copy() {
    let text = format!("# coding: cp949\n# 뱀\n{RIGHT}print(end='' if '뱀' else '?')\n");
    if has(PYTHON_COMMAND) {
        let desk = Desk::new();
        desk.write("a.py", encoding_rs::EUC_KR.encode(&text).0);
        assert_eq!(desk.run("run a.py --json", WINDING).says(0, "").json().len(), 35);
    }
}

#[test]
fn a_recursion_is_followed_up_to_its_deepest_call() {
    let (start, _) = RIGHT.split_once("body = ").unwrap();
    let source = start.to_owned()
        + "body = []
def go(y, x, d, t):
    if min(y, x) < 1 or max(y, x) > n or (y, x) in body:
        return print(t)
    body.append((y, x))
    if (y, x) in apples:
        apples.remove((y, x))
    elif t > 0:
        body.pop(0)
    if t in turns:
        d = (d + (1 if turns[t] == 'D' else 3)) % 4
    ny, nx = y + [0, 1, 0, -1][d], x + [1, 0, -1, 0][d]
    go(ny, nx, d, t + 1)
go(1, 1, 0, 0)
";
    if has(PYTHON_COMMAND) {
        // Each ends beside a cell that an earlier call has.
        for (game, seconds) in [("2 0 1 1 L", 2), ("2 0 3 1 D 2 D 3 D", 5), (WINDING, 35)] {
            let played = run("a.py", &source, "--json", game).json();
            assert_eq!(played.len(), seconds, "{game}");
            assert_eq!(played[1]["snake"].as_array().unwrap().last(), Some(&json!([1, 2])));
        }
    }
}

#[test]
fn a_wrong_program_is_told_the_second_and_the_variable_in_each_language() {
    let tail = "2 3 1 2 2 2 2 1 3 1 D 2 D 3 D";
    for (path, game, words) in [
        (
            "apple-not-removed/timestamp_grid.cpp",
            SMALL,
            "After second 1 the apple on (1,2) should be gone",
        ),
        ("start-cell-unmarked/history_arrays.c", tail, "At the start the snake should be on (1,1)"),
        ("turn-side-ignored/string_identity.java", "2 0 1 1 D", "but `d` is 3, which means up"),
        (
            "turn-timing/clock_ticks_last.js",
            "2 0 1 1 D",
            "After second 1 the snake should head down",
        ),
        ("no-self-collision/inner_break.java", tail, "The test on line 33 was true"),
    ] {
        run_from_corpus(&format!("wrong/{path}"), "", game).inspect(|ran| _ = ran.says(1, words));
    }
}

#[test]
fn check_gives_the_difference_as_json() {
    if !has(PYTHON_COMMAND) {
        return;
    }
    for (change, (second, what, variable, line)) in [
        (("if t in", "if str(t) in"), (1, "heading", json!("d"), json!(18))),
        (("apples.remove((y, x))", "pass"), (1, "apples", json!("apples"), json!(null))),
        (("pop(0)", "pop()"), (1, "body", json!("body"), json!(17))),
        (("> n or", ">= n or"), (1, "end", json!(null), json!(11))),
    ] {
        let expected = json!({"second": second, "what": what, "variable": variable, "line": line});
        assert_eq!(check(&[change], "--json").json()[0]["difference"], expected, "{change:?}");
    }
}

#[test]
fn a_crash_has_its_values_and_a_hang_has_its_loop() {
    if has(PYTHON_COMMAND) {
        let unwrapped = edited(&[("d = (d + (1 if turns[t] == 'D' else 3)) % 4", "d += 1")]);
        let ran = run("a.py", &unwrapped, "", "2 0 4 1 D 2 D 3 D 4 D");
        ran.says(1, "should head right, but `d` is 4").says(1, "The crash is on line 10");

        let waits = edited(&[("    t += 1\n", "    if t > max(turns): continue\n    t += 1\n")]);
        let ran = run("a.py", &waits, "--time-limit 0.5", "5 0 1 1 D");
        ran.says(1, "never finishes second 3").says(1, "The loop on line 8 keeps repeating");
        // It hangs in the probes, and not in this game.
        run("a.py", &waits, "--time-limit 0.5", "3 0 1 9 D").says(0, "Your program (body, d)");
    }
}

#[test]
fn a_wall_that_only_holds_the_snake_back_is_a_missed_end() {
    let waits = edited(&[
        ("y, x = y + [", "ny, nx = y + ["),
        (
            "    if min(y, x)",
            "    if nx > n and t <= min(turns):\n        d = 1 if t == min(turns) else d\n        continue\n    y, x = ny, nx\n    if min(y, x)",
        ),
    ]);
    if has(PYTHON_COMMAND) {
        run("a.py", &waits, "", "2 0 1 2 D").says(1, "In second 2 the game should end");
    }
}

#[test]
fn nothing_is_said_if_the_head_also_moves_outside_the_step_of_a_second() {
    // After each turn it makes the next move at once.
    let hurries = edited(&[
        (
            "else 3)) % 4\n",
            "else 3)) % 4\n        if n == 4:\n            t, y = t + 1, y + 1\n            body = [(y, x)]\n",
        ),
        ("print(t)", "print(t + 1)"),
    ]);
    if has(PYTHON_COMMAND) {
        let ran = run("a.py", &hurries, "", "4 0 1 1 D");
        assert!(!ran.says(1, "(right: 5, yours: 6)").out.contains("Your program ("), "{}", ran.out);
    }
}

#[test]
fn a_name_that_the_programs_state_contradicts_is_dropped() {
    if !has(PYTHON_COMMAND) {
        return;
    }
    let names =
        |changes: &[(&str, &str)]| check(changes, "--json").json()[0]["mistakes"].to_string();
    // Each answers like a program with the mistake that it must not be told of.
    let grows_late = [(
        "if (y, x) in apples:\n        apples.remove((y, x))",
        "if body[-2] in apples:\n        apples.remove(body[-2])",
    )];
    assert!(!names(&grows_late).contains("tail-moves-first"));
    let turn = "    if t in turns:\n        d = (d + (1 if turns[t] == 'D' else 3)) % 4\n";
    let counts_from_one = [
        (turn, ""),
        ("    t += 1\n", &format!("{turn}    t += 1\n")),
        ("1, 1, 0, 0", "1, 1, 0, 1"),
    ];
    assert!(!names(&counts_from_one).contains("wrong-start"));
    assert_eq!(names(&[("pop(0)", "pop()")]), r#"["clears-behind-head"]"#);
}

#[test]
fn advice_is_only_about_what_the_source_has() {
    for (name, is_advised) in [("array_contains.java", true), ("inner_break.java", false)] {
        if has("javac") {
            let source = text_of(&format!("tests/corpus/wrong/no-self-collision/{name}"));
            let ran = Desk::new().check(name, source, "--no-fix");
            assert_eq!(ran.says(1, "no-self-collision").out.contains("contains()"), is_advised);
        }
    }
}

#[test]
fn a_program_that_only_lacks_its_print_is_drawn_at_its_end() {
    if has(PYTHON_COMMAND) {
        let ran = check(&[("print(t)\n", "")], "");
        ran.says(1, "no-output")
            .says(1, "second 2: first difference")
            .says(1, "Your program (body, d)");
    }
}

#[test]
fn each_print_is_beside_the_second_in_which_it_was_made() {
    if has(PYTHON_COMMAND) {
        let source = edited(&[("    body.append", "    print('at', y, x)\n    body.append")]);
        let ran = run("a.py", &source, "", "3 0 1 9 D");
        let rows: Vec<_> = ran
            .out
            .lines()
            .skip(1)
            .take(4)
            .map(|row| (&row[..1], row.split_once('|').unwrap().1))
            .collect();
        assert_eq!(rows, [("0", ""), ("1", " at 1 2"), ("2", " at 1 3"), ("3", " 3")]);
    }
}

#[test]
fn nothing_is_said_of_a_copy_that_replies_otherwise_or_may_not_be_run() {
    let keeps_apples = ("apples.remove((y, x))", "pass");
    for other in [
        // In the copy this line has another number.
        ("print(t)", "print(t + sys._getframe().f_lineno - 20)"),
        ("import sys", "import sys, subprocess"),
    ] {
        if has(PYTHON_COMMAND) {
            let ran = check(&[keeps_apples, other], "");
            assert!(
                !ran.says(1, "A model of the mistake, not yours").out.contains("Your program (")
            );
            let unknown =
                json!({"second": 0, "head": null, "snake": null, "apples": null, "heading": null});
            assert_eq!(
                run("a.py", &edited(&[keeps_apples, other]), "--json", SMALL).json(),
                [unknown]
            );
        }
    }
}
