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
fn slips_of_the_language_are_put_right() {
    use Syntax::*;
    offers(&initialise::REMEDY, Cpp, "int main() { int a[9][9]«→ = {}»; }");
    offers(&initialise::REMEDY, C, "int main() { int n, t«→ = 0»; scanf(\"%d\", &n); t++; }");
    offers(&declare_global::REMEDY, Python, "d = 0\ndef turn():\n«→    global d\n»    d += 1\n");
    offers(
        &add_import::REMEDY,
        Python,
        "import sys\n«→from collections import deque\n»q = deque()\n",
    );
    offers(&respell::REMEDY, Python, "snake = []\nsnake.pop()\n«snkae→snake».pop()\n");
    offers(&punctuate::REMEDY, C, "void f() { if (a)«;→» b(); }");
    offers(
        &punctuate::REMEDY,
        C,
        "void f() { switch (d) { case 0: d = 1;«→ break;» case 1: d = 2; } }",
    );
    offers(&punctuate::REMEDY, C, "void f() { scanf(\"%d\", «→&»n); }");
    offers(&compare_rightly::REMEDY, Cpp, "void f() { if (0 <= x«→ && x» < n) g(); }");
}

#[test]
fn a_test_of_the_walls_is_corrected_whole_in_its_own_style() {
    let walls = |marked| offers(&wall_test::REMEDY, Syntax::Python, marked);
    walls(
        "if «y < 0 or y >= n or x < 0 or y >= n→y < 1 or y > n or x < 1 or x > n» or a[y][x] == 1: f()\n",
    );
    walls("ok = «0 <= y <= n and 0 <= x <= n→0 <= y < n and 0 <= x < n»\n");
    walls("if y >= n or x >= n«→ or y < 0 or x < 0»: f()\n");
    walls("if y == 0 or x == 0 or «y == n or x == n→y == n + 1 or x == n + 1»: f()\n");
}

#[test]
fn turns_legs_and_the_body_are_put_right() {
    use Syntax::*;
    let java = "class A { int[] «a = {0, 0, 1, -1}, b = {1, -1, 0, 0}→a = {0, 1, 0, -1}, b = {1, 0, -1, 0}»; }";
    offers(&step_tables::REMEDY, Java, java);
    offers(&advance_turn::REMEDY, Python, "if q[i][0] == t:\n    turn(q[i][1])\n«→    i += 1\n»");
    let leg = "for x in xs:\n    for _ in range(x«→ - t»):\n        t += 1\n";
    offers(&subtract_clock::REMEDY, Python, leg);
    let legs = "void f() { «go(1);→if (!go(1)) return;» while (a) { if (!go(2)) return; } }";
    offers(&stop_after_leg::REMEDY, C, legs);
    let game = "while «turns→True»:\n    if hit(): break\n";
    offers(&loop_until_death::REMEDY, Python, game);
    let game = "while 1:\n    if y < 0 or x < 0«→ or (y, x) in q»: break\n    q.append((y, x))\n";
    offers(&body_test::REMEDY, Python, game);
    let branches = "if a:\n    m()\n    x()\nelif b:\n    m()\n«→else:\n    m()\n»";
    offers(&complete_branches::REMEDY, Python, branches);
    offers(&add_else::REMEDY, Python, "if a:\n  eat()\n«→else:\n  »tail()\nhead()\n");
    offers(&other_constant::REMEDY, C, "void f() { if (d == 'W') d = «'R'→'W'»; }");
    offers(&remove_operand::REMEDY, Python, "while alive« and t < 100→»: f()\n");
    offers(&constant_for_variable::REMEDY, Python, "if i < «1→count» and count > 0: f()\n");
}

#[test]
fn a_repeated_slip_is_edited_in_all_its_places() {
    let twice = "if x «> n: f()\ng()\nif x >→>= n: f()\ng()\nif x >=» n: f()\n";
    offers(&comparison::REMEDY, Syntax::Python, twice);
}

#[test]
fn removed_code_leaves_its_comments_and_no_empty_block() {
    let game = "while 1:\n    t += 1\n    «for row in a:  # 보드\n        # 한 줄\n        print(row)→# 보드\n    # 한 줄»\n";
    offers(&remove_debugging::REMEDY, Syntax::Python, game);
    let code = Code::parse(Syntax::Python, "while a:\n    if b:\n        c()\n    d()\n");
    let edits = ALL.iter().flat_map(|remedy| remedy.all_edits(&code));
    for edited in edits.map(|edit| edit.apply(&code.text)) {
        assert!(!edited.contains("pass"), "{edited}");
    }
}

#[test]
fn an_apple_or_a_turn_is_not_taken_for_the_starting_cell() {
    let text = "for _ in range(k):\n    a[y][x] = 1\n    turns.append((y, x))\nwhile 1:\n    if a[y][x]: break\n";
    let code = Code::parse(Syntax::Python, text);
    assert_eq!(
        [&mark_start::REMEDY, &queue_start::REMEDY].map(|own| own.all_edits(&code).len()),
        [0, 0]
    );
}

#[test]
fn a_last_turn_is_added_to_the_turns_and_never_to_the_apples() {
    let reads = |list| {
        format!("for _ in range(k):\n    a, b = input().split()\n    {list}.append((a, b))\n")
    };
    let legs = "for x, c in turns:\n    go(x)\n    for part in body: break\n";
    let code = Code::parse(Syntax::Python, &(reads("apples") + &reads("turns") + legs));
    let edited = play_final_run::REMEDY
        .all_edits(&code)
        .iter()
        .map(|edit| edit.apply(&code.text))
        .collect_vec();
    let last_turns = edited.iter().filter(|text| text.contains("append((20000")).collect_vec();
    assert_eq!(
        last_turns,
        [&code.text.replace(legs, &format!("turns.append((20000, 'D'))\n{legs}"))]
    );
}

#[test]
fn a_size_that_is_a_sum_gets_a_larger_term() {
    let java = "class A { int[][] a = new int[n + «1][n + 1→2][n + 2»]; }";
    offers(&enlarge_array::REMEDY, Syntax::Java, java);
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

#[test]
fn the_habits_of_another_judge_are_dropped_in_each_language() {
    use Syntax::*;
    for (syntax, marked) in [
        (Python, "print(«f'#{c} {t}'→t»)\n"),
        (Python, "print(«'#{} {}'.format(c, →'{}'.format(»t))\n"),
        (Python, "print(«'#' + str(c), →»t)\n"),
        (C, "void f() { printf(«\"#%d %d\\n\", c + 1, →\"%d\\n\", »t); }"),
        (Cpp, "void f() { cout << «'#' << c << ' ' << →»play() << endl; }"),
        (Java, "class A { void f() { out.println(«\"#\" + c + \" \" + →»t); } }"),
        (Java, "class A { void f() { b.append(«\"#\").append(c).append(\" \").append(→»t); } }"),
        (JavaScript, "console.log(«`#${c} ${t}`→t»);"),
    ] {
        offers(&drop_case_label::REMEDY, syntax, marked);
    }
    for (syntax, marked) in [
        (Python, "def play():\n  while a: b()\nfor c in range(«int(input())→1»):\n  play()\n"),
        (
            C,
            "void play() { while (a); }\nint main() { int T; «scanf(\"%d\", &T);→T = 1;» while (T--) play(); }",
        ),
        (
            Cpp,
            "void play() { while (a); }\nint main() { «cin >> T;→T = 1;» for (int c = 0; c < T; c++) { play(); } }",
        ),
        (
            Java,
            "class A { void play() { while (a); } void f() { int T = «in.nextInt()→1»; while (T-- > 0) { play(); } } }",
        ),
        (
            JavaScript,
            "function play() { while (a); }\nlet T = «+lines[at++]→1»;\nwhile (T--) { play(); }",
        ),
    ] {
        offers(&drop_case_count::REMEDY, syntax, marked);
    }
    offers(&split_lines::REMEDY, JavaScript, "text.trim().split('«\\r→»\\n');");
    offers(&split_lines::REMEDY, JavaScript, "text.«→trim().»split('\\n');");
}
