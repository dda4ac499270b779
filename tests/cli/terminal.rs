//! Through a real pseudo-terminal.

use std::io::{Read, Write};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use crate::support::*;

struct Terminal {
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    child: Box<dyn Child + Send + Sync>,
    parser: vt100::Parser,
    raw: Vec<u8>,
}

impl Terminal {
    /// In `script`, `$0` is the command and `$1` the game.
    fn open(script: &str, game: &str) -> Self {
        let pty = native_pty_system()
            .openpty(PtySize { rows: 24, cols: 80, ..PtySize::default() })
            .unwrap();
        let mut command = CommandBuilder::new("sh");
        command.args(["-c", script, BAEM, game]);
        command.env("BAEM_LANG", "en");
        let child = pty.slave.spawn_command(command).unwrap();
        let (mut reader, (sender, output)) = (pty.master.try_clone_reader().unwrap(), channel());
        std::thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(count @ 1..) = reader.read(&mut buffer)
                && sender.send(buffer[..count].to_vec()).is_ok()
            {}
        });
        let keyboard = pty.master.take_writer().unwrap();
        Self {
            master: pty.master,
            keyboard,
            output,
            child,
            parser: vt100::Parser::default(),
            raw: Vec::new(),
        }
    }

    fn replay(flags: &str, game: &str) -> Self {
        let mut terminal = Self::open(&format!("echo \"$1\" | \"$0\" replay {flags}"), game);
        terminal.press("", "Space");
        terminal
    }

    fn type_keys(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Types the keys, and waits until the screen shows those words.
    #[track_caller]
    fn press(&mut self, keys: &str, words: &str) -> &mut Self {
        assert!(!words.is_empty(), "any screen shows the empty string");
        self.type_keys(keys);
        while !self.parser.screen().contents().contains(words) {
            assert!(self.take_output(), "no {words:?} in:\n{}", self.parser.screen().contents());
        }
        self
    }

    #[track_caller]
    fn wait_for_output(&mut self) {
        assert!(self.take_output(), "nothing was drawn");
    }

    fn take_output(&mut self) -> bool {
        let Ok(bytes) = self.output.recv_timeout(Duration::from_secs(30)) else { return false };
        self.parser.process(&bytes);
        self.raw.extend(bytes);
        true
    }

    fn resize(&mut self, rows: u16, cols: u16) -> &mut Self {
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self
    }

    /// The exit code, once the terminal has been seen to be as it was.
    fn finish(&mut self, keys: &str) -> u32 {
        self.type_keys(keys);
        while self.take_output() {}
        let (screen, modes) =
            (self.parser.screen(), format!("{:?}", self.master.get_termios().unwrap().local_flags));
        assert!(
            !screen.alternate_screen() && !screen.hide_cursor() && modes.contains("ICANON"),
            "{modes}"
        );
        self.child.wait().unwrap().exit_code()
    }
}

#[test]
fn every_control_moves_to_the_right_second() {
    let mut terminal = Terminal::replay("", SMALL);
    for (keys, second) in [
        ("\x1b[C", 1),
        ("a", 2),
        ("tt", 4),
        ("\x1b[D", 3),
        ("T", 2),
        ("A", 1),
        ("\x1b[F", 7),
        ("g5\r", 5),
        ("\x1b[H", 0),
    ] {
        terminal.press(keys, &format!("second {second} / 7"));
    }
    terminal
        .press("3\r", ">     3 D")
        .press("?", "next or previous apple")
        .press("x++", "speed x16");
    terminal.press(" ", "hit the right wall at (1,4)");
    assert_eq!(terminal.finish("q"), 0);
}

#[test]
fn a_mistake_is_replayed_beside_the_right_game_in_korean() {
    let mut terminal = Terminal::replay("--mistake apple-not-removed --lang ko", SMALL);
    terminal
        .press("p", "1초 / 7초  여기서 달라집니다")
        .press("", "사과를 먹음")
        .press("", "올바른 진행");
    assert_eq!(terminal.finish("ㅂ"), 0);
}

#[test]
fn it_follows_the_head_to_a_far_second_and_survives_any_window() {
    let mut terminal = Terminal::replay("", HUGE);
    terminal.press("g1500000000\r", "500000002").press("", "▼");
    for (second, (rows, columns)) in (1..).zip([(1, 1), (2, 80), (24, 3), (5, 12), (200, 300)]) {
        // The help is drawn at this size. The second then shows that every key was taken.
        terminal.resize(rows, columns).type_keys("?").wait_for_output();
        terminal.resize(24, 80).press(&format!("xg{second}\r"), &format!("second {second} /"));
    }
    terminal.press("G", "hit the bottom wall");
    assert_eq!(terminal.finish("q"), 0);
}

#[test]
fn a_key_that_arrives_together_with_a_resize_is_not_lost() {
    let mut terminal = Terminal::replay("", HUGE);
    for second in 1..=300 {
        terminal.resize(24, 70 + second % 2).press("l", &format!("second {second} /"));
    }
    assert_eq!(terminal.finish("q"), 0);
}

#[test]
fn ctrl_c_and_sigterm_restore_the_terminal() {
    assert_eq!(Terminal::replay("", SMALL).finish("\x03"), 130);

    let desk = Desk::new();
    let mut terminal = Terminal::open(
        "exec \"$0\" replay \"$1\"",
        desk.write("game", SMALL).path("game").to_str().unwrap(),
    );
    let kill = format!("kill {}", terminal.press("", "Space").child.process_id().unwrap());
    assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    assert_eq!(terminal.finish(""), 130);
}

#[test]
fn closing_the_window_ends_it() {
    let pty = native_pty_system().openpty(PtySize::default()).unwrap();
    let mut command = CommandBuilder::new(BAEM);
    command.arg("replay");
    command.arg(in_repository("examples/game.txt"));
    let mut child = pty.slave.spawn_command(command).unwrap();
    pty.master.try_clone_reader().unwrap().read_exact(&mut [0; 100]).unwrap();
    drop(pty);
    let ended = (0..3000).find_map(|_| {
        std::thread::sleep(Duration::from_millis(10));
        child.try_wait().unwrap()
    });
    if ended.is_none() {
        child.kill().unwrap();
        panic!("it outlived its terminal");
    }
}

#[test]
fn with_no_terminal_it_points_to_trace() {
    baem("replay", SMALL).says(2, "baem trace");
}

#[test]
fn a_bare_command_shows_help_instead_of_waiting() {
    assert_eq!(Terminal::open("\"$0\"", "").press("", "Examples:").finish(""), 0);
}

#[test]
fn trace_places_the_cursor_after_each_symbol_of_doubtful_width() {
    let mut terminal =
        Terminal::open("echo \"$1\" | NO_COLOR=1 \"$0\" trace --from 1 --to 1", SMALL);
    assert_eq!(terminal.press("", "1  ■  ●  ☆").finish(""), 0);
    assert!(String::from_utf8_lossy(&terminal.raw).contains("1  ■\x1b[7G●\x1b[10G☆"));
}
