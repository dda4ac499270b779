//! Makes a user's text harmless to print, and fits it to a width.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// One line of a user's text, with whatever a terminal would obey spelled out.
pub fn printable(text: &str) -> String {
    escape(&text.replace('\t', " "), |character| character.escape_default().collect())
}

/// [`printable`], and cut to that many columns.
pub fn clipped(text: &str, width: usize) -> String {
    let mut kept = String::new();
    let mut used = 0;
    for character in printable(text).chars() {
        used += character.width().unwrap_or(0).max(1);
        if used > width {
            return kept + "...";
        }
        kept.push(character);
    }
    kept
}

/// Spaces after the text, up to that many columns.
pub fn padded(text: &str, width: usize) -> String {
    format!("{text}{:1$}", "", width.saturating_sub(text.width()))
}

/// Replaces each character that a terminal would obey, or that XML forbids, by its spelling.
pub fn escape(text: &str, spelling: impl Fn(char) -> String) -> String {
    let mut safe = String::with_capacity(text.len());
    for character in text.chars() {
        let reorders_text = matches!(character, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
        if character.is_control() || reorders_text || matches!(character, '\u{FFFE}' | '\u{FFFF}') {
            safe += &spelling(character);
        } else {
            safe.push(character);
        }
    }
    safe
}
