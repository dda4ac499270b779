//! Each clever routine meets a naive one on many small random games.

use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::Rng;

use super::*;
use crate::game::{Heading, Side, Turn};

/// A walk that mostly avoids its own body, so that games are long and bodies have many bends.
pub fn random_game(random: &mut Pcg64Mcg) -> Game {
    let mut below = |bound: i32| (random.next_u32() % bound as u32) as i32;
    let largest = 4 << below(3);
    let size = 1 + below(largest);
    let ever_growing = below(8) == 0 && size > 1;
    let (size, plenty, care) = (size | i32::from(ever_growing), below(8), below(4) * 40);
    let cells = (0..size * size).skip(1).map(|at| Cell::new(at / size + 1, at % size + 1));
    let apples: Vec<Cell> = cells.filter(|_| below(8) < plenty).collect();

    let start = if ever_growing { size / 2 + 1 } else { 1 };
    let (mut path, mut heading, mut turns) =
        (vec![Cell::new(start, start)], Heading::Right, vec![]);
    let (mut uneaten, mut length) = (apples.clone(), 1);
    for second in 1..below(200) as u64 {
        let head = path[path.len() - 1].ahead(heading, 1);
        path.push(head);
        let before = uneaten.len();
        uneaten.retain(|&apple| apple != head);
        length += usize::from(ever_growing || uneaten.len() < before);
        for _ in 0..8 {
            let side = [None, Some(Side::Left), Some(Side::Right)][below(3) as usize];
            let new_heading = side.map_or(heading, |side| heading.turned(side));
            let next = head.ahead(new_heading, 1);
            let safe = next.is_on_board(size) && !path[path.len() - length..].contains(&next);
            if safe || below(care + 5) == 0 {
                turns.extend(side.map(|side| Turn::new(second, side)));
                heading = new_heading;
                break;
            }
        }
    }
    if ever_growing { Game::ever_growing(size / 2, turns) } else { Game::new(size, apples, turns) }
        .unwrap()
}

/// Shares nothing with the engines: the grid holds when the head was last on each cell.
fn naive_answer(game: &Game) -> u64 {
    let size = game.size() as i64;
    let mut stamps = vec![vec![None; size as usize + 1]; size as usize + 1];
    let (mut row, mut column) = (game.start().row as i64, game.start().column as i64);
    let (mut down, mut right, mut length) = (0, 1, 1);
    stamps[row as usize][column as usize] = Some(0);
    let mut second = 0;
    loop {
        second += 1;
        (row, column) = (row + down, column + right);
        if row < 1 || column < 1 || row > size || column > size {
            return second;
        }
        let apple = game.apples().contains(&Cell::new(row as i32, column as i32));
        match stamps[row as usize][column as usize].replace(second) {
            Some(then) if second - then <= length => return second,
            None if apple || game.always_grows() => length += 1,
            _ => {}
        }
        match game.turns().iter().find(|turn| turn.second == second).map(|turn| turn.side) {
            Some(Side::Right) => (down, right) = (right, -down),
            Some(Side::Left) => (down, right) = (-right, down),
            None => {}
        }
    }
}

fn assert_engines_agree(seed: u128, games: usize) {
    let mut random = Pcg64Mcg::new(seed);
    let mut body_deaths = 0;
    for _ in 0..games {
        let game = random_game(&mut random);
        let stepped = Snake::new(&game).finish();
        assert_eq!(stepped.answer, naive_answer(&game), "{game}");
        assert_eq!(stepped, runs::play(&game).outcome, "{game}");
        body_deaths += usize::from(stepped.end == End::Body);
    }
    assert!(body_deaths > games / 10, "the games are too easy");
}

#[test]
fn both_engines_agree_with_a_naive_one() {
    assert_engines_agree(1, 100_000);
}

#[test]
#[ignore = "long; run it with `cargo test -- --ignored`"]
fn both_engines_agree_on_a_million_games() {
    assert_engines_agree(5, 1_000_000);
}

/// Goes east over `towers` towers of random depth, and comes back west along a random row.
/// The body has many bends, and the way back meets them unless the tail has left or the row is free.
fn towers_game(random: &mut Pcg64Mcg, towers: i32) -> Game {
    let mut below = |bound: i32| (random.next_u32() % bound as u32) as i32;
    let deepest = 2 + below(6);
    let mut legs = Vec::new();
    for _ in 0..towers {
        // Only a few towers are deep, so the way back passes many before it meets one.
        let depth = if below(towers / 2) == 0 { deepest } else { 1 };
        legs.extend([(1, Side::Right), (depth, Side::Left), (1, Side::Left), (depth, Side::Right)]);
    }
    legs.extend([(1, Side::Right), (2 + below(deepest), Side::Right)]);

    let percent_with_apples = 10 + below(91);
    let mut head = Cell::new(1, 1);
    let mut heading = Heading::Right;
    let mut second = 0;
    let mut apples = Vec::new();
    let mut turns = Vec::new();
    for (length, side) in legs {
        let cells = (1..=length).map(|step| head.ahead(heading, step));
        apples.extend(cells.filter(|_| below(100) < percent_with_apples));
        head = head.ahead(heading, length);
        heading = heading.turned(side);
        second += length as u64;
        turns.push(Turn::new(second, side));
    }
    Game::new(2 * towers + 10, apples, turns).unwrap()
}

fn assert_engines_agree_on_towers(games: usize, towers: i32) {
    let mut random = Pcg64Mcg::new(7);
    let mut body_deaths = 0;
    for _ in 0..games {
        let game = towers_game(&mut random, towers);
        let stepped = Snake::new(&game).finish();
        assert_eq!(stepped, runs::play(&game).outcome);
        body_deaths += usize::from(stepped.end == End::Body);
    }
    assert!((games / 10..games).contains(&body_deaths), "{body_deaths} of {games} hit the body");
}

#[test]
fn both_engines_agree_when_the_body_has_enough_bends_to_be_swept() {
    assert_engines_agree_on_towers(3000, 30);
}

#[test]
fn both_engines_agree_on_games_large_enough_for_threads() {
    assert_engines_agree_on_towers(20, crate::parallel::WORTH_A_THREAD as i32);
}

#[test]
fn the_ends_of_the_range_do_not_overflow() {
    const N: u64 = 1_000_000_000;
    let laps = (1..=4000).map(|leg| Turn::new(leg * (N - 1), Side::Right));
    let turns = laps.chain([Turn::new(N * N, Side::Left)]).collect();
    let game = Game::new(N as i32, vec![Cell::new(N as i32, N as i32)], turns).unwrap();
    let cell = Cell::new(1, N as i32 + 1);
    assert_eq!(
        solve(&game),
        Outcome { answer: 4001 * (N - 1) + 1, end: End::Wall, cell, length: 2 }
    );
    assert_eq!(solve(&Game::new(1, vec![], vec![]).unwrap()).answer, 1);
}

#[cfg(feature = "checker")]
#[test]
fn a_timeline_shows_each_second_as_stepping_does() {
    let mut random = Pcg64Mcg::new(9);
    for _ in 0..2000 {
        let game = random_game(&mut random);
        let (timeline, mut snake) = (timeline::Timeline::of(&game), Snake::new(&game));
        for second in 1..=timeline.last_second {
            let (step, frame) = (snake.step(), timeline.frame(second));
            match step {
                Step::Moved { ate, turned } => assert_eq!((frame.ate, frame.turned), (ate, turned)),
                Step::Ended(outcome) => assert_eq!(outcome.answer, timeline.last_second),
            }
            assert_eq!(frame.heading, snake.heading());
            assert!(timeline.body(second).eq(snake.body()), "{game}");
            let last = Cell::new(game.size(), game.size());
            assert!(timeline.apples_between(second, Cell::new(1, 1), last).eq(snake.apples()));
            for (part, cell) in (1..).zip(snake.body()) {
                assert_eq!(timeline.part_on(second, cell), Some(part));
            }
        }
    }
}
