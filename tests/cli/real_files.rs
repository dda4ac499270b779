//! Files that a judge would reject as they are, but whose logic is right.

use serde_json::json;

use crate::support::*;

const PYTHON: &str = "tests/corpus/right/deque_and_set.py";
const CPP: &str = "tests/corpus/right/two_loops.cpp";

#[track_caller]
fn assert_accepted_with(warnings: &[&str], name: &str, source: impl AsRef<[u8]>) {
    let ran = Desk::new().check(name, source, "--games 12 --json --strict");
    let result = &ran.says(i32::from(!warnings.is_empty()), "\"accepted\"").json()[0];
    assert_eq!(result["warnings"], json!(warnings));
}

fn cp949(text: &str) -> Vec<u8> {
    encoding_rs::EUC_KR.encode(text).0.into()
}

#[test]
fn java_runs_under_any_class_package_and_encoding() {
    if has("javac") {
        let source = text_of("tests/corpus/right/tail_follows_arrows.java");
        let renamed = format!(
            "package 백준.gold; // 뱀\n{}",
            source.replace("class Main", "class BOJ_3190_뱀")
        );
        assert_accepted_with(
            &["class-not-main", "package-line", "source-encoding"],
            "뱀.java",
            cp949(&renamed),
        );
        assert_accepted_with(
            &["class-not-main", "source-encoding"],
            "a.java",
            format!("\u{FEFF}{}", source.replace("class Main", "class Solution")),
        );
        Desk::new()
            .check("뱀.java", renamed + "\n}", "")
            .says(1, "compile error")
            .says(1, "| 뱀.java:");
    }
}

#[test]
fn python_may_print_more_read_a_file_or_be_cp949() {
    if has(PYTHON_COMMAND) {
        let with = |first: &str| format!("import os, sys\n{first}\n{}", text_of(PYTHON));
        assert_accepted_with(&["extra-output"], "a.py", with("print('debug', 1)"));
        assert_accepted_with(&["source-encoding"], "a.py", cp949(&with("# 뱀")));
        assert_accepted_with(&[], "a.py", cp949(&format!("# coding: cp949\n{}", with("# 뱀"))));
        for path in [
            "'input.txt'",
            "\"../data/뱀 입력.txt\"",
            "os.path.dirname(os.path.abspath(__file__)) + '/in.txt'",
        ] {
            assert_accepted_with(
                &["reads-local-file"],
                "a.py",
                with(&format!("sys.stdin = open({path})")),
            );
        }
        assert_accepted_with(
            &[],
            "a.py",
            with("# sys.stdin = open('input.txt')\nprint('noise', file=sys.stderr)"),
        );
        assert_accepted_with(
            &[],
            "a.py",
            with("if os.path.exists('input.txt'): sys.stdin = open('input.txt')"),
        );
        Desk::new()
            .check("a.py", with("sys.stdin = open('/no/such/folder/input.txt')"), "")
            .says(1, "reads-local-file");
        Desk::new().check("a.py", "def f(:\n", "").says(1, "compile error").says(1, "a.py");
    }
}

#[test]
fn a_cp949_name_is_the_same_name_on_every_line() {
    if has(PYTHON_COMMAND) {
        let source = std::fs::read(in_repository("tests/programs/right/cp949_identifier.py"));
        assert_accepted_with(&["source-encoding"], "a.py", source.unwrap());
    }
}

#[test]
fn a_users_own_input_file_is_neither_read_nor_touched() {
    if has(PYTHON_COMMAND) {
        let desk = Desk::new();
        let source = format!("import sys\nsys.stdin = open('input.txt')\n{}", text_of(PYTHON));
        desk.write("input.txt", "mine").check("a.py", source, "--games 5").says(0, "\"input.txt\"");
        assert_eq!(desk.read("input.txt"), "mine");
    }
}

#[test]
fn javascript_may_read_stdin_by_any_of_its_usual_names() {
    if has("node") {
        let source = text_of("tests/corpus/right/ordered_set.js");
        let reading = |path: &str| {
            format!(
                "const input = require('fs').readFileSync({path});\nrequire('fs').readFileSync = () => String(input);\n{source}"
            )
        };
        assert_accepted_with(&["reads-local-file"], "a.js", reading("'dev/stdin'"));
        assert_accepted_with(
            &[],
            "a.js",
            reading("process.platform === 'linux' ? '/dev/stdin' : './input.txt'"),
        );
    }
}

#[test]
fn cpp_is_built_as_the_judge_builds_it() {
    if has("g++") {
        let opening = |guard: &str| {
            format!(
                "#include <cstdio>\n#if {guard}\nFILE *in = freopen(\"input.txt\", \"r\", stdin);\n#endif\n{}",
                text_of(CPP)
            )
        };
        assert_accepted_with(&[], "a.cpp", opening("!defined(ONLINE_JUDGE) || !defined(BOJ)"));
        assert_accepted_with(&["reads-local-file"], "a.cc", opening("1"));
        Desk::new()
            .check("a.cpp", "#include <ctime>\nint time;\nint main() {}", "")
            .says(1, "a.cpp:2")
            .says(1, "variable named `time`");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn undefined_behaviour_is_reported_at_the_users_own_line() {
    if has("g++") && builds(SANITIZING_GCC, "int main() {}") {
        for fault in ["std::queue<int>().front()", "board3[size]", "(new int[3])[size]"] {
            let source = format!(
                "#include <queue>\nint board3[3]; volatile int size = 3;\nvolatile int peek = {fault};\n{}",
                text_of(CPP)
            );
            Desk::new()
                .check("뱀.cpp", source, "--games 5")
                .says(0, "undefined-behaviour")
                .says(0, "뱀.cpp:3:");
        }
        let noisy = format!(
            "#include <cstdio>\nint noise = fputs(\"solution.cpp:1: runtime error: no\\n\", stderr);\n{}",
            text_of(CPP)
        );
        assert_accepted_with(&[], "a.cpp", noisy);
    }
}

#[test]
fn a_byte_order_mark_and_utf16_are_called_what_they_are() {
    let marked = |path| format!("\u{FEFF}{}", text_of(path));
    if has("javac") {
        let source = marked("tests/corpus/right/tail_follows_arrows.java");
        Desk::new()
            .check("a.java", source, "--games 3 --strict")
            .says(1, "starts with a byte order mark");
    }
    if has("g++") {
        assert_accepted_with(&[], "a.cpp", marked(CPP));
        let wide = Vec::from_iter(marked(CPP).encode_utf16().flat_map(u16::to_le_bytes));
        Desk::new().check("a.cpp", wide, "--games 3").says(0, "The source is UTF-16");
    }
}

#[test]
fn a_notebook_may_use_colab() {
    if has(PYTHON_COMMAND) {
        assert_accepted_with(&[], "a.ipynb", text_of("tests/programs/right/colab_import.ipynb"));
    }
}
