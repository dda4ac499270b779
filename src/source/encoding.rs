//! A source's bytes beside its text: how they are encoded, and how an edit is written back.

use encoding_rs::{EUC_KR, Encoding, UTF_16BE, UTF_16LE};

use super::{Source, Syntax};

/// How a source differs from plain UTF-8.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unusual {
    ByteOrderMark,
    Utf16,
    Utf32,
    Cp949,
    Other,
}

/// Without NULs. Go and Rust do not take a lone CR for a line end, and the other languages do.
pub(super) fn as_compilers_read_it(text: &str, syntax: Option<Syntax>) -> String {
    let text = text.replace('\0', "");
    let line = |line: &str| match line.strip_suffix('\r').filter(|_| syntax.is_some()) {
        Some(line) => format!("{line}\n"),
        None => line.to_owned(),
    };
    lines(&text).map(line).collect()
}

/// Each with its end, which is LF, CRLF or CR.
fn lines(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = text;
    std::iter::from_fn(move || {
        let end =
            rest.find(['\r', '\n']).map(|at| at + 1 + usize::from(rest[at..].starts_with("\r\n")));
        let line;
        (line, rest) = rest.split_at(end.unwrap_or(rest.len()));
        Some(line).filter(|line| !line.is_empty())
    })
}

impl Source {
    pub fn unusual_encoding(&self) -> Option<Unusual> {
        let zeros = self.bytes.iter().filter(|&&byte| byte == 0).count();
        let is_wide = [UTF_16LE, UTF_16BE].contains(&self.encoding) || 4 * zeros > self.bytes.len();
        if is_wide {
            Some(if 8 * zeros > 5 * self.bytes.len() { Unusual::Utf32 } else { Unusual::Utf16 })
        } else if str::from_utf8(&self.bytes).is_err() {
            Some(if self.encoding == EUC_KR { Unusual::Cp949 } else { Unusual::Other })
        } else {
            Encoding::for_bom(&self.bytes).map(|_| Unusual::ByteOrderMark)
        }
    }

    /// The file with that text, in its own encoding and line ends. None if other bytes would change too.
    #[cfg(feature = "cli")]
    pub fn rewritten(&self, text: &str) -> Option<Vec<u8>> {
        use similar::{Algorithm, DiffTag};

        let written = crate::format::decode(&self.bytes);
        if self.encode(&written) != self.bytes || written.contains('\0') {
            return None;
        }
        let [written, old, new] =
            [&*written, &self.text, text].map(|text| Vec::from_iter(lines(text)));
        let mut result = String::new();
        for step in similar::capture_diff_slices(Algorithm::Myers, &old, &new) {
            let near = written.get(step.old_range().start.saturating_sub(1));
            let added = new[step.new_range()].concat();
            result += &match step.tag() {
                DiffTag::Equal => written[step.old_range()].concat(),
                _ if near.is_some_and(|line| line.ends_with('\r')) => added.replace('\n', "\r"),
                _ => added,
            };
        }
        Some(self.encode(&result))
    }

    pub(super) fn encode(&self, text: &str) -> Vec<u8> {
        let mark_length = Encoding::for_bom(&self.bytes).map_or(0, |(_, length)| length);
        let mut bytes = self.bytes[..mark_length].to_vec();
        // The library decodes UTF-16 but does not encode it.
        if self.encoding == UTF_16LE {
            bytes.extend(text.encode_utf16().flat_map(u16::to_le_bytes));
        } else if self.encoding == UTF_16BE {
            bytes.extend(text.encode_utf16().flat_map(u16::to_be_bytes));
        } else {
            bytes.extend(self.encoding.encode(text).0.iter());
        }
        bytes
    }
}

#[cfg(all(test, feature = "cli"))]
mod tests {
    use super::*;

    #[test]
    fn an_edit_is_written_in_the_files_own_encoding_and_line_ends() {
        type Encoder = fn(&str) -> Vec<u8>;
        let encoders: [(Encoder, _); 4] = [
            (|text| text.into(), None),
            (|text| format!("\u{FEFF}{text}").into(), Some(Unusual::ByteOrderMark)),
            (|text| EUC_KR.encode(text).0.into(), Some(Unusual::Cp949)),
            (
                |text| {
                    format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
                },
                Some(Unusual::Utf16),
            ),
        ];
        for (encode, unusual) in encoders {
            for end in ["\n", "\r\n", "\r"] {
                let file =
                    |number| encode(&format!("x = {number}\t# 사과를 먹는다{end}y = x{end}"));
                let source = Source::new(String::new(), file(1), Some(Syntax::Python));
                assert_eq!((source.unusual_encoding(), source.text.lines().count()), (unusual, 2));
                assert_eq!(source.rewritten(&source.text.replace('1', "2")), Some(file(2)));
            }
        }
        assert_eq!(Source::new(String::new(), b"x\0=\x001\0".into(), None).rewritten("x=2"), None);
    }
}
