//! What only Windows does.

use crate::any_system::*;
use crate::support::*;

#[test]
fn wildcards_are_expanded() {
    let desk = Desk::new();
    desk.write("반/a.txt", SMALL).write("반/b.txt", HUGE);
    assert_eq!(desk.run("반/*.txt", "").out, "7\n1999999999\n");
}

#[test]
fn a_stack_overflow_is_named() {
    if has("gcc") {
        let source = "#include <windows.h>\nint main(void) { ExitProcess(0xC00000FD); }";
        let ran = Desk::new().check("a.c", source, "--no-fix");
        ran.says(1, "a stack overflow");
    }
}

#[test]
fn a_failed_assertion_of_the_library_is_undefined_behaviour() {
    if has("gcc") {
        // As the C++ library stops under UCRT. The optimiser's macro tells the two builds apart.
        let first = "#include <stdio.h>\n#include <windows.h>\n#ifndef __OPTIMIZE__\n\
            __attribute__((constructor)) void stop(void) { fputs(\"Assertion 'n' failed.\", stderr); fflush(stderr); ExitProcess(0xC0000409); }\n#endif";
        Desk::new().check("a.c", after(first, C), "--games 3").says(0, "undefined-behaviour");
    }
}

#[test]
fn the_replay_line_works_in_cmd() {
    use std::os::windows::process::CommandExt;
    if has(PYTHON_COMMAND) {
        let desk = Desk::new();
        let command = desk.write("a.py", "print(0)").command(&[
            "check",
            "a.py",
            "--no-fix",
            "--save",
            "my game.txt",
        ]);
        finish(command, "").says(1, "baem replay \"my game.txt\"");
        let mut cmd = std::process::Command::new("cmd");
        cmd.raw_arg(format!("/c \"\"{BAEM}\" validate \"my game.txt\"\""))
            .current_dir(desk.path("."));
        finish(cmd, "").says(0, "my game.txt");
    }
}

#[test]
fn a_hang_is_stopped() {
    if has(PYTHON_COMMAND) {
        Desk::new()
            .write("a.py", "while True: pass")
            .run("run a.py --time-limit 1", SMALL)
            .says(1, "time limit");
    }
}
