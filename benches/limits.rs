//! Checks sources that are as large or as deep as may be, and prints the peak memory and the longest
//! wait after SIGTERM. It fails if a target is missed. It needs Linux, Python, Node.js and g++.
//!
//! `cargo bench --bench limits [-- PART_OF_A_NAME]`

use std::path::Path;
use std::process::{Command, ExitCode, Stdio};
use std::time::{Duration, Instant};

const MOST_MEGABYTES: u64 = 200;
const LONGEST_WAIT: Duration = Duration::from_secs(1);
/// Just under the most that is analysed.
const BYTES: usize = 62_000;
/// A wrong program in each language, which no edit fixes.
const PROGRAMS: [(&str, &str); 3] = [
    ("py", "print(int(input()) * 7)\n"),
    ("js", "console.log(require('fs').readFileSync(0).length);\n"),
    ("cpp", "#include <cstdio>\nint main() { int n; scanf(\"%d\", &n); printf(\"%d\", n * 7); }\n"),
];
/// The language, a name, and a text in which the part between two bars is repeated, with a new
/// number for each `@`.
const SHAPES: [(&str, &str, &str); 12] = [
    ("py", "assignments", "|v@ = 1 + 1\n|"),
    ("py", "comments", "def f():\n    pass\n|#\n|"),
    ("py", "arguments", "def f():\n    g(|a,'b',|)\n"),
    ("py", "marks", "def f():\n    while a:\n|        g[x][y@] = 1\n|"),
    ("py", "tests", "def f():\n    while a:\n|        if g[x][@] < a: break\n|"),
    ("py", "prints", "def f():\n|    print('a', 1)\n|"),
    (
        "py",
        "nesting",
        "def f():\n|    a = (b<(b<(b<(b<(b<(b<(b<(b<(b<(b<(b<(b<(b<(b<(b<(b<(b<(b<(b<(b<1))))))))))))))))))))\n|",
    ),
    ("js", "loops", "function f() {|for(;;){for(;;){a@++;break;}return @;}|}\n"),
    ("js", "numbers", "const a = [|@,|];\n"),
    ("js", "one line", "function f() {|a=1;|}\n"),
    ("cpp", "statements", "int a; void f() {\n|if (a < @) a++;\n|}\n"),
    ("cpp", "comments", "|//\n|"),
];

fn source(language: &str, shape: &str) -> String {
    let parts: Vec<&str> = shape.split('|').collect();
    let mut text = parts[0].to_owned();
    for number in 0.. {
        if text.len() > BYTES {
            break;
        }
        text += &parts[1].replace('@', &number.to_string());
    }
    text + parts[2] + PROGRAMS.iter().find(|(ending, _)| *ending == language).unwrap().1
}

/// Its own peak memory in megabytes, and how long it took to end.
fn stopped_after(time: Duration, file: &Path) -> (u64, Duration) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_baem"));
    let mut baem = command.arg("fix").arg(file).stderr(Stdio::null()).spawn().unwrap();
    std::thread::sleep(time);
    let status = std::fs::read_to_string(format!("/proc/{}/status", baem.id())).unwrap();
    let peak = status.split("VmHWM:").nth(1).and_then(|rest| rest.split_whitespace().next());
    Command::new("kill").arg(baem.id().to_string()).status().unwrap();
    let signalled = Instant::now();
    baem.wait().unwrap();
    (peak.map_or(0, |kilobytes| kilobytes.parse::<u64>().unwrap() / 1024), signalled.elapsed())
}

fn main() -> ExitCode {
    let filter = std::env::args().skip(1).find(|word| !word.starts_with('-')).unwrap_or_default();
    let folder = tempfile::tempdir().unwrap();
    let mut is_met = true;
    println!("| Source | Peak memory | Longest wait |\n|---|--:|--:|");
    for (language, name, shape) in SHAPES.into_iter().filter(|shape| shape.1.contains(&filter)) {
        let file = folder.path().join("a").with_extension(language);
        std::fs::write(&file, source(language, shape)).unwrap();
        let runs = [50, 700, 1400, 2100, 5000]
            .map(|time| stopped_after(Duration::from_millis(time), &file));
        let memory = runs.iter().map(|run| run.0).max().unwrap();
        let wait = runs.iter().map(|run| run.1).max().unwrap();
        println!("| {name}, {language} | {memory} MB | {} ms |", wait.as_millis());
        is_met &= memory <= MOST_MEGABYTES && wait <= LONGEST_WAIT;
    }
    if is_met { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
