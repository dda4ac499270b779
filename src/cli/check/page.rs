//! One solution's result, as a page to send to a friend.

use super::account;
use super::judged::Judged;
use crate::cli::Stop;
use crate::cli::console::printable;
use crate::cli::render::web;
use crate::text::Section;

pub fn html(judged: &Judged) -> Result<Vec<u8>, Stop> {
    let player = judged.failure().map(|failure| {
        let shown = account::shown(failure);
        let start = account::telling_second(failure, &shown);
        web::player(&shown, 0..=shown.last_second(), start)
    });
    // The page is for passing on, so it does not tell where its owner keeps things.
    let path = std::path::Path::new(&judged.name);
    let name = path.file_name().filter(|_| path.is_file()).unwrap_or(path.as_os_str());
    let title =
        format!("{}: {}", printable(&name.to_string_lossy()), account::verdict(judged.verdict()));
    let titled = |title| Section { title, quoted: Vec::new(), paragraphs: Vec::new() };
    let game = judged.failure().map(account::counterexample_title).map(titled);
    let sections = account::findings(judged)
        .into_iter()
        .chain(account::warnings(judged))
        .chain(game)
        .collect();
    Ok(web::page(title, Some(account::grounds(judged)), sections, player.transpose()?))
}
