//! Changes an operator or a keyword.

use super::shared::*;

pub static REMEDY: Remedy = Remedy { edits, shows_the_cause: false };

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
    tokens(code, &table)
}
