//! `baem render`.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use super::console::Console;
use super::error::{Done, Error, Finding};
use super::flags::{GameToShow, Range, existing_second};
use super::output;
use super::usage::{help, speed, whole};
use crate::text::{Lang, tr};
use crate::view::figure::{Animation, Figure};
use crate::view::page::{Page, Player};
use crate::view::{Comparison, MOST_SECONDS};

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    #[command(flatten)]
    game: GameToShow,
    #[arg(short, long, value_name = "OUT", help = help!("The file to write: .html, .svg, .png or .gif", "만들 파일 (.html, .svg, .png, .gif)"))]
    output: PathBuf,
    #[arg(long, value_name = "S", value_parser = whole(0, u64::MAX), conflicts_with_all = ["from", "to"], help = help!(
        "The one second to draw (default: the first difference, or else the last), or where a page opens",
        "그릴 시각 하나 (기본값: 처음 달라지는 시각, 없으면 마지막), 또는 웹 페이지가 처음 보여 줄 시각"))]
    at: Option<u64>,
    #[command(flatten)]
    range: Range,
    #[arg(long, value_name = "COUNT", value_parser = whole(1, 201), help = help!(
        "Seconds in each row of a strip, which --from or --to asks for",
        "--from이나 --to로 연속 장면을 그릴 때 한 줄에 놓을 장면 수"))]
    columns: Option<u64>,
    #[arg(long, value_name = "FRAMES", value_parser = speed, help = help!(
        "A GIF's frames a second, such as 0.5 or 4 (default: by the game's length)",
        "GIF가 1초에 보여 줄 장면 수 (예: 0.5, 4. 기본값은 게임 길이에 따라 다름)"))]
    speed: Option<f64>,
    #[arg(long, help = help!("Number rows and columns from 0", "행과 열 번호를 0부터 매깁니다"))]
    zero_based: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Format {
    Page,
    Svg,
    Png,
    Gif,
}

pub fn run(args: &Args, console: &mut Console) -> Done {
    let format = args.format()?;
    output::check_target(&args.output, [args.game.input.file.as_path()])?;
    let mut comparison = args.game.load(console)?;
    if args.zero_based {
        comparison.count_from_zero();
    }
    let (lang, comparison) = (console.lang, &comparison);
    let figure =
        || args.seconds(format, comparison).map(|seconds| Figure { lang, comparison, seconds });
    let columns = args.columns.map(|columns| columns as usize);
    let bytes = match format {
        Format::Page => page(args, comparison, lang)?.to_string().into_bytes(),
        Format::Svg => figure()?.svg(columns)?.into_bytes(),
        Format::Png => figure()?.png(columns)?,
        Format::Gif => gif(&figure()?, args.speed, console)?,
    };
    output::write(&args.output, bytes)?;
    // Two boards that are alike would otherwise look like a fault.
    if format != Format::Page && comparison.first_difference().is_none() {
        comparison.summary(lang).into_iter().for_each(|summary| console.tell(summary));
    }
    Ok(Finding::Right)
}

impl Args {
    fn format(&self) -> Result<Format, Error> {
        let extension = self.output.extension().unwrap_or_default().to_string_lossy();
        let format = match extension.to_lowercase().as_str() {
            "svg" => Format::Svg,
            "png" => Format::Png,
            "gif" => Format::Gif,
            "html" | "htm" => Format::Page,
            _ => return Err(Error::UnknownPictureFormat(self.output.clone())),
        };
        if self.columns.is_some() && !(format.is_still() && self.has_range()) {
            Err(Error::ColumnsWithoutStrip)
        } else if self.speed.is_some() && format != Format::Gif {
            Err(Error::SpeedWithoutGif)
        } else {
            Ok(format)
        }
    }

    fn has_range(&self) -> bool {
        self.range.from.or(self.range.to).is_some()
    }

    fn seconds(&self, format: Format, shown: &Comparison) -> Result<RangeInclusive<u64>, Error> {
        let last = shown.last_second();
        let usual = shown.first_difference().unwrap_or(last);
        match self.at.or((format.is_still() && !self.has_range()).then_some(usual)) {
            Some(at) => existing_second(at, last).map(|at| at..=at),
            None => self.range.within(last),
        }
    }
}

impl Format {
    fn is_still(self) -> bool {
        matches!(self, Self::Svg | Self::Png)
    }
}

fn gif(figure: &Figure, speed: Option<f64>, console: &mut Console) -> Result<Vec<u8>, Error> {
    let all = figure.seconds.end() - figure.seconds.start() + 1;
    let Animation { bytes, frames } = figure.gif(speed, |_, _| {})?;
    if frames < all {
        console.tell(tr!(console.lang,
            "Seconds are left out to fit: the animation shows {frames} of {all}. --from and --to show a part in full.",
            "용량에 맞추려고 일부를 건너뛰어 장면 {all}개 중 {frames}개만 담았습니다. --from과 --to로 구간을 고르면 빠짐없이 담깁니다."
        ));
    }
    Ok(bytes)
}

fn page(args: &Args, comparison: &Comparison, lang: Lang) -> Result<Page, Error> {
    let last = comparison.last_second();
    let start = *args.seconds(Format::Page, comparison)?.start();
    let seconds = if args.at.is_some() && last > MOST_SECONDS {
        start.saturating_sub(MOST_SECONDS / 4)..=last.min(start + MOST_SECONDS / 4)
    } else {
        args.range.within(last)?
    };
    Ok(Page {
        lead: comparison.answers(lang),
        player: Some(Player::new(lang, comparison, seconds, start)?),
        ..Page::titled(lang, comparison.title(lang))
    })
}
