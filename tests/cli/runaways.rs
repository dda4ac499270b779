//! Programs that hang, flood, swell or leave children. They are shell scripts, or Rust.

use std::process::{Child, Command, Stdio};
use std::time::Duration;

use crate::checking::submission_with;
use crate::support::*;

fn verdict_of_script(desk: &Desk, script: &str, flags: &str) -> String {
    let ran = desk
        .write("a.sh", script.replace("SOLVE", BAEM))
        .run(&format!("check --json {flags} -- sh a.sh"), "");
    assert_eq!(desk.temporary.path().read_dir().unwrap().count(), 0);
    ran.json()[0]["verdict"].as_str().unwrap().to_owned()
}

/// Ignores SIGTERM, notes its number, and lives on.
const STUBBORN: &str =
    "sh -c 'trap \"\" TERM INT HUP; echo $$ >> children; while :; do sleep 1; done'";

fn assert_children_are_gone(desk: &Desk) {
    let children = desk.read("children");
    assert!(!children.is_empty());
    for child in children.lines() {
        let is_alive = Command::new("sh")
            .args(["-c", &format!("kill -0 {child}")])
            .stderr(Stdio::null())
            .status()
            .unwrap()
            .success();
        assert!(!is_alive, "process {child} is still there");
    }
}

#[test]
fn spinning_and_sleeping_are_time_limits_and_end_the_whole_tree() {
    let desk = Desk::new();
    for script in ["trap '' TERM; while :; do :; done", "sleep 100", "exec >&- 2>&-; sleep 100"] {
        assert_eq!(
            verdict_of_script(&desk, &format!("{STUBBORN} &\n{script}"), "--time-limit 200ms"),
            "time-limit"
        );
    }
    assert_children_are_gone(&desk);
}

#[test]
fn sleeping_past_the_limit_is_no_use_of_the_processor() {
    assert_eq!(
        verdict_of_script(&Desk::new(), "sleep 1.1; SOLVE", "--time-limit 1 --games 1"),
        "accepted"
    );
}

#[test]
fn a_child_that_holds_the_output_open_neither_wedges_nor_outlives_a_right_run() {
    let desk = Desk::new();
    let leaves_its_group = if cfg!(target_os = "linux") { "setsid" } else { "" };
    let script = format!("{STUBBORN} &\n{leaves_its_group} {STUBBORN} &\nsleep 0.1; SOLVE");
    assert_eq!(verdict_of_script(&desk, &script, "--games 4"), "accepted");
    assert_children_are_gone(&desk);
}

fn signal(name: &str, target: &Child) {
    let sent = Command::new("sh").args(["-c", &format!("kill -{name} {}", target.id())]).status();
    assert!(sent.unwrap().success());
}

/// Returns once the script has noted a child.
fn started(desk: &Desk, mut command: Command) -> Child {
    let mut check = command.stdout(Stdio::null()).spawn().unwrap();
    while !desk.path("children").metadata().is_ok_and(|file| file.len() > 0) {
        assert!(check.try_wait().unwrap().is_none());
        std::thread::sleep(Duration::from_millis(10));
    }
    check
}

#[test]
fn a_signal_ends_the_tree_and_removes_the_temporary_files() {
    for name in ["INT", "QUIT", "TERM"] {
        let desk = Desk::new();
        let words = ["check", "--time-limit", "100", "--", "sh", "a.sh"];
        let mut check = started(&desk, desk.write("a.sh", STUBBORN).command(&words));
        signal(name, &check);
        assert_eq!(check.wait().unwrap().code(), Some(130));
        assert_eq!(desk.temporary.path().read_dir().unwrap().count(), 0);
        assert_children_are_gone(&desk);
    }
}

#[test]
fn neither_ctrl_z_nor_a_hang_up_under_nohup_fails_a_right_program() {
    let desk = Desk::new();
    desk.write("a.sh", format!("echo $$ >> children; until [ -e go ]; do sleep 0.1; done; {BAEM}"));
    let mut command = Command::new("nohup");
    command.args([BAEM, "check", "--games", "1", "--time-limit", "1", "--", "sh", "a.sh"]);
    command.current_dir(desk.path("."));
    let mut check = started(&desk, command);
    signal("HUP", &check);
    signal("TSTP", &check);
    std::thread::sleep(Duration::from_secs(4));
    signal("CONT", &check);
    desk.write("go", "");
    assert_eq!(check.wait().unwrap().code(), Some(0));
}

#[test]
fn only_standard_output_has_a_limit() {
    let desk = Desk::new();
    assert_eq!(verdict_of_script(&desk, "yes", ""), "output-limit");
    assert_eq!(
        verdict_of_script(&desk, "yes | head -c 3000000 >&2; SOLVE", "--output-limit 1 --games 2"),
        "accepted"
    );
}

#[test]
fn input_is_a_real_file_and_the_answer_may_be_padded() {
    let script = "test -f /dev/stdin && printf '\\377\\n  %s \\r\\n\\r\\n' $(SOLVE /dev/stdin)";
    assert_eq!(verdict_of_script(&Desk::new(), script, "--games 3"), "accepted");
}

#[test]
fn the_limit_is_on_resident_memory_and_not_on_address_space() {
    let holding = |byte| {
        submission_with(
            "fn main() {",
            &format!("fn main() {{ let _held = std::hint::black_box(vec![{byte}_u8; 200 << 20]);"),
        )
    };
    Desk::new().check("a.rs", holding(0), "--games 3").says(0, "accepted");
    Desk::new().check("a.rs", holding(1), "--time-limit 20 --json").says(1, "\"memory-limit\"");
    Desk::new()
        .check("a.rs", holding(1), "--time-limit 20 --games 3 --memory-limit 300")
        .says(0, "accepted");
}

#[test]
fn a_jvm_out_of_memory_is_no_crash() {
    if has("javac") {
        let source = "public class Main { public static void main(String[] a) { System.out.println(new long[1 << 30].length); } }";
        Desk::new().check("a.java", source, "--json").says(1, "\"memory-limit\"");
    }
}
