//! Language and colour. They are resolved once, before parsing, since help and errors need them.

use std::ffi::OsString;
use std::io;

use anstream::{AutoStream, ColorChoice};

use crate::text::Lang;

pub struct Settings {
    pub lang: Lang,
    pub colours_stdout: bool,
    pub colours_stderr: bool,
}

impl Settings {
    pub fn resolve(words: &[OsString]) -> Self {
        let variable = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
        let tag = last_value(words, "--lang")
            .or_else(|| {
                ["BAEM_LANG", "LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(variable)
            })
            .or_else(sys_locale::get_locale);
        let flag = last_value(words, "--color");
        let has_colour = |automatic: ColorChoice| match flag.as_deref() {
            Some("always") => true,
            Some("never") => false,
            _ => automatic != ColorChoice::Never,
        };
        Self {
            lang: Lang::from_tag(&tag.unwrap_or_default()),
            colours_stdout: has_colour(AutoStream::choice(&io::stdout())),
            colours_stderr: has_colour(AutoStream::choice(&io::stderr())),
        }
    }
}

fn last_value(words: &[OsString], flag: &str) -> Option<String> {
    let mut words = words.iter().map(|word| word.to_string_lossy().into_owned());
    let mut value = None;
    while let Some(word) = words.next().filter(|word| word != "--") {
        if word == flag {
            value = words.next();
        } else if let Some(joined) = word.strip_prefix(flag).and_then(|rest| rest.strip_prefix('='))
        {
            value = Some(joined.to_owned());
        }
    }
    value
}
