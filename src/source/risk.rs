//! Whether a source does something that must not be run in thousands of edited forms.
//!
//! This guards against accidents. It looks for names, and a source that hides them gets past it.

use super::{Code, Node, Role, Sibling, Source, Syntax};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Harm {
    DeletesFiles,
    StartsProcesses,
    OpensConnections,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Risk {
    pub harm: Harm,
    pub line: usize,
    pub name: String,
    /// Unless it is in the source itself.
    pub sibling: Option<String>,
}

/// Functions, classes and modules that no solution of this problem has another use for.
const NAMES: [(Harm, &str); 3] = [
    (
        Harm::DeletesFiles,
        "unlink unlinkat unlinkSync rmdir rmdirSync rmSync rmtree removedirs shutil remove_all \
         deleteIfExists deleteOnExit DeleteFile DeleteFileA DeleteFileW _unlink _rmdir",
    ),
    (
        Harm::StartsProcesses,
        "system _wsystem popen _popen subprocess multiprocessing child_process ProcessBuilder fork vfork \
         execl execlp execle execv execvp execve posix_spawn spawnl spawnv startfile CreateProcess \
         CreateProcessA CreateProcessW ShellExecute WinExec",
    ),
    (
        Harm::OpensConnections,
        "socket Socket ServerSocket DatagramSocket SocketChannel URL HttpClient urllib urllib3 requests \
         http https httpx ftplib smtplib webbrowser dgram fetch WebSocket XMLHttpRequest",
    ),
];

impl Source {
    /// What makes it unsafe to run edited copies with the user's own rights.
    pub fn risk(&self) -> Option<Risk> {
        self.syntax?;
        let in_sibling = |Sibling { file, .. }: &Sibling| {
            Some(Risk { sibling: Some(file.name.clone()), ..file.portable().code().risk()? })
        };
        let risk = self.portable().code().risk();
        risk.or_else(|| self.siblings.iter().find_map(in_sibling))
    }
}

impl Code {
    pub fn risk(&self) -> Option<Risk> {
        self.nodes().find_map(|node| {
            Some(Risk {
                harm: harm_of(node)?,
                line: node.line(),
                name: name_of(node)?.to_owned(),
                sibling: None,
            })
        })
    }
}

fn name_of(node: Node<'_>) -> Option<&str> {
    let is_module = node.is_within(Role::Call)
        || node.parent().is_some_and(|parent| parent.kind() == "import_statement");
    match node.quoted() {
        Some(text) if is_module && node.code.syntax == Syntax::JavaScript => {
            text.trim_start_matches("node:").split('/').next()
        }
        Some(_) => None,
        None => node.kind().ends_with("identifier").then(|| node.text()),
    }
}

fn harm_of(node: Node) -> Option<Harm> {
    let name = name_of(node)?;
    let is_argument = node.parent().is_some_and(|list| list.is_field("arguments"));
    let call =
        node.ancestors().take(2).filter(|_| !is_argument).find_map(|ancestor| ancestor.call());
    let call = call
        .filter(|call| call.method == node || call.method.text().ends_with(&format!("::{name}")));
    let receiver =
        call.as_ref().and_then(|call| call.receiver).map_or("", |receiver| receiver.text());
    let arguments = call.as_ref().map(|call| &call.arguments[..]);
    let is_from_os =
        node.statement().is_some_and(|statement| statement.text().starts_with("from os import"));
    let is_c = matches!(node.code.syntax, Syntax::C | Syntax::Cpp);
    // These names are harmless on a list or a queue.
    match (name, arguments) {
        ("system", Some([command]))
            if matches!(command.quoted(), Some("pause" | "PAUSE" | "cls")) =>
        {
            None
        }
        ("remove", _) if receiver == "os" || is_from_os => Some(Harm::DeletesFiles),
        ("remove", Some([_])) if is_c && receiver.is_empty() => Some(Harm::DeletesFiles),
        ("delete", Some(arguments)) if arguments.is_empty() || receiver == "Files" => {
            Some(Harm::DeletesFiles)
        }
        ("rm", Some(_)) if !receiver.is_empty() => Some(Harm::DeletesFiles),
        ("exec", Some(_)) if node.code.syntax == Syntax::Java => Some(Harm::StartsProcesses),
        ("net" | "tls", _) if node.role() == Role::Text => Some(Harm::OpensConnections),
        _ => NAMES
            .iter()
            .find(|(_, names)| names.split_whitespace().any(|known| known == name))
            .map(|&(harm, _)| harm),
    }
}

#[cfg(test)]
mod tests {
    use super::Harm::*;
    use super::*;

    #[test]
    fn a_call_that_could_do_harm_is_told_from_one_on_a_list() {
        for (syntax, text, harm) in [
            (Syntax::Python, "apples.remove(a) # os.system\nprint('socket')", None),
            (Syntax::Python, "import os\nos.remove('a')", Some(DeletesFiles)),
            (Syntax::Python, "from os import remove", Some(DeletesFiles)),
            (Syntax::Python, "import subprocess", Some(StartsProcesses)),
            (Syntax::Python, "import urllib.request", Some(OpensConnections)),
            (Syntax::Cpp, "int main() { remove(a, b, 1); q.remove(1); system(\"pause\"); }", None),
            (Syntax::C, "int main() { remove(\"a\"); }", Some(DeletesFiles)),
            (Syntax::Cpp, "int main() { std::remove(name); }", Some(DeletesFiles)),
            (Syntax::C, "int main() { system(\"ls\"); }", Some(StartsProcesses)),
            (Syntax::Java, "class A { void f() { list.remove(0); text.delete(0, 1); } }", None),
            (
                Syntax::Java,
                "class A { void f() { new File(\"a\").delete(); } }",
                Some(DeletesFiles),
            ),
            (
                Syntax::Java,
                "class A { void f() { Runtime.getRuntime().exec(\"a\"); } }",
                Some(StartsProcesses),
            ),
            (Syntax::JavaScript, "set.delete(key); require('fs').readFileSync(0)", None),
            (Syntax::JavaScript, "require('node:child_process')", Some(StartsProcesses)),
            (Syntax::JavaScript, "require('net')", Some(OpensConnections)),
        ] {
            assert_eq!(Code::parse(syntax, text).risk().map(|risk| risk.harm), harm, "{text}");
        }
    }
}
