//! Builds and runs many edited sources in the quickest way that works. Nothing is judged by this.
//!
//! A way works if the unedited source behaves in it as it did when it was judged. So an edit that
//! fails here has failed because of what it is, and not because of a shortcut.

use std::slice;
use std::time::Duration;

use itertools::{Itertools, iproduct};

use super::batch::{self, Headers, Runnable};
use super::retry::{Attempt, run_with_retries};
use super::{Error, Execution, Machine, NotBuilt, Order, Program, Ran, Run, Style};
use crate::game::Game;
use crate::mistakes::{Observation, Reply};
use crate::source::{Source, Syntax};

/// A run has hung after this many times what the unedited source took, and these two times more.
const MARGIN: u32 = 3;
const TIME_FOR_A_RUN: Duration = Duration::from_millis(10);
/// The JVM and Node compile and collect while the program runs.
const TIME_FOR_A_VIRTUAL_MACHINE: Duration = Duration::from_millis(15);
const TIME_FOR_A_SECOND: Duration = Duration::from_micros(40);
/// How much longer the likeliest edits are given, so that a busy machine does not lose them.
const PATIENCE: u32 = 8;

#[derive(Clone, Copy)]
struct Way {
    /// If many edits go into one program, its headers.
    batch: Option<Headers>,
    is_in_worker: bool,
    style: Style,
}

impl Way {
    const AS_JUDGED: Self = Self { batch: None, is_in_worker: false, style: Style::Judge };

    /// Those with a shortcut, the quickest first.
    fn all<M: Machine>(program: &Program<M>, source: &Source) -> impl Iterator<Item = Self> {
        let suits_a_worker = program.suits_a_worker();
        let is_compiled = matches!(source.syntax, Some(Syntax::C | Syntax::Cpp | Syntax::Java));
        let batches = [Headers::OnlyUsed, Headers::Own].into_iter();
        let batches = batches.skip(program.machine.has_precompiled_headers().into());
        let batches = batches.filter(move |headers| is_compiled && headers.suits(source));
        let workers = [true, false].into_iter().filter(move |&warm| suits_a_worker || !warm);
        iproduct!(workers, batches.map(Some).chain([None])).map(|(is_in_worker, batch)| Self {
            batch,
            is_in_worker,
            style: Style::Quick,
        })
    }
}

pub struct Screening<'a, M: Machine> {
    program: &'a Program<M>,
    way: Way,
    /// What the unedited source took on a short game.
    usual_time: Duration,
    usual_time_in_worker: Duration,
}

impl<'a, M: Machine> Screening<'a, M> {
    /// `seen` are the program's replies, and it fails the game of `failed`. It also gives the
    /// unedited source, built in the way that was chosen.
    pub async fn new(
        program: &'a Program<M>,
        source: &Source,
        seen: &[Observation],
        failed: &Observation,
    ) -> Result<(Self, Runnable<M::Binary>), Error> {
        let ended = seen.iter().filter(|seen| !seen.reply.is_over_limit());
        let plainest = ended
            .min_by_key(|seen| (seen.reply.is_abnormal(), seen.is_failure(), seen.right.answer));
        let judged = match plainest {
            Some(seen) => Some((&seen.game, program.play(&seen.game, program.limits).await?)),
            None => None,
        };
        let usual_time =
            judged.as_ref().map_or(program.limits.time / 20, |(_, execution)| execution.elapsed);
        let mut screening =
            Self { program, way: Way::AS_JUDGED, usual_time, usual_time_in_worker: Duration::ZERO };
        for way in Way::all(program, source) {
            screening.way = way;
            if let Ok(runnable) = screening.build(source, slice::from_ref(source)).await?.remove(0)
                && screening.works(&runnable, judged.as_ref(), failed).await?
            {
                return Ok((screening, runnable));
            }
        }
        let as_judged = Runnable { binary: program.binary.clone(), argument: None };
        Ok((Self { way: Way::AS_JUDGED, ..screening }, as_judged))
    }

    async fn works(
        &mut self,
        runnable: &Runnable<M::Binary>,
        judged: Option<&(&Game, Execution)>,
        failed: &Observation,
    ) -> Result<bool, Error> {
        if let Some((game, execution)) = judged {
            // The first run of a worker includes its start.
            for _ in 0..2 {
                let again = self.run_once(runnable, game, self.program.limits.time).await?;
                let Some(again) = again.ok().filter(|again| is_alike(again, execution)) else {
                    return Ok(false);
                };
                self.usual_time_in_worker = again.elapsed;
            }
        }
        let time = self.time(self.usual_time, failed, true);
        let again = self.run_once(runnable, &failed.game, time).await?;
        Ok(again.is_ok_and(|again| !again.reply().is(failed.right.answer)))
    }

    async fn run_once(
        &self,
        runnable: &Runnable<M::Binary>,
        game: &Game,
        time: Duration,
    ) -> Result<Ran, Error> {
        let run = Run { is_in_worker: self.way.is_in_worker, ..self.run(runnable, game, time) };
        Ok(self.program.machine.run(&[run], |_, _| true).await?.remove(0))
    }

    /// How many sources it is efficient to screen at once.
    pub fn batch_size(&self) -> usize {
        let jobs = self.program.machine.jobs();
        let is_script = matches!(self.program.syntax(), Some(Syntax::Python | Syntax::JavaScript));
        jobs * match self.way {
            Way { batch: Some(_), is_in_worker: true, .. } => batch::MOST_SOURCES / 2,
            Way { batch: Some(_), .. } => batch::MOST_SOURCES,
            // Several for each job, so that none waits long for the others.
            Way { is_in_worker: true, .. } if jobs > 1 && is_script => 16,
            Way { style: Style::Quick, .. } if jobs > 1 => 4,
            Way { .. } => 1,
        }
    }

    /// Each one's reply to that game, if it can be run.
    pub async fn replies_of(
        &self,
        runnables: &[&Runnable<M::Binary>],
        seen: &Observation,
        is_patient: bool,
    ) -> Result<Vec<Option<Reply>>, Error> {
        let pairs = runnables.iter().map(|&runnable| (runnable, seen)).collect_vec();
        self.replies(&pairs, is_patient, pairs.len()).await
    }

    /// Its replies to these games, until that many are wrong. None if it could not be run.
    pub async fn replies_to(
        &self,
        runnable: &Runnable<M::Binary>,
        games: &[&Observation],
        most_wrong: usize,
        is_patient: bool,
    ) -> Result<Option<Vec<Reply>>, Error> {
        let pairs = games.iter().map(|&seen| (runnable, seen)).collect_vec();
        Ok(self.replies(&pairs, is_patient, most_wrong).await?.into_iter().collect())
    }

    /// One game in a process of its own, for how it ends.
    pub async fn execution(
        &self,
        runnable: &Runnable<M::Binary>,
        seen: &Observation,
    ) -> Result<Ran, Error> {
        let run = self.run(runnable, &seen.game, self.time(self.usual_time, seen, true));
        Ok(self.program.machine.run(&[run], |_, _| true).await?.remove(0))
    }

    async fn replies(
        &self,
        pairs: &[(&Runnable<M::Binary>, &Observation)],
        is_patient: bool,
        most_wrong: usize,
    ) -> Result<Vec<Option<Reply>>, Error> {
        let attempts = pairs.iter().map(|&(runnable, seen)| {
            let time = |usual| self.time(usual, seen, is_patient);
            Attempt {
                run: self.run(runnable, &seen.game, time(self.usual_time)),
                time_in_worker: self.way.is_in_worker.then(|| time(self.usual_time_in_worker)),
            }
        });
        let attempts = attempts.collect_vec();
        let answers = pairs.iter().map(|(_, seen)| seen.right.answer).collect_vec();
        let (mut replies, mut wrong) = (Vec::new(), 0);
        while let done = replies.len()
            && done < pairs.len()
            && wrong < most_wrong
        {
            let is_last = |at: usize, execution: &Execution| {
                most_wrong < answers.len() && !execution.reply().is(answers[done + at])
            };
            let machine = &*self.program.machine;
            let round = run_with_retries(machine, &attempts[done..], |_| true, is_last).await?;
            for (ran, &answer) in round.runs.iter().zip(&answers[done..]) {
                let reply = replies.push_mut(ran.as_ref().ok().map(Execution::reply));
                wrong += usize::from(!reply.as_ref().is_some_and(|reply| reply.is(answer)));
            }
        }
        Ok(replies)
    }

    fn time(&self, usual: Duration, seen: &Observation, is_patient: bool) -> Duration {
        let mut more = TIME_FOR_A_RUN + TIME_FOR_A_SECOND * seen.right.answer as u32;
        if matches!(self.program.syntax(), Some(Syntax::Java | Syntax::JavaScript)) {
            more += TIME_FOR_A_VIRTUAL_MACHINE;
        }
        let time = usual * MARGIN + if is_patient { more * PATIENCE } else { more };
        time.min(self.program.limits.time)
    }

    fn run<'b>(
        &'b self,
        runnable: &'b Runnable<M::Binary>,
        game: &'b Game,
        time: Duration,
    ) -> Run<'b, M::Binary> {
        Run { argument: runnable.argument, ..self.program.run(&runnable.binary, game, time) }
    }

    /// One result for each edited form of `base`.
    pub async fn build(
        &self,
        base: &Source,
        sources: &[Source],
    ) -> Result<Vec<Result<Runnable<M::Binary>, NotBuilt>>, Error> {
        let machine = &*self.program.machine;
        // Finding out costs a parse, so it is done only where the unedited source needs it.
        let portable = base.portable();
        let is_portable = portable.text == base.text;
        let ported = |source: &Source| {
            machine
                .may_go_on()
                .map(|()| if is_portable { source.clone() } else { source.portable() })
        };
        let sources: Vec<Source> = sources.iter().map(ported).try_collect()?;
        if let Some(headers) = self.way.batch {
            return batch::build(machine, &portable, &sources, headers).await;
        }
        let orders =
            sources.iter().map(|source| Order { source, style: self.way.style }).collect_vec();
        let builds = machine.build(&orders).await?.into_iter();
        Ok(builds
            .map(|built| built.binary.map(|binary| Runnable { binary, argument: None }))
            .collect())
    }
}

/// A worker does not tell one way of failing from another.
fn is_alike(one: &Execution, other: &Execution) -> bool {
    let [one, other] = [one, other].map(Execution::reply);
    one == other || (one.is_abnormal() && other.is_abnormal())
}
