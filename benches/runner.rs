//! What `baem check` adds to the cost of running a program, and how long whole checks take.
//!
//! `cargo bench --bench runner`. It needs `gcc`, `g++`, Python, Java and Node.js.

use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Output};
use std::time::Instant;

const BAEM: &str = env!("CARGO_BIN_EXE_baem");
const GAMES: usize = 2000;
/// As many as a check plays.
const FRESH_STARTS: usize = 300;
/// Programs with a part cut out, which no small edit puts back.
const UNFIXABLE: [(&str, &str, &str, &str); 3] = [
    (
        "no_fix.py",
        "wrong/start-cell-unmarked+turn-list-exhausted/deque_front.py",
        " or visited[x][y]",
        "",
    ),
    (
        "no_fix.java",
        "wrong/apple-not-removed+start-cell-unmarked/two_grids.java",
        " || body[r][c]",
        "",
    ),
    ("no_fix.cpp", "wrong/start-cell-unmarked/visited_array.cpp", " || visited[ny][nx]", ""),
];

fn main() {
    let folder = tempfile::tempdir().unwrap();
    per_run(folder.path());
    against_fresh_starts(folder.path());
    watching(folder.path());
    fs::write(folder.path().join("hangs.c"), "int main(void) { for (volatile int i = 0;; i++); }")
        .unwrap();
    fs::write(
        folder.path().join("sleeps.c"),
        "#include <unistd.h>\nint main(void) { for (;;) sleep(1); }",
    )
    .unwrap();

    for (name, source, old, new) in UNFIXABLE {
        let text = fs::read_to_string(corpus(source)).unwrap();
        assert!(text.contains(old), "{source}");
        fs::write(folder.path().join(name), text.replace(old, new)).unwrap();
    }

    println!("\n| Whole check, all cores | Time |\n|---|--:|");
    for (name, source, code) in [
        ("right, C++ with its sanitizer build", corpus("right/two_loops.cpp"), 0),
        ("named and fixed, Python", corpus("wrong/start-cell-unmarked/grid_deque.py"), 1),
        ("named and fixed, Java", corpus("wrong/start-cell-unmarked/sentinel_walls.java"), 1),
        ("named and fixed, C++", corpus("wrong/start-cell-unmarked/visited_array.cpp"), 1),
        ("a search that finds nothing, Python", folder.path().join("no_fix.py"), 1),
        ("a search that finds nothing, Java", folder.path().join("no_fix.java"), 1),
        ("a search that finds nothing, C++", folder.path().join("no_fix.cpp"), 1),
        ("always hangs, C", folder.path().join("hangs.c"), 1),
        ("always sleeps, C", folder.path().join("sleeps.c"), 1),
    ] {
        let started = Instant::now();
        assert_eq!(
            run(Command::new(BAEM).arg("check").arg(source)).status.code(),
            Some(code),
            "{name}"
        );
        println!("| {name} | {:.1} s |", started.elapsed().as_secs_f64());
    }
}

fn per_run(folder: &Path) {
    let program = folder.join("right");
    assert!(
        run(Command::new("gcc")
            .arg("-O2")
            .arg(corpus("right/timestamp_grid.c"))
            .arg("-o")
            .arg(&program))
        .status
        .success()
    );
    let games = run(Command::new(BAEM).args(["gen", "--count", &GAMES.to_string()])).stdout;
    for (index, game) in String::from_utf8(games).unwrap().split("\n\n").enumerate() {
        fs::write(folder.join(index.to_string()), game).unwrap();
    }
    let (mut bare, mut checked) = (Vec::new(), Vec::new());
    for _ in 0..5 {
        let started = Instant::now();
        for index in 0..GAMES {
            let input = File::open(folder.join(index.to_string())).unwrap();
            assert!(run(Command::new(&program).stdin(input)).status.success());
        }
        bare.push(started.elapsed());
        let started = Instant::now();
        let check = ["check", "--jobs", "1", "--games", &GAMES.to_string(), "--"];
        assert!(run(Command::new(BAEM).args(check).arg(&program)).status.success());
        checked.push(started.elapsed());
    }
    let [bare, checked] = [bare, checked]
        .map(|mut times| times.select_nth_unstable(2).1.as_secs_f64() * 1000.0 / GAMES as f64);
    println!("| Per run, one job | Bare spawn and wait | baem check | Ratio |\n|---|--:|--:|--:|");
    println!("| a right C solution | {bare:.2} ms | {checked:.2} ms | {:.2} |", checked / bare);
}

/// After `per_run`, which writes the games.
fn against_fresh_starts(folder: &Path) {
    let java = corpus("right/tail_follows_arrows.java");
    fs::copy(&java, folder.join("Main.java")).unwrap();
    let mut compile = Command::new("javac");
    assert!(
        run(compile.args(["-encoding", "UTF-8", "Main.java"]).current_dir(folder)).status.success()
    );
    let (python, script) = (corpus("right/deque_and_set.py"), corpus("right/ordered_set.js"));
    let cores = std::thread::available_parallelism().unwrap().get();

    println!(
        "\n| A right solution | {FRESH_STARTS} fresh starts | baem check | Ratio |\n|---|--:|--:|--:|"
    );
    for (name, source, program, argument) in [
        ("Python", &python, "python3", python.as_path()),
        ("Java", &java, "java", Path::new("Main")),
        ("JavaScript", &script, "node", script.as_path()),
    ] {
        let start = |index: usize| {
            let input = File::open(folder.join(index.to_string())).unwrap();
            let mut command = Command::new(program);
            assert!(run(command.arg(argument).current_dir(folder).stdin(input)).status.success());
        };
        let started = Instant::now();
        std::thread::scope(|scope| {
            for core in 0..cores {
                scope.spawn(move || (core..FRESH_STARTS).step_by(cores).for_each(start));
            }
        });
        let fresh = started.elapsed().as_secs_f64();
        let started = Instant::now();
        assert!(run(Command::new(BAEM).arg("check").arg(source)).status.success());
        let checked = started.elapsed().as_secs_f64();
        println!("| {name} | {fresh:.2} s | {checked:.2} s | {:.2} |", checked / fresh);
    }
}

/// A source that has the name `socket` is never watched, so the two runs differ only in that.
fn watching(folder: &Path) {
    let game = folder.join("short.txt");
    fs::write(&game, "3 2 1 2 1 3 4 2 D 3 D 4 D 5 D").unwrap();
    println!("\n| One game | Unwatched | Watched | Added |\n|---|--:|--:|--:|");
    for (name, source, socket) in [
        ("Python", "deque_and_set.py", "socket = 0"),
        ("JavaScript", "ordered_set.js", "var socket;"),
        ("C", "timestamp_grid.c", "int socket;"),
        ("C++", "two_loops.cpp", "struct Own { int socket; };"),
        ("Java", "tail_follows_arrows.java", "class Own { int socket; }"),
    ] {
        let watched = corpus(&format!("right/{source}"));
        let unwatched = folder.join(source);
        fs::write(&unwatched, format!("{}\n{socket}\n", fs::read_to_string(&watched).unwrap()))
            .unwrap();
        let [bare, whole] = [(unwatched, false), (watched, true)].map(|(source, is_watched)| {
            let started = Instant::now();
            let output = run(Command::new(BAEM).args(["run", "--json"]).arg(source).arg(&game));
            assert_eq!(
                String::from_utf8(output.stdout).unwrap().lines().count() > 1,
                is_watched,
                "{name}"
            );
            started.elapsed().as_secs_f64()
        });
        println!("| {name} | {bare:.1} s | {whole:.1} s | {:.1} s |", whole - bare);
    }
}

fn corpus(name: &str) -> std::path::PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/corpus").join(name)
}

fn run(command: &mut Command) -> Output {
    // Cargo's library path would slow every dynamically linked program.
    command.env_remove("LD_LIBRARY_PATH").output().unwrap()
}
