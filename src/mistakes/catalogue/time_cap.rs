use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    id: "time-cap",
    example: "2/0/4/1 D/2 D/3 D/4 D",
    what: phrase(
        "The loop stops before the game does.",
        "게임이 끝나기 전에 반복문이 먼저 끝납니다.",
    ),
    rule: phrase(
        "only a wall or the body ends a game. It can last 10,000 seconds, and far more than N*N.",
        "게임은 벽이나 몸에 부딪혀야만 끝납니다. N*N초를 훨씬 넘을 수 있고 최대 10,000초입니다.",
    ),
    look_for: phrase(
        "a bound on the loop over seconds, such as N*N or 100. Loop until the collision instead.",
        "시간 반복문에 둔 N*N, 100 같은 상한. 부딪힐 때까지 반복하세요.",
    ),
    remedies: &[&loop_until_death::REMEDY, &raise_bound::REMEDY],
    causes: &[(
        &[Python],
        &["range("],
        phrase(
            "for t in range(...). Use `while True`.",
            "for t in range(...). `while True`로 바꾸세요.",
        ),
    )],
    forms,
    fitting: Some(Fitting { to_all, to_one, spell, parse }),
    detail,
    ..Mistake::USUAL
};

fn forms() -> Vec<Form> {
    let boundary = Boundary { quantity: Quantity::Seconds, bound: Bound::AREA, is_exact: true };
    vec![form(boundary, false, GivesUp::Always(Reply::Silence))]
}

fn form(boundary: Boundary, only_final_run: bool, gives_up: GivesUp) -> Form {
    let cap = TimeCap { bound: boundary.bound, only_final_run, gives_up };
    Form::new(move |rules| rules.time_cap = Some(cap.clone()))
        .vague(if only_final_run { Vagueness::Partial } else { Vagueness::Adjustable })
        .past(boundary)
}

fn to_one(seen: &Observation) -> Option<Form> {
    let (seconds, gives_up) = match seen.reply {
        Reply::Number(printed @ 2..) => (printed, GivesUp::Second(0)),
        _ if seen.reply.is_abnormal() => return None,
        _ => (seen.right.answer as i64 - 1, GivesUp::Always(seen.reply.clone())),
    };
    Some(form(middle(Quantity::Seconds, Bound::fixed(0), seconds..=seconds)?, false, gives_up))
}

fn to_all(base: &Rules, seen: &[&Observation]) -> Vec<Form> {
    /// These few games rule most programs out, far more cheaply than all of them would.
    const FIRST_GAMES: usize = 16;
    let fitted =
        |seen| points(base, seen).map_or(Some(Vec::new()), |points| fit_any_shape(&points));
    if fitted(&seen[..seen.len().min(FIRST_GAMES)]).is_some_and(|forms| forms.is_empty()) {
        return Vec::new();
    }
    fitted(seen).unwrap_or_default()
}

/// None if there is nothing to explain.
fn fit_any_shape(points: &[Point]) -> Option<Vec<Form>> {
    let first = points.iter().find(|point| !point.is_explained)?;
    let endings = match &first.seen.reply {
        // A time variable runs on a second or two past the last move, at most.
        Reply::Number(2..) => [0, 1, -1, 2].map(GivesUp::Second).into(),
        reply if reply.is_abnormal() || reply.spelling().is_none() => Vec::new(),
        reply => vec![GivesUp::Always(reply.clone())],
    };
    let fitted = iproduct!(shapes(), [false, true]).filter_map(|(shape, only_final_run)| {
        endings.iter().find_map(|gives_up| fit(points, shape, only_final_run, gives_up))
    });
    Some(fitted.collect())
}

/// Each reply narrows the range of the number that is added to the bound's shape.
fn fit(points: &[Point], shape: Bound, only_final_run: bool, gives_up: &GivesUp) -> Option<Form> {
    let mut least = SHORTEST_GAME as i64 - shape.on(2);
    let mut most = i64::MAX;
    for point in points {
        let base = shape.on(point.seen.game.size());
        let played_anyway = if only_final_run { point.seen.game.last_turn() as i64 } else { 0 };
        // The seconds after which it could have stopped to give this reply.
        let stops = match (gives_up, &point.seen.reply) {
            (GivesUp::Second(ahead), Reply::Number(printed)) => {
                let stop = printed.saturating_sub(*ahead);
                Some(stop..=stop)
            }
            (GivesUp::Always(always), reply) if always == reply => {
                Some(played_anyway..=point.seconds - 1)
            }
            _ => None,
        };
        let stops = stops.filter(|stops| (played_anyway..point.seconds).contains(stops.end()));
        let earliest = stops.as_ref().map_or(point.seconds, |stops| *stops.start());
        if earliest > played_anyway {
            least = least.max(earliest - base);
        }
        if !point.is_explained {
            most = most.min(stops?.end() - base);
        }
    }
    Some(form(middle(Quantity::Seconds, shape, least..=most)?, only_final_run, gives_up.clone()))
}

/// The last second that is played, and what is then printed: `100:101` or `4:nothing`.
fn spell(rules: &Rules, game: &Game) -> Option<String> {
    let played = rules.play(game);
    let Prediction::Exactly(reply) = played.prediction else { return None };
    Some(format!("{}:{}", played.seconds, reply.spelling()?))
}

fn parse(text: &str) -> Option<Form> {
    let (seconds, reply) = text.split_once(':')?;
    let seconds = i64::from(seconds.parse::<u32>().ok()?);
    let gives_up = match Reply::from_spelling(reply)? {
        Reply::Number(printed @ 2..) => GivesUp::Second(printed - seconds),
        reply => GivesUp::Always(reply),
    };
    Some(form(middle(Quantity::Seconds, Bound::fixed(0), seconds..=seconds)?, false, gives_up))
}

fn detail(rules: &Rules, lang: Lang) -> Option<String> {
    let TimeCap { bound, only_final_run, gives_up } = rules.time_cap.as_ref()?;
    let then = gives_up.describe(lang);
    Some(if *only_final_run {
        tr!(
            lang,
            "After the last turn it plays only up to second {bound}, {then}.",
            "마지막 방향 전환 뒤에는 {bound}초까지만 진행하고 {then}."
        )
    } else {
        tr!(
            lang,
            "It plays only the first {bound} seconds, {then}.",
            "{bound}초까지만 진행하고 {then}."
        )
    })
}
