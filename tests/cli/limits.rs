//! Sources and machines past the usual limits. `cargo bench --bench limits` has the times.

use crate::any_system::*;
use crate::support::*;

#[test]
fn a_huge_or_deep_source_is_judged_without_analysis_or_refused() {
    let desk = Desk::new();
    desk.check("a.py", "#".repeat(1_000_001), "").says(2, "longer than 1 MB");
    if has(PYTHON_COMMAND) {
        let long = after(&"# a comment\n".repeat(6000), "examples/my_solution.py");
        let ran = desk.check("a.py", long, "");
        ran.says(1, "apple-not-removed").says(1, "searched for: the source is longer than 64 kB");
    }
    if has("gcc") {
        let deep = format!("int deep = {}1{};", "(".repeat(250), ")".repeat(250));
        desk.check("a.c", after(&deep, C), "--games 3").says(0, "nested more than 200");
    }
}

#[test]
#[cfg(unix)]
fn a_limit_on_a_files_size_gets_a_message_and_leaves_nothing() {
    let desk = Desk::new();
    desk.write("a.rs", text_of("examples/submission.rs"))
        .write("a.c", text_of(C))
        .write("game.txt", SMALL);
    // In blocks of 512 bytes. The larger limits stop the compiler, and the others stop baem.
    let mut cases = vec![
        (0, "check a.rs"),
        (40, "check a.rs"),
        (1, "render game.txt -o a.gif"),
        (1, "export tests"),
    ];
    cases.extend(has("gcc").then_some((40, "check a.c")));
    for (blocks, line) in cases {
        let mut shell = std::process::Command::new("sh");
        shell.args(["-c", &format!("ulimit -f {blocks}; exec \"$0\" --lang en {line}"), BAEM]);
        shell.current_dir(desk.path(".")).env("TMPDIR", desk.temporary.path());
        finish(shell, "").says(2, "`ulimit -f`");
        assert_eq!(desk.list("."), ["a.c", "a.rs", "game.txt"]);
        assert_eq!(desk.temporary.path().read_dir().unwrap().count(), 0);
    }
}
