//! A picture as SVG.

use askama::filters::{Html, escape};
use itertools::Itertools;

use super::picture::{Colour, Lettering, Picture, Point, Shape};

pub fn svg(picture: &Picture, title: &str) -> String {
    let width = picture.width;
    let height = picture.height;
    let title = text(title);
    let paper = hex(Colour::Paper);
    let shapes =
        picture.shapes.iter().map(|(colour, shape)| element(&hex(*colour), shape)).join("\n");
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img"
 font-family="'Noto Sans KR', 'Malgun Gothic', 'Apple SD Gothic Neo', Arial, sans-serif" font-size="14"
 stroke-linecap="round" stroke-linejoin="round">
<title>{title}</title>
<rect width="100%" height="100%" fill="{paper}"/>
{shapes}
</svg>
"#
    )
}

fn element(colour: &str, shape: &Shape) -> String {
    let list = |points: &[Point]| points.iter().map(|(x, y)| format!("{x:.1},{y:.1}")).join(" ");
    match shape {
        Shape::Line(points, width) => {
            format!(
                r#"<polyline points="{}" fill="none" stroke="{colour}" stroke-width="{width:.1}"/>"#,
                list(points)
            )
        }
        Shape::Polygon(points) => {
            format!(r#"<polygon points="{}" fill="{colour}"/>"#, list(points))
        }
        Shape::Disc((x, y), radius) => {
            format!(r#"<circle cx="{x:.1}" cy="{y:.1}" r="{radius:.1}" fill="{colour}"/>"#)
        }
        Shape::Text((x, y), lettering, words) => {
            let style = match lettering {
                Lettering::Title => r#" font-weight="bold""#,
                Lettering::Caption => "",
                Lettering::ColumnLabel => r#" font-size="11" text-anchor="middle""#,
                Lettering::RowLabel => r#" font-size="11" text-anchor="end""#,
            };
            format!(r#"<text x="{x:.1}" y="{y:.1}" fill="{colour}"{style}>{}</text>"#, text(words))
        }
    }
}

fn text(words: &str) -> String {
    let Ok(escaped) = escape(words, Html);
    escaped.to_string()
}

fn hex(colour: Colour) -> String {
    let [red, green, blue] = colour.rgb();
    format!("#{red:02x}{green:02x}{blue:02x}")
}
