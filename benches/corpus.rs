//! Checks every program in `tests/corpus` and prints the table. It fails if a target is missed.
//!
//! Each fix that `tests/corpus/fixes.diff` pins must be found again, and each checklist must be that
//! of `tests/corpus/rules.txt`. With `BLESS=1`, every program is searched and both are rewritten.
//!
//! `cargo bench --bench corpus [-- PART_OF_A_PATH]`

#[path = "../tests/cli/corpus_files.rs"]
#[expect(dead_code, reason = "the tests use the path")]
mod corpus_files;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Output};
use std::time::Instant;

use serde_json::Value;

const MOST_RUNS: u64 = 400;
const FIRST_GAMES: u64 = 40;
/// `baem export` writes the first games that a check plays, and they must catch every program.
const EXPORTED: u64 = 100;

fn corpus() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/corpus")
}

fn baem(words: &[&str], program: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_baem"));
    command
        .args(words)
        .args(["--json", "--lang", "en", program])
        .current_dir(corpus())
        .output()
        .unwrap()
}

/// By the program's name.
fn pinned_fixes() -> BTreeMap<String, String> {
    let text = format!("\n{}", std::fs::read_to_string(corpus().join("fixes.diff")).unwrap());
    let fix = |rest: &str| (rest.lines().next().unwrap().to_owned(), format!("--- {rest}\n"));
    text.strip_suffix('\n').unwrap().split("\n--- ").skip(1).map(fix).collect()
}

/// By the program's name: `+` for a rule that is kept, `x` for broken, and `?` for not reached.
fn pinned_rules() -> BTreeMap<String, String> {
    let text = std::fs::read_to_string(corpus().join("rules.txt")).unwrap();
    let rows = text.lines().map(|line| line.split_once(' ').unwrap());
    rows.map(|(signs, name)| (name.to_owned(), signs.to_owned())).collect()
}

fn rules_in(result: &Value) -> String {
    let sign = |rule| {
        result["rules"][rule].as_bool().map_or('?', |is_kept| if is_kept { '+' } else { 'x' })
    };
    ["output", "walls", "turns", "final-run", "body", "apples", "limits"].map(sign).iter().collect()
}

fn diff_in(result: &Value) -> Option<String> {
    result["fix"]["diff"].as_str().map(str::to_owned)
}

fn main() -> ExitCode {
    let is_blessing = std::env::var_os("BLESS").is_some();
    let mut fixes = pinned_fixes();
    let mut rules = pinned_rules();
    let mut results = String::new();
    let filter = std::env::args().skip(1).find(|word| !word.starts_with('-')).unwrap_or_default();
    let mut rows = Vec::new();

    println!(
        "{:<72} {:<16} {:<9} {:>5} {:>4} {:>5} {:>6}",
        "program", "verdict", "name", "first", "runs", "lines", "time"
    );
    for program in corpus_files::all().into_iter().filter(|program| program.name.contains(&filter))
    {
        let started = Instant::now();
        let pinned = fixes.get(&program.name).cloned();
        let is_searched = pinned.is_some() || is_blessing;
        let output =
            baem(if is_searched { &["check"] } else { &["check", "--no-fix"] }, &program.name);
        let Ok(result) = serde_json::from_slice::<Value>(&output.stdout) else {
            let message = String::from_utf8_lossy(&output.stderr);
            let lacks_compiler =
                output.status.code() == Some(2) && message.contains("is not on the PATH");
            assert!(lacks_compiler && std::env::var_os("CI").is_none(), "{message}");
            println!("{:<72} skipped: its compiler is missing", program.name);
            continue;
        };
        let mut fix = diff_in(&result);
        // A check's search has a fixed time, which a slow machine may run out of.
        if pinned.is_some() && fix != pinned {
            let output = baem(&["fix", "--for", "10m"], &program.name);
            fix = diff_in(&serde_json::from_slice(&output.stdout).unwrap());
        }
        if fix != pinned {
            println!(
                "The fix has changed from\n{}to\n{}",
                pinned.as_deref().unwrap_or("none\n"),
                fix.as_deref().unwrap_or("none\n")
            );
            fixes.remove(&program.name);
            fixes.extend(fix.clone().map(|fix| (program.name.clone(), fix)));
        }
        let signs = rules_in(&result);
        let pinned_signs = rules.insert(program.name.clone(), signs.clone());
        if pinned_signs.as_ref() != Some(&signs) {
            println!("The checklist has changed from {pinned_signs:?} to {signs}");
        }
        results += &format!("{result}\n");
        let row = Row {
            is_fixed: fix.is_some(),
            is_as_pinned: (fix == pinned && pinned_signs == Some(signs)) || is_blessing,
            ..Row::new(program, &result)
        };
        let name = match (row.is_misnamed, row.is_named) {
            (true, _) => "MISNAMED",
            (_, true) => "named",
            _ => "-",
        };
        println!(
            "{:<72} {:<16} {name:<9} {:>5} {:>4} {:>5} {:>5.1}s{}",
            row.program.name,
            result["verdict"].as_str().unwrap(),
            row.first,
            row.runs,
            row.lines,
            started.elapsed().as_secs_f64(),
            if row.meets_targets() {
                String::new()
            } else {
                format!("  MISSED {}", result["mistakes"])
            },
        );
        rows.push(row);
    }

    if is_blessing {
        let rows = rules.iter().map(|(name, signs)| format!("{signs} {name}\n"));
        std::fs::write(corpus().join("rules.txt"), String::from_iter(rows)).unwrap();
        std::fs::write(corpus().join("fixes.diff"), String::from_iter(fixes.into_values()))
            .unwrap();
    }
    // For `npm run corpus`, which then need not judge them again.
    std::fs::write(Path::new(env!("CARGO_TARGET_TMPDIR")).join("corpus.jsonl"), results).unwrap();

    println!(
        "\n| Programs | Count | Caught | Named | Misnamed | Fixed | Latest first failure | Most runs | Median lines |"
    );
    println!("|---|--:|--:|--:|--:|--:|--:|--:|--:|");
    for title in ["one mistake", "two mistakes", "outside the catalogue", "right"] {
        let group: Vec<&Row> = rows.iter().filter(|row| row.group() == title).collect();
        let count = |test: fn(&Row) -> bool| group.iter().filter(|row| test(row)).count();
        let most =
            |measure: fn(&Row) -> u64| group.iter().map(|row| measure(row)).max().unwrap_or(0);
        let mut lines: Vec<usize> = group.iter().map(|row| row.lines).collect();
        lines.sort();
        println!(
            "| {title} | {} | {} | {} | {} | {} | {} | {} | {} |",
            group.len(),
            count(|row| row.first > 0),
            count(|row| row.is_named),
            count(|row| row.is_misnamed),
            count(|row| row.is_fixed),
            most(|row| row.first),
            most(|row| row.runs),
            lines.get(lines.len() / 2).unwrap_or(&0),
        );
    }
    if !rows.is_empty() && rows.iter().all(Row::meets_targets) {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    }
}

struct Row {
    program: corpus_files::Program,
    is_accepted: bool,
    is_named: bool,
    is_misnamed: bool,
    is_fixed: bool,
    is_as_pinned: bool,
    /// The first failure's number, or 0.
    first: u64,
    runs: u64,
    lines: usize,
}

impl Row {
    fn new(program: corpus_files::Program, result: &Value) -> Self {
        let found: Vec<String> = serde_json::from_value(result["mistakes"].clone()).unwrap();
        // Causes that no game tells apart are all given, and one of them must be the true one.
        let is_tie = result["ambiguous"] == true;
        let is_labelled = |id: &String| program.mistakes.contains(id);
        let is_misnamed =
            if is_tie { !found.iter().any(is_labelled) } else { !found.iter().all(is_labelled) };
        Self {
            is_accepted: result["verdict"] == "accepted"
                && result["warnings"] == Value::Array(Vec::new()),
            is_named: !found.is_empty()
                && !is_misnamed
                && program.mistakes.iter().all(|id| found.contains(id)),
            is_misnamed,
            is_fixed: false,
            is_as_pinned: false,
            first: result["first_failure"].as_u64().unwrap_or(0),
            runs: result["runs"].as_u64().unwrap(),
            lines: result["counterexample"]["input"]
                .as_str()
                .map_or(0, |game| game.lines().count()),
            program,
        }
    }

    fn group(&self) -> &'static str {
        match self.program.mistakes.len() {
            _ if self.program.is_right => "right",
            0 => "outside the catalogue",
            1 => "one mistake",
            _ => "two mistakes",
        }
    }

    fn meets_targets(&self) -> bool {
        match self.program.mistakes.len() {
            _ if !self.is_as_pinned => false,
            _ if self.program.is_right => self.is_accepted,
            0 => (1..=EXPORTED).contains(&self.first) && !self.is_misnamed,
            _ => self.is_named && self.first <= FIRST_GAMES && self.runs <= MOST_RUNS,
        }
    }
}
