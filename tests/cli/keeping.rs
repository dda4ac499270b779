//! Files and exit codes that must not be lost.

use std::process::{Command, Stdio};

use crate::support::*;

const WRONG: &str = "-- echo 0";

#[test]
fn a_saved_game_replaces_no_test_no_linked_source_and_no_report() {
    let desk = Desk::new();
    desk.write("tests/1.in", SMALL).write("tests/1.out", "7").write("other.py", "mine");
    std::os::unix::fs::symlink("other.py", desk.path("link.txt")).unwrap();
    for (name, content) in [("tests/1.in", SMALL), ("tests/1.out", "7"), ("link.txt", "mine")] {
        desk.run(&format!("check --tests tests --save {name} {WRONG}"), "")
            .says(2, "would destroy");
        assert_eq!(desk.read(name), content);
    }
    desk.run(&format!("check --save a.html --report ./a.html {WRONG}"), "")
        .says(2, "the same file");
}

#[test]
fn a_game_saved_to_a_stream_is_added_to_its_log() {
    let desk = Desk::new();
    for flags in
        ["/dev/stdout >>log", "/dev/stderr 2>>log >/dev/null", "/dev/fd/3 3>>log >/dev/null"]
    {
        let mut shell = Command::new("sh");
        shell.args(["-c", &format!("\"$0\" check --save {flags} {WRONG}"), BAEM]);
        shell.current_dir(desk.write("log", "earlier\n").path("."));
        assert_eq!(finish(shell, "").code, 1);
        assert!(desk.read("log").starts_with("earlier\n2\n0\n"), "{flags}: {}", desk.read("log"));
    }
}

#[test]
fn a_closed_pipe_is_quiet_and_keeps_a_failure() {
    let desk = Desk::new();
    desk.write("legal.txt", SMALL).write("huge.txt", HUGE);
    for (line, code) in [
        ("check --json -- echo 0", 1),
        ("validate legal.txt huge.txt", 1),
        ("validate legal.txt", 0),
    ] {
        let closed = std::io::pipe().unwrap().1;
        let mut command = desk.command(&line.split(' ').collect::<Vec<_>>());
        let output = command.stdout(closed).stderr(Stdio::piped()).output().unwrap();
        assert_eq!((output.status.code(), &output.stderr[..]), (Some(code), &b""[..]), "{line}");
    }
}
