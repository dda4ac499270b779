//! Bytes to text: the one place for games, sources and programs' output.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

/// The whole text in one encoding, which the library chooses. It never fails.
///
/// UTF-32, and UTF-16 with no mark, come out as their ASCII with NULs between, which readers skip.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    decode_with_encoding(bytes).0
}

pub fn decode_with_encoding(bytes: &[u8]) -> (Cow<'_, str>, &'static Encoding) {
    // The library does not know this mark of UTF-32, and would join it to the first number.
    let bytes = bytes.strip_prefix(b"\0\0\xFE\xFF").unwrap_or(bytes);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let (text, encoding, _) = detector.guess(Some(b"kr"), Utf8Detection::Allow).decode(bytes);
    (text, encoding)
}
