//! Other compilers, and faults of the machine, which are never the program's.

use std::os::unix::fs::PermissionsExt;

use crate::any_system::*;
use crate::support::*;

/// Checks a source with shell scripts in place of some tools.
fn check_with(tools: &[(&str, &str)], name: &str, source: &str) -> Ran {
    let desk = Desk::new();
    let path = std::env::var("PATH").unwrap();
    for (tool, script) in tools {
        desk.write(tool, format!("#!/bin/sh\nPATH='{path}'\n{script}"));
        std::fs::set_permissions(desk.path(tool), PermissionsExt::from_mode(0o755)).unwrap();
    }
    let mut command =
        desk.write(name, source).command(&["check", name, "--games", "3", "--no-fix"]);
    command.env("PATH", format!("{}:{path}", desk.path(".").display()));
    finish(command, "")
}

#[test]
fn a_compiler_that_cannot_work_is_exit_2_with_its_cause() {
    for (script, cause) in [
        ("echo 'Unable to locate a Java Runtime.' >&2; exit 1", "| Unable to locate"),
        ("echo 'cc1: out of memory allocating 9 bytes' >&2; exit 1", "ran out of memory"),
        ("echo 'error writing: No space left on device' >&2; exit 1", "the disk is full"),
        ("touch program", "temporary folder"),
    ] {
        check_with(&[("gcc", script)], "a.c", &text_of(C)).says(2, cause);
    }
    if has("gcc") {
        check_with(&[], "a.c", "int main() { puts(\"out of memory\") }").says(1, "compile error");
    }
}

#[test]
fn the_java_beside_javac_is_used_and_one_that_is_too_old_is_exit_2() {
    if has("javac") {
        let old = ("java", "echo java.lang.UnsupportedClassVersionError >&2; exit 1");
        if cfg!(target_os = "linux") {
            check_with(&[old], "a.java", &text_of(JAVA)).says(0, "accepted");
        }
        check_with(&[old, ("javac", "exec javac \"$@\"")], "a.java", &text_of(JAVA))
            .says(2, "UnsupportedClassVersionError");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn the_link_is_static_unless_the_libraries_are_missing() {
    if has("gcc") {
        let only_static = "case \"$*\" in *-static*) exec gcc \"$@\";; esac; exit 1";
        check_with(&[("gcc", only_static)], "a.c", &text_of(C)).says(0, "accepted");
        let never = "case \"$*\" in *-static*) echo 'ld: cannot find -lc' >&2; exit 1;; esac; exec gcc \"$@\"";
        check_with(&[("gcc", never)], "a.c", &text_of(C)).says(0, "accepted");
    }
}

#[test]
fn sanitizers_that_are_missing_fail_or_hang_are_told_of() {
    if has("gcc") {
        let building =
            |body| format!("printf '#!/bin/sh\\n{body}' > program; chmod +x program; exit");
        for (action, note) in [
            ("exit 1".to_owned(), "has no sanitizers"),
            (building("exit 1"), "cannot run here"),
            (building("while :; do :; done"), "did not finish"),
        ] {
            let script = format!("case \"$*\" in *-fsanitize*) {action};; esac; exec gcc \"$@\"");
            check_with(&[("gcc", &script)], "a.c", &text_of(C)).says(0, note);
        }
    }
}

#[test]
fn a_compile_that_takes_long_is_not_silent() {
    check_with(
        &[("gcc", "[ -e waited ] || { touch waited; sleep 11; }; echo Killed >&2; exit 1")],
        "a.c",
        "",
    )
    .says(2, "still compiling");
}

#[test]
#[cfg(target_os = "linux")]
fn a_new_clang_with_its_own_library_blames_no_right_program() {
    let clang = "clang++-19 -stdlib=libc++ -fsanitize=address,undefined";
    if builds(clang, "#include <vector>\nint main() { return std::vector<int>(1)[0]; }") {
        let c = [("gcc", "exec clang-19 \"$@\"")];
        let first = "int distance(int a) { return abs(a); }";
        check_with(&c, "a.c", &after(first, C)).says(0, "accepted");

        let cpp = [("g++", "exec clang++-19 -stdlib=libc++ \"$@\"")];
        let first =
            "#include <iostream>\nusing namespace std;\nint visit[3];\nint seen = visit[0];";
        check_with(&cpp, "a.cpp", &after(first, "tests/corpus/right/two_loops.cpp"))
            .says(1, "Your global name `visit`");
        check_with(&cpp, "a.cpp", "int main(int n, char **) { int a[n] = {0}; }")
            .says(1, "a fixed size");
        let first = "#include <vector>\nstd::vector<int> none; int *unread = &none.front();";
        check_with(&cpp, "a.cpp", &after(first, "tests/corpus/right/two_loops.cpp"))
            .says(0, "undefined-behaviour")
            .says(0, "an empty vector");
    }
}
