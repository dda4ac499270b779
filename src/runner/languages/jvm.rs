//! What Java and Kotlin share: how the JVM is started.

use std::ffi::OsString;

use crate::machine::{Ending, Execution, Exit, MEGABYTE};
use crate::runner::language::{Context, Tool, words};
use crate::runner::launch::Launch;

pub const JAVA: Tool = Tool::named(&["java"]);

/// A small young generation keeps garbage from counting as memory in use. The rest is for a quick start.
const FLAGS: &str = "-XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData -Xshare:auto \
    -XX:+ExitOnOutOfMemoryError -Xss64m -Xmn16m -Xms32m -Dfile.encoding=UTF-8 -Duser.language=en \
    -Duser.country=US -DONLINE_JUDGE=1 -DBOJ=1";

pub fn launch(context: &Context, what_to_run: impl IntoIterator<Item = OsString>) -> Launch {
    // Above the limit, so that it is the limit on resident memory that stops the program.
    let heap = context.limits.memory / MEGABYTE + 64;
    let mut arguments = words(&format!("{FLAGS} -Xmx{heap}m"));
    arguments.extend(what_to_run);
    Launch { is_out_of_memory, ..Launch::new(context.runtime.into(), arguments) }
}

/// How `-XX:+ExitOnOutOfMemoryError` ends the JVM.
fn is_out_of_memory(execution: &Execution) -> bool {
    execution.ending == Ending::Exited(Exit::Code(3))
        && execution.stdout.last_line().contains("java.lang.OutOfMemoryError")
}
