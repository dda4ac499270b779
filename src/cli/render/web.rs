//! Gives the web page its film and its words.

use std::ops::RangeInclusive;

use super::{MOST_SECONDS, at_most};
use crate::cli::Stop;
use crate::cli::language::{lang, tr};
use crate::cli::showing::Shown;
use crate::cli::words::play;
use crate::text::Section;
use crate::view::page::{Control, Film, Page, Player, Reel, Words};

pub fn game_page(shown: &Shown, seconds: RangeInclusive<u64>, start: u64) -> Result<Vec<u8>, Stop> {
    let player = player(shown, seconds, start)?;
    Ok(page(play::game_title(shown), shown.summary(), Vec::new(), Some(player)))
}

pub fn page(
    title: String,
    lead: Option<String>,
    sections: Vec<Section>,
    player: Option<Player>,
) -> Vec<u8> {
    let (language, theme) = (lang().tag(), tr!("Light / dark", "밝게 / 어둡게"));
    Page { language, title, theme, lead, sections, player }.to_string().into_bytes()
}

pub fn player(shown: &Shown, seconds: RangeInclusive<u64>, start: u64) -> Result<Player, Stop> {
    const MOST_LINES: usize = 5000;
    at_most(MOST_SECONDS, &seconds)?;
    let reels = shown.sides().into_iter().map(|(title, timeline)| {
        let caption = |second| {
            vec![
                crate::text::play::caption(crate::cli::language::lang(), timeline, second),
                crate::text::play::course(crate::cli::language::lang(), timeline, second),
                crate::text::play::next_turn(crate::cli::language::lang(), timeline, second),
            ]
        };
        Reel::new(title, timeline, seconds.clone(), caption)
    });
    let reels = reels.collect::<Option<_>>().ok_or_else(|| {
        Stop::because(tr!(
            "these seconds hold too many bends and apples for a page\n  Choose an earlier or shorter range with --from and --to, or draw one second as .svg",
            "이 구간은 꺾인 곳과 사과가 너무 많아 웹 페이지에 담을 수 없습니다.\n  --from과 --to로 더 앞쪽이나 짧은 구간을 고르거나 .svg로 한 장면을 그리세요"
        ))
    })?;
    Ok(Player {
        film: Film::new(reels, &shown.right, seconds, start, shown.first_difference()),
        controls: controls(shown.first_difference().is_some()),
        key: play::key(shown),
        words: words(),
        game_title: tr!("The game's input", "게임 입력"),
        game_text: (crate::cases::lines(&shown.game) <= MOST_LINES).then(|| shown.game.to_string()),
    })
}

fn controls(has_difference: bool) -> Vec<Control> {
    let all = [
        ("start", "Home", "|‹".to_owned(), tr!("Start", "처음으로")),
        ("back", "ArrowLeft", "‹".to_owned(), tr!("Step back", "1초 전")),
        ("play", "Space", tr!("Play", "재생"), tr!("Play or pause", "재생 또는 정지")),
        ("forward", "ArrowRight", "›".to_owned(), tr!("Step forward", "1초 뒤")),
        ("end", "End", "›|".to_owned(), tr!("End", "끝으로")),
        ("previous-apple", "A", "‹ ☆".to_owned(), tr!("Previous apple", "이전 사과")),
        ("next-apple", "a", "☆ ›".to_owned(), tr!("Next apple", "다음 사과")),
        ("previous-turn", "T", "‹ ◇".to_owned(), tr!("Previous turn", "이전 회전")),
        ("next-turn", "t", "◇ ›".to_owned(), tr!("Next turn", "다음 회전")),
        (
            "to-difference",
            "p",
            tr!("▼ Where they part", "▼ 달라지는 곳"),
            tr!("Where the games part", "두 게임이 달라지는 곳으로"),
        ),
    ];
    let wanted =
        all.into_iter().filter(|(action, ..)| has_difference || *action != "to-difference");
    wanted.map(|(action, keys, face, label)| Control { action, keys, face, label }).collect()
}

fn words() -> Words {
    Words {
        second: tr!("Second", "시각(초)"),
        speed: tr!("Speed", "속도"),
        length: tr!("length", "길이"),
        pause: tr!("Pause", "정지"),
        follow: tr!("Follow the head", "머리 따라가기"),
        difference: tr!("The games part here", "여기서 달라집니다"),
        copy: tr!("Copy", "복사"),
        copied: tr!("Copied", "복사됨"),
        keys: tr!(
            "Space play · ← → step · Home End · a A apple · t T turn · g go to · + − speed",
            "Space 재생 · ← → 1초씩 · Home End · a A 사과 · t T 회전 · g 시각 입력 · + − 속도"
        ),
    }
}
