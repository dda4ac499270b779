//! Draws a board. Each thing has a shape of its own, so that none depends on colour.

use std::f32::consts::TAU;

use super::picture::{Colour, Lettering, Picture, Point, Shape};
use super::scene::{
    Scene, Thing, Tile, Window, column_labels, fatal_cell, row_labels, turn_cell, widest,
};
use crate::engine::timeline::Timeline;
use crate::game::{Cell, Heading};

pub fn draw(
    picture: &mut Picture,
    timeline: &Timeline,
    second: u64,
    window: Window,
    (left, top): Point,
    pitch: f32,
) {
    let spot = |cell: Cell| {
        let row = cell.row - window.first.row;
        let column = cell.column - window.first.column;
        Spot {
            centre: (left + pitch * (column as f32 + 0.5), top + pitch * (row as f32 + 0.5)),
            pitch,
        }
    };
    let inside = window.overlap(Window::board(timeline.size, 0));
    let near = spot(inside.first).at(Heading::Right, -0.5, -0.5);
    let far = spot(inside.last).at(Heading::Right, 0.5, 0.5);
    let across = |y| vec![(near.0, y), (far.0, y)];
    let down = |x| vec![(x, near.1), (x, far.1)];
    let rows = (0..=inside.rows()).map(|row| across(near.1 + pitch * row as f32 + 0.5));
    for line in
        rows.chain((0..=inside.columns()).map(|column| down(near.0 + pitch * column as f32 + 0.5)))
    {
        picture.add(Colour::Grid, Shape::Line(line, 1.0));
    }
    let walls = [(inside.first.row, across(near.1)), (inside.first.column, down(near.0))]
        .map(|(at, line)| (at == 1, line));
    let far_walls = [(inside.last.row, across(far.1)), (inside.last.column, down(far.0))]
        .map(|(at, line)| (at == timeline.size, line));
    for (_, line) in walls.into_iter().chain(far_walls).filter(|(is_wall, _)| *is_wall) {
        picture.add(Colour::Ink, Shape::Line(line, 2.0));
    }

    // Numbers stand by the wall, unless the cells are so small that a fatal one would hide them.
    let gap = if pitch < 24.0 { pitch + 4.0 } else { 6.0 };
    let mut label = |labels: Vec<String>, room: f32, place: &dyn Fn(f32) -> Point, lettering| {
        let every =
            [1, 2, 5, 10].into_iter().find(|&every| every as f32 * pitch >= room).unwrap_or(10);
        for (index, text) in labels.into_iter().enumerate() {
            if text.parse().is_ok_and(|number: i32| number % every == 0) {
                picture.add(
                    Colour::Faint,
                    Shape::Text(place(pitch * (index as f32 + 0.5)), lettering, text),
                );
            }
        }
    };
    let mut columns = column_labels(timeline, inside);
    let mut rows = row_labels(timeline, inside);
    // On middling cells a cross beyond the wall would cover half of a number.
    if let Some(cell) = fatal_cell(timeline, second).filter(|_| (24.0..36.0).contains(&pitch)) {
        let covered = match (cell.row, cell.column) {
            (0, column) => columns.get_mut((column - inside.first.column) as usize),
            (row, 0) => rows.get_mut((row - inside.first.row) as usize),
            _ => None,
        };
        covered.into_iter().for_each(String::clear);
    }
    let room = 6.0 * widest(&columns) as f32 + 8.0;
    label(columns, room, &|x| (near.0 + x, (near.1 - gap).max(top - 6.0)), Lettering::ColumnLabel);
    label(rows, 18.0, &|y| ((near.0 - gap).max(left - 6.0), near.1 + y + 4.0), Lettering::RowLabel);

    if let Some(cell) = turn_cell(timeline, second).filter(|&cell| window.contains(cell)) {
        spot(cell).turn(picture);
    }
    let scene = Scene::new(timeline, second, window);
    let mut tiles: Vec<(Cell, Tile)> = scene
        .tiles()
        .filter(|(_, tile)| tile.fatal || !matches!(tile.thing, Thing::Empty | Thing::Wall))
        .collect();
    tiles.sort_by_key(|(_, tile)| (tile.thing == Thing::Head, tile.thing == Thing::Tail));
    tiles.iter().for_each(|&(cell, tile)| spot(cell).tile(picture, tile));
    // An apple that stays under the snake is often why two games differ.
    for &(cell, _) in tiles.iter().filter(|(_, tile)| tile.covers_apple) {
        spot(cell).covered_apple(picture);
    }
    tiles
        .iter()
        .filter(|(_, tile)| tile.unmarked)
        .for_each(|&(cell, _)| spot(cell).unmarked(picture));
    tiles.iter().filter(|(_, tile)| tile.fatal).for_each(|&(cell, _)| spot(cell).cross(picture));
}

/// A cell's place in the picture. Its measures are in cells.
pub struct Spot {
    pub centre: Point,
    pub pitch: f32,
}

/// In cells.
const BODY_WIDTH: f32 = 0.58;

impl Spot {
    fn at(&self, heading: Heading, ahead: f32, aside: f32) -> Point {
        let (down, right) = heading.vector();
        let down = down as f32 * self.pitch;
        let right = right as f32 * self.pitch;
        (self.centre.0 + ahead * right - aside * down, self.centre.1 + ahead * down + aside * right)
    }

    fn points(&self, heading: Heading, points: &[Point]) -> Vec<Point> {
        points.iter().map(|&(ahead, aside)| self.at(heading, ahead, aside)).collect()
    }

    pub fn tile(&self, picture: &mut Picture, tile: Tile) {
        let forward = tile.forward.unwrap_or(Heading::Right);
        let edge = |way: Option<Heading>| way.map(|way| self.at(way, 0.5, 0.0));
        let band = |ends: [Option<Point>; 2]| {
            Shape::Line(
                ends[0].into_iter().chain([self.centre]).chain(ends[1]).collect(),
                BODY_WIDTH * self.pitch,
            )
        };
        match tile.thing {
            Thing::Empty | Thing::Wall => {}
            Thing::Apple => picture.add(Colour::Apple, Shape::Polygon(self.star())),
            Thing::Leftover => {
                let outline =
                    [(-0.3, -0.3), (0.3, -0.3), (0.3, 0.3), (-0.3, 0.3), (-0.3, -0.3), (0.3, 0.3)];
                picture.add(
                    Colour::Faint,
                    Shape::Line(self.points(Heading::Down, &outline), 0.07 * self.pitch),
                );
            }
            Thing::Body => {
                picture.add(Colour::Body, band([edge(tile.backward), edge(tile.forward)]));
                let chevron = self.points(forward, &[(-0.07, -0.12), (0.07, 0.0), (-0.07, 0.12)]);
                picture.add(Colour::Head, Shape::Line(chevron, 0.05 * self.pitch));
            }
            Thing::Tail => {
                // It reaches into the next cell, so that no seam shows at the joint.
                let taper = [
                    (0.55, -BODY_WIDTH / 2.0),
                    (0.3, -BODY_WIDTH / 2.0),
                    (-0.42, 0.0),
                    (0.3, BODY_WIDTH / 2.0),
                    (0.55, BODY_WIDTH / 2.0),
                ];
                picture.add(Colour::Body, Shape::Polygon(self.points(forward, &taper)));
            }
            Thing::Head => {
                picture.add(Colour::Body, band([edge(tile.backward), None]));
                picture.add(Colour::Head, Shape::Disc(self.centre, 0.44 * self.pitch));
                picture.add(
                    Colour::Paper,
                    Shape::Polygon(
                        self.points(forward, &[(0.3, 0.0), (-0.14, -0.21), (-0.14, 0.21)]),
                    ),
                );
            }
        }
    }

    fn star(&self) -> Vec<Point> {
        let point = |index: u8| {
            let angle = TAU * f32::from(index) / 10.0;
            let reach = if index.is_multiple_of(2) { 0.44 } else { 0.2 };
            self.at(Heading::Up, reach * angle.cos() - 0.03, reach * angle.sin())
        };
        (0..10).map(point).collect()
    }

    /// A small apple in the corner, over the part of the snake that is on its cell.
    fn covered_apple(&self, picture: &mut Picture) {
        let corner = Self { centre: self.at(Heading::Up, 0.28, 0.28), pitch: 0.55 * self.pitch };
        picture.add(Colour::Paper, Shape::Line(corner.star(), 0.24 * corner.pitch));
        picture.add(Colour::Apple, Shape::Polygon(corner.star()));
    }

    /// Where the next turn will be made.
    pub fn turn(&self, picture: &mut Picture) {
        let diamond = [(0.3, 0.0), (0.0, 0.3), (-0.3, 0.0), (0.0, -0.3), (0.3, 0.0)];
        picture.add(
            Colour::Faint,
            Shape::Line(self.points(Heading::Right, &diamond), (0.05 * self.pitch).max(1.2)),
        );
    }

    pub fn unmarked(&self, picture: &mut Picture) {
        let square = [(-0.42, -0.42), (0.42, -0.42), (0.42, 0.42), (-0.42, 0.42), (-0.42, -0.42)];
        picture.add(
            Colour::Apple,
            Shape::Line(self.points(Heading::Right, &square), 0.08 * self.pitch),
        );
    }

    pub fn cross(&self, picture: &mut Picture) {
        // Large enough to find on a board of tiny cells.
        let spot = Self { pitch: self.pitch.max(16.0), ..*self };
        for (colour, width) in [(Colour::Paper, 0.24), (Colour::Fatal, 0.13)] {
            for heading in [Heading::Right, Heading::Down] {
                picture.add(
                    colour,
                    Shape::Line(
                        spot.points(heading, &[(-0.24, -0.24), (0.24, 0.24)]),
                        width * spot.pitch,
                    ),
                );
            }
        }
    }
}
