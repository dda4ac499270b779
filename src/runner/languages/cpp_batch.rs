//! Builds many edited C++ sources as one program.

use std::{fs, io};

use itertools::Itertools;

use super::gcc;
use crate::repair::batch;
use crate::runner::language::executable;
use crate::runner::launch::{Launch, TO_BUILD_FOLDER};
use crate::runner::quick::{Runnable, Scratch};
use crate::source::Source;

/// Clang refuses these, and the judge's GCC only warns of them.
pub const FLAGS: &str = "-std=gnu++17 -Wno-c++11-narrowing -Wno-register";

pub fn build(scratch: &mut Scratch, sources: &[Source]) -> io::Result<Vec<Option<Runnable>>> {
    let mut included = (0..sources.len()).collect_vec();
    let mut runnables = sources.iter().map(|_| None).collect_vec();
    let flags = format!("{FLAGS} -pipe -idirafter ../{TO_BUILD_FOLDER}include");
    let arguments = gcc::arguments("all.cpp", &flags, "all");
    for _ in 0..batch::MOST_TRIES {
        fs::write(scratch.folder.join("all.cpp"), batch::program(sources, &included))?;
        let compiled = scratch.compile(&arguments)?;
        if compiled.succeeded() {
            for index in included {
                let launch =
                    Launch::new(executable(scratch.folder, "all"), vec![index.to_string().into()]);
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
