//! A whole class in one command.

use serde_json::json;

use crate::checking::start_unmarked;
use crate::support::*;

pub const QUICKLY: &str = "--games 20 --no-fix";

pub fn csv_rows(desk: &Desk, name: &str) -> Vec<Vec<String>> {
    let text = desk.read(name);
    let bytes = text.strip_prefix('\u{FEFF}').unwrap().as_bytes();
    let mut reader = csv::ReaderBuilder::new().has_headers(false).from_reader(bytes);
    reader.deserialize().map(Result::unwrap).collect()
}

fn small_class() -> Desk {
    let desk = Desk::new();
    desk.write("class/lee/main.rs", start_unmarked() + "// <b>lee's own</b>")
        .write("class/kim/main.rs", text_of("examples/submission.rs"))
        .write("class/kim/target/debug/made.rs", "")
        .write("class/kim/.history/old.rs", "")
        .write("class/=박 #1/main.rs", "fn main() {")
        .write("class/oh/Program.cs", "// 2\n// 0\n// 1\n// 1 D")
        .write("class/yu/main.zip", "");
    desk
}

#[test]
fn one_run_gives_a_table_a_spreadsheet_and_a_page_each() {
    let desk = small_class();
    let ran = desk.run(&format!("check class --csv marks.csv --report pages {QUICKLY}"), "");
    ran.says(2, "5 students: 1 accepted, 1 wrong answer, 1 compile error, 2 not judged")
        .says(2, "  1  start-cell-unmarked")
        .says(2, "error: this file contains an unclosed delimiter");
    let notes = ran.err.replace('\\', "/");
    assert!(notes.contains("folders: class/kim/target\n"), "{notes}");

    let rows = csv_rows(&desk, "marks.csv");
    let column = |index: usize| Vec::from_iter(rows.iter().map(|row| &*row[index]));
    assert_eq!(
        column(0),
        ["file", "'=박 #1/main.rs", "kim/main.rs", "lee/main.rs", "oh/Program.cs", "yu/main.zip"]
    );
    assert_eq!(
        column(1),
        ["verdict", "compile-error", "accepted", "wrong-answer", "not-judged", "not-judged"]
    );
    let game = "2\n3\n1 2\n2 2\n2 1\n3\n1 D\n2 D\n3 D";
    assert_eq!(
        rows[3][2..10],
        ["after samples", "start-cell-unmarked", "", "", game, "4", "5", ""]
    );
    assert_eq!(rows[3][10..], ["6", "1", "1", "1", "1", "0", "1", "1", "lee", ""]);
    assert!(rows[4][9].starts_with("baem does not run .cs files"), "{rows:?}");

    assert!(desk.read("pages/index.html").contains("href=\"%3D%EB%B0%95%20%231/main.rs.html\""));
    assert!(desk.read("pages/=박 #1/main.rs.html").contains("unclosed delimiter"));
    let page = desk.read("pages/lee/main.rs.html");
    assert!(page.contains("lee&#39;s own") && page.contains("id=\"player\""));
    assert!(!page.contains("<b>lee") && !page.contains("kim") && !page.contains("index.html"));
    assert_eq!(desk.temporary.path().read_dir().unwrap().count(), 0);
}

#[test]
fn a_file_that_is_not_judged_has_a_json_line_with_the_reason() {
    let desk = Desk::new();
    desk.write("class/a.ipynb", "{").write("class/b.rs", text_of("examples/submission.rs"));
    let lines = |flags| desk.run(&format!("check --json {QUICKLY} {flags}"), "").says(2, "").json();
    let found = lines("class");
    assert_eq!((&found[0]["verdict"], &found[1]["verdict"]), (&json!(null), &json!("accepted")));
    assert!(found[0]["error"].as_str().unwrap().contains("not a notebook"));
    assert_eq!(found, lines("class --lang ko"));
    assert_eq!(lines("class/a.ipynb class/b.rs").len(), 1);
}

#[test]
fn a_notebook_is_judged_as_python_and_its_line_is_marked() {
    if !has(PYTHON_COMMAND) {
        return;
    }
    let cell = |source: &str| json!({"cell_type": "code", "source": source});
    let notebook = json!({"cells": [cell("!pip list"), cell(&text_of("examples/my_solution.py"))]});
    let desk = Desk::new();
    desk.write("class/a.ipynb", notebook.to_string());
    desk.run("check class --csv a.csv --report pages --lang ko", "").says(1, "21번째 줄 다음");
    let rows = csv_rows(&desk, "a.csv");
    assert_eq!([&rows[0][4], &rows[1][3], &rows[1][4]], ["고칠 줄", "apple-not-removed", "22"]);
    let page = desk.read("pages/a.ipynb.html");
    assert!(page.contains("popleft()</span>\n<ins>여기에 코드가") && !page.contains("<mark>"));
    desk.run("fix class/a.ipynb --write", "").says(0, "The fix is written");
    assert_eq!(desk.read("class/a.ipynb.orig"), notebook.to_string());
    assert!(desk.read("class/a.ipynb").contains("\"!pip list\""));
    desk.run("check class/a.ipynb", "").says(0, "accepted");
}

#[test]
fn files_that_are_named_keep_the_folders_that_tell_them_apart() {
    let desk = Desk::new();
    desk.write("a/kim/src/x.cs", "").write("a/lee/src/x.cs", "");
    desk.run("check a/kim/src/x.cs a/lee/src/x.cs a/lee/src --report pages", "").says(2, "2 not");
    assert_eq!(desk.list("pages"), ["index.html", "kim", "lee"]);
    desk.write("index", "").run("check index index --report two", "").says(2, "2 not");
    assert_eq!(desk.list("two"), ["index.2.html", "index.3.html", "index.html"]);
}

#[test]
fn a_source_may_load_its_own_module_and_not_a_classmates() {
    if !has(PYTHON_COMMAND) {
        return;
    }
    let desk = Desk::new();
    desk.write("class/kim.py", "import lee")
        .write("class/lee.py", "[][0]  # secret")
        .write("class/oh/main.py", "import snake")
        .write("class/oh/snake.py", text_of("tests/corpus/right/deque_and_set.py"));
    desk.run(&format!("check class --csv a.csv --report pages {QUICKLY}"), "").says(2, "another");
    let rows = csv_rows(&desk, "a.csv");
    assert_eq!([&rows[1][1], &rows[3][1]], ["not-judged", "accepted"]);
    assert_eq!(rows[2][9], "IndexError: list index out of range");
    assert!(!desk.read("pages/kim.py.html").contains("secret"));
}

#[test]
fn no_page_tells_of_the_folders_above_the_class() {
    if !has(PYTHON_COMMAND) || !has("gcc") {
        return;
    }
    let desk = Desk::new();
    let overflows = "int main() { volatile int n = 2147483647; int a[1]; a[n % 2] = n + 1; }";
    desk.write("secret 1/class/a.py", "import os\nprint(os.getcwd())\n1 / 0")
        .write("secret 1/class/b.c", overflows)
        .write("secret 1/class/c.rb", "")
        .write("secret 1/tests/1.in", SMALL);
    let whole = |name| desk.path(name).to_str().unwrap().to_owned();
    let (class, tests) = (whole("secret 1/class"), whole("secret 1/tests"));
    let script = whole("secret 1/class/a.py");
    for arguments in [
        &["pages", &class, "--csv", "pages/a.csv"][..],
        &["pages/whole.html", "--", PYTHON_COMMAND, &script],
        &["pages/relative.html", "--", PYTHON_COMMAND, "secret 1/class/a.py"],
    ] {
        let flags = ["check", "--no-fix", "--tests", &tests, "--report"];
        assert_ne!(finish(desk.command(&[&flags, arguments].concat()), "").code, 0);
    }
    assert_eq!(desk.list("pages").len(), 7);
    let temporary = desk.temporary.path().file_name().unwrap().to_str().unwrap();
    for name in desk.list("pages") {
        let page = desk.read(&format!("pages/{name}"));
        let told = ["secret", "내 폴더", temporary].into_iter().find(|word| page.contains(word));
        assert_eq!(told, None, "{name}");
    }
    assert!(desk.read("pages/whole.html").contains("ZeroDivisionError"));
}

#[test]
fn nothing_of_the_teachers_is_replaced() {
    let desk = small_class();
    desk.write("site/index.html", "mine").write("empty/notes.txt", "");
    desk.run("check class --report site", "").says(2, "not written by baem");
    desk.run("check class --csv class/oh/Program.cs", "").says(2, "would destroy");
    desk.run("check class --report a.html", "").says(2, "--report DIR");
    desk.run("check class/kim/main.rs --report a.txt", "").says(2, "end in .html");
    desk.run("check empty", "").says(2, "empty holds no source");
    assert_eq!(desk.read("site/index.html"), "mine");
    desk.write("marks/a.csv", "name,score");
    for _ in 0..2 {
        desk.run("check class/oh --report pages --csv marks/a.csv", "").says(2, "1 not judged");
    }
    assert_eq!(desk.list("marks"), ["a.csv", "a.csv.orig"]);
    assert_eq!(desk.read("marks/a.csv.orig"), "name,score");
}

#[cfg(unix)]
#[test]
fn after_ctrl_c_the_finished_rows_are_kept_even_behind_one_that_hangs() {
    use std::process::{Command, Stdio};

    let desk = Desk::new();
    desk.write("class/a.rs", "fn main() { loop { std::thread::park() } }")
        .write("class/b.rs", text_of("examples/submission.rs"));
    let line = "check class --jobs 2 --games 5 --time-limit 100 --csv a.csv --report pages";
    let mut command = desk.command(&Vec::from_iter(line.split(' ')));
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    while !desk.path("pages/b.rs.html").exists() && child.try_wait().unwrap().is_none() {
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
    Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(130));
    assert!(String::from_utf8_lossy(&output.stdout).contains("1 solution: 1 accepted"));
    assert!(String::from_utf8_lossy(&output.stderr).contains("Stopped after 1 of 2 solutions"));
    let rows = csv_rows(&desk, "a.csv");
    assert_eq!([&rows[1][1], &rows[1][9], &rows[2][1]], ["not-judged", "interrupted", "accepted"]);
    assert!(desk.read("pages/index.html").contains("b.rs.html"));
    assert_eq!(desk.temporary.path().read_dir().unwrap().count(), 0);
}
