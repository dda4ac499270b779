//! The replay's screen. A small window loses the turn list, then the captions, and keeps the board.

use itertools::Itertools;
use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::symbols::border;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Block, Clear, Padding, Paragraph};

use super::board;
use super::look::Look;
use super::player::{Event, Player};
use crate::text::{Ink, padded, play, tr, wrap};
use crate::view::picture::Symbol;
use crate::view::scene::{Thing, Tile};

pub fn draw(frame: &mut Frame, player: &Player, look: Look) {
    let area = frame.area();
    let sides = player.comparison.sides(look.lang);
    let is_roomy = u16::from(area.height >= 14);
    let [status, middle, timeline, keys] =
        Layout::vertical([Length(1), Fill(1), Length(2 * is_roomy), Length(1)]).areas(area);
    let list_width = if area.width >= 20 + 30 * sides.len() as u16 {
        12 + player.comparison.last_second().max(999).ilog10() as u16
    } else {
        0
    };
    let [boards, list] = Layout::horizontal([Fill(1), Length(list_width)]).areas(middle);

    frame.render_widget(status_line(player, look), status);
    let columns = Layout::horizontal(sides.iter().map(|_| Fill(1))).spacing(2).split(boards);
    for ((title, timeline), &column) in sides.into_iter().zip(&*columns) {
        let title = (!title.is_empty()).then(|| look.line(title, Ink::Strong));
        let captions = play::captions(look.lang, timeline, player.second)
            .into_iter()
            .flat_map(|text| wrap(&text, column.width.into()));
        let height =
            u16::from(title.is_some()) + 1 + is_roomy * if column.width < 44 { 3 } else { 2 };
        let [words, cells] = Layout::vertical([Length(height), Fill(1)]).areas(column);
        frame.render_widget(
            Text::from_iter(title.into_iter().chain(captions.map(Line::from))),
            words,
        );
        board::draw(frame.buffer_mut(), cells, timeline, player.second, look);
    }
    frame.render_widget(turn_list(player, list.height, look), list);
    frame.render_widget(timeline_lines(player, timeline.width, look), timeline);
    frame.render_widget(key_line(player, look), keys);
    if player.shows_help {
        help(frame, player, look);
    }
}

fn status_line(player: &Player, look: Look) -> Line<'static> {
    let second = player.second;
    let last = player.comparison.last_second();
    let speed = player.speed();
    let state = if player.is_playing {
        tr!(look.lang, "playing", "재생 중")
    } else {
        tr!(look.lang, "paused", "정지")
    };
    let mut line = Line::from(Span::styled(
        tr!(look.lang, "second {second} / {last}", "{second}초 / {last}초"),
        look.style(Ink::Strong),
    ));
    if player.comparison.first_difference() == Some(second) {
        line.push_span(Span::styled(
            tr!(look.lang, "  first difference", "  여기서 달라집니다"),
            look.style(Ink::Bad),
        ));
    }
    line.push_span(tr!(look.lang, "  {state}, speed x{speed}", "  {state}, {speed}배속"));
    line
}

/// The next turn is marked, or in a turn's own second that one.
fn turn_list(player: &Player, height: u16, look: Look) -> Text<'static> {
    let timeline = &player.comparison.right;
    let room = usize::from(height.saturating_sub(1));
    let current = timeline.turns.partition_point(|turn| turn.second < player.second);
    let first = current.saturating_sub(room / 2).min(timeline.turns.len().saturating_sub(room));
    let turns = timeline.turns.iter().enumerate().skip(first).take(room).map(|(index, turn)| {
        let (mark, ink) = match index.cmp(&current) {
            std::cmp::Ordering::Less => (' ', Ink::Faint),
            std::cmp::Ordering::Equal => ('>', Ink::Strong),
            std::cmp::Ordering::Greater => (' ', Ink::Plain),
        };
        look.line(format!(" {mark} {:>5} {}", turn.second, timeline.problem.letter(turn.side)), ink)
    });
    [look.line(tr!(look.lang, "   Turns", "   방향 전환"), Ink::Strong)]
        .into_iter()
        .chain(turns)
        .collect()
}

/// Events above, and below them how far the replay has come.
fn timeline_lines(player: &Player, width: u16, look: Look) -> Text<'static> {
    let seconds = u128::from(player.comparison.last_second());
    let width = u128::from(width.max(2));
    // The first second that falls in or after a column.
    let start = |column: u128| (column * seconds).div_ceil(width - 1) as u64;
    let marks = (0..width).map(|column| {
        let holds = |second: Option<u64>| {
            second.is_some_and(|second| (start(column)..start(column + 1)).contains(&second))
        };
        let (mark, ink) = if holds(player.comparison.first_difference()) {
            ("!", Ink::Bad)
        } else if holds(Some(player.comparison.right.last_second)) {
            ("X", Ink::Bad)
        } else if holds(player.next(Event::Meal, start(column))) {
            (look.pick("☆", "*"), Ink::Apple)
        } else if holds(player.next(Event::Turn, start(column))) {
            (look.pick("◇", "+"), Ink::Faint)
        } else {
            (" ", Ink::Plain)
        };
        Span::styled(mark, look.style(ink))
    });
    let done = (u128::from(player.second) * (width - 1) / seconds.max(1)) as usize;
    let bar = [
        Span::styled(
            look.pick("━", "=").repeat(done) + look.pick("●", "O"),
            look.style(Ink::Snake),
        ),
        Span::styled(look.pick("─", "-").repeat(width as usize), look.style(Ink::Faint)),
    ];
    Text::from(vec![Line::from_iter(marks), Line::from_iter(bar)])
}

fn key_line(player: &Player, look: Look) -> Line<'static> {
    let arrows = look.pick("←/→", "h/l");
    match &player.typed {
        Some(typed) => look.line(
            tr!(
                look.lang,
                "Go to second: {typed}_  (Enter, Esc)",
                "이동할 시각(초): {typed}_  (Enter, Esc)"
            ),
            Ink::Strong,
        ),
        None => look.line(
            tr!(
                look.lang,
                "q quit  ? help  Space play  {arrows} step  a apple  t turn  g go to  +/- speed",
                "q 종료  ? 도움말  Space 재생  {arrows} 1초씩  a 사과  t 회전  g 이동  +/- 속도"
            ),
            Ink::Faint,
        ),
    }
}

fn help(frame: &mut Frame, player: &Player, look: Look) {
    let keys = [
        ("Space", tr!(look.lang, "play or pause", "재생 또는 정지")),
        (
            look.pick("← →  h l", "h l"),
            tr!(look.lang, "a second back or forward", "1초 전, 1초 뒤"),
        ),
        ("PgUp PgDn", tr!(look.lang, "ten seconds back or forward", "10초 전, 10초 뒤")),
        ("Home End", tr!(look.lang, "the start, the end", "처음, 끝")),
        ("g  0-9", tr!(look.lang, "go to a second", "시각을 입력해 이동")),
        ("a A", tr!(look.lang, "next or previous apple", "다음 사과, 이전 사과")),
        ("t T", tr!(look.lang, "next or previous turn", "다음 회전, 이전 회전")),
        ("p", tr!(look.lang, "the first difference (!)", "두 게임이 달라지는 곳 (!)")),
        ("+ -", tr!(look.lang, "faster, slower", "빠르게, 느리게")),
        ("q Esc", tr!(look.lang, "quit", "종료")),
    ];
    let symbols = player.comparison.key(look.lang).into_iter().map(|(symbol, meaning)| {
        let of = |thing, unmarked, fatal| {
            board::symbol(Tile { thing, unmarked, fatal, ..Tile::default() }, look).0
        };
        let drawn = match symbol {
            Symbol::Head => of(Thing::Head, false, false),
            Symbol::Tail => of(Thing::Tail, false, false),
            Symbol::Apple => of(Thing::Apple, false, false),
            Symbol::Leftover => of(Thing::Leftover, false, false),
            Symbol::Unmarked => of(Thing::Body, true, false),
            Symbol::Fatal => of(Thing::Wall, false, true),
            Symbol::Turn => look.pick("◇", "+"),
        };
        (drawn, meaning)
    });
    let lines = keys
        .into_iter()
        .chain(symbols)
        .map(|(key, meaning)| Line::from(padded(key, 11) + &meaning))
        .collect_vec();
    let plain = border::Set {
        vertical_left: "|",
        vertical_right: "|",
        horizontal_top: "-",
        horizontal_bottom: "-",
        top_left: "+",
        top_right: "+",
        bottom_left: "+",
        bottom_right: "+",
    };
    let block = Block::bordered()
        .border_set(if look.ascii { plain } else { border::ROUNDED })
        .padding(Padding::horizontal(1));
    let area: Rect = frame.area().centered(Length(44), Length(lines.len() as u16 + 2));
    frame.render_widget(Clear, area);
    frame.render_widget(
        Paragraph::new(lines).block(block.title(tr!(look.lang, " Help ", " 도움말 "))),
        area,
    );
}
