//! A picture as pixels. The fonts are built in, so a GIF is the same on every machine.

use std::convert::Infallible;

use embedded_graphics_core::pixelcolor::BinaryColor;
use embedded_graphics_core::prelude::{DrawTarget, OriginDimensions, Pixel, Point as Dot, Size};
use tiny_skia::{
    Color, FillRule, LineCap, LineJoin, Paint, PathBuilder, Pixmap, Stroke, Transform,
};
use u8g2_fonts::types::{FontColor, HorizontalAlignment, VerticalPosition};
use u8g2_fonts::{FontRenderer, fonts};

use super::picture::{Colour, Lettering, Picture, Point, Shape};

// Gulim, which is under the SIL Open Font License 1.1.
const LARGE: FontRenderer = FontRenderer::new::<fonts::u8g2_font_gulim14_t_korean2>();
const SMALL: FontRenderer = FontRenderer::new::<fonts::u8g2_font_gulim11_t_korean1>();

/// None if a caption has a character that the font lacks.
pub fn paint(picture: &Picture) -> Option<Pixmap> {
    let mut pixmap = Pixmap::new(picture.width as u32, picture.height as u32)?;
    pixmap.fill(solid(Colour::Paper));
    for (colour, shape) in &picture.shapes {
        let mut paint = Paint::default();
        let place = Transform::identity();
        paint.set_color(solid(*colour));
        let outline = match shape {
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
            Shape::Polygon(points) => path(points),
            Shape::Disc((x, y), radius) => PathBuilder::from_circle(*x, *y, *radius),
            Shape::Text(at, lettering, words) => {
                write(&mut Pen(&mut pixmap, *colour), *at, *lettering, words)?;
                continue;
            }
        };
        outline
            .inspect(|outline| pixmap.fill_path(outline, &paint, FillRule::Winding, place, None));
    }
    Some(pixmap)
}

fn solid(colour: Colour) -> Color {
    let [red, green, blue] = colour.rgb();
    Color::from_rgba8(red, green, blue, u8::MAX)
}

fn path(points: &[Point]) -> Option<tiny_skia::Path> {
    let mut builder = PathBuilder::new();
    let (first, rest) = points.split_first()?;
    builder.move_to(first.0, first.1);
    rest.iter().for_each(|&(x, y)| builder.line_to(x, y));
    builder.finish()
}

fn write(pen: &mut Pen, (x, y): Point, lettering: Lettering, words: &str) -> Option<()> {
    // A bitmap font is made bold by striking it twice.
    let (font, alignment, strikes) = match lettering {
        Lettering::Title => (LARGE, HorizontalAlignment::Left, 1 + i32::from(words.is_ascii())),
        Lettering::Caption => (LARGE, HorizontalAlignment::Left, 1),
        Lettering::ColumnLabel => (SMALL, HorizontalAlignment::Center, 1),
        Lettering::RowLabel => (SMALL, HorizontalAlignment::Right, 1),
    };
    (0..strikes).try_for_each(|strike| {
        let at = Dot::new(x as i32 + strike, y as i32);
        let ink = FontColor::Transparent(BinaryColor::On);
        font.render_aligned(words, at, VerticalPosition::Baseline, alignment, ink, pen)
            .ok()
            .map(drop)
    })
}

struct Pen<'a>(&'a mut Pixmap, Colour);

impl OriginDimensions for Pen<'_> {
    fn size(&self) -> Size {
        Size::new(self.0.width(), self.0.height())
    }
}

impl DrawTarget for Pen<'_> {
    type Color = BinaryColor;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<BinaryColor>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), Infallible> {
        let (Size { width, height }, ink) =
            (self.size(), solid(self.1).premultiply().to_color_u8());
        for Pixel(dot, _) in pixels {
            if (dot.x as u32) < width && (dot.y as u32) < height {
                self.0.pixels_mut()[(dot.y as u32 * width + dot.x as u32) as usize] = ink;
            }
        }
        Ok(())
    }
}
