//! What a view shows: a game, and perhaps the same game as a model or a watched program plays it.

use itertools::Itertools;

use super::own::Own;
use super::picture::Symbol;
use super::scene::{fatal_cell, turn_cell};
use crate::engine::timeline::{Aspect, Finish, NEVER, Stop, Timeline};
use crate::game::Game;
use crate::mistakes::{Mistake, Model, Observation, Prediction, Reply};
use crate::text::{Lang, play, tr};
use crate::watch::Watched;

pub struct Comparison {
    pub game: Game,
    pub right: Timeline,
    pub mistaken: Option<Mistaken>,
    /// Never together with `mistaken`.
    pub own: Option<Own>,
    /// The wrong answer of a program whose own game is not known.
    pub wrong_answer: Option<u64>,
    /// The mistaken program was chosen by id, and not found by a check.
    is_example: bool,
}

pub struct Mistaken {
    pub model: Model,
    pub timeline: Timeline,
    prediction: Prediction,
    first_difference: Option<(u64, Aspect)>,
}

impl Comparison {
    pub fn new(game: Game, model: Option<Model>) -> Self {
        let right = Timeline::of(&game);
        let mistaken = model.map(|model| {
            let timeline = model.timeline(&game);
            Mistaken {
                first_difference: right.first_difference(&timeline),
                prediction: model.predict(&game),
                timeline,
                model,
            }
        });
        Self { game, right, mistaken, own: None, wrong_answer: None, is_example: false }
    }

    /// None if the program's snake was not found.
    pub fn with_own(seen: &Observation, watched: &Watched) -> Option<Self> {
        let own = Some(Own::new(&seen.game, watched, &seen.reply)?);
        Some(Self { own, ..Self::new(seen.game.clone(), None) })
    }

    pub fn example(game: Game, model: Model) -> Self {
        Self { is_example: true, ..Self::new(game, Some(model)) }
    }

    /// The mistake's own example.
    pub fn lesson(mistake: &'static Mistake) -> Self {
        Self::example(mistake.example(), Model::typical(&[mistake]))
    }

    /// Whether a model's board shows its mistake. One that never plays, or that merely stops
    /// predicting, says nothing of how a program does.
    pub fn shows_the_mistake(&self) -> bool {
        self.mistaken.as_ref().is_some_and(|Mistaken { timeline, first_difference, .. }| {
            let is_known =
                |(second, _)| timeline.frame(second).finish != Some(Finish::Stopped(Stop::Unknown));
            timeline.last_second > 0 && first_difference.is_some_and(is_known)
        })
    }

    /// Where the model may crash or hang, the program's own reply tells which.
    pub fn settle_the_stop(&mut self, reply: &Reply) {
        let finish = self.mistaken.as_mut().map(|mistaken| &mut mistaken.timeline.finish);
        if let (Some(Finish::Stopped(stop @ Stop::CrashesOrHangs)), true) =
            (finish, reply.is_abnormal())
        {
            *stop = if reply.is_over_limit() { Stop::Hangs } else { Stop::Crashes };
        }
    }

    /// As the arrays of most solutions do.
    pub fn count_from_zero(&mut self) {
        self.right.counts_from_zero = true;
        if let Some(mistaken) = &mut self.mistaken {
            mistaken.timeline.counts_from_zero = true;
        }
    }

    /// What each mistake is, in a sentence.
    pub fn mistake_titles(&self, lang: Lang) -> Vec<String> {
        let mistakes = self.mistaken.iter().flat_map(|mistaken| mistaken.model.mistakes());
        mistakes.map(|mistake| format!("{} ({})", mistake.what.get(lang), mistake.id)).collect()
    }

    /// Each game with its title. A game that is shown alone has none.
    pub fn sides(&self, lang: Lang) -> Vec<(String, &Timeline)> {
        if let Some(own) = &self.own {
            return vec![(right_title(lang), &self.right), (own.title(lang), &own.timeline)];
        }
        let Some(mistaken) = &self.mistaken else { return vec![(String::new(), &self.right)] };
        let title = if self.is_example {
            let ids = mistaken.model.mistakes().iter().map(|mistake| mistake.id).join(" + ");
            tr!(lang, "{ids}", "실수: {ids}")
        } else {
            tr!(lang, "A model of the mistake, not yours", "실수의 예시 (내 프로그램 아님)")
        };
        vec![(right_title(lang), &self.right), (title, &mistaken.timeline)]
    }

    pub fn timelines(&self) -> impl Iterator<Item = &Timeline> {
        let mistaken = self.mistaken.as_ref().map(|mistaken| &mistaken.timeline);
        [&self.right].into_iter().chain(mistaken).chain(self.own.as_ref().map(|own| &own.timeline))
    }

    /// The watched program, if that one of the sides is its game.
    pub fn own_at(&self, side: usize) -> Option<&Own> {
        self.own.as_ref().filter(|_| side == 1)
    }

    pub fn last_second(&self) -> u64 {
        let own = self.own.as_ref().and_then(Own::end).map(|end| end.second);
        self.timelines().map(|timeline| timeline.last_second).chain(own).fold(0, u64::max)
    }

    pub fn first_difference(&self) -> Option<u64> {
        match &self.own {
            Some(own) => Some(own.watched.difference.as_ref()?.second as u64),
            None => Some(self.mistaken.as_ref()?.first_difference?.0),
        }
    }

    /// The one to show if only one is shown.
    pub fn main_second(&self) -> u64 {
        self.first_difference().unwrap_or(self.right.last_second)
    }

    /// The second that most deserves a look, and why.
    pub fn mark(&self, lang: Lang) -> Option<(u64, String)> {
        if let Some(second) = self.first_difference() {
            return Some((second, tr!(lang, "First difference", "달라지는 곳")));
        }
        let (answer, end) = (self.wrong_answer?, self.right.last_second);
        Some(if answer < end {
            (answer, tr!(lang, "Your answer: {answer}", "내 답: {answer}초"))
        } else {
            (end, tr!(lang, "It ends at {end}, not {answer}", "{answer}초가 아니라 {end}초에 끝남"))
        })
    }

    pub fn title(&self, lang: Lang) -> String {
        let Timeline { size, last_second, .. } = self.right;
        tr!(
            lang,
            "Snake on {size} x {size}: ends in second {last_second}",
            "뱀 {size} x {size}: {last_second}초에 끝남"
        )
    }

    pub fn second_title(&self, lang: Lang, second: u64) -> String {
        let title = play::second(lang, second);
        if self.first_difference() == Some(second) {
            tr!(lang, "{title}: first difference", "{title}: 여기서 달라집니다")
        } else {
            title
        }
    }

    /// How the mistaken game compares with the right one.
    pub fn summary(&self, lang: Lang) -> Option<String> {
        Some(format!("{} {}", self.answers(lang)?, self.difference(lang)?))
    }

    /// The form of the mistake that is shown, and both answers.
    pub fn answers(&self, lang: Lang) -> Option<String> {
        let mistaken = self.mistaken.as_ref()?;
        let mut sentences = Vec::new();
        for form in mistaken.model.forms().iter().filter(|_| self.is_example) {
            if let Some(id) = form.mistake.filter(|mistake| mistake.varies()).map(|found| found.id)
            {
                sentences.push(tr!(
                    lang,
                    "{id} has no single way of playing, so this shows one form.",
                    "{id} 실수는 프로그램마다 진행이 달라서 한 가지 형태를 보여 줍니다."
                ));
                sentences.extend(form.detail(lang));
            }
        }
        let right = self.right.last_second;
        let wrong = mistaken.prediction.describe(lang);
        sentences.push(tr!(
            lang,
            "The right answer is {right}; with the mistake: {wrong}.",
            "정답: {right}, 실수한 프로그램: {wrong}."
        ));
        Some(sentences.join(" "))
    }

    /// What differs between the right game and a model's, in a sentence.
    pub fn difference(&self, lang: Lang) -> Option<String> {
        let Mistaken { timeline, first_difference, .. } = self.mistaken.as_ref()?;
        Some(match *first_difference {
            _ if timeline.last_second == 0 => tr!(
                lang,
                "The outcome is settled before the snake moves.",
                "뱀이 움직이기 전에 결과가 정해집니다."
            ),
            Some((second, aspect)) => {
                play::difference(lang, [&self.right, timeline], second, aspect)
            }
            None => tr!(
                lang,
                "The two snakes move alike in this game.",
                "이 게임에서는 두 뱀이 똑같이 움직입니다."
            ),
        })
    }

    /// The symbols that these games use, with their meanings.
    pub fn key(&self, lang: Lang) -> Vec<(Symbol, String)> {
        let any = |is_drawn: fn(&Timeline) -> bool| self.timelines().any(is_drawn);
        let all = [
            (true, Symbol::Head, tr!(lang, "head", "머리")),
            (any(|game| game.frame(NEVER).length > 1), Symbol::Tail, tr!(lang, "tail", "꼬리")),
            (any(|game| !game.apples.is_empty()), Symbol::Apple, tr!(lang, "apple", "사과")),
            (
                any(|game| turn_cell(game, 0).is_some()),
                Symbol::Turn,
                tr!(lang, "next turn", "다음 회전"),
            ),
            (
                any(|game| fatal_cell(game, NEVER).is_some()),
                Symbol::Fatal,
                tr!(lang, "hit", "충돌"),
            ),
        ];
        let drawn = all.into_iter().filter(|(is_drawn, ..)| *is_drawn);
        let mut key = drawn.map(|(_, symbol, meaning)| (symbol, meaning)).collect_vec();
        for (symbol, blocked) in [(Symbol::Unmarked, false), (Symbol::Leftover, true)] {
            let mut marks = self.timelines().flat_map(|timeline| &timeline.wrong_marks);
            if marks.any(|mark| mark.blocked == blocked) {
                key.push((symbol, play::wrong_mark(lang, blocked)));
            }
        }
        key
    }
}

pub fn right_title(lang: Lang) -> String {
    tr!(lang, "Right", "올바른 진행")
}
