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
    assert_eq!(seconds("--mistake apple-not-removed"), [1]);
    assert!(desk.read("a.svg").contains("second 1: first difference"));
}

fn svg(flags: &str, game: &str) -> String {
    let desk = Desk::new();
    desk.run(&format!("render -o a.svg {flags}"), game).says(0, "");
    desk.read("a.svg")
}

fn size(svg: &str) -> [u32; 2] {
    let value = |name| svg.split_once(name).unwrap().1.split('"').next().unwrap().parse().unwrap();
    ["width=\"", "height=\""].map(value)
}

#[test]
fn a_strip_is_packed_and_has_the_columns_asked_for() {
    let game = text_of("examples/game.txt");
    let [width, height] = size(&svg("--to 9", &game));
    assert!(width < 1100 && height < 600, "{width} x {height}");
    let [narrow, tall] = size(&svg("--to 9 --columns 2", &game));
    assert!(2 * narrow < width && tall > 2 * height, "{narrow} x {tall}");
}

#[test]
fn a_png_is_twice_the_size_of_the_svg() {
    let desk = Desk::new();
    for flags in ["", "--lang ko --from 2 --mistake apple-not-removed"] {
        desk.run(&format!("render -o a.png {flags}"), SMALL).says(0, "");
        let image = tiny_skia::Pixmap::load_png(desk.path("a.png")).unwrap();
        assert_eq!([image.width(), image.height()], size(&svg(flags, SMALL)).map(|side| 2 * side));
        let is_head = |pixel: &&[u8]| *pixel == [0x14, 0x69, 0x3A, 0xFF];
        assert!(image.data().chunks(4).filter(is_head).count() > 1000);
    }
}

#[test]
fn coordinates_may_count_from_zero() {
    let (usual, from_zero) = (svg("", SMALL), svg("--zero-based", SMALL));
    assert!(usual.contains("at (1,4)") && usual.contains(">3<") && !usual.contains(">0<"));
    assert!(from_zero.contains("at (0,3)") && from_zero.contains(">0<"));
    assert!(!from_zero.contains(">3<"));
}

#[test]
fn a_korean_picture_has_a_korean_title() {
    let picture = svg("--lang ko --mistake apple-not-removed", SMALL);
    assert!(picture.contains(">먹은 사과를") && picture.contains(">이 실수를 한 프로그램<"));
}

#[test]
fn a_mistake_that_changes_nothing_in_the_picture_is_said_to() {
    baem("render -o a.svg --mistake answer-off-by-one", SMALL).says(0, "move alike");
    assert_eq!(baem("render -o a.svg --mistake apple-not-removed", SMALL).err, "");
}

#[test]
fn a_gif_has_the_speed_asked_for() {
    let desk = Desk::new();
    for (speed, delays) in [("4", [25, 25, 300]), ("0.2", [500, 500, 500])] {
        desk.run(&format!("render -o a.gif --to 2 --speed {speed}"), SMALL).says(0, "");
        let file = std::fs::File::open(desk.path("a.gif")).unwrap();
        let frames = gif::DecodeOptions::new().read_info(file).unwrap().into_iter();
        assert_eq!(Vec::from_iter(frames.map(|frame| frame.unwrap().delay)), delays);
    }
}

#[test]
fn a_flag_for_another_format_is_refused() {
    baem("render -o a.png --speed 2", SMALL).says(2, "--speed is for a .gif");
    baem("render -o a.gif --speed 0", SMALL).says(2, "from 0.1 to 50");
    baem("render -o a.png --columns 2", SMALL).says(2, "--columns is for a strip");
}

#[test]
fn a_short_gif_has_every_second_in_either_language() {
    let desk = Desk::new();
    for mistake in ["apple-not-removed", "tail-guessed", "start-cell-unmarked", "no-output"] {
        for language in ["en", "ko"] {
            let ran =
                desk.run(&format!("render -o a.gif --lang {language} --mistake {mistake}"), SMALL);
            assert!(!ran.says(0, "").err.contains("--from"));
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
    for (name, flags) in
        [("a.html", ""), ("a.gif", ""), ("a.png", "--from 0"), ("a.svg", "--from 0")]
    {
        let refusal = desk.write(name, "mine").run(&format!("render -o {name} {flags}"), HUGE);
        let range = refusal.says(2, "too many").err.split_once("such as").unwrap().1;
        assert_eq!(desk.read(name), "mine");
        desk.run(&format!("render -o {name} {range}"), HUGE).says(0, "");
    }
    assert_eq!(desk.list("."), ["a.gif", "a.html", "a.png", "a.svg"]);
}

#[test]
fn a_bad_target_is_refused_and_the_input_is_kept() {
    let desk = Desk::new();
    desk.run("render -o a.jpg", SMALL).says(2, ".html, .svg, .png or .gif");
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
