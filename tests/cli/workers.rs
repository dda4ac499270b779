//! A worker must never accept what a process of its own would not.

use crate::any_system::*;
use crate::support::*;

/// The second sample, whose answer is 21, is none of the games that are always played again fresh.
const GAMES: &str = "--games 30 --no-fix --jobs 1 --json --time-limit 1";

#[track_caller]
fn assert_verdict(name: &str, source: &str, verdict: &str, first_failure: Option<u64>) {
    let result = &Desk::new().check(name, source, GAMES).json()[0];
    let found = (result["verdict"].as_str(), result["first_failure"].as_u64());
    assert_eq!(found, (Some(verdict), first_failure), "{source}");
}

/// A right solution with `last` after it. `printed` is its answer.
fn python(first: &str, last: &str) -> String {
    let keep = "def print(answer, show=print):\n    global printed\n    printed = answer\n    show(answer)";
    format!("import sys\n{keep}\n{first}\n{}\n{last}\n", text_of(PYTHON))
}

#[test]
fn python_may_fail_after_it_has_printed() {
    if has(PYTHON_COMMAND) {
        for (last, verdict) in [
            ("sys.exit(0.0)", "runtime-error"),
            ("import atexit, os; atexit.register(os._exit, 1)", "runtime-error"),
            (
                "a = type('A', (), {'__del__': lambda _: print(printed + 1)})(); a.me = a",
                "wrong-answer",
            ),
            ("sys.__stdout__.write('0')", "wrong-answer"),
            ("try:\n        while True: pass\n    except: pass", "time-limit"),
        ] {
            assert_verdict(
                "a.py",
                &python("", &format!("if printed == 21:\n    {last}")),
                verdict,
                Some(2),
            );
        }
    }
}

#[test]
fn nothing_is_left_for_the_next_game() {
    if has(PYTHON_COMMAND) {
        // Each is right on the second sample only if the first has left something behind.
        for (first, is_there, leaves) in [
            ("import math", "hasattr(math, 'mine')", "math.mine = 1"),
            ("from collections import Counter", "hasattr(Counter, 'mine')", "Counter.mine = 1"),
            ("import os", "'MINE' in os.environ", "os.environ['MINE'] = '1'"),
            ("", "'mine' in sys.path", "sys.path.append('mine')"),
            ("import decimal", "decimal.getcontext().prec == 5", "decimal.getcontext().prec = 5"),
            ("import os", "os.path.exists('m')", "open('m', 'w').close()"),
        ] {
            let last = format!("if printed == 21 and not ({is_there}):\n    print(0)\n{leaves}");
            assert_verdict("a.py", &python(first, &last), "wrong-answer", Some(2));
        }
    }
}

#[test]
fn state_that_outlives_a_warm_game_never_changes_the_verdict() {
    if has(PYTHON_COMMAND) {
        let right = text_of("tests/corpus/right/deque_and_set.py");
        let counts = "import math\nmath.games = getattr(math, 'games', 0) + 1\n";
        let wrong_when_warm = format!("{counts}{right}\nif math.games > 1:\n    print(0)\n");
        Desk::new().check("a.py", wrong_when_warm, "--games 20").says(0, "accepted");
        // Sample 1 is the only game that a first start gets right.
        let wrong_when_fresh = format!("{counts}{right}\nif math.games == 1:\n    print(9)\n");
        let ran = Desk::new().check("a.py", wrong_when_fresh, "--no-fix --jobs 1");
        ran.says(1, "wrong answer").says(1, "test case 2");
    }
}

#[test]
fn javascript_may_fail_after_it_has_printed() {
    if has("node") {
        for (last, verdict) in [
            ("(async () => { brake; })()", "runtime-error"),
            ("process.exitCode = 1", "runtime-error"),
            ("try { process.on('exit', () => show(0)); } catch {}", "wrong-answer"),
            ("try { setTimeout(() => show(0)); } catch {}", "wrong-answer"),
        ] {
            let first = format!(
                "const show = console.log; console.log = (n) => {{ show(n); if (n == 21) {{ {last}; }} }};"
            );
            assert_verdict("a.js", &after(&first, JAVASCRIPT), verdict, Some(2));
        }
    }
}

#[test]
fn java_may_differ_after_it_has_printed() {
    if has("javac") {
        let class = "class Out { static void show(int n) { if (n != 21) System.out.println(n); else { LAST } } }";
        let right = text_of(JAVA).replace("System.out.println(", "Out.show(");
        assert!(right.contains("Out.show("));
        for last in [
            "System.out.println(n); Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println(0)));",
            "System.out.write('2'); System.out.write('1');",
        ] {
            assert_verdict(
                "a.java",
                &(right.clone() + &class.replace("LAST", last)),
                "wrong-answer",
                Some(2),
            );
        }
    }
}

#[test]
fn the_users_settings_change_no_verdict() {
    let with = |name: &str, source: &str, setting: (&str, &str)| {
        let desk = Desk::new();
        let mut command =
            desk.write(name, source).command(&["check", name, "--games", "3", "--no-fix"]);
        command.env(setting.0, setting.1);
        finish(command, "")
    };
    if has(PYTHON_COMMAND) {
        with("a.py", &python("import os", "os._exit(0)"), ("PYTHONUNBUFFERED", "1"))
            .says(1, "no output");
        with("a.py", &python("", "assert False"), ("PYTHONOPTIMIZE", "1")).says(1, "runtime error");
    }
    if has("node") {
        with("a.js", &text_of(JAVASCRIPT), ("NODE_OPTIONS", "--require=absent"))
            .says(0, "accepted");
    }
    if has("javac") {
        with("a.java", &text_of(JAVA), ("JAVA_TOOL_OPTIONS", "-verbose:class")).says(0, "accepted");
    }
}
