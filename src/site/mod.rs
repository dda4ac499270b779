//! The site's front: what the page may ask for, and the answers in both languages.
//!
//! Requests and answers are JSON, which `web/src/checker/protocol.ts` describes to the page. A
//! [`Host`] builds and runs programs. Every rule and every word of a result is on this side.

mod checking;
mod doubt;
mod exchange;
mod games;
mod host;
mod interview;
mod lessons;
mod machine;
mod maker;
mod shown;
#[cfg(test)]
mod tests;

use serde::Deserialize;

pub use host::Host;

use crate::source::Syntax;
use crate::text::Lang;
use exchange::game;

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
enum Request {
    Check { language: Syntax, source: String },
    Run { language: Syntax, source: String, game: String },
    Interview { language: Option<Syntax>, rounds: Vec<interview::Round> },
    Solve { text: String, index: usize },
    Make { game: String, second: Option<u64>, change: Option<maker::Change> },
    Lessons,
    Lesson { id: String },
}

/// Answers a request. An error is a fault of the page or the host, and never the user's.
pub async fn answer(request: &str, host: &impl Host) -> Result<String, String> {
    match serde_json::from_str(request).map_err(|error| error.to_string())? {
        Request::Check { language, source } => checking::check(host, language, source).await,
        Request::Run { language, source, game: text } => {
            checking::run(host, language, source, game(&text)?).await
        }
        Request::Interview { language, rounds } => interview::step(language, &rounds),
        Request::Solve { text, index } => games::solved(&text, index),
        Request::Make { game: text, second, change } => maker::made(game(&text)?, second, change),
        Request::Lessons => lessons::list(),
        Request::Lesson { id } => lessons::lesson(&id),
    }
}

/// A game as a `gif` or a `png`, in the language with that tag.
/// `on_frame` is told how many frames are drawn, and of how many.
pub fn picture(
    text: &str,
    format: &str,
    tag: &str,
    on_frame: impl Fn(usize, usize),
) -> Result<Vec<u8>, String> {
    games::picture(game(text)?, format == "gif", Lang::from_tag(tag), on_frame)
}

/// The text of a file that the user opens.
pub fn decode(bytes: &[u8]) -> String {
    crate::format::decode(bytes).into_owned()
}
