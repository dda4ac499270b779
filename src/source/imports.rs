//! The modules and headers that a source names.

use itertools::Itertools;

use super::{Code, Syntax};

#[cfg(feature = "cli")]
impl super::Source {
    /// The files that each of its imports could mean. Rust has no grammar here, so its lines are read.
    pub fn module_files(&self) -> Vec<String> {
        if self.syntax.is_some() {
            return self.code().module_files();
        }
        let lines = self.text.lines().map(|line| line.trim().trim_start_matches("pub "));
        let names = lines.filter_map(|line| line.strip_prefix("mod ")?.strip_suffix(';'));
        let names = names.filter(|name| super::words(name).eq([*name]));
        names.flat_map(|name| [format!("{name}.rs"), format!("{name}/mod.rs")]).collect()
    }
}

impl Code {
    /// The files that each of its imports could mean.
    pub fn module_files(&self) -> Vec<String> {
        let endings: &[&str] = match self.syntax {
            Syntax::Python => &[".py", "/__init__.py"],
            Syntax::JavaScript => &["", ".js", ".json", "/index.js"],
            Syntax::C | Syntax::Cpp | Syntax::Java => &[""],
        };
        let names = self.nodes().filter_map(|node| {
            let parent = node.parent()?;
            if self.syntax == Syntax::Python {
                return (node.kind() == "dotted_name").then(|| node.text().replace('.', "/"));
            }
            let name = node.quoted()?;
            let is_required = parent
                .parent()
                .filter(|_| node.is_only_child())
                .and_then(|outer| outer.call())
                .is_some_and(|call| ["require", "import"].contains(&call.method.text()));
            let is_named = ["import_statement", "preproc_include"].contains(&parent.kind());
            (is_required || is_named).then(|| name.to_owned())
        });
        let files = names.cartesian_product(endings).map(|(name, ending)| name + ending);
        files.map(|name| name.trim_start_matches("./").to_owned()).collect()
    }
}
