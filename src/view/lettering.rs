//! Words as outlines. The font is built in, so a picture is the same on every machine.

use ab_glyph::{Font, FontRef, OutlineCurve, Point as FontPoint};
use tiny_skia::{Path, PathBuilder, Transform};

use super::picture::{Lettering, Point};

// Parts of Noto Sans CJK KR, which is under the SIL Open Font License 1.1. `fonts/subset` makes them.
const REGULAR: &[u8] = include_bytes!("fonts/regular.otf");
const BOLD: &[u8] = include_bytes!("fonts/bold.otf");

/// A path for each character that can be seen. None if the font lacks one.
pub fn outlines((x, y): Point, lettering: Lettering, words: &str) -> Option<Vec<Path>> {
    let bytes = if lettering == Lettering::Title { BOLD } else { REGULAR };
    let font = FontRef::try_from_slice(bytes).ok()?;
    let scale = lettering.size() / font.units_per_em()?;
    let glyph = |character| Some(font.glyph_id(character)).filter(|glyph| glyph.0 != 0);
    let glyphs = words.chars().map(glyph).collect::<Option<Vec<_>>>()?;
    let advance = |glyph| font.h_advance_unscaled(glyph) * scale;
    let width: f32 = glyphs.iter().copied().map(advance).sum();
    let mut left = match lettering {
        Lettering::Title | Lettering::Caption => x,
        Lettering::ColumnLabel => x - width / 2.0,
        Lettering::RowLabel => x - width,
    };
    let mut paths = Vec::new();
    for glyph in glyphs {
        let place = Transform::from_row(scale, 0.0, 0.0, -scale, left, y.round());
        paths.extend(font.outline(glyph).and_then(|shape| path(&shape.curves)?.transform(place)));
        left += advance(glyph);
    }
    Some(paths)
}

fn path(curves: &[OutlineCurve]) -> Option<Path> {
    let mut builder = PathBuilder::new();
    let mut pen: Option<FontPoint> = None;
    for curve in curves {
        let (OutlineCurve::Line(from, to)
        | OutlineCurve::Quad(from, _, to)
        | OutlineCurve::Cubic(from, _, _, to)) = *curve;
        if pen.replace(to) != Some(from) {
            builder.move_to(from.x, from.y);
        }
        match *curve {
            OutlineCurve::Line(..) => builder.line_to(to.x, to.y),
            OutlineCurve::Quad(_, by, _) => builder.quad_to(by.x, by.y, to.x, to.y),
            OutlineCurve::Cubic(_, first, second, _) => {
                builder.cubic_to(first.x, first.y, second.x, second.y, to.x, to.y)
            }
        }
    }
    builder.finish()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mistakes::catalogue;
    use crate::text::Lang;

    #[test]
    fn the_font_has_every_character_that_a_picture_can_show() {
        let files = [
            include_str!("../text/play.rs"),
            include_str!("comparison.rs"),
            include_str!("figure.rs"),
        ];
        let headings = catalogue::ALL
            .iter()
            .flat_map(|mistake| [Lang::English, Lang::Korean].map(|lang| mistake.what.get(lang)));
        for line in files.into_iter().flat_map(str::lines).chain(headings) {
            for lettering in [Lettering::Title, Lettering::Caption] {
                let found = outlines((0.0, 0.0), lettering, line);
                assert!(found.is_some(), "run src/view/fonts/subset for: {line}");
            }
        }
        // Escaped, or `fonts/subset` would find it here and add it to the font.
        assert!(outlines((0.0, 0.0), Lettering::Title, "\u{86c7}").is_none());
    }
}
