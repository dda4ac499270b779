//! Uses a result that is dropped, or flushes a writer.

use super::shared::*;

pub static REMEDY: Remedy = Remedy { edits, kind: Kind::Classic };

fn edits(code: &Code) -> Vec<Edit> {
    let mut edits = Vec::new();
    for alone in code.nodes().filter(|node| node.kind() == "expression_statement") {
        let Some(expression) = alone.children().first().copied() else { continue };
        let Some(call) = expression.call().filter(|_| is_small(&alone)) else { continue };
        match call.receiver {
            Some(writer)
                if ["write", "append", "print", "println"].contains(&call.method.text())
                    && writer.role() == Role::Name =>
            {
                edits.push(Edit::after(
                    alone,
                    &statement(code, &format!("{}.flush()", writer.text())),
                ));
            }
            Some(_) => {}
            None if prints(expression) => {}
            None => {
                let text = expression.text();
                // The new heading of `turn(d, letter)` belongs in one of its arguments.
                let names = call.arguments.iter().filter(|argument| argument.role() == Role::Name);
                let stored =
                    names.take(MOST_PLACES).map(|name| format!("{} = {text}", name.text()));
                let uses = chain!([format!("return {text}"), printing(code, text)], stored);
                edits.extend(uses.map(|used| Edit::replace(expression, used)));
            }
        }
    }
    edits
}

fn printing(code: &Code, value: &str) -> String {
    match code.syntax {
        Syntax::Python => format!("print({value})"),
        Syntax::C => format!("printf(\"%d\\n\", {value})"),
        Syntax::Cpp => format!("cout << {value}"),
        Syntax::Java => format!("System.out.println({value})"),
        Syntax::JavaScript => format!("console.log({value})"),
    }
}
