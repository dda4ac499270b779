//! Standard output, whose reader may go away.

use std::io::{self, Write};

use anstream::AutoStream;

pub struct Stdout {
    stream: AutoStream<io::Stdout>,
    /// Otherwise a closed pipe only drops the text, since the exit code must still tell the result.
    pub ends_with_reader: bool,
}

impl Stdout {
    pub fn new() -> Self {
        // Nothing is stripped, since the cursor is placed even without colour.
        Self { stream: AutoStream::always_ansi(io::stdout()), ends_with_reader: false }
    }

    fn unless_closed<T>(&self, result: io::Result<T>, dropped: T) -> io::Result<T> {
        let is_closed =
            result.as_ref().is_err_and(|error| error.kind() == io::ErrorKind::BrokenPipe);
        if is_closed && !self.ends_with_reader { Ok(dropped) } else { result }
    }
}

impl Write for Stdout {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let written = self.stream.write(bytes);
        self.unless_closed(written, bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        let flushed = self.stream.flush();
        self.unless_closed(flushed, ())
    }
}
