//! The names that a Java source gives its package and its classes.

use itertools::Itertools;

use super::{Code, Node};

/// What to run, whatever the class and the package are called.
pub struct JavaLayout {
    pub package: Option<String>,
    public_class: Option<String>,
    /// As the JVM names it within the package.
    main_class: String,
}

impl JavaLayout {
    pub fn of(code: &Code) -> Self {
        let class_name = |node: Node| {
            let is_class = ["class", "interface", "enum", "record"]
                .iter()
                .any(|word| node.kind() == format!("{word}_declaration"));
            Some(node.field("name").filter(|_| is_class)?.text().to_owned())
        };
        let package = code.nodes().find(|node| node.kind() == "package_declaration");
        let package = package
            .and_then(|line| line.children().pop())
            .map(|name| name.text().split_whitespace().collect());
        let public = code
            .nodes()
            .filter(|node| node.kind() == "public")
            .filter_map(|word| word.parent()?.parent());
        let public_class =
            public.filter(|class| class.ancestors().count() == 1).find_map(class_name);
        let mains = code.nodes().filter(|node| {
            node.kind() == "method_declaration"
                && node.field("name").is_some_and(|name| name.text() == "main")
        });
        let mains = mains
            .map(|main| {
                main.ancestors().filter_map(class_name).collect_vec().iter().rev().join("$")
            })
            .collect_vec();
        let preferred = mains
            .iter()
            .find(|&main| Some(main) == public_class.as_ref() || main == "Main")
            .or(mains.first());
        let main_class = preferred
            .filter(|main| !main.is_empty())
            .or(public_class.as_ref())
            .map_or("Main", String::as_str)
            .to_owned();
        Self { package, public_class, main_class }
    }

    /// `javac` insists that a public class is in a file of its name.
    pub fn file_stem(&self) -> &str {
        self.public_class.as_deref().unwrap_or("Main")
    }

    pub fn class_to_run(&self) -> String {
        self.package.iter().chain([&self.main_class]).join(".")
    }

    /// A class that a judge needs to be called `Main`.
    pub fn misnamed(&self) -> Option<&String> {
        [&self.main_class].into_iter().chain(&self.public_class).find(|&name| name != "Main")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::Syntax;

    #[test]
    fn the_main_class_is_found_past_helpers_comments_and_strings() {
        for (text, file, class) in [
            ("class P {} public class Main { MAIN }", "Main", "Main"),
            ("// package x; public class A\nclass Main { char c = '}'; MAIN }", "Main", "Main"),
            (
                "package 백준.gold;\npublic final class 뱀 { static class N {} MAIN }",
                "뱀",
                "백준.gold.뱀",
            ),
            ("interface S { String s = \"class Main {\"; MAIN }", "Main", "S"),
            ("public class A { public static class B { MAIN } }", "A", "A$B"),
        ] {
            let text = text.replace("MAIN", "public static void main(String[] a) {}");
            let layout = JavaLayout::of(&Code::parse(Syntax::Java, &text));
            assert_eq!([layout.file_stem(), &layout.class_to_run()], [file, class], "{text}");
        }
    }
}
