//! What a compiler said of a source that it refused.

use std::collections::HashSet;

use crate::source::Source;

#[derive(Clone)]
pub struct CompileError {
    pub message: String,
    /// A character in the code that cannot be seen, with its line.
    pub invisible: Option<(usize, char)>,
    /// Then its line is not one of the source.
    is_in_sibling: bool,
}

impl CompileError {
    pub fn new(message: String, source: &Source) -> Self {
        let first = first_text(&message).unwrap_or_default();
        let is_in_sibling = !source.siblings.is_empty() && !first.starts_with(&source.name);
        // Only on a line that the compiler objects to, since some languages take such characters.
        let numbers: HashSet<_> =
            message.split(|character: char| !character.is_ascii_digit()).collect();
        let mut characters = source.code().invisible_characters().into_iter();
        let invisible = characters.find(|(line, _)| numbers.contains(line.to_string().as_str()));
        Self { invisible: invisible.filter(|_| !is_in_sibling), is_in_sibling, message }
    }

    /// The line and the text of the first error. Python gives them apart.
    pub fn first(&self) -> Option<(usize, &str)> {
        let text = first_text(&self.message).filter(|_| !self.is_in_sibling)?;
        let place = if self.message.contains("\", line ") {
            self.message.split("\", line ").nth(1)?
        } else {
            text
        };
        let line = place.split([':', '\n', '\r', ',']).find_map(|part| part.trim().parse().ok())?;
        Some((line, text.split_once("rror").map_or(text, |(_, text)| text)))
    }

    /// That of the first error. Node gives it alone, before the text.
    pub fn line(&self) -> Option<usize> {
        let of_node = || self.message.lines().next()?.rsplit_once("js:")?.1.parse().ok();
        of_node().or_else(|| Some(self.first()?.0))
    }

    pub fn is_the_linkers(&self) -> bool {
        ["ld returned", "linker command"].iter().any(|words| self.message.contains(words))
    }

    /// Whether the other's first error is among this one's too.
    pub(super) fn repeats_first_of(&self, other: &Self) -> bool {
        self.message.contains(first_text(&other.message).unwrap_or_default())
    }

    /// The names that the first error speaks of.
    pub fn names(&self) -> Vec<&str> {
        let text = self.first().map_or("", |(_, text)| text);
        let of_java = self.message.split("symbol:").nth(1).filter(|_| text.contains("symbol"));
        let of_java = of_java.and_then(|rest| rest.split_whitespace().nth(1)?.split('(').next());
        let quoted = text.split(is_quote).skip(1).step_by(2);
        quoted
            .filter_map(|words| words.rsplit([' ', ':']).next()?.split('[').next())
            .chain(of_java)
            .collect()
    }

    /// The name of a global variable that the compiler confuses with one in the standard library.
    pub fn clashing_name(&self) -> Option<&str> {
        let message = &self.message;
        let is_clash = |line: &&str| {
            ["redeclared", "redefinition", "is ambiguous"].iter().any(|word| line.contains(word))
        };
        let quoted =
            message.lines().filter(is_clash).filter_map(|line| line.split(is_quote).nth(1));
        let mut names = quoted.filter_map(|declaration| declaration.rsplit(' ').next());
        // libc++ puts a namespace of its own between.
        let is_standard = |name: &str| {
            let mut words = message.split(|mark| is_quote(mark) || " (".contains(mark));
            words.any(|word| word.starts_with("std::") && word.ends_with(&format!("::{name}")))
        };
        names.find(|&name| name == "time" || is_standard(name))
    }
}

fn first_text(message: &str) -> Option<&str> {
    let is_error = |text: &&str| text.contains("error") || text.contains("Error");
    message.lines().filter(|text| !text.starts_with(' ')).find(is_error)
}

fn is_quote(mark: char) -> bool {
    ['\'', '‘', '’'].contains(&mark)
}
