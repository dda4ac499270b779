//! Names in ASCII, since not every locale or compiler can name a file `뱀.class`.

pub fn spelled(name: &str) -> String {
    let spelled = |letter: char| if letter.is_ascii() { letter.into() } else { code_of(letter) };
    name.chars().map(spelled).collect()
}

/// A sibling's name, which no message can take for that of the source's copy.
pub fn spelled_unlike(copy: &str, name: &str) -> String {
    let first = copy.chars().next().map(code_of).unwrap_or_default();
    let stem = copy.split('.').next().unwrap_or_default();
    spelled(name).replace(stem, &(first + &stem[1..]))
}

fn code_of(letter: char) -> String {
    format!("_u{:06X}", letter as u32)
}

/// Undoes the spelling in a message.
pub fn restored(message: &str) -> String {
    let mut pieces = message.split("_u");
    let mut restored = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        match piece.get(..6).and_then(|code| char::from_u32(u32::from_str_radix(code, 16).ok()?)) {
            Some(character) => restored += &format!("{character}{}", &piece[6..]),
            None => restored += &format!("_u{piece}"),
        }
    }
    restored
}

#[test]
fn a_name_that_was_spelled_in_ascii_is_restored() {
    let name = "백준.gold_u/my_solution.cpp";
    let spelled = spelled_unlike("solution.cpp", name);
    assert!(spelled.is_ascii() && !spelled.contains("solution"));
    assert_eq!(restored(&spelled), name);
}
