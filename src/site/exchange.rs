//! What every request and answer shares: games as text, and words in both languages.

use serde::Serialize;

use crate::game::{Game, Problem};
use crate::text::Lang;

/// From a text that an earlier answer gave.
pub fn game(text: &str) -> Result<Game, String> {
    let entries = crate::read(text.as_bytes(), Problem::Boj3190);
    Ok(entries.map_err(|error| error.to_string())?.swap_remove(0).game)
}

/// The page can then switch its language without asking again.
pub fn in_both_languages<T: Serialize>(words: impl Fn(Lang) -> T) -> Result<String, String> {
    #[derive(Serialize)]
    struct Both<T> {
        en: T,
        ko: T,
    }
    let both = Both { en: words(Lang::English), ko: words(Lang::Korean) };
    serde_json::to_string(&both).map_err(|error| error.to_string())
}
