//! Corrects a name that is rare and nearly another, a stray letter, and `1` for `l`.

use super::shared::*;

pub static REMEDY: Remedy = Remedy { edits, kind: Kind::Classic };

const KEYWORDS: &str = "break continue return while true false True False int char print printf scanf \
    cout cin endl input range len append appendleft popleft push push_back length size empty front";
/// A name that is written more often is no slip.
const RARE: usize = 2;
const MOST_NAMES: usize = 300;

fn edits(code: &Code) -> Vec<Edit> {
    let words = code.nodes().filter(|node| node.is_leaf() && node.kind().ends_with("identifier")).collect_vec();
    let counts = words.iter().map(Node::text).counts();
    let known = words.iter().map(Node::text).unique().take(MOST_NAMES).collect_vec();
    let mut edits = Vec::new();
    for &rare in known.iter().filter(|&name| counts[name] <= RARE && name.len() < 40) {
        let most = match rare.chars().count() {
            0..=2 => 0,
            3..=4 => 1,
            _ => 2,
        };
        let is_near = |other: &&str| {
            other.len() < 40 && strsim::damerau_levenshtein(&rare.to_lowercase(), &other.to_lowercase()) <= most
        };
        let others = chain!(known.iter().copied(), KEYWORDS.split_whitespace()).filter(is_near);
        let ascii = rare.replace(|letter: char| !letter.is_ascii(), "");
        for other in chain!([ascii.as_str()], others).filter(|&other| other != rare && !other.is_empty()) {
            let places = words.iter().filter(|word| word.text() == rare);
            edits.extend(each_and_all(places.map(|&word| Edit::replace(word, other))));
        }
    }
    let is_compared = |node: &Node| node.parent().is_some_and(|outer| outer.role() == Role::Binary && outer.text().contains(['<', '>']));
    let compared = code.nodes().filter(|node| node.is_leaf() && counts.contains_key("l")).filter(is_compared);
    edits.extend(compared.filter_map(|node| match node.text() {
        "1" => Some(Edit::replace(node, "l")),
        "l" => Some(Edit::replace(node, "1")),
        _ => None,
    }));
    edits
}
