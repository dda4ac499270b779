//! One solution: its whole report on the screen, and then its fix.

use std::path::Path;

use super::Args;
use super::files::Files;
use crate::check::Options;
use crate::cli::console::Console;
use crate::cli::error::{Done, path_name};
use crate::cli::progress::Progress;
use crate::cli::subject::Subject;
use crate::report::row::Row;
use crate::report::screen::Screen;
use crate::report::submission::{Identity, Judged, Submission};
use crate::report::{json, warnings};
use crate::text::Ink;

pub fn run(
    args: &Args,
    subject: &Subject,
    page_name: &str,
    options: &Options,
    files: &Files,
    console: &mut Console,
) -> Done {
    let lang = console.lang;
    let name = subject.name();
    let mut checked = subject.check(&args.running, options, &Progress::start(lang, &name))?;
    let submission = |judged| Submission {
        name: name.clone(),
        identity: Identity {
            page_name: Some(page_name.to_owned()),
            ..Identity::of_file(files.private.hide(&subject.name_without_folders()))
        },
        result: Ok(judged),
    };
    let source = checked.source_text();
    // The files come first, so that Ctrl-C during the search does not lose them.
    let first = submission(Judged {
        report: checked.report.clone(),
        repaired: None,
        source: source.clone(),
    });
    let saved = files.add(&first);
    if !args.json {
        let saved_as = args.save.as_deref().and_then(shell_word);
        let source_word = checked.source.as_ref().and_then(|_| shell_word(Path::new(&name)));
        console.print(
            &Screen { lang, name: &name, ascii: args.ascii, saved_as, source_word }
                .report(&checked.report.revealing(args.reveal)),
        )?;
        console.flush()?;
    }
    let warned = checked.report.warnings.len();
    let repaired = args.repair(&mut checked, options, &Progress::start(lang, &name))?;
    let judged = Judged { report: checked.report, repaired, source };
    if args.json {
        console.json(&json::checked(&name, &judged))?;
    } else if let Some(repaired) = judged.revealing(args.reveal).repaired {
        let mut document = repaired.document(lang);
        for warning in &judged.report.warnings[warned..] {
            document.section(Ink::Warning, &warnings::section(lang, warning, &name));
        }
        console.print(&document)?;
    }
    let has_news = judged.repaired.is_some();
    let last = submission(judged);
    saved?;
    if has_news {
        files.write_page(&last)?;
    }
    let rows = [Row::of(lang, &last)];
    files.finish(&rows, console)?;
    Ok(args.finding(&rows[0]))
}

/// None where no word would bring the game back. On Windows it must suit both cmd and PowerShell.
fn shell_word(path: &Path) -> Option<String> {
    let name = path_name(path);
    if !path.is_file() || path.starts_with("/dev/") || path.to_str() != Some(&name) {
        return None;
    }
    let name = if name.starts_with('-') { format!("./{name}") } else { name };
    let plain_marks = if cfg!(windows) { "._-/\\:" } else { "._-/" };
    if name.chars().all(|mark| mark.is_alphanumeric() || plain_marks.contains(mark)) {
        Some(name)
    } else if cfg!(windows) {
        (!name.contains(['$', '`', '%', '!', '“', '”', '„'])).then(|| format!("\"{name}\""))
    } else {
        Some(format!("'{}'", name.replace('\'', r"'\''")))
    }
}
