//! Seeded games in which a mistake changes the answer.
//!
//! A uniformly random snake dies at once. Here it wanders safely for a while, and then dies in a
//! chosen way. The best test is a chase of its own tail, which only the right length survives.
//!
//! The numbers here only shape the mix of games. They are fixed, because a seed must give the
//! same games in every release.

use super::Random;
use super::steering::{Ground, Move, Steering};
use crate::game::{CORNER, Game, Heading};

/// Of the hundred turns that a game may have, the rest are kept for its ending.
const MOST_TURNS_WANDERING: usize = 88;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Each of the others in turn.
    Mixed,
    /// Wanders, and ends in any way.
    Walk,
    /// Just hits or just misses its tail.
    Tail,
    /// Crosses cells whose apples it has eaten, then tests its length.
    Revisit,
    /// Fills a small board, touching itself all the way.
    Coil,
    /// Eats all the way back to (1,1).
    Start,
    /// Turns mostly to one side.
    Spin,
    /// Keeps to the walls.
    Wall,
    /// Lasts thousands of seconds on a large board.
    Long,
}

impl Kind {
    pub const ALL: [(Self, &str); 9] = [
        (Self::Mixed, "mixed"),
        (Self::Walk, "walk"),
        (Self::Tail, "tail"),
        (Self::Revisit, "revisit"),
        (Self::Coil, "coil"),
        (Self::Start, "start"),
        (Self::Spin, "spin"),
        (Self::Wall, "wall"),
        (Self::Long, "long"),
    ];
}

/// Game number `index`, from 0, of that seed.
pub fn generate(kind: Kind, seed: u64, index: u64) -> Game {
    let mut random = Random::new(seed, index);
    let size = match kind {
        Kind::Mixed => return generate(Kind::ALL[1 + (index % 8) as usize].0, seed, index),
        Kind::Coil | Kind::Revisit => random.between(3, 8),
        Kind::Long => random.between(40, 120).min(100),
        _ if random.percent(20) => random.between(13, 100),
        _ => random.between(2, 12),
    };
    let seconds = random.between(1, 12 * size.min(10)) as u64;
    let usual_side = random.side();
    let mut snake = Steering::new(random, size);
    snake.apple_percent = snake.random.pick(&[10, 30, 60, 100]);
    let longest = snake.random.pick(&[5, 8, 16, 101]).min(size * size / 2 + 1);
    snake.longest = snake.random.between(3.min(longest), longest) as usize;
    let turn_percent = snake.random.pick(&[5, 20, 50]);
    let any_way = |way: Move, random: &mut Random| {
        i32::from(way.turn.is_some() && random.percent(turn_percent))
    };
    match kind {
        Kind::Mixed | Kind::Walk => wander(&mut snake, seconds, any_way),
        Kind::Tail => wander(&mut snake, seconds / 2, any_way),
        Kind::Revisit => {
            snake.apple_percent = 60;
            wander(&mut snake, seconds, |way, random| {
                random.between(0, 3) + 2 * i32::from(way.is_revisit)
            });
        }
        Kind::Coil => {
            snake.apple_percent = 70;
            snake.longest = snake.random.between(4, size * size / 2 + 1) as usize;
            wander(&mut snake, seconds, |_, random| random.between(0, 9));
        }
        Kind::Start => {
            snake.apple_percent = snake.random.pick(&[100, 100, 100, 90]);
            snake.longest = usize::MAX;
            wander(&mut snake, 2 + seconds / 8, any_way);
            for _ in 0..60 {
                snake.go(|way, _| {
                    if way.cell == CORNER {
                        1
                    } else {
                        safely(way, -(way.cell.distance(CORNER) as i32))
                    }
                });
            }
        }
        Kind::Spin => wander(&mut snake, seconds, |way, random| match way.turn {
            Some(side) if side == usual_side => random.between(0, 9),
            Some(_) => random.between(-20, 6),
            None => 4,
        }),
        Kind::Wall => wander(&mut snake, seconds.max(size as u64 * 3), |way, random| {
            random.between(0, 10)
                + 9 * i32::from(Heading::CLOCKWISE.iter().any(|&to| way.cell.room(to, size) == 0))
        }),
        Kind::Long => {
            snake.apple_percent = snake.random.pick(&[1, 5, 50]);
            wander(&mut snake, seconds * 80, |way, random| {
                i32::from(way.turn.is_some() && random.between(0, 200) == 0)
            });
        }
    }
    match kind {
        Kind::Tail | Kind::Revisit => chase_tail(&mut snake),
        Kind::Wall => {}
        _ if snake.random.percent(35) => chase_tail(&mut snake),
        _ if snake.random.percent(50) => curl_up(&mut snake),
        _ => {}
    }
    run_into_a_wall(&mut snake);
    snake.into_game()
}

/// The games of every kind that a seed gives, in order and without end.
pub fn mixed(seed: u64) -> impl Iterator<Item = Game> {
    (0..).map(move |index| generate(Kind::Mixed, seed, index))
}

fn safely(way: Move, rating: i32) -> i32 {
    if way.is_safe() { rating } else { i32::MIN }
}

fn wander(snake: &mut Steering, seconds: u64, rating: impl Fn(Move, &mut Random) -> i32) {
    while snake.is_alive && snake.second < seconds && snake.turns_made() < MOST_TURNS_WANDERING {
        snake.go(|way, random| safely(way, rating(way, random)));
    }
}

/// Ends on the tail, or alive on the cell that the tail has just left.
fn chase_tail(snake: &mut Steering) {
    snake.apple_percent = 0;
    for _ in 0..120 {
        let tail = snake.tail();
        let made = snake.go(|way, _| match way.ground {
            Ground::Tail | Ground::JustVacated => 1,
            _ => safely(way, -(way.cell.distance(tail) as i32)),
        });
        if made.ground != Ground::Free {
            return;
        }
    }
}

fn curl_up(snake: &mut Steering) {
    let side = snake.random.side();
    for _ in 0..6 {
        snake.go(|way, random| match way.ground {
            Ground::Body | Ground::Tail => 9,
            _ => safely(way, random.between(0, 2) + 2 * i32::from(way.turn == Some(side))),
        });
    }
}

fn run_into_a_wall(snake: &mut Steering) {
    let wall = snake.random.pick(&Heading::CLOCKWISE);
    for _ in 0..20 {
        snake.go(|way, _| match way.ground {
            Ground::Wall if way.heading == wall => 2,
            _ => safely(
                way,
                i32::from(way.heading == wall) - i32::from(way.heading == wall.reversed()),
            ),
        });
    }
}
