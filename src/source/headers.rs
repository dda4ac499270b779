//! Which header of C or C++ declares what a solution uses.

use super::{Code, Syntax};

const OF_C: [(&str, &str); 6] = [
    ("stdio.h", "scanf printf puts getchar putchar freopen fgets setbuf stdin stdout"),
    ("stdlib.h", "exit abs malloc calloc free atoi"),
    ("string.h", "memset memcpy memmove strcmp strlen"),
    ("limits.h", "INT_MAX INT_MIN"),
    ("math.h", "pow sqrt floor"),
    ("stdbool.h", "bool true false"),
];
const OF_CPP: [(&str, &str); 14] = [
    ("iostream", "cin cout cerr endl ios ios_base"),
    ("string", "string stoi to_string getline"),
    ("vector", "vector"),
    ("queue", "queue priority_queue"),
    ("deque", "deque"),
    ("list", "list"),
    ("stack", "stack"),
    ("map", "map"),
    ("set", "set"),
    ("unordered_map", "unordered_map"),
    ("unordered_set", "unordered_set"),
    ("utility", "pair make_pair swap"),
    ("tuple", "tuple make_tuple"),
    ("algorithm", "sort find fill reverse remove remove_if"),
];

impl Code {
    /// Those of the wanted names in it. `map` counts only as a template, since many a grid is called so.
    pub fn used_headers(&self, is_wanted: &dyn Fn(&str) -> bool) -> Vec<&'static str> {
        let words = self.nodes().filter(|node| node.is_leaf() || node.kind() == "preproc_arg");
        let mut used = Vec::new();
        for word in words {
            let is_template = self.text[word.range().end..].trim_start().starts_with('<');
            let is_hidden = ["map", "list", "set", "queue", "stack"].contains(&word.text());
            let parts = word.text().split(|mark: char| !mark.is_alphanumeric() && mark != '_');
            used.extend(parts.filter(|_| is_template || !is_hidden));
        }
        let tables =
            if self.syntax == Syntax::C { [&OF_C[..], &[]] } else { [&OF_CPP[..], &OF_C[..5]] };
        let is_used =
            |names: &str| names.split(' ').any(|name| is_wanted(name) && used.contains(&name));
        let rows = tables.into_iter().flatten();
        rows.filter(|(_, names)| is_used(names)).map(|&(header, _)| header).collect()
    }
}
