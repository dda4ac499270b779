//! Builds many edited C++ sources as one program.

use std::{fs, io};

use itertools::Itertools;

use super::gcc::JUDGE_FLAGS;
use crate::repair::batch;
use crate::runner::fresh::Launch;
use crate::runner::language::words;
use crate::runner::quick::{Runnable, Scratch};
use crate::source::Source;

pub fn build(scratch: &mut Scratch, sources: &[Source]) -> io::Result<Vec<Option<Runnable>>> {
    let mut included = (0..sources.len()).collect_vec();
    let mut runnables = sources.iter().map(|_| None).collect_vec();
    let mut arguments =
        words(&format!("all.cpp {JUDGE_FLAGS} -std=gnu++17 -pipe -o all.exe -idirafter"));
    arguments.push(scratch.build_folder.join("include").into());
    for _ in 0..batch::MOST_TRIES {
        fs::write(scratch.folder.join("all.cpp"), batch::program(sources, &included))?;
        let compiled = scratch.compile(&arguments)?;
        if compiled.succeeded() {
            for index in included {
                let launch =
                    Launch::new(scratch.folder.join("all.exe"), vec![index.to_string().into()]);
                runnables[index] = Some(Runnable::Process(launch));
            }
            break;
        }
        if !batch::leave_out_refused(&mut included, &compiled.stderr.text()) {
            break;
        }
    }
    Ok(runnables)
}
