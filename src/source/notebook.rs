//! A Jupyter notebook's code cells as one Python source.

use serde::Deserialize;
use serde_json::Value;

use crate::format::decode;

#[derive(Debug, PartialEq, Eq)]
pub enum BadNotebook {
    /// It stops making sense on this line.
    Malformed(usize),
    OtherLanguage(String),
}

#[derive(Deserialize)]
struct Notebook {
    cells: Vec<Cell>,
    #[serde(default)]
    metadata: Value,
}

#[derive(Deserialize)]
struct Cell {
    cell_type: String,
    source: Text,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Text {
    Whole(String),
    Lines(Vec<String>),
}

/// Each cell follows a comment with its number, so that a line can be found again.
pub fn code_of(bytes: &[u8]) -> Result<String, BadNotebook> {
    let Notebook { cells, metadata } = serde_json::from_str(&decode(bytes))
        .map_err(|error| BadNotebook::Malformed(error.line()))?;
    let language = metadata["kernelspec"]["language"].as_str().unwrap_or("python");
    if !language.to_lowercase().starts_with("python") {
        return Err(BadNotebook::OtherLanguage(language.to_owned()));
    }
    let mut code = String::new();
    for (number, cell) in (1..).zip(cells).filter(|(_, cell)| cell.cell_type == "code") {
        let text = match cell.source {
            Text::Whole(text) => text,
            Text::Lines(lines) => lines.concat(),
        };
        if is_python(&text) {
            code += &format!("# cell {number}\n");
            code.extend(text.lines().map(|line| without_command(line) + "\n"));
        }
    }
    Ok(code)
}

/// A `%%` command on its first line may make a cell something else.
fn is_python(cell: &str) -> bool {
    let first = cell.trim_start().lines().next().unwrap_or_default().trim_end();
    let runs_it = ["%%time", "%%capture", "%%python"].iter().any(|name| first.starts_with(name));
    let saves_it = first.ends_with(".py");
    !first.starts_with("%%") || runs_it || saves_it
}

/// `%time` and `!pip` are for the notebook. An indented `%` may be the rest of an expression.
fn without_command(line: &str) -> String {
    let is_command =
        |rest: &str| rest.starts_with(|first: char| first.is_alphabetic() || first == '%');
    match line.strip_prefix("%time ") {
        Some(statement) => statement.trim_start().to_owned(),
        None if line.strip_prefix(['%', '!']).is_some_and(is_command) => format!("# {line}"),
        None => line.to_owned(),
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
    fn anything_else_is_refused() {
        assert_eq!(code_of(b"{\n\"cells\": ["), Err(BadNotebook::Malformed(2)));
        let java = br#"{"cells": [], "metadata": {"kernelspec": {"language": "java"}}}"#;
        assert_eq!(code_of(java), Err(BadNotebook::OtherLanguage("java".into())));
    }
}
