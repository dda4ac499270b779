//! Standard output and standard error, with or without colour.

use std::fmt::{Display, Write as _};
use std::io::{self, BufWriter, IsTerminal, Write};

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use anstream::AutoStream;
use anstyle::{AnsiColor, Style};
use clap::builder::StyledStr;
use unicode_width::UnicodeWidthStr;

use super::error::{Error, input_name};
use super::settings::Settings;
use super::stdout::Stdout;
use crate::format::ReadError;
use crate::format::error::Place;
use crate::game::Problem;
use crate::text::{Document, Ink, Lang, escape, printable, reading, tr};

pub struct Console {
    pub lang: Lang,
    pub colours_stdout: bool,
    colours_stderr: bool,
    pub is_terminal: bool,
    pub out: BufWriter<Stdout>,
}

impl Console {
    pub fn new(settings: Settings) -> Self {
        let Settings { lang, colours_stdout, colours_stderr } = settings;
        let out = BufWriter::new(Stdout::new());
        Self { lang, colours_stdout, colours_stderr, is_terminal: io::stdout().is_terminal(), out }
    }

    pub fn print(&mut self, document: &Document) -> io::Result<()> {
        for line in &document.lines {
            let mut text = String::new();
            let mut column = 0;
            // After a symbol that some terminals draw wide, only the terminal knows the column.
            let mut column_is_known = true;
            for piece in line.iter().filter(|piece| !piece.text.is_empty()) {
                let _ = if column_is_known || !self.is_terminal {
                    write!(text, "{:1$}", "", piece.column.saturating_sub(column))
                } else {
                    write!(text, "\x1b[{}G", piece.column + 1)
                };
                text += &paint(self.colours_stdout, piece.ink, &piece.text);
                column = piece.column + piece.text.width();
                column_is_known = piece.text.width() == piece.text.width_cjk();
            }
            writeln!(self.out, "{}", text.trim_end())?;
        }
        Ok(())
    }

    /// One object on one line. It is safe for a terminal, which JSON's own escapes do not ensure.
    pub fn json(&mut self, value: &impl serde::Serialize) -> io::Result<()> {
        let text = serde_json::to_string(value)?;
        writeln!(self.out, "{}", escape(&text, |character| format!("\\u{:04x}", character as u32)))
    }

    pub fn help(&mut self, help: &StyledStr) -> io::Result<()> {
        let text = if self.colours_stdout { help.ansi().to_string() } else { help.to_string() };
        writeln!(self.out, "{}", text.trim_end())
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }

    /// A message on standard error. If that is closed, there is nobody left to tell.
    pub fn tell(&mut self, message: impl Display) {
        let _ = self.flush();
        let _ = writeln!(AutoStream::always_ansi(io::stderr()), "{message}");
    }

    /// A message that starts with a word such as "error".
    pub fn tell_headed(&mut self, ink: Ink, heading: &str, message: &str) {
        self.tell(format!("{}: {message}", paint(self.colours_stderr, ink, heading)));
    }

    pub fn tell_error(&mut self, error: &Error) {
        let lang = self.lang;
        if let Error::Refused { path, error, reads_as } = error {
            return self.tell(self.refusal(&input_name(lang, path), error, *reads_as));
        }
        self.tell_error_message(&error.message(lang));
    }

    pub fn tell_error_message(&mut self, message: &str) {
        self.tell_headed(Ink::Bad, &tr!(self.lang, "error", "오류"), message);
    }

    /// The cause, the line with a pointer under the place, and what to do.
    fn refusal(&self, name: &str, error: &ReadError, reads_as: Option<Problem>) -> String {
        let lang = self.lang;
        let (cause, advice) = reading::cause(lang, error.cause);
        let level = Level::ERROR.with_name(tr!(lang, "error", "오류"));
        let mut group = match &error.place {
            None => Group::with_title(level.primary_title(format!("{name}: {cause}"))),
            Some(Place { line, excerpt, span }) => {
                let shown = |end: usize| printable(&excerpt[..end]).len();
                let pointer = AnnotationKind::Primary.span(shown(span.start)..shown(span.end));
                let source = Snippet::source(printable(excerpt)).line_start(*line).path(name);
                level.primary_title(cause).element(source.annotation(pointer))
            }
        };
        for advice in
            [advice].into_iter().chain(reads_as.map(|other| reading::other_problem(lang, other)))
        {
            group =
                group.element(Level::HELP.with_name(tr!(lang, "help", "도움말")).message(advice));
        }
        let renderer = if self.colours_stderr { Renderer::styled() } else { Renderer::plain() };
        renderer.render(&[group])
    }
}

fn paint(has_colour: bool, ink: Ink, text: &str) -> String {
    let style = match ink {
        _ if !has_colour => Style::new(),
        Ink::Plain => Style::new(),
        Ink::Strong => Style::new().bold(),
        Ink::Faint => Style::new().dimmed(),
        Ink::Apple => AnsiColor::Yellow.on_default(),
        Ink::Snake => AnsiColor::Green.on_default(),
        Ink::Good => AnsiColor::Green.on_default().bold(),
        Ink::Warning => AnsiColor::Yellow.on_default().bold(),
        Ink::Bad => AnsiColor::Red.on_default().bold(),
    };
    format!("{style}{text}{style:#}")
}
