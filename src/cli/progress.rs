//! A check's events as one line on standard error, which is cleared when it is dropped.

use std::io::{self, Write};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use indicatif::{MultiProgress, ProgressBar, ProgressFinish, ProgressStyle};

use crate::check::Event;
use crate::text::{Lang, clipped, printable, tr};

const BAR: &str = "{prefix}: {msg} {bar:30} {pos}/{len}";
const COUNTER: &str = "{prefix}: {msg} ({pos})";
const LONG_COMPILE: Duration = Duration::from_secs(10);

pub struct Progress {
    pub lang: Lang,
    name: String,
    bar: ProgressBar,
}

/// A line for each solution that is being judged, above one that counts them.
pub struct Bars {
    pub lang: Lang,
    lines: MultiProgress,
    total: Progress,
}

impl Bars {
    pub fn for_class(lang: Lang, count: usize) -> Self {
        let lines = MultiProgress::new();
        let total = Progress::on(lines.add(ProgressBar::new(count as u64)), lang, "");
        total.stage("{msg} {bar:30} {pos}/{len}", tr!(lang, "judged", "채점한 풀이"));
        Self { lang, lines, total }
    }

    pub fn start(&self, name: &str) -> Progress {
        Progress::on(self.lines.insert_from_back(1, ProgressBar::no_length()), self.lang, name)
    }

    /// The lines are off the screen while `show` prints.
    pub fn count_one<T>(&self, show: impl FnOnce() -> T) -> T {
        self.total.bar.inc(1);
        self.lines.suspend(show)
    }
}

impl Progress {
    pub fn start(lang: Lang, name: &str) -> Self {
        Self::on(ProgressBar::no_length(), lang, name)
    }

    fn on(bar: ProgressBar, lang: Lang, name: &str) -> Self {
        let bar = bar.with_finish(ProgressFinish::AndClear);
        let progress =
            Self { lang, name: printable(name), bar: bar.with_prefix(clipped(name, 30)) };
        progress.stage("{prefix}: {msg}", tr!(lang, "preparing", "준비 중"));
        progress
    }

    pub fn show(&self, event: Event) {
        let lang = self.lang;
        match event {
            Event::Playing { games } => {
                self.bar.set_length(games.unwrap_or(0));
                self.stage(
                    if games.is_some() { BAR } else { COUNTER },
                    tr!(lang, "testing", "채점 중"),
                );
            }
            Event::Diagnosing => {
                self.stage(COUNTER, tr!(lang, "finding the cause", "원인을 찾는 중"))
            }
            Event::PrintsMuch => self.note(&tr!(
                lang,
                "it prints much more than the answer, which by itself can make a long game too slow",
                "답 말고도 많은 내용을 출력합니다. 이것만으로도 긴 게임에서 시간 초과가 날 수 있습니다"
            )),
            Event::Sanitizing { .. } => {}
            Event::Ran(runs) => self.bar.set_position(runs as u64),
        }
    }

    pub fn show_edits(&self, tried: usize) {
        self.stage(COUNTER, tr!(self.lang, "trying edits", "고칠 줄을 찾는 중"));
        self.bar.set_position(tried as u64);
    }

    /// Says so if that takes long, since a compiler can wait for ever on a file.
    pub fn while_compiling<T>(&self, work: impl FnOnce() -> T) -> T {
        std::thread::scope(|scope| {
            let (_until_done, waiting) = mpsc::channel::<()>();
            scope.spawn(move || {
                if waiting.recv_timeout(LONG_COMPILE) == Err(RecvTimeoutError::Timeout) {
                    self.note(&tr!(
                        self.lang,
                        "still compiling; Ctrl-C stops it",
                        "아직 컴파일하는 중입니다. 멈추려면 Ctrl-C를 누르세요"
                    ));
                }
            });
            work()
        })
    }

    /// A line that stays, and that a pipe gets too.
    pub fn note(&self, message: &str) {
        let _ = self.bar.suspend(|| writeln!(io::stderr(), "{}: {message}", self.name));
    }

    fn stage(&self, template: &str, message: String) {
        if let Ok(style) = ProgressStyle::with_template(template) {
            self.bar.set_style(style.progress_chars("=> "));
        }
        self.bar.set_message(message);
    }
}
