//! Right programs that a system or its tools could fail. `.ci/windows` runs these under Wine too.

use serde_json::json;

use crate::support::*;

pub const C: &str = "tests/corpus/right/timestamp_grid.c";
pub const JAVA: &str = "tests/corpus/right/tail_follows_arrows.java";
pub const JAVASCRIPT: &str = "tests/corpus/right/ordered_set.js";
pub const PYTHON: &str = "tests/corpus/right/deque_and_set.py";

pub fn after(first: &str, program: &str) -> String {
    format!("{first}\n{}", text_of(program))
}

#[track_caller]
fn assert_accepted(desk: &Desk, warnings: &[&str], name: &str, source: &str) {
    let ran = desk.check(name, source, "--games 3 --json");
    assert_eq!(ran.says(0, "\"accepted\"").json()[0]["warnings"], json!(warnings));
}

#[test]
fn the_stack_is_as_large_as_the_judges() {
    let desk = Desk::new();
    if has("gcc") {
        let first =
            "__attribute__((constructor)) void deep(void) { volatile char a[40 << 20]; a[0] = 1; }";
        assert_accepted(&desk, &[], "a.c", &after(first, C));
    }
    if has("node") {
        let first = "(function deep(left) { return left && 1 + deep(left - 1); })(30000);";
        assert_accepted(&desk, &[], "a.js", &after(first, JAVASCRIPT));
    }
    if has(PYTHON_COMMAND) {
        let first = "import sys\nsys.setrecursionlimit(10**6)\ndeep = lambda left: left and 1 + deep(left - 1)\ndeep(30000)";
        assert_accepted(&desk, &[], "a.py", &after(first, PYTHON));
    }
}

#[test]
fn dev_stdin_can_be_opened_in_any_way() {
    let desk = Desk::new();
    if has("node") {
        let source = text_of(JAVASCRIPT).replace("require('fs').readFileSync(0, 'utf8')", "text");
        assert!(!source.contains("readFileSync"));
        let reader = "require('fs').createReadStream('/dev/stdin', 'utf8').on('data', (text) => {";
        assert_accepted(&desk, &[], "a.js", &format!("{reader}\n{source}\n}});"));
    }
    if has(PYTHON_COMMAND) {
        assert_accepted(&desk, &[], "a.py", &after("input = open('/dev/stdin').readline", PYTHON));
    }
}

#[test]
fn a_module_is_never_replaced_by_the_game_and_a_sibling_loads_with_a_warning() {
    if has(PYTHON_COMMAND) {
        let desk = Desk::new();
        assert_accepted(&desk, &[], "a.py", &after("import random\nnote = 'random.py'", PYTHON));
        desk.write("queue.py", "raise SystemExit('my own')");
        assert_accepted(&desk, &[], "a.py", &after("import queue", PYTHON));
        desk.write("helper.py", "import deeper").write("deeper/__init__.py", "");
        assert_accepted(&desk, &["reads-local-file"], "a.py", &after("import helper", PYTHON));
    }
    if has("node") {
        let (desk, source) = (Desk::new(), after("require('./deque').ready();", JAVASCRIPT));
        desk.check("a.js", &source, "--no-fix").says(1, "Cannot find module './deque'");
        desk.write("deque.js", "exports.ready = () => {};");
        desk.check("a.js", &source, "--games 3").says(0, "It needs other files (deque.js)");
    }
    if has("gcc") {
        let desk = Desk::new();
        desk.write("mine.h", "");
        assert_accepted(&desk, &["reads-local-file"], "a.c", &after("#include \"mine.h\"", C));
    }
}

#[test]
fn a_program_for_visual_studio_runs_with_a_warning() {
    if has("gcc") {
        let source = after("#include \"stdafx.h\"", C).replace("scanf(", "scanf_s(");
        assert_accepted(&Desk::new(), &["needs-visual-studio"], "a.c", &source);
        let first = "#include <stdlib.h>\n__attribute__((destructor)) void last(void) { system(\"pause\"); }";
        assert_accepted(&Desk::new(), &["needs-visual-studio"], "a.c", &after(first, C));
    }
}

#[test]
fn the_environment_changes_no_answer() {
    let folder = if cfg!(windows) { "임시 폴더;1" } else { "임시 폴더:1" };
    for (tool, program) in
        [("node", JAVASCRIPT), ("javac", JAVA), ("gcc", C), (PYTHON_COMMAND, PYTHON)]
    {
        if has(tool) {
            let desk = Desk::new();
            desk.write(&format!("{folder}/.keep"), "");
            let mut command = desk.command(&["check", "--games", "3"]);
            command.arg(in_repository(program)).env("FORCE_COLOR", "1");
            command.envs(["TMPDIR", "TMP"].map(|name| (name, desk.path(folder))));
            finish(command, "").says(0, "accepted");
        }
    }
}

#[test]
fn a_wrong_program_is_named_and_fixed() {
    if has(PYTHON_COMMAND) {
        let desk = Desk::new();
        desk.write("뱀.py", text_of("examples/my_solution.py"));
        desk.run("check 뱀.py --no-fix", "").says(1, "apple-not-removed");
        desk.run("fix 뱀.py --write --for 5m", "").says(0, "apples.remove(head)");
    }
}

#[test]
fn a_crash_keeps_the_line_that_names_its_exception() {
    if has("node") {
        let source = "const f = (n) => { if (!n) throw new RangeError('mi' + 'ne'); g(n); };\nconst g = (n) => f(n - 1);\nf(20);";
        Desk::new().check("a.js", source, "--no-fix").says(1, "| RangeError: mine");
    }
    if has(PYTHON_COMMAND) {
        let ran = Desk::new().check("a.py", "[][0]", "--no-fix");
        assert!(
            !ran.says(1, "| IndexError").says(1, "\"a.py\", line 1").out.contains("large_stack")
        );
    }
}

#[test]
fn a_missing_temporary_folder_and_a_source_on_standard_input_are_exit_2() {
    let desk = Desk::new();
    let mut command = desk.command(&["check", "--"]);
    command.arg(std::path::absolute(BAEM).unwrap());
    let missing = desk.temporary.path().join("missing");
    command.envs(["TMPDIR", "TMP"].map(|name| (name, &missing)));
    finish(command, "").says(2, "missing").says(2, "no such file or folder");
    desk.run("check -", "print(1)").says(2, "cannot be read from standard input");
}

#[test]
fn powershells_completions_are_ascii_in_korean_too() {
    let ran = baem("completions powershell --lang ko", "");
    assert!(ran.says(0, r"[regex]::Unescape('\ucc44\uc810").out.is_ascii());
}
