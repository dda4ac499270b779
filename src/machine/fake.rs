//! A machine for tests. Closures stand in for the compiler and for the programs.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::Duration;

use super::*;
use crate::engine::solve;
use crate::source::Syntax;

/// Its binary is the source's text. Each run takes a millisecond of a pretend clock.
pub struct Fake {
    pub refuses: fn(&Order) -> Option<NotBuilt>,
    pub play: Box<dyn Fn(&Played) -> Ran>,
    pub has_worker: bool,
    /// Milliseconds, after which it is out of time.
    pub deadline: Cell<u32>,
    pub runs: Cell<u32>,
    pub styles: RefCell<Vec<Style>>,
}

pub struct Played<'a> {
    pub run: &'a Run<'a, String>,
    /// From 0.
    pub number: u32,
    pub answer: u64,
}

pub fn ended(ending: Ending, printed: impl ToString) -> Ran {
    let mut stdout = Output::keeping(1000);
    stdout.push(printed.to_string().as_bytes());
    Ok(Execution::new(ending, Duration::ZERO, stdout, String::new()))
}

pub fn prints(text: impl ToString) -> Ran {
    ended(Ending::Exited(Exit::Code(0)), text)
}

impl Fake {
    pub fn new(play: impl Fn(&Played) -> Ran + 'static) -> Self {
        Self {
            refuses: |_| None,
            play: Box::new(play),
            has_worker: false,
            deadline: Cell::new(u32::MAX),
            runs: Cell::new(0),
            styles: RefCell::default(),
        }
    }

    pub fn program(self, syntax: Option<Syntax>, text: &str) -> Program<Self> {
        let source = Source::new("a".into(), text.into(), syntax);
        let built = pollster::block_on(Program::build(&Rc::new(self), &source, Limits::of(1, 128)));
        built.unwrap().ok().unwrap()
    }
}

impl Machine for Fake {
    type Binary = String;

    fn jobs(&self) -> usize {
        2
    }

    fn now(&self) -> Duration {
        Duration::from_millis(self.runs.get().into())
    }

    fn may_go_on(&self) -> Result<(), Error> {
        if self.runs < self.deadline { Ok(()) } else { Err(Error::OutOfTime) }
    }

    fn has_worker(&self) -> bool {
        self.has_worker
    }

    async fn build(&self, orders: &[Order<'_>]) -> Result<Vec<Built<String>>, Error> {
        self.styles.borrow_mut().extend(orders.iter().map(|order| order.style));
        let built = |order: &Order| Built {
            binary: (self.refuses)(order).map_or_else(|| Ok(order.source.text.clone()), Err),
            warnings: Vec::new(),
            said: String::new(),
        };
        Ok(orders.iter().map(built).collect())
    }

    async fn run(
        &self,
        runs: &[Run<'_, String>],
        is_last: impl Fn(usize, &Ran) -> bool + Sync,
    ) -> Result<Vec<Ran>, Error> {
        let mut all = Vec::new();
        for (index, run) in runs.iter().enumerate() {
            self.may_go_on()?;
            let number = self.runs.replace(self.runs.get() + 1);
            let process = if run.is_in_worker { Process::Worker } else { Process::Own };
            let ran = (self.play)(&Played { run, number, answer: solve(run.game).answer });
            all.push(ran.map(|execution| Execution { process, ..execution }));
            if is_last(index, &all[index]) {
                break;
            }
        }
        Ok(all)
    }
}
