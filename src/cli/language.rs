//! The language of this run.

use std::sync::OnceLock;

use crate::text::Lang;
pub use crate::text::counted;

macro_rules! tr {
    ($($rest:tt)*) => { $crate::text::tr!($crate::cli::language::lang(), $($rest)*) };
}
pub(crate) use tr;

pub fn lang() -> Lang {
    static LANG: OnceLock<Lang> = OnceLock::new();
    *LANG.get_or_init(|| {
        let tag = super::args::early_value("--lang")
            .or_else(|| variable("BAEM_LANG"))
            .or_else(|| ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(variable))
            .or_else(sys_locale::get_locale);
        Lang::from_tag(&tag.unwrap_or_default())
    })
}

fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.is_empty())
}
