//! `baem render`.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use super::console::Console;
use super::error::{Done, Error, Finding};
use super::flags::{GameToShow, Range, existing_second};
use super::output;
use super::usage::{help, whole};
use crate::text::tr;
use crate::view::page::{Page, Player};
use crate::view::{Comparison, MOST_SECONDS, figure};

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    #[command(flatten)]
    game: GameToShow,
    #[arg(short, long, value_name = "OUT", help = help!("The file to write: .html, .svg or .gif", "만들 파일 (.html, .svg, .gif)"))]
    output: PathBuf,
    #[arg(long, value_name = "S", value_parser = whole(0, u64::MAX), conflicts_with_all = ["from", "to"], help = help!(
        "The one second to draw (for .svg the last, by default), or where a page opens",
        "그릴 시각 하나 (.svg의 기본값은 마지막), 또는 웹 페이지가 처음 보여 줄 시각"))]
    at: Option<u64>,
    #[command(flatten)]
    range: Range,
}

pub fn run(args: &Args, console: &mut Console) -> Done {
    let extension = args.output.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let draw = match extension.as_str() {
        "svg" => svg,
        "gif" => gif,
        "html" | "htm" => page,
        _ => return Err(Error::UnknownPictureFormat(args.output.clone())),
    };
    output::check_target(&args.output, [args.game.input.file.as_path()])?;
    let comparison = args.game.load(console)?;
    output::write(&args.output, draw(args, &comparison, console)?)?;
    Ok(Finding::Right)
}

impl Args {
    fn seconds(&self, last: u64) -> Result<RangeInclusive<u64>, Error> {
        match self.at {
            Some(at) => existing_second(at, last).map(|at| at..=at),
            None => self.range.within(last),
        }
    }
}

fn svg(args: &Args, comparison: &Comparison, console: &mut Console) -> Result<Vec<u8>, Error> {
    let last = comparison.last_second();
    let is_chosen = args.at.or(args.range.from).or(args.range.to).is_some();
    let seconds = if is_chosen { args.seconds(last)? } else { last..=last };
    Ok(figure::svg(console.lang, comparison, seconds)?.into_bytes())
}

fn gif(args: &Args, comparison: &Comparison, console: &mut Console) -> Result<Vec<u8>, Error> {
    let seconds = args.seconds(comparison.last_second())?;
    let all = seconds.end() - seconds.start() + 1;
    let figure::Animation { bytes, frames } = figure::gif(console.lang, comparison, seconds)?;
    if frames < all {
        console.tell(tr!(console.lang,
            "Seconds are left out to fit: the animation shows {frames} of {all}. --from and --to show a part in full.",
            "용량에 맞추려고 일부를 건너뛰어 {all}장면 중 {frames}장면만 담았습니다. --from과 --to로 구간을 고르면 빠짐없이 담깁니다."
        ));
    }
    Ok(bytes)
}

fn page(args: &Args, comparison: &Comparison, console: &mut Console) -> Result<Vec<u8>, Error> {
    let lang = console.lang;
    let last = comparison.last_second();
    let start = *args.seconds(last)?.start();
    let seconds = if args.at.is_some() && last > MOST_SECONDS {
        start.saturating_sub(MOST_SECONDS / 4)..=last.min(start + MOST_SECONDS / 4)
    } else {
        args.range.within(last)?
    };
    let page = Page {
        lang,
        title: comparison.title(lang),
        lead: comparison.summary(lang),
        sections: Vec::new(),
        player: Some(Player::new(lang, comparison, seconds, start)?),
    };
    Ok(page.to_string().into_bytes())
}
