//! The beginning and the end of a program's output, in bounded memory.

use crate::format::decode;

#[derive(Clone)]
pub struct Output {
    /// The bytes kept at each end.
    kept: usize,
    pub total: u64,
    /// A compiler's first error is the one that matters.
    beginning: Vec<u8>,
    end: Vec<u8>,
    /// Text has been dropped from before `end`.
    dropped_text: bool,
}

impl Output {
    pub fn keeping(kept: usize) -> Self {
        Self { kept, total: 0, beginning: Vec::new(), end: Vec::new(), dropped_text: false }
    }

    pub fn push(&mut self, bytes: &[u8]) {
        self.total += bytes.len() as u64;
        self.beginning.extend(&bytes[..bytes.len().min(self.kept - self.beginning.len())]);
        self.end.extend_from_slice(bytes);
        if self.end.len() > 4 * self.kept {
            // A flood of blank lines must not push the answer out, so it shrinks to a single one.
            let text_end = self.end.trim_ascii_end().len();
            if let Some(&blank) = self.end[text_end..].iter().min_by_key(|&&byte| byte != b'\n') {
                self.end.truncate(text_end);
                self.end.push(blank);
            }
            // Cut between lines where possible, since half a character would mislead the decoder.
            let least = self.end.len().saturating_sub(self.kept);
            let line_end =
                self.end[least..].trim_ascii_end().iter().position(|&byte| byte == b'\n');
            let excess = if least == 0 { 0 } else { least + line_end.unwrap_or(0) };
            self.dropped_text |= !self.end[..excess].trim_ascii().is_empty();
            self.end.drain(..excess);
        }
    }

    /// Removes that ending, and says whether it was there.
    pub fn strip_suffix(&mut self, suffix: &[u8]) -> bool {
        let is_there = self.end.ends_with(suffix);
        if is_there {
            self.end.truncate(self.end.len() - suffix.len());
            self.total -= suffix.len() as u64;
        }
        is_there
    }

    /// All of it, or both ends with a line of dots between.
    pub fn text(&self) -> String {
        if !self.dropped_text {
            return decode(&self.end).into_owned();
        }
        let whole_lines =
            self.beginning.iter().rposition(|&byte| byte == b'\n').unwrap_or(self.beginning.len());
        decode(&[&self.beginning[..whole_lines], b"\n...\n", self.end.trim_ascii_start()].concat())
            .into_owned()
    }

    /// The last line that is not blank, trimmed.
    pub fn last_line(&self) -> String {
        decode(&self.end)
            .trim_ascii()
            .rsplit('\n')
            .next()
            .unwrap_or_default()
            .trim_ascii()
            .to_owned()
    }

    /// Whether any text came before the last line.
    pub fn has_earlier_text(&self) -> bool {
        self.dropped_text || self.end.trim_ascii().contains(&b'\n')
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const KEPT: usize = 1000;

    fn last_line(pieces: &[&str]) -> (String, bool) {
        let mut output = Output::keeping(KEPT);
        pieces.iter().for_each(|piece| output.push(piece.as_bytes()));
        assert!(output.end.len() <= 4 * KEPT);
        (output.last_line(), output.has_earlier_text())
    }

    #[test]
    fn the_answer_survives_a_flood_on_either_side() {
        let blank = "\r\n".repeat(100_000);
        let debug = "debug\n".repeat(100_000);
        assert_eq!(last_line(&[" 2", "1 \r\n"]), ("21".into(), false));
        assert_eq!(last_line(&[&blank, "21", &blank, &blank]), ("21".into(), false));
        assert_eq!(last_line(&[&debug, &blank, "21"]), ("21".into(), true));
        assert_eq!(last_line(&[&blank]), (String::new(), false));
    }
}
