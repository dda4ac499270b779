use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    id: "turn-array-too-small",
    example: "2/0/1/10000 D",
    what: phrase(
        "A large X does not fit the array of turns.",
        "큰 X가 방향 전환 배열에 들어가지 않습니다.",
    ),
    rule: phrase(
        "X can be as large as 10,000, on any board.",
        "X는 보드 크기와 상관없이 10,000까지 될 수 있습니다.",
    ),
    look_for: phrase(
        "an array indexed by time. It needs at least 10,001 places; a map or a queue needs no size.",
        "시각을 인덱스로 쓰는 배열. 크기가 10,001 이상이어야 합니다. 맵이나 큐를 써도 됩니다.",
    ),
    remedies: &[&enlarge_array::REMEDY, &raise_bound::REMEDY],
    forms,
    fitting: Some(Fitting { to_all, to_one, spell, parse }),
    detail,
    ..Mistake::USUAL
};

/// Only an array at least this large, overrun by a little, spoils the answer without a crash.
const LARGE_ARRAY: i64 = 999;

fn forms() -> Vec<Form> {
    holding(9999).into_iter().collect()
}

fn holding(largest_x: i64) -> Option<Form> {
    middle(Quantity::LastTurn, Bound::fixed(0), largest_x..=largest_x).map(form)
}

fn form(boundary: Boundary) -> Form {
    Form::new(move |rules| rules.turn_array = Some(boundary.bound))
        .vague(Vagueness::OutOfBounds)
        .past(boundary)
}

fn to_one(seen: &Observation) -> Option<Form> {
    holding(seen.game.last_turn() as i64 - 1).filter(|_| seen.reply.is_abnormal())
}

fn to_all(base: &Rules, seen: &[&Observation]) -> Vec<Form> {
    // The sign of this mistake is a failure over a turn that never comes, in a game with no apple.
    let is_plain = |seen: &Observation| {
        seen.game.apples().is_empty() && seen.game.turns()[0].second >= seen.right.answer
    };
    let (passed, failed): (Vec<&Observation>, Vec<_>) =
        seen.iter().filter(|seen| is_plain(seen)).partition(|seen| base.fit(seen));
    let Some(failure) = failed.first().filter(|_| !passed.is_empty()) else { return Vec::new() };
    let points = points(base, seen).unwrap_or_default();
    let crashes = failure.reply.is_abnormal();
    shapes().into_iter().filter_map(|shape| fit(&points, shape, crashes)).collect()
}

/// Writing past an array is sometimes harmless, so a pass does not rule out a bound below it.
fn fit(points: &[Point], shape: Bound, crashes: bool) -> Option<Form> {
    let last_turn = |point: &Point| point.seen.game.last_turn() as i64;
    let over = |point: &Point, second: i64| second - shape.on(point.seen.game.size());
    let unexplained = points.iter().filter(|point| !point.is_explained);
    let most =
        unexplained.map(|point| over(point, last_turn(point).max(point.seconds)) - 1).min()?;
    let explained = points.iter().filter(|point| point.is_explained);
    let least =
        explained.map(|point| over(point, last_turn(point))).filter(|&held| held <= most).max()?;
    middle(Quantity::LastTurn, shape, least..=most)
        .filter(|_| crashes || most >= LARGE_ARRAY)
        .map(form)
}

/// The largest X that it holds.
fn spell(rules: &Rules, game: &Game) -> Option<String> {
    Some(rules.turn_array?.on(game.size()).max(0).to_string())
}

fn parse(text: &str) -> Option<Form> {
    holding(text.parse::<u32>().ok()?.into())
}

fn detail(rules: &Rules, lang: Lang) -> Option<String> {
    let held = rules.turn_array?;
    let first = Bound { plus: held.plus + 1, ..held };
    Some(tr!(lang, "It fails once X is {first} or more.", "X가 {first} 이상이면 실패합니다."))
}
