//! Writing to a terminal or a pipe: colour, alignment, and users' text made harmless.

use std::fmt::{Display, Write as _};
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::Path;

use anstream::stream::RawStream;
use anstream::{AutoStream, ColorChoice};
use anstyle::{AnsiColor, Style};
use unicode_width::UnicodeWidthStr;

use crate::text::{Ink, Line, Section, escape};
pub use crate::text::{clipped, padded, printable, wrap};

/// Standard output, buffered.
pub struct Console {
    out: BufWriter<AutoStream<io::StdoutLock<'static>>>,
    colour: bool,
    is_terminal: bool,
}

impl Console {
    pub fn new() -> Self {
        let out = io::stdout().lock();
        let (colour, is_terminal) = (has_colour(&out), out.is_terminal());
        // Nothing is stripped, since the cursor is placed even without colour.
        Self { out: BufWriter::new(AutoStream::always_ansi(out)), colour, is_terminal }
    }

    pub fn paint(&self, ink: Ink, text: impl Display) -> String {
        paint(self.colour, ink, text)
    }

    pub fn line(&mut self, text: impl Display) -> io::Result<()> {
        writeln!(self.out, "{text}")
    }

    pub fn inked(&mut self, ink: Ink, text: impl Display) -> io::Result<()> {
        self.line(self.paint(ink, text))
    }

    /// Prose, indented and wrapped at spaces to fit 80 columns.
    pub fn paragraph(&mut self, indent: usize, text: &str) -> io::Result<()> {
        wrap(text, 79 - indent)
            .iter()
            .try_for_each(|line| self.line(format_args!("{:indent$}{line}", "")))
    }

    /// After a blank line.
    pub fn section(&mut self, ink: Ink, section: &Section) -> io::Result<()> {
        self.line("")?;
        self.inked(ink, &section.title)?;
        section.quoted.iter().try_for_each(|line| self.line(format!("  | {line}").trim_end()))?;
        section.paragraphs.iter().try_for_each(|paragraph| self.paragraph(2, paragraph))
    }

    pub fn lines(&mut self, lines: &[Line]) -> io::Result<()> {
        for line in lines {
            let (mut text, mut column, mut column_is_known) = (String::new(), 0, true);
            for piece in line.iter().filter(|piece| !piece.text.is_empty()) {
                let _ = if column_is_known || !self.is_terminal {
                    write!(text, "{:1$}", "", piece.column.saturating_sub(column))
                } else {
                    write!(text, "\x1b[{}G", piece.column + 1)
                };
                text += &self.paint(piece.ink, &piece.text);
                column = piece.column + piece.text.width();
                column_is_known = piece.text.width() == piece.text.width_cjk();
            }
            self.line(text.trim_end())?;
        }
        Ok(())
    }

    /// One object on one line. It is safe for a terminal, which JSON's own escapes do not ensure.
    pub fn json(&mut self, value: &impl serde::Serialize) -> io::Result<()> {
        let text = serde_json::to_string(value)?;
        self.line(escape(&text, |character| format!("\\u{:04x}", character as u32)))
    }
}

impl Write for Console {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.out.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}

pub fn has_colour(stream: &impl RawStream) -> bool {
    match super::args::early_value("--color").as_deref() {
        Some("always") => true,
        Some("never") => false,
        _ => AutoStream::choice(stream) != ColorChoice::Never,
    }
}

/// A message on standard error. If that is closed, there is nobody left to tell.
pub fn tell(message: impl Display) {
    let _ = writeln!(AutoStream::always_ansi(io::stderr()), "{message}");
}

/// A message that starts with a word such as "error".
pub fn headed(ink: Ink, heading: String, message: impl Display) -> String {
    format!("{}: {message}", paint(has_colour(&io::stderr()), ink, heading))
}

fn paint(colour: bool, ink: Ink, text: impl Display) -> String {
    let style = match ink {
        _ if !colour => Style::new(),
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

pub fn path_name(path: &Path) -> String {
    printable(&path.to_string_lossy())
}
