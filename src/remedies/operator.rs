//! Changes an operator or a keyword.

use super::shared::*;

pub static REMEDY: Remedy = Remedy { edits, kind: Kind::General };

fn edits(code: &Code) -> Vec<Edit> {
    let table = [
        ("+", "-"),
        ("+=", "-="),
        ("++", "--"),
        ("==", "!="),
        ("===", "!=="),
        ("&&", "||"),
        ("and", "or"),
        ("<", ">"),
        ("<=", ">="),
        ("==", ">="),
        ("==", "<="),
        ("if", "elif"),
        ("break", "continue"),
        ("+=", "="),
    ];
    let later_tests = code
        .with_role(Role::If)
        .filter_map(|test| test.next_sibling().filter(|next| next.role() == Role::If));
    let joined = later_tests
        .filter(|_| code.syntax != Syntax::Python)
        .map(|test| Edit::around(test, "else ", ""));
    chain!(tokens(code, &table), joined).collect()
}
