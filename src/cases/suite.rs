//! The fixed suite. It only grows at its end, because exported tests are numbered by it.

use std::sync::LazyLock;

use super::route::Route;
use super::{Kind, generate, mixed, plain};
use crate::game::{Game, Side};
use crate::mistakes::built_in_game as game;

pub struct Case {
    #[cfg_attr(not(test), expect(dead_code, reason = "the tests find cases by name"))]
    pub name: &'static str,
    pub purpose: Purpose,
    pub game: Game,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Sample(u8),
    /// A counterexample that solvers pass around.
    Published,
    /// A very small game that shows a common mistake.
    Small,
    Edge(Edge),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edge {
    Wall,
    EveryTurn,
    SameWay,
    Consecutive,
    DeathOnTurn,
    Leftover,
    LongestGame,
    FinalRun,
    Tail,
    Revisit,
    Coil,
    BorderApples,
    Limits,
    LongSnake,
    LateBody,
}

pub fn suite() -> &'static [Case] {
    static SUITE: LazyLock<Vec<Case>> = LazyLock::new(build);
    &SUITE
}

pub fn suite_games() -> impl Iterator<Item = Game> {
    suite().iter().map(|case| case.game.clone())
}

fn build() -> Vec<Case> {
    let published = [
        ("sample1", Purpose::Sample(1), include_str!("published/sample1.in")),
        ("sample2", Purpose::Sample(2), include_str!("published/sample2.in")),
        ("sample3", Purpose::Sample(3), include_str!("published/sample3.in")),
        ("tc5", Purpose::Published, include_str!("published/tc5.in")),
        ("tc6", Purpose::Published, include_str!("published/tc6.in")),
    ];
    let published = published.into_iter().map(|(name, purpose, text)| (name, purpose, game(text)));
    let small = SMALL.into_iter().map(|(name, text)| (name, Purpose::Small, game(text)));
    let edges = edges().into_iter().map(|(name, edge, game)| (name, Purpose::Edge(edge), game));
    let cases = published.chain(small).chain(edges);
    cases.map(|(name, purpose, game)| Case { name, purpose, game }).collect()
}

const SMALL: [(&str, &str); 13] = [
    ("full-small-board", "2/3/1 2/2 2/2 1/3/1 D/2 D/3 D"),
    ("second-lap", "2/0/4/1 D/2 D/3 D/4 D"),
    ("two-turns", "2/0/2/1 D/2 D"),
    ("head-meets-tail", "3/3/1 3/2 3/2 2/3/2 D/3 D/4 D"),
    ("one-turn", "2/0/1/1 D"),
    ("tail-follows-bends", "3/1/1 2/4/1 D/2 L/3 L/4 L"),
    ("apple-cell-again", "3/2/1 2/1 3/4/2 D/3 D/4 D/5 D"),
    ("eaten-cell-is-body", "3/3/2 3/1 3/1 2/3/2 D/3 D/4 D"),
    ("two-turns-apart", "3/0/2/1 D/2 L"),
    ("largest-x", "2/0/1/10000 D"),
    ("six-left-turns", "3/0/7/1 D/2 L/3 L/4 L/5 L/6 L/7 L"),
    ("out-by-the-top", "2/0/1/1 L"),
    ("one-lap", "2/0/3/1 D/2 D/3 D"),
];

/// The first hundred games of a check: the suite, and generated games of every kind. The corpus
/// benchmark fails unless they catch every wrong solution.
pub fn for_export() -> Vec<Game> {
    let mut later = suite_games().chain(mixed(0));
    let mut games = Vec::from_iter(later.by_ref().take(100));
    // A repeated game is replaced where it stands, so that every other keeps its number.
    for index in 0..games.len() {
        if games[..index].contains(&games[index])
            && let Some(other) = later.find(|other| !games.contains(other))
        {
            games[index] = other;
        }
    }
    games
}

fn edges() -> Vec<(&'static str, Edge, Game)> {
    use Edge::*;
    let laps = |seconds, size| plain::lasting(seconds, size).expect("the tests build the suite");
    vec![
        ("ten-thousand-seconds", LongestGame, laps(10_000, 100)),
        ("small-board-long-game", LongestGame, laps(203, 3)),
        ("every-turn", EveryTurn, route(9, "3D 2L 4D 3D 2L 2D 3D 1L 1D 4D 2D 4L 3L 2L", 0)),
        ("spin-right", SameWay, route(6, &"3D ".repeat(13), 2)),
        ("spin-left", SameWay, route(7, &format!("1D {}", "3L ".repeat(14)), 2)),
        ("wall-right", Wall, game("4/0/1/4 D")),
        ("wall-bottom", Wall, game("5/1/3 2/2/1 D/6 L")),
        ("wall-left", Wall, game("5/0/3/2 D/4 D/7 L")),
        ("wall-top", Wall, game("5/0/4/1 D/3 L/5 L/8 D")),
        ("tail-just-hit", Tail, route(8, "6D 2D 1D 1D 9L", 3)),
        ("tail-just-missed", Tail, route(8, "5D 1D 2D 1D 2D 1D 2D 1D 3D 20L", 4)),
        ("body-in-final-run", FinalRun, game("7/5/1 2/1 3/1 4/2 5/3 5/3/4 D/6 D/7 D")),
        ("apple-in-final-run", FinalRun, game("7/5/1 2/1 3/1 4/3 5/2 4/3/4 D/6 D/7 D")),
        ("final-run-misses-tail", FinalRun, game("7/4/1 2/1 3/1 4/2 5/3/4 D/6 D/7 D")),
        ("eaten-cells-again", Revisit, route(5, "4D 1D 4D 1D 4D 1D 4D 1D 3D 1D 1D 1D 9D", 2)),
        ("start-cell-again", Revisit, route(4, "2D 1D 2D 1D 3D", 4)),
        ("coil-1", Coil, generate(Kind::Coil, 0, COILS[0])),
        ("coil-2", Coil, generate(Kind::Coil, 0, COILS[1])),
        ("coil-3", Coil, generate(Kind::Coil, 0, COILS[2])),
        ("coil-4", Coil, generate(Kind::Coil, 0, COILS[3])),
        (
            "border-apples",
            BorderApples,
            game("4/8/1 3/1 4/3 4/4 4/4 2/4 1/2 1/3 1/5/3 D/6 D/9 D/12 D/13 D"),
        ),
        ("start-cell-occupied", Revisit, route(5, "3D 2D 3D 9L", 9)),
        ("consecutive-turns", Consecutive, route(12, &"1D 1L ".repeat(10), 5)),
        ("body-on-turn", DeathOnTurn, route(6, "4D 1D 1D 1L", 4)),
        ("turns-left-over", Leftover, game("5/1/1 3/4/7 D/8 L/100 D/9999 L")),
        ("largest-board", Limits, game("100/3/100 100/1 100/100 1/3/99 D/198 D/297 L")),
        ("hundred-of-each", Limits, route(100, &"1D 1L ".repeat(50), 100)),
        ("longest-snake-hits-body", LongSnake, route(100, "99D 10D 40D", 100)),
        ("longest-snake-misses-tail", LongSnake, route(60, "59D 59D 50D 1D 50D 30D", 100)),
        ("longest-snake-laps", LongSnake, route(100, "99D 99D 99D 99D 99D 99D 99D 99D", 100)),
        ("long-snake-hits-tail", LongSnake, route(60, "59D 59D 49D 1D", 99)),
        ("late-body", LateBody, route(100, &format!("{}50D 1D 2D", "99D ".repeat(96)), 6)),
    ]
}

/// The first alone fails every order of looking for the tail among its neighbours.
const COILS: [u64; 4] = [19_183, 1, 2, 3];

/// Legs such as `3D`, three cells and then a right turn, with apples on the first cells visited.
fn route(size: i32, legs: &str, apples: u64) -> Game {
    let leg = |leg: &str| {
        let (cells, letter) = leg.split_at(leg.len() - 1);
        Some((cells.parse().ok()?, if letter == "L" { Side::Left } else { Side::Right }))
    };
    let legs = legs.split_whitespace().map(leg).collect::<Option<_>>();
    let route =
        legs.map(|legs| Route { size, legs, meals: (1..=apples).collect(), uneaten: Vec::new() });
    route.and_then(|route| route.game()).expect("the tests build the suite")
}
