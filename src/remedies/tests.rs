use super::*;
use crate::source::Syntax;

/// `«old→new»` marks what the edit should change. All else must stay as it is.
#[track_caller]
fn offers(remedy: &Remedy, syntax: Syntax, marked: &str) {
    let (before, rest) = marked.split_once('«').unwrap();
    let (change, after) = rest.split_once('»').unwrap();
    let (old, new) = change.split_once('→').unwrap();
    let code = Code::parse(syntax, &format!("{before}{old}{after}"));
    let offered: Vec<_> =
        remedy.all_edits(&code).iter().map(|edit| edit.apply(&code.text)).collect();
    assert!(offered.contains(&format!("{before}{new}{after}")), "{offered:#?}");
}

#[test]
fn the_line_that_marks_the_head_is_copied_for_the_starting_cell() {
    let python = "seen = grid()\nx, y = 1, 1\n«→seen[1][1] = 2\n»while True:\n    if x > n: break\n    seen[x][y] = 2\n";
    offers(&mark_start::REMEDY, Syntax::Python, python);
    let c = "int main() {\r\n\tint r = 0, c = 0;\r\n«→\tmap[0][0] = SNAKE;\r\n»\twhile (1) {\r\n\t\tif (++r > n) break;\r\n\t\tmap[r][c] = SNAKE;\r\n\t}\r\n}\r\n";
    offers(&mark_start::REMEDY, Syntax::C, c);
}

#[test]
fn the_classic_slips_are_put_right() {
    offers(
        &separate_rows::REMEDY,
        Syntax::Python,
        "a = «[[0] * n] * n→[[0] * n for _ in range(n)]»\n",
    );
    let java = "class A { void f(String c) { if («c == \"D\"→c.equals(\"D\")») d++; } }";
    offers(&compare_rightly::REMEDY, Syntax::Java, java);
    offers(&compare_rightly::REMEDY, Syntax::Cpp, "void f() { if (c «=→==» 'D') d++; }");
    offers(&read_letters::REMEDY, Syntax::C, "void f() { scanf(\"%d«→ »%c\", &x, &c); }");
}

#[test]
fn general_edits_change_one_thing_and_keep_comments() {
    offers(&comparison::REMEDY, Syntax::JavaScript, "if (x «>→>=» n) break; // x > n\n");
    offers(&constant::REMEDY, Syntax::Python, "d = (d + «1→2») % 4  # 1\n");
    offers(&swap_pair::REMEDY, Syntax::Python, "board[«x][y→y][x»] = 1\n");
    offers(&remove_statement::REMEDY, Syntax::Python, "while a:\n«    b += 1\n→»    c += 1\n");
}

#[test]
fn no_source_makes_an_edit_panic() {
    let text = "for (i = 0; i < 9;) { 뱀[i][j] = f(\"%c\", 'D'\n\tif x: print(\r\n while q[0] == 99999999999999999999:";
    let mut count = 0;
    for syntax in [Syntax::Python, Syntax::C, Syntax::Cpp, Syntax::Java, Syntax::JavaScript] {
        for (end, _) in text.char_indices() {
            let code = Code::parse(syntax, &text[..end]);
            let edits = ALL.iter().flat_map(|remedy| remedy.all_edits(&code));
            count += edits.filter(|edit| edit.apply(&code.text) != code.text).count();
        }
    }
    assert!(count > 0);
}
