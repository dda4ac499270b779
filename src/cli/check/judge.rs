//! Takes one solution from its source to a verdict, as data.

use std::ffi::OsString;
use std::io;
use std::path::Path;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use itertools::Itertools;

use super::Args;
use super::contestant::Contestant;
use super::games::{self, OwnGame};
use super::judged::{Failure, Judged, Judgement};
use crate::cases::suite;
use crate::cli::console::{clipped, printable};
use crate::cli::language::tr;
use crate::cli::{Stop, words};
use crate::diagnosis::diagnose;
use crate::game::Game;
use crate::mistakes::Observation;
use crate::mistakes::Reply;
use crate::runner::{Arena, BuildError, Ending, Language, Limits, Solution, Warning};

#[derive(Clone, Copy)]
pub enum Subject<'a> {
    Source(&'a Path),
    Command(&'a OsString, &'a [OsString]),
}

impl Subject<'_> {
    /// As the user gave it.
    pub fn name(&self) -> String {
        match *self {
            Self::Source(path) => path.to_string_lossy().into_owned(),
            Self::Command(program, arguments) => {
                [program].into_iter().chain(arguments).map(|word| word.to_string_lossy()).join(" ")
            }
        }
    }
}

pub fn judge(subject: Subject, args: &Args, own: &[OwnGame]) -> Result<Judged, Stop> {
    let name = subject.name();
    let progress = ProgressBar::no_length()
        .with_finish(ProgressFinish::AndClear)
        .with_prefix(clipped(&name, 30));
    stage(&progress, tr!("building", "빌드 중"), "{prefix}: {msg}");
    let (limits, built) = match subject {
        Subject::Source(path) => {
            let language =
                Language::of(path).ok_or_else(|| words::checking::unknown_language(path))?;
            let limits = args.limits(language.limits);
            (limits, Solution::of_source(path, language, limits))
        }
        Subject::Command(program, arguments) => {
            let limits = args.limits(Limits::ANY_LANGUAGE);
            (limits, Solution::of_command(program, arguments, limits))
        }
    };
    let (result, warnings) = match built {
        Ok(solution) => {
            examine(&solution, args, own, &progress).map_err(|error| cannot_run(&name, &error))?
        }
        Err(BuildError::Rejected(message, warnings)) => (Judgement::Rejected(message), warnings),
        Err(BuildError::Unreadable(error)) => {
            return Err(words::cannot_read(Path::new(&name), &error));
        }
        Err(BuildError::MissingTool(language, tool)) => {
            return Err(words::checking::missing_tool(&name, language, tool));
        }
        Err(BuildError::MissingCommand(program)) => {
            return Err(words::checking::missing_command(&program.to_string_lossy()));
        }
        Err(BuildError::System(error)) => return Err(cannot_run(&name, &error)),
    };
    Ok(Judged { name, limits, warnings, result })
}

fn examine(
    solution: &Solution,
    args: &Args,
    own: &[OwnGame],
    progress: &ProgressBar,
) -> io::Result<(Judgement, Vec<Warning>)> {
    let cores = || std::thread::available_parallelism().map_or(1, usize::from);
    let mut arena = Arena::new(solution, args.jobs.map_or_else(cores, |jobs| jobs as usize))?;
    let (mut warnings, fixed) = (solution.warnings.clone(), suite());
    warnings.extend(arena.probe_local_files(&fixed[0].game)?);

    let count = games::count(args, own);
    progress.set_length(count.unwrap_or(0));
    stage(
        progress,
        tr!("playing", "채점 중"),
        if count.is_some() { "{prefix}: {msg} {bar:30} {pos}/{len}" } else { COUNTING },
    );
    let mut contestant = Contestant::new(&arena, progress);
    let mut passed = contestant.play_until_failure(games::all(args, own))?;
    let failure = passed.pop_if(|last| last.is_failure());
    // Games that hang would hang again under the sanitizers, so only those that ended are given to them.
    let mut ended: Vec<Game> =
        passed.iter().take(own.len() + fixed.len()).map(|seen| seen.game.clone()).collect();

    let judgement = match failure {
        None => Judgement::Passed { games: passed.len() },
        Some(failure) => {
            stage(progress, tr!("finding the cause", "원인을 찾는 중"), COUNTING);
            let (number, origin) = (passed.len() + 1, games::origin(passed.len(), own));
            let diagnosis =
                pollster::block_on(diagnose(&mut contestant, passed, failure, args.seed))?;
            let Observation { game, right, reply } = &diagnosis.smallest;
            if !reply.is_over_limit() {
                ended.insert(0, game.clone());
            }
            let run = contestant
                .failed_runs
                .iter()
                .find(|(failed, _)| failed == game)
                .map(|(_, run)| run);
            let crash = run.filter(|_| *reply == Reply::Crash).and_then(|run| match run.ending {
                Ending::Exited(exit) => Some((exit, solution.in_own_terms(&run.err.end()))),
                _ => None,
            });
            let last_number = run.and_then(|run| {
                run.out.end().lines().rev().find_map(|line| line.trim().parse().ok())
            });
            let printed_the_answer = last_number == Some(right.answer) && !reply.is_over_limit();
            Judgement::Failed(Box::new(Failure {
                number,
                runs: contestant.runs,
                origin,
                diagnosis,
                crash,
                printed_the_answer,
            }))
        }
    };
    warnings.extend(contestant.has_extra_output.then_some(Warning::ExtraOutput));
    warnings.extend(arena.sanitize(&ended)?.map(Warning::UndefinedBehaviour));
    Ok((judgement, warnings))
}

const COUNTING: &str = "{prefix}: {msg} ({pos})";

fn stage(progress: &ProgressBar, message: String, template: &str) {
    if let Ok(style) = ProgressStyle::with_template(template) {
        progress.set_style(style.progress_chars("=> "));
    }
    progress.set_message(message);
}

fn cannot_run(name: &str, error: &io::Error) -> Stop {
    if error.kind() == io::ErrorKind::Interrupted {
        return Stop::Interrupted;
    }
    let (name, reason) = (printable(name), words::system(error));
    Stop::because(tr!(
        "cannot run {name} from a temporary folder: {reason}",
        "{name}: 임시 폴더에서 실행할 수 없습니다. {reason}"
    ))
}
