//! Steps through a game in the terminal.

mod board;
mod look;
mod player;
mod screen;

use std::io::{self, IsTerminal};
use std::mem::ManuallyDrop;
use std::sync::mpsc;
use std::time::{Duration, Instant};

use ratatui::DefaultTerminal;
use ratatui::crossterm::event::{self, Event, KeyCode, KeyEventKind, KeyModifiers};

pub use look::Look;

use crate::runner::interrupt;
use crate::view::Comparison;
use player::Player;

/// How soon a signal or a closed window is noticed.
const LONGEST_WAIT: Duration = Duration::from_millis(100);

pub fn replay(comparison: &Comparison, start: u64, look: Look) -> io::Result<()> {
    // A signal only sets a flag, and ratatui hooks panics, so every way out restores the terminal.
    interrupt::catch();
    let played = ratatui::try_init().and_then(|terminal| {
        // Dropping it would print, and so panic, if the terminal is gone.
        let mut terminal = ManuallyDrop::new(terminal);
        let played = play(&mut terminal, Player::new(comparison, start), look);
        terminal.show_cursor().and(played)
    });
    let _ = ratatui::try_restore();
    played
}

fn play(terminal: &mut DefaultTerminal, mut player: Player, look: Look) -> io::Result<()> {
    // On a thread of their own, because reading never returns once the window has been closed.
    let (sender, events) = mpsc::channel();
    std::thread::spawn(move || while sender.send(event::read()).is_ok() {});
    let mut next_step = Instant::now();
    let mut needs_drawing = true;
    while !player.has_quit {
        interrupt::check()?;
        if !io::stdout().is_terminal() {
            return Err(io::ErrorKind::Interrupted.into());
        }
        if std::mem::take(&mut needs_drawing) {
            terminal.draw(|frame| screen::draw(frame, &player, look))?;
        }
        let until_step = next_step.saturating_duration_since(Instant::now());
        let wait = if player.is_playing { until_step.min(LONGEST_WAIT) } else { LONGEST_WAIT };
        if let Ok(event) = events.recv_timeout(wait) {
            needs_drawing = true;
            // Windows reports releases too.
            if let Event::Key(key) = event?
                && key.kind != KeyEventKind::Release
            {
                if key.modifiers.contains(KeyModifiers::CONTROL) && key.code == KeyCode::Char('c') {
                    return Err(io::ErrorKind::Interrupted.into());
                }
                player.press(key.code);
            }
        } else if player.is_playing && Instant::now() >= next_step {
            next_step = Instant::now() + player.advance();
            needs_drawing = true;
        }
    }
    Ok(())
}
