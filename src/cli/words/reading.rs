use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use crate::cli::console::{has_colour, printable};
use crate::cli::language::tr;
use crate::format::error::Place;

/// The cause, the line with a pointer under the place, and the fixes.
pub fn snippet(
    name: &str,
    cause: &str,
    place: Option<&Place>,
    fixes: impl Iterator<Item = String>,
) -> String {
    let error = Level::ERROR.with_name(tr!("error", "오류"));
    let mut group = match place {
        None => Group::with_title(error.primary_title(format!("{name}: {cause}"))),
        Some(Place { line, excerpt, span }) => {
            let shown = |end: usize| printable(&excerpt[..end]).len();
            let pointer = AnnotationKind::Primary.span(shown(span.start)..shown(span.end));
            let source = Snippet::source(printable(excerpt)).line_start(*line).path(name);
            error.primary_title(cause).element(source.annotation(pointer))
        }
    };
    for fix in fixes {
        group = group.element(Level::HELP.with_name(tr!("help", "도움말")).message(fix));
    }
    let renderer =
        if has_colour(&std::io::stderr()) { Renderer::styled() } else { Renderer::plain() };
    renderer.render(&[group])
}
