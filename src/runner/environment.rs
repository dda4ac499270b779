//! Keeps the user's settings for a language from changing what a program does. A judge has none.

use std::process::Command;

/// The beginnings of their names.
const SETTINGS: &str = "PYTHON NODE_ JAVA_TOOL_OPTIONS _JAVA_OPTIONS JDK_JAVA CLASSPATH \
    GODEBUG GOGC GOMEMLIMIT GOFLAGS RUST_MIN_STACK MALLOC GLIBC_TUNABLES ASAN_ UBSAN_ LSAN_ \
    _STDBUF FORCE_COLOR CLICOLOR_FORCE";
/// Without it that Python may not start.
const KEPT: [&str; 1] = ["PYTHONHOME"];
/// A user's own command may need these to find its code.
const KEPT_FOR_A_COMMAND: [&str; 4] = ["PYTHONPATH", "PYTHONUSERBASE", "NODE_PATH", "CLASSPATH"];

pub fn remove_settings(command: &mut Command, is_users_own: bool) {
    for (name, _) in std::env::vars_os() {
        let upper = name.to_string_lossy().to_uppercase();
        let is_kept =
            KEPT.contains(&&*upper) || (is_users_own && KEPT_FOR_A_COMMAND.contains(&&*upper));
        if !is_kept && SETTINGS.split_whitespace().any(|start| upper.starts_with(start)) {
            command.env_remove(name);
        }
    }
}
