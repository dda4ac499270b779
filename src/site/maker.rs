//! Makes a legal game by placing apples and steering the snake, one move at a time.

use serde::{Deserialize, Serialize};

use super::exchange::in_both_languages;
use crate::cases;
use crate::engine::timeline::Timeline;
use crate::game::{CORNER, Cell, Field, Game, Heading, InvalidGame, Side, Turn};
use crate::text::{Lang, counted, play, reading, tr};
use crate::view::Comparison;
use crate::view::page::{Frames, Player};

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Change {
    Size(i32),
    /// Adds the apple on that row and column, or takes it away.
    Apple(i32, i32),
    AppleAhead,
    /// Moves one cell that way, counting clockwise from the right.
    Steer(usize),
    /// Goes to that second, and leaves the game as it is.
    Second(u64),
}

/// A legal game, and the second up to which its snake has been steered.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Draft {
    game: Game,
    second: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Refusal {
    Ended,
    FirstMove,
    Backward,
    OffBoard,
    AppleOnStart,
    Beyond(Field),
}

impl Draft {
    fn changed(&self, change: Change) -> Result<Self, Refusal> {
        let Self { game, second } = self;
        let frame = Timeline::of(game).frame(*second);
        let mut apples = game.apples().to_vec();
        match change {
            Change::Second(second) => Self::of(game.size(), apples, self.turns(), second),
            Change::Size(size) => {
                within(Field::Size, usize::try_from(size).unwrap_or(0))?;
                apples.retain(|apple| apple.is_on_board(size));
                Self::of(size, apples, self.turns(), *second)
            }
            Change::AppleAhead => {
                let Cell { row, column } = frame.head.ahead(frame.heading, 1);
                self.changed(Change::Apple(row, column))
            }
            Change::Apple(row, column) => {
                let cell = Cell::new(row, column);
                if cell == CORNER {
                    return Err(Refusal::AppleOnStart);
                } else if !cell.is_on_board(game.size()) {
                    return Err(Refusal::OffBoard);
                } else if apples.extract_if(.., |apple| *apple == cell).count() == 0 {
                    apples.push(cell);
                }
                Self::of(game.size(), apples, game.turns().to_vec(), *second)
            }
            Change::Steer(way) => self.steered(Heading::CLOCKWISE[way % 4]),
        }
    }

    /// Without the one that is only there to make the game legal.
    fn turns(&self) -> Vec<Turn> {
        let turns = self.game.turns();
        if turns == [Self::unreached_turn(self.game.size())] { Vec::new() } else { turns.to_vec() }
    }

    /// A legal game has a turn. One at second N never comes, since the snake has hit the wall.
    fn unreached_turn(size: i32) -> Turn {
        Turn::new(size as u64, Side::Right)
    }

    /// Another way than the game's own replaces the turns from here on.
    fn steered(&self, way: Heading) -> Result<Self, Refusal> {
        let timeline = Timeline::of(&self.game);
        // The fatal move is steered anew, since the snake is drawn before it.
        let second = timeline.moves_by(self.second);
        let came = timeline.frame(second.saturating_sub(1)).heading;
        let mut turns = self.turns();
        if way == timeline.frame(second).heading {
            if second < self.second {
                return Err(Refusal::Ended);
            }
        } else if second == 0 {
            return Err(Refusal::FirstMove);
        } else if way == came.reversed() {
            return Err(Refusal::Backward);
        } else {
            let side = [Side::Left, Side::Right].into_iter().find(|&side| came.turned(side) == way);
            turns.retain(|turn| turn.second < second);
            turns.extend(side.map(|side| Turn::new(second, side)));
        }
        Self::of(self.game.size(), self.game.apples().to_vec(), turns, second + 1)
    }

    /// What the change has taken away besides what it was meant to.
    fn loss(&self, after: &Self, change: Change, lang: Lang) -> Option<String> {
        let apples = self.game.apples().len().saturating_sub(after.game.apples().len());
        let turns = self
            .turns()
            .iter()
            .filter(|turn| turn.second >= after.second && !after.turns().contains(turn))
            .count();
        let lost = match change {
            Change::Size(_) if apples > 0 => {
                let all = counted(apples, "apple");
                tr!(
                    lang,
                    "That removed {all} off the board.",
                    "보드를 벗어난 사과 {apples}개를 지웠습니다."
                )
            }
            Change::Steer(_) if turns > 0 => {
                let all = counted(turns, "later turn");
                tr!(lang, "That removed {all}.", "그 뒤의 방향 전환 {turns}개를 지웠습니다.")
            }
            _ => return None,
        };
        Some(tr!(lang, "{lost} Undo takes that back.", "{lost} 되돌리기로 복구할 수 있습니다."))
    }

    fn of(
        size: i32,
        apples: Vec<Cell>,
        mut turns: Vec<Turn>,
        second: u64,
    ) -> Result<Self, Refusal> {
        if turns.is_empty() {
            turns.push(Self::unreached_turn(size));
        }
        within(Field::AppleCount, apples.len())?;
        within(Field::TurnCount, turns.len())?;
        let game = cases::legal(size, apples, turns).ok_or(Refusal::Beyond(Field::Second))?;
        Ok(Self { second: second.min(crate::solve(&game).answer), game })
    }
}

fn within(field: Field, amount: usize) -> Result<(), Refusal> {
    field.legal().contains(&(amount as u64)).then_some(()).ok_or(Refusal::Beyond(field))
}

impl Refusal {
    fn sentence(self, lang: Lang) -> String {
        match self {
            Self::Ended => tr!(
                lang,
                "The game has ended. Steer another way, or step back.",
                "게임이 끝났습니다. 다른 쪽으로 움직이거나 1초 전으로 돌아가세요."
            ),
            Self::FirstMove => {
                tr!(
                    lang,
                    "The first move is always to the right.",
                    "처음에는 항상 오른쪽으로 움직입니다."
                )
            }
            Self::Backward => tr!(lang, "The snake cannot turn back.", "뱀은 뒤로 돌 수 없습니다."),
            Self::OffBoard => tr!(lang, "That cell is off the board.", "보드 밖에 있는 칸입니다."),
            Self::AppleOnStart => {
                reading::invalid_game(lang, InvalidGame::AppleOnStart { index: 0 }).0
            }
            Self::Beyond(field) => reading::legal_range(lang, field),
        }
    }
}

#[derive(Serialize)]
struct Made {
    game: String,
    size: i32,
    second: u64,
    answer: u64,
    captions: [String; 2],
    /// How the game ends if the snake is steered no further.
    ending: String,
    frames: Option<Frames>,
    /// The apples that are eaten by now, which can still be taken away.
    eaten: Vec<[i32; 2]>,
    /// Why nothing has changed, or what else has.
    note: Option<String>,
}

/// With no second given, the snake has been steered to the end.
pub fn made(game: Game, second: Option<u64>, change: Option<Change>) -> Result<String, String> {
    if !game.is_legal() {
        return Err("only a legal game can be changed".into());
    }
    let before = Draft { second: second.unwrap_or(u64::MAX).min(crate::solve(&game).answer), game };
    let after = change.map_or(Ok(before.clone()), |change| before.changed(change));
    let Draft { game, second } = after.as_ref().unwrap_or(&before).clone();
    let comparison = Comparison::new(game.clone(), None);
    let timeline = &comparison.right;
    in_both_languages(|lang| Made {
        game: game.to_string(),
        size: game.size(),
        second,
        answer: timeline.last_second,
        captions: [
            format!("{}: {}", play::second(lang, second), play::event(lang, timeline, second)),
            play::state(lang, timeline, second),
        ],
        ending: play::event(lang, timeline, timeline.last_second),
        frames: Player::new(lang, &comparison, second..=second, second)
            .ok()
            .map(|player| player.frames),
        eaten: (timeline.apples.iter())
            .filter(|&&(_, gone)| gone <= timeline.moves_by(second))
            .map(|&(cell, _)| timeline.coordinates(cell))
            .collect(),
        note: match &after {
            Ok(after) => change.and_then(|change| before.loss(after, change, lang)),
            Err(refusal) => Some(refusal.sentence(lang)),
        },
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cases::Random;
    use crate::mistakes::built_in_game;

    fn after(changes: &[Change]) -> Result<Draft, Refusal> {
        let empty = Draft::of(3, Vec::new(), Vec::new(), 0)?;
        changes.iter().try_fold(empty, |draft, &change| draft.changed(change))
    }

    #[test]
    fn steering_writes_the_turns() {
        use Change::*;
        let changes = [AppleAhead, Steer(0), Apple(1, 3), Steer(0), Steer(1), Steer(2), Steer(1)];
        let game = built_in_game("3/2/1 2/1 3/3/2 D/3 D/4 L");
        assert_eq!(after(&changes), Ok(Draft { game, second: 5 }));
        assert_eq!(
            after(&[Size(5), Apple(5, 5), Size(4)]).unwrap().game,
            built_in_game("4/0/1/4 D")
        );
        assert_eq!(after(&[Steer(1)]), Err(Refusal::FirstMove));
        assert_eq!(after(&[Steer(0), Steer(2)]), Err(Refusal::Backward));
        assert_eq!(after(&[Steer(0); 4]), Err(Refusal::Ended));
        assert_eq!(after(&[Apple(1, 1)]), Err(Refusal::AppleOnStart));
        assert_eq!(after(&[Size(101)]), Err(Refusal::Beyond(Field::Size)));
    }

    #[test]
    fn an_imported_game_keeps_its_turns_until_it_is_steered_another_way() {
        let sample = Draft { game: built_in_game("6/3/3 4/2 5/5 3/3/3 D/15 L/17 D"), second: 9 };
        let larger = sample.changed(Change::Size(20)).unwrap();
        assert_eq!((larger.game.turns().len(), crate::solve(&larger.game).answer), (3, 25));
        let along = sample.changed(Change::Second(3)).unwrap().changed(Change::Steer(1)).unwrap();
        assert_eq!(along, Draft { second: 4, ..sample.clone() });
        let away = sample.changed(Change::Steer(2)).unwrap();
        assert_eq!(away.game, built_in_game("6/3/3 4/2 5/5 3/2/3 D/8 D"));
        let loss = sample.loss(&away, Change::Steer(2), Lang::English);
        assert_eq!(loss.unwrap(), "That removed 2 later turns. Undo takes that back.");
    }

    #[test]
    fn every_draft_is_legal_and_its_head_goes_where_it_is_steered() {
        for seed in 0..200 {
            let mut random = Random::new(seed, 0);
            let mut draft = after(&[]).unwrap();
            for _ in 0..60 {
                let change = match random.between(0, 9) {
                    0 => Change::Size(random.between(-1, 9)),
                    1 | 2 => Change::Apple(random.between(0, 6), random.between(0, 6)),
                    _ => Change::Steer(random.between(0, 3) as usize),
                };
                let Ok(next) = draft.changed(change) else { continue };
                assert!(next.game.is_legal());
                let [old, new] = [&draft, &next].map(|at| Timeline::of(&at.game).frame(at.second));
                if let (Change::Steer(way), None) = (change, new.finish) {
                    assert_eq!(new.head, old.head.ahead(Heading::CLOCKWISE[way], 1));
                }
                draft = next;
            }
        }
    }
}
