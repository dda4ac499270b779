//! Uses the other end of a queue.

use super::shared::*;

pub static REMEDY: Remedy = Remedy { edits, kind: Kind::Classic };

const OPPOSITE_ENDS: [(&str, &str); 19] = [
    ("pop", "popleft"),
    ("append", "appendleft"),
    ("pop", "shift"),
    ("push", "unshift"),
    ("pop_back", "pop_front"),
    ("push_back", "push_front"),
    ("back", "front"),
    ("pollLast", "pollFirst"),
    ("pollLast", "poll"),
    ("peekLast", "peekFirst"),
    ("peekLast", "peek"),
    ("addLast", "addFirst"),
    ("add", "addFirst"),
    ("offerLast", "offerFirst"),
    ("offer", "offerFirst"),
    ("removeLast", "removeFirst"),
    ("getLast", "getFirst"),
    // Looking at the next turn without taking it.
    ("peek", "poll"),
    ("peekFirst", "pollFirst"),
];

fn edits(code: &Code) -> Vec<Edit> {
    let calls = code
        .nodes()
        .filter_map(|node| Some((node, node.call()?)))
        .filter(|(_, call)| call.receiver.is_some())
        .collect_vec();
    let mut edits = Vec::new();
    for (old, new) in
        OPPOSITE_ENDS.into_iter().flat_map(|(one, other)| [(one, other), (other, one)])
    {
        let methods =
            calls.iter().map(|(_, call)| call.method).filter(|method| method.text() == old);
        edits.extend(each_and_all(methods.map(|method| Edit::replace(method, new))));
    }
    let pops = calls
        .iter()
        .filter(|(_, call)| call.method.text() == "pop" && code.syntax == Syntax::Python);
    edits.extend(pops.filter_map(|(node, call)| {
        Some(Edit::replace(
            node.field("arguments")?,
            if call.arguments.is_empty() { "(0)" } else { "()" },
        ))
    }));
    edits
}
