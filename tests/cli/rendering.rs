//! The page's behaviour in a browser is tested in `tests/browser`.

use crate::support::*;

/// 10,000 seconds, 100 apples and 100 turns.
fn longest_game() -> String {
    let apples: String =
        (0..100).map(|index| format!("{} {}\n", 2 + index % 50, 1 + index / 50 * 99)).collect();
    (1..=100)
        .fold(format!("100\n100\n{apples}100\n"), |game, leg| game + &format!("{} D\n", 99 * leg))
}

fn frames(bytes: &[u8]) -> usize {
    gif::DecodeOptions::new().read_info(bytes).unwrap().into_iter().map(Result::unwrap).count()
}

#[test]
fn an_svg_is_the_last_second_or_a_chosen_one_or_a_strip() {
    let desk = Desk::new();
    let seconds = |flags: &str| {
        desk.run(&format!("render -o a.svg {flags}"), SMALL).says(0, "");
        (0..=7)
            .filter(|second| desk.read("a.svg").contains(&format!(">second {second}")))
            .collect::<Vec<_>>()
    };
    assert_eq!(
        [seconds(""), seconds("--at 3"), seconds("--from 2 --to 4")],
        [vec![7], vec![3], vec![2, 3, 4]]
    );
    seconds("--at 5 --mistake apple-not-removed");
    assert!(desk.read("a.svg").contains("second 5: first difference"));
}

#[test]
fn a_short_gif_has_every_second_in_either_language() {
    let desk = Desk::new();
    for mistake in ["apple-not-removed", "tail-guessed", "start-cell-unmarked", "no-output"] {
        for language in ["en", "ko"] {
            assert_eq!(
                desk.run(&format!("render -o a.gif --lang {language} --mistake {mistake}"), SMALL)
                    .says(0, "")
                    .err,
                ""
            );
            assert_eq!(frames(&std::fs::read(desk.path("a.gif")).unwrap()), 8);
        }
    }
}

#[test]
fn the_longest_legal_game_fits_its_sizes() {
    let desk = Desk::new();
    desk.run("render -o a.gif", &longest_game()).says(0, "of 10001");
    desk.run("render -o a.html --mistake apple-not-removed", &longest_game()).says(0, "");
    let size = |name| desk.path(name).metadata().unwrap().len();
    assert!(size("a.gif") < 5_000_000 && size("a.html") < 500_000);
}

#[test]
fn a_game_too_large_is_refused_with_a_range_that_works() {
    let desk = Desk::new();
    for (name, flags) in [("a.html", ""), ("a.gif", ""), ("a.svg", "--from 0")] {
        let refusal = desk.write(name, "mine").run(&format!("render -o {name} {flags}"), HUGE);
        let range = refusal.says(2, "too many").err.split_once("such as").unwrap().1;
        assert_eq!(desk.read(name), "mine");
        desk.run(&format!("render -o {name} {range}"), HUGE).says(0, "");
    }
    assert_eq!(desk.list("."), ["a.gif", "a.html", "a.svg"]);
}

#[test]
fn a_bad_target_is_refused_and_the_input_is_kept() {
    let desk = Desk::new();
    desk.run("render -o a.png", SMALL).says(2, ".html, .svg or .gif");
    desk.write("a.html", SMALL).run("render a.html -o a.html", "").says(2, "would destroy it");
    assert_eq!(desk.read("a.html"), SMALL);
}

#[test]
fn an_svg_is_drawn_as_its_snapshot_shows() {
    let desk = Desk::new();
    desk.run("render -o a.svg --mistake start-cell-unmarked", "2 3 1 2 2 2 2 1 3 1 D 2 D 3 D")
        .says(0, "");
    insta::assert_snapshot!(desk.read("a.svg"));
}
