//! A picture as pixels.

use tiny_skia::{
    Color, FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Stroke, Transform,
};

use super::lettering;
use super::picture::{Colour, Picture, Point, Shape};

/// With `scale` pixels for each unit. None if a caption has a character that the font lacks.
pub fn paint(picture: &Picture, scale: f32) -> Option<Pixmap> {
    let mut pixmap = Pixmap::new((picture.width * scale) as u32, (picture.height * scale) as u32)?;
    pixmap.fill(solid(Colour::Paper));
    let place = Transform::from_scale(scale, scale);
    for (colour, shape) in &picture.shapes {
        let mut paint = Paint::default();
        paint.set_color(solid(*colour));
        let outlines = match shape {
            Shape::Line(points, width) => {
                let stroke = Stroke {
                    width: *width,
                    line_cap: LineCap::Round,
                    line_join: LineJoin::Round,
                    ..Stroke::default()
                };
                // The grid lies on whole pixels, and is most of the work.
                paint.anti_alias = *colour != Colour::Grid;
                path(points).inspect(|line| pixmap.stroke_path(line, &paint, &stroke, place, None));
                continue;
            }
            Shape::Polygon(points) => Vec::from_iter(path(points)),
            Shape::Disc((x, y), radius) => {
                Vec::from_iter(PathBuilder::from_circle(*x, *y, *radius))
            }
            Shape::Text(at, style, words) => lettering::outlines(*at, *style, words)?,
        };
        for outline in &outlines {
            pixmap.fill_path(outline, &paint, FillRule::Winding, place, None);
        }
    }
    Some(pixmap)
}

fn solid(colour: Colour) -> Color {
    let [red, green, blue] = colour.rgb();
    Color::from_rgba8(red, green, blue, u8::MAX)
}

fn path(points: &[Point]) -> Option<Path> {
    let mut builder = PathBuilder::new();
    let (first, rest) = points.split_first()?;
    builder.move_to(first.0, first.1);
    rest.iter().for_each(|&(x, y)| builder.line_to(x, y));
    builder.finish()
}
