//! `baem completions` and `baem man`.

use std::io::Write;

use clap_complete::Shell;
use itertools::Itertools;

use super::console::Console;
use super::error::{Done, Finding};
use super::usage::help;
use crate::text::tr;

#[derive(clap::Args)]
#[group(skip)]
pub struct CompletionsArgs {
    #[arg(help = help!("bash, zsh, fish, powershell or elvish", "bash, zsh, fish, powershell, elvish 중 하나"))]
    shell: Shell,
}

pub fn completions(
    args: &CompletionsArgs,
    mut command: clap::Command,
    console: &mut Console,
) -> Done {
    // Through a buffer, because the generator panics on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut command, "baem", &mut script);
    if args.shell == Shell::PowerShell {
        script = in_ascii(&String::from_utf8_lossy(&script)).into_bytes();
    }
    console.out.write_all(&script)?;
    Ok(Finding::Right)
}

/// PowerShell reads a command's output in the console's code page. All other text is in quoted arguments.
fn in_ascii(script: &str) -> String {
    let runs = script.encode_utf16().chunk_by(|&unit| unit < 128);
    let spelled = runs.into_iter().map(|(is_ascii, units)| {
        if is_ascii {
            return String::from_utf16_lossy(&units.collect_vec());
        }
        let escaped = units.map(|unit| format!("\\u{unit:04x}")).join("");
        format!("' + [regex]::Unescape('{escaped}') + '")
    });
    spelled.collect()
}

/// One page that holds every command.
pub fn man(mut command: clap::Command, console: &mut Console) -> Done {
    let lang = console.lang;
    let mut page = Vec::new();
    command.build();
    let whole = clap_mangen::Man::new(command.clone());
    whole.render_title(&mut page)?;
    whole.render_name_section(&mut page)?;
    whole.render_synopsis_section(&mut page)?;
    for subcommand in command.get_subcommands_mut() {
        writeln!(page, ".SH \"BAEM {}\"\n.nf", subcommand.get_name().to_uppercase())?;
        for line in subcommand.clone().term_width(72).render_help().to_string().lines() {
            writeln!(page, "\\&{}", line.replace('\\', "\\e").replace('-', "\\-"))?;
        }
        writeln!(page, ".fi")?;
    }
    let codes = tr!(
        lang,
        "0 if what was examined is right, 1 if it is wrong, 2 if it could not be examined, 130 if interrupted.",
        "검사한 것이 맞으면 0, 틀리면 1, 검사하지 못했으면 2, 중단되면 130입니다."
    );
    writeln!(page, ".SH \"{}\"\n{codes}", tr!(lang, "EXIT STATUS", "종료 코드"))?;
    console.out.write_all(&page)?;
    Ok(Finding::Right)
}
