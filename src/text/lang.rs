//! English or Korean. Every message is written in both, side by side.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lang {
    English,
    Korean,
}

impl Lang {
    /// From a tag such as `ko`, `ko_KR.UTF-8` or `Korean_Korea`. Any other language gets English.
    pub fn from_tag(tag: &str) -> Self {
        let language = tag.split(['_', '-', '.']).next().unwrap_or_default().to_lowercase();
        if language == "ko" || language == "korean" { Self::Korean } else { Self::English }
    }

    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Korean => "ko",
        }
    }
}

/// `tr!(lang, "English", "한국어", arguments...)` formats the string of that language.
macro_rules! tr {
    ($lang:expr, $english:literal, $korean:literal $(, $argument:expr)* $(,)?) => {
        match $lang {
            $crate::text::Lang::English => format!($english $(, $argument)*),
            $crate::text::Lang::Korean => format!($korean $(, $argument)*),
        }
    };
}
pub(crate) use tr;

/// Fixed words in both languages, for use in constants.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Phrase {
    english: &'static str,
    korean: &'static str,
}

pub const fn phrase(english: &'static str, korean: &'static str) -> Phrase {
    Phrase { english, korean }
}

impl Phrase {
    pub fn get(self, lang: Lang) -> &'static str {
        match lang {
            Lang::English => self.english,
            Lang::Korean => self.korean,
        }
    }
}

/// An English count with its noun: "1 game", "2 games".
pub fn counted(count: impl TryInto<u64>, noun: &str) -> String {
    match count.try_into().unwrap_or(u64::MAX) {
        1 => format!("1 {noun}"),
        count => format!("{count} {noun}s"),
    }
}
