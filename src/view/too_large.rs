//! Why a game cannot be drawn in a file.

use std::ops::RangeInclusive;

use crate::text::{Lang, tr};

/// The most seconds in a page or an animation: twice the longest legal game.
pub const MOST_SECONDS: u64 = 20_000;

#[derive(Debug)]
pub enum TooLarge {
    Seconds { asked: RangeInclusive<u64>, most: u64 },
    ForPage,
    ForPixels,
}

impl TooLarge {
    pub fn test(seconds: &RangeInclusive<u64>, most: u64) -> Result<(), Self> {
        if seconds.end() - seconds.start() > most {
            return Err(Self::Seconds { asked: seconds.clone(), most });
        }
        Ok(())
    }

    pub fn message(&self, lang: Lang) -> String {
        match self {
            Self::Seconds { asked, most } => {
                let (from, to) = asked.clone().into_inner();
                let suggested = to - most.min(&100);
                tr!(
                    lang,
                    "seconds {from} to {to} are too many to draw; this format holds {most}\n  Choose a range, such as --from {suggested} --to {to}",
                    "{from}초부터 {to}초까지는 너무 길어 그릴 수 없습니다. 이 형식에는 {most}초까지 담깁니다.\n  --from {suggested} --to {to}처럼 구간을 고르세요"
                )
            }
            Self::ForPage => tr!(
                lang,
                "these seconds hold too many bends and apples for a page\n  Choose an earlier or shorter range with --from and --to, or draw one second as .svg",
                "이 구간은 꺾인 곳과 사과가 너무 많아 웹 페이지에 담을 수 없습니다.\n  --from과 --to로 더 앞쪽이나 짧은 구간을 고르거나 .svg로 한 장면을 그리세요"
            ),
            Self::ForPixels => {
                tr!(
                    lang,
                    "cannot draw this game in this format; try .svg",
                    "이 게임은 이 형식으로 그릴 수 없습니다. .svg로 그려 보세요"
                )
            }
        }
    }
}
