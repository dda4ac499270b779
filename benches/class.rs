//! How long a class of 25 takes, and how time and memory grow up to 300 students.
//!
//! `cargo bench --bench class`. It needs `gcc`, `g++`, Python, Java, Node.js and GNU `time`.

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

/// From the corpus, with how many students hand each in. One of them hangs.
const CLASS: [(&str, usize); 17] = [
    ("right/deque_and_set.py", 4),
    ("right/tail_follows_arrows.java", 3),
    ("right/two_loops.cpp", 3),
    ("right/ordered_set.js", 1),
    ("right/timestamp_grid.c", 1),
    ("unnamed/boxed_integer_equality.java", 1),
    ("unnamed/first_digit_of_x.py", 1),
    ("wrong/answer-format/prints_after_answer.py", 1),
    ("wrong/apple-not-removed/timestamp_grid.cpp", 1),
    ("wrong/no-self-collision/array_contains.java", 1),
    ("wrong/start-cell-unmarked/grid_deque.py", 2),
    ("wrong/start-cell-unmarked/sentinel_walls.java", 1),
    ("wrong/start-cell-unmarked/visited_array.cpp", 1),
    ("wrong/time-cap/hundred_seconds.cpp", 1),
    ("wrong/turn-list-exhausted/peek_null.java", 1),
    ("wrong/turn-list-exhausted/spins_forever.py", 1),
    ("wrong/turn-timing/clock_ticks_last.js", 1),
];

fn main() {
    if !std::env::args().any(|word| word == "--growth") {
        mixed_class();
    }
    println!("\n| Students | Time | Peak memory |\n|--:|--:|--:|");
    [30, 300].into_iter().for_each(download);
}

/// A zip of Python solutions, of which one in five is wrong.
fn download(count: usize) {
    let folder = tempfile::tempdir().unwrap();
    let mut zip = zip::ZipWriter::new(fs::File::create(folder.path().join("a.zip")).unwrap());
    for number in 0..count {
        let source = match number % 5 {
            0 => include_str!("../examples/my_solution.py"),
            _ => include_str!("../tests/corpus/right/deque_and_set.py"),
        };
        let name = format!("학생 {number}_{number}_assignsubmission_file/snake.py");
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(source.as_bytes()).unwrap();
    }
    zip.finish().unwrap();
    let mut command = Command::new("time");
    command.args(["-f", "| %e s | %M kB |", env!("CARGO_BIN_EXE_baem")]);
    command.args("check a.zip --lang en --csv marks.csv --report pages".split(' '));
    let output = command.current_dir(&folder).env_remove("LD_LIBRARY_PATH").output().unwrap();
    let [table, figures] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert!(table.contains(&format!("{count} students: {} accepted", count / 5 * 4)), "{table}");
    println!("| {count} {}", figures.lines().last().unwrap());
}

fn mixed_class() {
    let folder = tempfile::tempdir().unwrap();
    let corpus = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/corpus");
    let files = CLASS.into_iter().flat_map(|(name, count)| vec![corpus.join(name); count]);
    for (number, file) in files.enumerate() {
        let student = folder.path().join(format!("class/{number:02}"));
        fs::create_dir_all(&student).unwrap();
        fs::copy(&file, student.join("Main").with_extension(file.extension().unwrap())).unwrap();
    }
    println!("| A class of 25 | Time |\n|---|--:|");
    for (name, flags) in
        [("with `--no-fix`", &["--no-fix"][..]), ("with the search for fixes", &[])]
    {
        let mut command = Command::new(env!("CARGO_BIN_EXE_baem"));
        command.args("check class --lang en --csv marks.csv --report pages".split(' ')).args(flags);
        let started = Instant::now();
        let output = command.current_dir(&folder).env_remove("LD_LIBRARY_PATH").output().unwrap();
        let table = String::from_utf8(output.stdout).unwrap();
        assert!(
            output.status.code() == Some(1) && table.contains("25 students: 12 accepted"),
            "{table}"
        );
        println!("| {name} | {:.0} s |", started.elapsed().as_secs_f64());
    }
}
