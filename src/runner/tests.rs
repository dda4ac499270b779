use std::path::Path;

use itertools::Itertools;

use super::{Language, LocalMachine, Toolchain, build_file, languages};
use crate::cases::{mixed, suite_games};
use crate::engine::solve;
use crate::machine::{Ending, Execution, Limits, Program, Task};
use crate::source::Source;

/// Within these, every wrong program of the corpus fails.
const GAMES: usize = 100;

/// None if it does not compile.
fn built(
    language: &'static Language,
    bytes: Vec<u8>,
    limits: Limits,
    jobs: usize,
) -> Option<Program<LocalMachine>> {
    let mut source = Source::new("a".into(), bytes, language.syntax);
    let machine = LocalMachine::new(Toolchain::find(language).ok(), limits, jobs).unwrap().into();
    let built = build_file(&machine, language, &|_| Vec::new(), &mut source, limits);
    pollster::block_on(built).unwrap().ok()
}

#[test]
#[ignore = "slow, and needs Python, Java and Node.js"]
fn warm_workers_and_fresh_processes_reply_alike_on_the_whole_corpus() {
    let corpus = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/corpus");
    let list = |folder: &Path| folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let folders = list(&corpus.join("wrong")).chain([corpus.join("unnamed"), corpus.join("right")]);
    let mut warm_runs = 0;
    for path in folders.flat_map(|folder| list(&folder)) {
        if !["py", "java", "js"].map(Into::into).contains(&path.extension().unwrap().to_owned()) {
            continue;
        }
        let language = languages::of(&path).unwrap();
        let mut solution =
            built(language, std::fs::read(&path).unwrap(), language.limits, 2).unwrap();
        let [warm, fresh] = [false, true].map(|must_be_fresh| {
            let games = suite_games().chain(mixed(0)).take(GAMES);
            let tasks = games.map(|game| Task { game, limits: language.limits, must_be_fresh });
            let fails = |task: &Task, run: &Execution| !run.reply().is(solve(&task.game).answer);
            pollster::block_on(solution.execute(&tasks.collect_vec(), fails)).unwrap()
        });
        let replies = |runs: &[Execution]| runs.iter().map(Execution::reply).collect_vec();
        assert_eq!(replies(&warm), replies(&fresh), "{}", path.display());
        assert!(fresh.iter().all(|run| !run.is_warm()));
        warm_runs += warm.iter().filter(|run| run.is_warm()).count();
    }
    assert!(warm_runs > 3 * GAMES);
}

#[test]
#[ignore = "slow, and needs Python"]
fn a_worker_that_was_right_about_hangs_stays_in_use() {
    let language = languages::of(Path::new("a.py")).unwrap();
    let text = "n = int(input())\nwhile n == 6: pass\nprint(n)";
    let limits = Limits::of(2, 288);
    let mut solution = built(language, text.into(), limits, 1).unwrap();
    let samples = suite_games().take(2).collect_vec();
    let task = |at: usize| Task { game: samples[at].clone(), limits, must_be_fresh: false };
    let runs = pollster::block_on(solution.execute(&[0, 0, 1].map(task), |_, _| false)).unwrap();
    let endings = runs.iter().map(|run| (run.ending == Ending::TimeLimit, run.is_warm()));
    // On Windows a hang ends the worker itself.
    assert_eq!(endings.collect_vec(), [(true, false), (true, false), (false, cfg!(unix))]);
}

#[test]
#[ignore = "needs Java and Node.js"]
fn a_worker_serves_each_way_of_starting_that_this_version_has() {
    let text =
        |path| std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(path)).unwrap();
    let script = text("tests/corpus/right/ordered_set.js");
    let imports =
        |line: &str| format!("{line}\n{}", script.replace("require('fs').readFileSync", "read"));
    let sources = [
        ("a.js", script.clone()),
        ("a.js", format!("if (require.main === module) {{ {script} }}")),
        ("a.js", imports("import fs, {\n  readFileSync as read } from 'node:fs'")),
        ("a.java", text("tests/corpus/right/tail_follows_arrows.java")),
        ("a.java", text("tests/programs/right/instance_main.java")),
    ];
    let mut served = 0;
    for (name, text) in sources {
        let language = languages::of(Path::new(name)).unwrap();
        let Some(mut solution) = built(language, text.clone().into(), language.limits, 1) else {
            continue;
        };
        let task = |game| Task { game, limits: language.limits, must_be_fresh: false };
        let tasks = suite_games().take(5).map(task).collect_vec();
        let runs = pollster::block_on(solution.execute(&tasks, |_, _| false)).unwrap();
        let is_served = |(task, run): (&Task, &Execution)| {
            run.is_warm() && run.reply().is(solve(&task.game).answer)
        };
        // A slow start may leave the first game to a process.
        assert!(tasks.iter().zip(&runs).skip(1).all(is_served), "{text}");
        served += 1;
    }
    assert!(served >= 3);
}
