//! One form of a mistake as a word of a command: `ID`, `ID:NUMBER` or `ID=FITTED`.

use super::catalogue;
use super::form::Form;
use super::model::Model;
use crate::game::Game;

pub fn parse(word: &str) -> Option<Form> {
    if let Some((id, fitted)) = word.split_once('=') {
        let mistake = catalogue::find(id)?;
        return Some((mistake.fitting.as_ref()?.parse)(fitted)?.of(mistake));
    }
    let (id, number) = word.split_once(':').unwrap_or((word, "1"));
    let index = number.parse::<usize>().ok()?.checked_sub(1)?;
    catalogue::find(id)?.listed_forms().into_iter().nth(index)
}

/// A word for each form of the model. Together they play this game exactly as the model does.
pub fn words(model: &Model, game: &Game) -> Option<Vec<String>> {
    let timeline = model.timeline(game);
    let mut current = model.clone();
    let mut words = Vec::new();
    for form in model.forms() {
        let mistake = form.mistake?;
        let numbered =
            (2..=mistake.listed_forms().len()).map(|number| format!("{}:{number}", mistake.id));
        let fitted =
            mistake.fitting.as_ref().and_then(|fitting| (fitting.spell)(model.rules(), game));
        let fitted = fitted.map(|fitted| format!("{}={fitted}", mistake.id));
        let mut choices = [mistake.id.to_owned()].into_iter().chain(numbered).chain(fitted);
        let (word, replaced) = choices.find_map(|word| {
            let replaced = current.without(form).with(parse(&word)?);
            let plays_alike = replaced.predict(game) == model.predict(game)
                && replaced.timeline(game).first_difference(&timeline).is_none();
            plays_alike.then_some((word, replaced))
        })?;
        current = replaced;
        words.push(word);
    }
    Some(words)
}
