//! A page is for passing on, so it does not tell where its owner keeps things.

use std::cmp::Reverse;

use itertools::Itertools;
use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};

use crate::text::printable;

const SEPARATORS: [char; 2] = ['/', '\\'];
/// What a `file:` URL escapes, beside all that is not ASCII. Node names a module by its URL.
const ESCAPED_IN_URL: &AsciiSet = &CONTROLS.add(b' ').add(b'"').add(b'#').add(b'%').add(b'?');

pub struct Private {
    /// The longest first.
    folders: Vec<String>,
}

impl Private {
    pub fn new(folders: impl IntoIterator<Item = String>) -> Self {
        let named = folders.into_iter().filter(|folder| folder.contains(char::is_alphanumeric));
        let spellings =
            named.flat_map(|folder| spellings(printable(folder.trim_end_matches(SEPARATORS))));
        Self { folders: spellings.unique().sorted_by_key(|folder| Reverse(folder.len())).collect() }
    }

    /// The text with each path in it shortened to what follows these folders.
    pub fn hide(&self, text: &str) -> String {
        let mut kept = String::new();
        let mut rest = text;
        while let Some(first) = rest.chars().next() {
            let starts_word = !kept.ends_with(is_in_name);
            match self.folders.iter().filter(|_| starts_word).find_map(|folder| after(folder, rest))
            {
                Some((instead, after)) => {
                    kept += instead;
                    rest = after;
                }
                None => {
                    kept.push(first);
                    rest = &rest[first.len_utf8()..];
                }
            }
        }
        kept
    }
}

/// The ways in which programs print a path.
fn spellings(folder: String) -> [String; 4] {
    let with_slashes = folder.replace('\\', "/");
    let in_url = utf8_percent_encode(&with_slashes, ESCAPED_IN_URL).to_string();
    [folder.replace('\\', "\\\\"), with_slashes, in_url, folder]
}

fn is_in_name(character: char) -> bool {
    character.is_alphanumeric() || "._-".contains(character)
}

/// If the text starts with that folder, what to write instead of it, and the rest.
fn after<'a>(folder: &str, text: &'a str) -> Option<(&'static str, &'a str)> {
    let rest = text.strip_prefix(folder)?;
    if rest.starts_with(SEPARATORS) {
        return Some(("", rest.trim_start_matches(SEPARATORS)));
    }
    // Without a separator in it, it may be an ordinary word.
    (folder.contains(SEPARATORS) && !rest.starts_with(is_in_name)).then_some(("...", rest))
}

#[test]
fn folders_are_taken_out_of_paths_and_nothing_else_changes() {
    let folders = ["/home/선생 님/2026", "/home", "class", "/", "..", r"C:\Users\kim"];
    let private = Private::new(folders.map(String::from));
    for (text, shown) in [
        ("File \"/home/선생 님/2026/class/lee/a.py\", line 3", "File \"lee/a.py\", line 3"),
        ("at file:///home/%EC%84%A0%EC%83%9D%20%EB%8B%98/2026/a.mjs:1", "at file://a.mjs:1"),
        ("in /home/선생 님/2026 now", "in ... now"),
        (r"C:\Users\kim\a.py 'C:\\Users\\kim\\b.py'", "a.py 'b.py'"),
        (
            "class A: 1/2 /dev/stdin /homework/a subclass/b",
            "class A: 1/2 /dev/stdin /homework/a subclass/b",
        ),
    ] {
        assert_eq!(private.hide(text), shown);
    }
}
