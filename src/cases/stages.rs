//! Small games that each need one more part of the rules than the earlier ones.
//!
//! Most end on the right wall, which needs no turn, and have a turn left over, so that they need no
//! final run. A route such as `R2 D3 R` goes two cells right, three down, and then right for good.

use std::sync::LazyLock;

use itertools::{Itertools, chain, iproduct};

use super::{LARGEST_BOARD, LAST_SECOND, legal, plain, with_apples, with_turns};
use crate::engine::timeline::Timeline;
use crate::game::{CORNER, Cell, Game, Heading, Side, Turn};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Stage {
    Straight,
    Turning,
    Timing,
    OtherWalls,
    FinalRun,
    NoApples,
    Eating,
    TurningOnApple,
    /// It crosses its own trail with no apple eaten.
    TailMoves,
    BackAtStart,
    Laps,
    /// Apples lie everywhere, so it grows even if they are misread.
    Collision,
    ApplesInPlace,
    TailCell,
    StartCell,
    /// The route of the next stage, where it meets no eaten apple.
    SecondLap,
    EatenOnce,
    FinalRunToOtherWalls,
    FinalRunWithBody,
    Large,
    Long,
    Longest,
}

pub fn stages() -> &'static [(Stage, Game)] {
    static ALL: LazyLock<Vec<(Stage, Game)>> = LazyLock::new(all);
    &ALL
}

fn all() -> Vec<(Stage, Game)> {
    use Stage::*;
    let bare = |size, route| with_idle_apple(game(size, route, []));
    let row = |columns: std::ops::RangeInclusive<i32>| columns.map(|column| (1, column));
    let to_walls = [bare(6, "R2 U"), bare(7, "R2 D"), bare(7, "R3 D2 L"), bare(7, "R2 D3 R2 U")];
    let onto_tail = game(9, "R4 D3 R1 U1 L", row(2..=4));
    let behind_tail = game(9, "R4 D3 R1 U1 L2 U1 R", row(2..=3));
    let last_meals = chain!(row(2..=7), (9..=11).rev().map(|column| (3, column)));
    let eating_last = game(13, "R7 D3 R4 U1 L", last_meals);
    let second_visit = "R4 D5 R2 U1 L2 U3 R4 D3 R2 U1 L3 U1 R";
    let largest = LARGEST_BOARD;
    let latest = [Turn::new(LAST_SECOND, Side::Right)];
    let stages = [
        (Straight, vec![bare(4, "R"), bare(5, "R"), bare(6, "R")]),
        (
            Turning,
            vec![
                bare(7, "R2 D2 R"),
                bare(8, "R2 D4 R2 U2 R"),
                bare(8, "R4 D2 L2 D2 R"),
                bare(11, "R2 D5 R4 U2 L2 U2 R"),
                bare(11, "R2 D1 R1 D1 R2 D2 R1 D1 R1 D2 R"),
            ],
        ),
        // A late turn meets the wall in the first, and an early one misses it in the second.
        (Timing, vec![bare(6, "R5 D2 R"), bare(6, "R6 D2 R")]),
        (OtherWalls, to_walls.to_vec()),
        (FinalRun, [bare(7, "R2 D2 R"), bare(12, "R2 D3 R1 U1 R")].map(without_leftover).into()),
        (NoApples, vec![game(7, "R2 D2 R", [])]),
        (
            Eating,
            vec![game(8, "R", [(1, 3), (1, 4), (1, 6)]), game(8, "R2 D3 R", [(3, 3), (4, 5)])],
        ),
        (TurningOnApple, vec![game(7, "R2 D2 R", [(1, 3), (3, 3)])]),
        (TailMoves, vec![bare(8, "R3 D4 R2 U2 L3 U1 R")]),
        (BackAtStart, vec![bare(8, "R2 D3 R2 U2 L4 U1 R")]),
        (
            Laps,
            vec![
                bare(9, &format!("R3 D2 {}R", "R1 D1 L1 U1 ".repeat(3))),
                bare(9, &format!("R3 D3 {}R", "R1 U1 L1 D1 ".repeat(3))),
            ],
        ),
        (Collision, vec![carpeted(game(10, "R2 D6 R2 U1 L", []))]),
        (
            ApplesInPlace,
            vec![
                game(12, "R8 D3 R2 U1 L", row(2..=8).rev()),
                game(10, "R5 D7 R2 U1 L", (2..=7).map(|row| (row, 6))),
            ],
        ),
        (
            TailCell,
            vec![
                onto_tail.clone(),
                behind_tail.clone(),
                eating_last.clone(),
                game(13, "R7 D1 R1 D3 R2 U1 L", row(2..=7)),
                game(13, "R7 D1 R1 D3 R2 U1 L4 U1 R", row(2..=5)),
            ],
        ),
        (
            StartCell,
            vec![
                game(6, "R1 D1 L1 U", [(1, 2), (2, 2), (2, 1)]),
                game(7, "R1 D1 L1 U1 R", [(2, 2), (2, 1)]),
            ],
        ),
        (SecondLap, vec![game(13, second_visit, row(2..=4))]),
        (EatenOnce, vec![game(13, second_visit, (2..=4).map(|row| (row, 5)))]),
        (FinalRunToOtherWalls, to_walls.map(without_leftover).into()),
        (FinalRunWithBody, [onto_tail, behind_tail, eating_last].map(without_leftover).into()),
        (
            Large,
            vec![
                bare(largest, "R"),
                with_turns(&bare(5, "R"), latest.into()).expect("it is legal"),
                game(
                    largest,
                    &format!("R2 {}R", "D1 R1 ".repeat(48) + "D1 "),
                    row(4..=largest - 1),
                ),
            ],
        ),
        (
            Long,
            vec![
                bare(7, &format!("R2 D2 {}R", "R3 D3 L3 U3 ".repeat(5))),
                bare(largest, &format!("R2 D2 {}R", "R96 D96 L96 U96 ".repeat(24))),
            ],
        ),
        (Longest, Vec::from_iter(plain::lasting(LAST_SECOND, largest))),
    ];
    let games =
        |(stage, games): (Stage, Vec<Game>)| games.into_iter().map(move |game| (stage, game));
    stages.into_iter().flat_map(games).collect()
}

/// With a turn left over.
fn game(size: i32, route: &str, apples: impl IntoIterator<Item = (i32, i32)>) -> Game {
    let heading = |leg: &str| Heading::CLOCKWISE["RDLU".find(&leg[..1]).expect("it is a heading")];
    let mut now = 0;
    let turns = route.split(' ').tuple_windows().map(|(leg, next)| {
        now += leg[1..].parse::<u64>().expect("only the last leg has no length");
        let is_left = heading(leg).turned(Side::Left) == heading(next);
        Turn::new(now, if is_left { Side::Left } else { Side::Right })
    });
    let apples = apples.into_iter().map(|(row, column)| Cell::new(row, column)).collect();
    let mut turns = turns.collect_vec();
    // A game must have a turn, and how long this one lasts is not known yet.
    let unending = chain!(turns.clone(), [Turn::new(LAST_SECOND, Side::Right)]).collect();
    let game = legal(size, apples, unending).expect("it is legal");
    turns.push(Turn::new(crate::solve(&game).answer.max(now) + 3, Side::Right));
    with_turns(&game, turns).expect("it is legal")
}

fn without_leftover(game: Game) -> Game {
    let turns = game.turns().iter().copied().dropping_back(1).collect();
    with_turns(&game, turns).expect("it has other turns")
}

/// Some programs fail with no apple. This one is off the path even if it is misread.
fn with_idle_apple(game: Game) -> Game {
    let timeline = Timeline::of(&game);
    let path = (0..timeline.last_second).map(|second| timeline.head_at(second)).collect_vec();
    let is_idle = |apple: &Cell| {
        let readings = [-1, 0, 1].map(|more| Cell::new(apple.row + more, apple.column + more));
        readings.iter().all(|cell| !path.contains(cell) && !path.contains(&cell.transposed()))
    };
    let mut cells = iproduct!(2..game.size() - 1, 2..game.size() - 1)
        .map(|(row, column)| Cell::new(row, column));
    let apple = cells.find(is_idle).unwrap_or(Cell::new(game.size() - 2, game.size() - 2));
    with_apples(&game, vec![apple]).expect("it is legal")
}

/// Apples on all cells but those where it turns, and those near the far walls.
fn carpeted(game: Game) -> Game {
    let timeline = Timeline::of(&game);
    let turns = game.turns().iter().dropping_back(1).map(|turn| timeline.head_at(turn.second));
    let bare = chain!([CORNER], turns).collect_vec();
    let cells = iproduct!(1..game.size() - 1, 1..game.size() - 1)
        .map(|(row, column)| Cell::new(row, column));
    // Some programs look only at the next apple of the input.
    let path = (0..timeline.last_second).map(|second| timeline.head_at(second)).collect_vec();
    let cells =
        cells.sorted_by_key(|cell| path.iter().position(|own| own == cell).unwrap_or(usize::MAX));
    with_apples(&game, cells.filter(|cell| !bare.contains(cell)).collect()).expect("it is legal")
}
