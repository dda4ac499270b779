//! Makes a failing game smaller by editing its structure, so that every try is a legal game.

use std::ops::Range;

use itertools::{Itertools, iproduct};

use super::route::Route;
use super::{LARGEST_BOARD, legal, plain, size_order, with_apples, with_turns};
use crate::engine::solve;
use crate::game::{CORNER, Cell, Game, Side, Turn};

/// The edits, those that remove most for one try first.
const EDITS: [fn(&Game) -> Vec<Game>; 8] = [
    plain_laps,
    fewer_apples,
    wider_board,
    fewer_turns,
    narrower_board,
    fewer_legs,
    shorter_legs,
    earlier_last_turn,
];

/// Offers smaller games, one sort of edit at a time, until no sort gives one that fails.
pub struct Shrinker {
    /// The smallest failing game so far.
    pub game: Game,
    edit: usize,
    edits_without_success: usize,
}

impl Shrinker {
    pub fn new(game: Game) -> Self {
        Self { game, edit: 0, edits_without_success: 0 }
    }

    /// The games to try next, the most promising first, or none when it is done.
    pub fn smaller_games(&self) -> Option<Vec<Game>> {
        let is_done = self.edits_without_success == EDITS.len();
        (!is_done).then(|| smaller_by(&EDITS[self.edit], &self.game))
    }

    /// Takes the one of those games that failed, if any did.
    pub fn record(&mut self, failing: Option<Game>) {
        if let Some(game) = failing {
            self.game = game;
            self.edits_without_success = 0;
        } else {
            self.edit = (self.edit + 1) % EDITS.len();
            self.edits_without_success += 1;
        }
    }
}

/// For when trying a game needs no program.
pub fn shrink(game: Game, fails: impl Fn(&Game) -> bool) -> Game {
    let mut shrinker = Shrinker::new(game);
    while let Some(games) = shrinker.smaller_games() {
        shrinker.record(games.into_iter().find(&fails));
    }
    shrinker.game
}

/// Every game that is one edit smaller.
pub fn neighbours(game: &Game) -> impl Iterator<Item = Game> {
    EDITS.iter().flat_map(|edit| smaller_by(edit, game))
}

fn smaller_by(edit: &fn(&Game) -> Vec<Game>, game: &Game) -> Vec<Game> {
    let size = size_order(game);
    let end = solve(game).end;
    let mut games =
        edit(game).into_iter().filter(|other| size_order(other) < size).unique().collect_vec();
    // A game that still ends the same way is far likelier to fail the same way.
    games.sort_by_cached_key(|other| solve(other).end != end);
    games
}

/// All of `count`, then half of it, and so on down to one.
fn halvings(count: u64) -> impl Iterator<Item = u64> + Clone {
    std::iter::successors(Some(count), |&count| (count > 1).then(|| count.div_ceil(2)))
        .filter(|&count| count > 0)
}

/// The whole list, its halves, its quarters, and so on down to each item.
fn chunks(count: usize) -> impl Iterator<Item = Range<usize>> + Clone {
    halvings(count as u64).map(|length| length as usize).flat_map(move |length| {
        (0..count).step_by(length).map(move |start| start..(start + length).min(count))
    })
}

fn without<T: Clone>(items: &[T], removed: Range<usize>) -> Vec<T> {
    [&items[..removed.start], &items[removed.end..]].concat()
}

/// If only the game's length matters, nothing else of it need stay.
fn plain_laps(game: &Game) -> Vec<Game> {
    let answer = solve(game).answer;
    // Length alone is rarely the cause, so only the shortest laps and those of the same length
    // are tried. Once the game is such laps, their length is bisected.
    let cuts = if plain::smallest_lasting(answer).as_ref() == Some(game) {
        halvings(answer).collect()
    } else {
        vec![answer - 2, 0]
    };
    cuts.into_iter().filter_map(|cut| plain::smallest_lasting(answer - cut)).collect()
}

/// A wider board needs fewer turns for a game of the same length. The early path becomes laps
/// along the walls, and the last few legs stay, since the failure is likeliest there.
fn wider_board(game: &Game) -> Vec<Game> {
    const MOST_LEGS_KEPT: usize = 5;
    let route = Route::of(game);
    let answer = solve(game).answer;
    let made = game.turns().partition_point(|turn| turn.second < answer);
    let with_meals = |laps: Game| Route { meals: route.meals.clone(), ..Route::of(&laps) };
    let mut routes = Vec::from_iter(plain::smallest_lasting(answer).map(with_meals));
    for first_kept in made.saturating_sub(MOST_LEGS_KEPT)..made {
        // These laps have their last turn when the first kept leg ends.
        let seconds = route.start_of(first_kept + 1) + LARGEST_BOARD as u64;
        let Some(mut laps) = plain::lasting(seconds, LARGEST_BOARD).map(with_meals) else {
            continue;
        };
        // Beside a wall only a right turn survives, so the kept legs are mirrored if need be.
        let inward = route.legs[first_kept].1;
        let kept = route.legs[first_kept + 1..].iter();
        laps.legs.extend(
            kept.map(|&(leg, side)| (leg, if side == inward { Side::Right } else { Side::Left })),
        );
        routes.push(laps);
    }
    routes.iter().filter_map(Route::game).collect()
}

fn fewer_apples(game: &Game) -> Vec<Game> {
    let apples = game.apples();
    let uneaten = Route::of(game).uneaten;
    let eaten = apples.iter().copied().filter(|apple| !uneaten.contains(apple)).collect();
    let lists = [Vec::new(), eaten]
        .into_iter()
        .chain(chunks(apples.len()).map(|chunk| without(apples, chunk)));
    lists.filter_map(|apples| with_apples(game, apples)).collect()
}

fn fewer_turns(game: &Game) -> Vec<Game> {
    let turns = game.turns();
    let answer = solve(game).answer;
    let made = turns.partition_point(|turn| turn.second < answer);
    let kept =
        [made, made + 1].into_iter().chain(halvings(made as u64).map(|cut| made - cut as usize));
    let prefixes = kept.filter_map(|kept| Some(turns.get(..kept)?.to_vec()));
    let lists = prefixes.chain([without(turns, 0..turns.len() - 1)]);
    lists.filter_map(|turns| with_turns(game, turns)).collect()
}

/// Drops a lap, or a leg, and shifts what follows to join what came before.
fn fewer_legs(game: &Game) -> Vec<Game> {
    let route = Route::of(game);
    let count = route.legs.len();
    let windows = iproduct!([4, 3, 2], 0..count).map(|(length, start)| start..start + length);
    let mut games = Vec::new();
    for dropped in chunks(count).chain(windows.filter(|window| window.end <= count)) {
        let mut shorter = Route { legs: without(&route.legs, dropped.clone()), ..route.clone() };
        shorter.skip_seconds(route.start_of(dropped.start)..route.start_of(dropped.end));
        games.extend(shorter.game());
        if dropped.start == 0 {
            // From the corner only a right turn survives, and a snake needs room to grow first.
            let side = shorter.legs.first().map(|&(_, side)| side);
            shorter
                .legs
                .iter_mut()
                .for_each(|leg| leg.1 = if Some(leg.1) == side { Side::Right } else { Side::Left });
            games.extend(shorter.game());
            if let Some(first) = shorter.legs.first_mut() {
                first.0 = route.size as u64 - 1;
                games.extend(shorter.game());
            }
        }
    }
    games
}

fn shorter_legs(game: &Game) -> Vec<Game> {
    let route = Route::of(game);
    let mut games = Vec::new();
    for (index, &(leg, _)) in route.legs.iter().enumerate().take(route.corners().len()) {
        for cut in [leg - 1, 1].into_iter().filter(|&cut| 0 < cut && cut < leg) {
            let mut shorter = route.clone();
            shorter.legs[index].0 -= cut;
            shorter.skip_seconds(route.start_of(index)..route.start_of(index) + cut);
            games.extend(shorter.game());
        }
    }
    // Eating as early as possible frees the rest of the path to be cut.
    games.extend(Route { meals: (1..=route.meals.len() as u64).collect(), ..route }.game());
    games
}

fn earlier_last_turn(game: &Game) -> Vec<Game> {
    let earlier = |cut| {
        let mut turns = game.turns().to_vec();
        turns.last_mut()?.second -= cut;
        with_turns(game, turns)
    };
    halvings(game.last_turn().saturating_sub(solve(game).answer)).filter_map(earlier).collect()
}

/// Takes rows and columns out of the board, which pulls the path and its apples together.
fn narrower_board(game: &Game) -> Vec<Game> {
    let route = Route::of(game);
    let corners = route.corners();
    let spare = |along: fn(Cell) -> i32, with_apples: bool| {
        let apples = game.apples().iter().copied().filter(|_| with_apples);
        let used = corners.iter().copied().chain(apples).map(along).collect_vec();
        (2..=game.size()).rev().filter(|line| !used.contains(line)).collect_vec()
    };
    let rows = spare(|cell| cell.row, true);
    let columns = spare(|cell| cell.column, true);
    let mut games = Vec::new();
    for count in halvings(rows.len().min(columns.len()) as u64).map(|count| count as usize) {
        games.extend(squeezed(game, &route, &rows[..count], &columns[..count]));
        games.extend(squeezed(
            game,
            &route,
            &rows[rows.len() - count..],
            &columns[columns.len() - count..],
        ));
    }
    // A line with apples on it takes them along, which shortens a loop and the snake alike.
    let eaten_only = |all: Vec<i32>, empty: &[i32]| {
        all.into_iter().filter(|line| !empty.contains(line)).collect_vec()
    };
    for row in eaten_only(spare(|cell| cell.row, false), &rows) {
        games.extend(squeezed(game, &route, &[row], &[]));
    }
    for column in eaten_only(spare(|cell| cell.column, false), &columns) {
        games.extend(squeezed(game, &route, &[], &[column]));
    }
    let smaller = halvings(game.size() as u64 - 2)
        .map(|cut| Route { size: game.size() - cut as i32, ..route.clone() });
    games.into_iter().chain(smaller.filter_map(|route| route.game())).collect()
}

fn squeezed(game: &Game, route: &Route, rows: &[i32], columns: &[i32]) -> Option<Game> {
    let closed_up = |line: i32, removed: &[i32]| {
        line - removed.iter().filter(|&&gone| gone < line).count() as i32
    };
    let moved = |cell: Cell| Cell::new(closed_up(cell.row, rows), closed_up(cell.column, columns));
    let corners = route.corners();
    let mut head = CORNER;
    let mut second = 0;
    let turns = route.legs.iter().enumerate().map(|(index, &(leg, side))| {
        second += match corners.get(index) {
            Some(&corner) => std::mem::replace(&mut head, moved(corner)).distance(moved(corner)),
            None => leg,
        };
        Turn::new(second, side)
    });
    let apples = game
        .apples()
        .iter()
        .filter(|apple| !rows.contains(&apple.row) && !columns.contains(&apple.column));
    let size = game.size() - rows.len().min(columns.len()) as i32;
    legal(size, apples.map(|&apple| moved(apple)).collect(), turns.collect())
}
