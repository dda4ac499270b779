//! A Jupyter notebook's code cells as one Python source, and an edit of that source written back.

use itertools::Itertools;
use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;
use similar::{Algorithm, DiffTag};

use super::{Source, words};
use crate::format::decode;

const HEADING: &str = "# cell ";

#[derive(Debug, PartialEq, Eq)]
pub enum BadNotebook {
    /// It stops making sense on this line.
    Malformed(usize),
    OtherLanguage(String),
}

#[derive(Deserialize)]
struct Notebook<'a> {
    #[serde(borrow)]
    cells: Vec<Cell<'a>>,
    #[serde(default)]
    metadata: Value,
}

#[derive(Deserialize)]
struct Cell<'a> {
    cell_type: String,
    #[serde(borrow)]
    source: &'a RawValue,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Text {
    Whole(String),
    Lines(Vec<String>),
}

/// A cell of Python.
struct Code<'a> {
    number: usize,
    /// Its text as the file holds it.
    json: &'a str,
    text: String,
}

impl Code<'_> {
    /// IPython takes the first line's indent from every line.
    fn indent(&self) -> &str {
        let first = self.text.lines().find(|line| !line.trim().is_empty()).unwrap_or_default();
        &first[..first.len() - first.trim_start().len()]
    }
}

fn cells_of(file: &str) -> Result<Vec<Code<'_>>, BadNotebook> {
    let Notebook { cells, metadata } =
        serde_json::from_str(file).map_err(|error| BadNotebook::Malformed(error.line()))?;
    let language = metadata["kernelspec"]["language"].as_str().unwrap_or("python");
    if !language.to_lowercase().starts_with("python") {
        return Err(BadNotebook::OtherLanguage(language.to_owned()));
    }
    let mut all = Vec::new();
    for (number, cell) in (1..).zip(cells).filter(|(_, cell)| cell.cell_type == "code") {
        let json = cell.source.get();
        let text = match serde_json::from_str(json) {
            Ok(Text::Whole(text)) => text,
            Ok(Text::Lines(lines)) => lines.concat(),
            Err(_) => {
                return Err(BadNotebook::Malformed(file[..=place_in(file, json)].lines().count()));
            }
        };
        all.extend(is_python(&text).then_some(Code { number, json, text }));
    }
    Ok(all)
}

fn place_in(whole: &str, part: &str) -> usize {
    part.as_ptr().addr() - whole.as_ptr().addr()
}

/// Each cell follows a comment with its number, so that a line can be found again.
pub fn code_of(bytes: &[u8]) -> Result<String, BadNotebook> {
    let (mut code, mut colab) = (String::new(), vec!["google".to_owned()]);
    for cell in cells_of(&decode(bytes))? {
        code += &format!("{HEADING}{}\n", cell.number);
        let mut depth = 0;
        for line in cell.text.lines() {
            let line = line.strip_prefix(cell.indent()).unwrap_or(line);
            let python = if depth > 0 || code.ends_with("\\\n") {
                line.into()
            } else {
                as_python(line, &mut colab)
            };
            let plain = python.split('#').next().unwrap_or_default();
            depth = (depth + plain.matches(['(', '[', '{']).count())
                .saturating_sub(plain.matches([')', ']', '}']).count());
            code += &(python + "\n");
        }
    }
    Ok(code)
}

/// The notebook whose code is `new`. Only the texts of the changed cells are written anew.
pub fn with_code(bytes: &[u8], new: &str) -> Option<Vec<u8>> {
    let (file, old) = (Source::new(String::new(), bytes.into(), None), code_of(bytes).ok()?);
    let cells = cells_of(&file.text).ok()?;
    // For each line of the code, its cell and its text there. A heading has none.
    let origins = cells.iter().enumerate().flat_map(|(index, cell)| {
        [None].into_iter().chain(cell.text.lines().map(Some)).map(move |line| (index, line))
    });
    let origins = origins.collect_vec();
    let [old, new] = [&*old, new].map(|code| code.lines().collect_vec());
    let mut texts = vec![Vec::new(); cells.len()];
    let (mut index, mut done) = (0, 0);
    for step in similar::capture_diff_slices(Algorithm::Myers, &old, &new) {
        let lines = &origins[done..done + step.old_range().len()];
        done += lines.len();
        if step.tag() == DiffTag::Equal {
            lines.iter().for_each(|&(index, line)| texts[index].extend(line.map(String::from)));
        } else {
            index = lines.first().map_or(index, |first| first.0);
            let added = new[step.new_range()].iter().filter(|line| !line.starts_with(HEADING));
            texts[index].extend(added.map(|line| format!("{}{line}", cells[index].indent())));
        }
        index = lines.last().map_or(index, |last| last.0);
    }
    let mut json = file.text.clone();
    for (cell, lines) in
        cells.iter().zip(texts).rev().filter(|(cell, lines)| !cell.text.lines().eq(lines))
    {
        let text = lines.join("\n") + if cell.text.ends_with('\n') { "\n" } else { "" };
        let start = place_in(&file.text, cell.json);
        json.replace_range(start..start + cell.json.len(), &laid_out_like(cell.json, &text));
    }
    file.rewritten(&json)
}

/// As one string or as a list of lines, with the old one's spacing.
fn laid_out_like(old: &str, text: &str) -> String {
    let Some(inside) = old.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) else {
        return Value::from(text).to_string();
    };
    let before = &inside[..inside.len() - inside.trim_start().len()];
    let lines = text.split_inclusive('\n').map(|line| format!("{before}{}", Value::from(line)));
    format!("[{}{}]", lines.format(","), &inside[inside.trim_end().len()..])
}

/// A `%%` command on its first line may make a cell something else.
fn is_python(cell: &str) -> bool {
    let first = cell.trim_start().lines().next().unwrap_or_default().trim_end();
    let runs_it = ["%%time", "%%capture", "%%python"].iter().any(|name| first.starts_with(name));
    let saves_it = first.ends_with(".py");
    !first.starts_with("%%") || runs_it || saves_it
}

/// `%time`, `!pip` and Colab's modules are for the notebook. `colab` are the names imported from those.
fn as_python(line: &str, colab: &mut Vec<String>) -> String {
    let (indent, statement) = line.split_at(line.len() - line.trim_start().len());
    if let Some(timed) = statement.strip_prefix("%time ") {
        return format!("{indent}{}", timed.trim_start());
    }
    let is_import = ["from google.colab", "import google.colab"]
        .iter()
        .any(|start| statement.starts_with(start));
    if is_import {
        let names = statement.split_once("import ").map_or("", |(_, names)| names).split(',');
        colab.extend(names.filter_map(|name| words(name).last()).map(String::from));
    }
    let value = statement.split_once(" = ").map_or(statement, |(_, value)| value);
    let is_call = statement.ends_with(')')
        && statement.matches('(').count() == statement.matches(')').count();
    let uses_colab = is_call
        && value.split_once('.').is_some_and(|(name, _)| colab.iter().any(|known| known == name));
    let is_command =
        statement.starts_with('%') || [statement, value].iter().any(|part| part.starts_with('!'));
    match is_import || uses_colab || is_command {
        // A block may hold nothing else.
        true if !indent.is_empty() => format!("{indent}pass  # {statement}"),
        true => format!("# {line}"),
        false => line.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn only_the_python_of_code_cells_is_kept() {
        let cell = |kind, source| json!({"cell_type": kind, "source": source});
        let cells = [
            cell("markdown", json!("# 뱀")),
            cell("code", json!(["!pip install x\n", "a = (7\n", "  %b)"])),
            cell("code", json!("%%writefile input.txt\n3 D")),
            cell("code", json!("%%time\n%time main()")),
        ];
        let code = code_of(json!({"cells": cells}).to_string().as_bytes()).unwrap();
        assert_eq!(code, "# cell 2\n# !pip install x\na = (7\n  %b)\n# cell 4\n# %%time\nmain()\n");
    }

    #[test]
    fn what_ipython_and_colab_take_is_no_error() {
        let cell = "  from google.colab import drive, files as f\n  drive.mount('/a')\n  ! pip install x\n  if a:\n    got = f.upload()\n    %cd a\n  b = a != 1";
        let code = code_of(
            json!({"cells": [{"cell_type": "code", "source": cell}]}).to_string().as_bytes(),
        );
        let python =
            code.unwrap().lines().map(|line| line.split('#').next().unwrap().trim_end()).join("|");
        assert_eq!(python, "||||if a:|  pass|  pass|b = a != 1");
    }

    #[test]
    fn an_edit_changes_only_its_own_cells_text() {
        let file = |lines| {
            format!(
                "{{\"cells\": [{{\"cell_type\": \"code\", \"source\": [\n  \"  !ls\\n\",\n  {lines}\n ]}},\n {{\"source\": \"\\u0063 = 3\", \"cell_type\": \"code\"}}]}}"
            )
        };
        let old = file(r#""  a = 1""#);
        let new = code_of(old.as_bytes()).unwrap().replace("a = 1\n", "a = 2\nb = '뱀'\n");
        let written = String::from_utf8(with_code(old.as_bytes(), &new).unwrap()).unwrap();
        assert_eq!(written, file("\"  a = 2\\n\",\n  \"  b = '뱀'\""));
    }

    #[test]
    fn anything_else_is_refused() {
        assert_eq!(code_of(b"{\n\"cells\": ["), Err(BadNotebook::Malformed(2)));
        let java = br#"{"cells": [], "metadata": {"kernelspec": {"language": "java"}}}"#;
        assert_eq!(code_of(java), Err(BadNotebook::OtherLanguage("java".into())));
    }
}
