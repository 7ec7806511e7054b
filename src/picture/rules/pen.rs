//! The shapes that rules are drawn with.
//!
//! Each element carries its colour for paper, so an exported picture needs no style sheet. Its
//! class lets a page give it another. No two kinds of rule differ by colour alone.

use std::fmt::Write as _;

use crate::{
    picture::{
        Figure,
        draw::{self, CELL, Point},
    },
    sudoku::variant::{
        Cell, Puzzle,
        rules::Rule,
        size::{ORTHOGONAL, Step},
    },
};

/// A class, and its colour on paper.
#[derive(Clone, Copy)]
pub struct Ink(&'static str, &'static str);

impl Ink {
    pub const TEXT: Self = Self("ink", "#000");
    pub const PAPER: Self = Self("paper-ink", "#fff");
    pub const SLATE: Self = Self("slate", "#85827b");
    pub const GREY: Self = Self("grey", "#cfcdc7");
    pub const WASH: Self = Self("wash", "#d9e2ea");
    pub const GREEN: Self = Self("green", "#72cf84");
    pub const PURPLE: Self = Self("purple", "#ebcdf7");
    pub const BLUE: Self = Self("blue", "#7cc4ee");
    pub const ORANGE: Self = Self("orange", "#f0b678");
    /// A dot keeps the colour that it is named for, in any theme.
    pub const WHITE: Self = Self("", "#fff");
    pub const BLACK: Self = Self("", "#000");
}

#[derive(Clone, Copy)]
pub struct Stroke {
    pub ink: Ink,
    pub width: i32,
    /// As in SVG. Empty for a solid line.
    pub dashes: &'static str,
}

impl Stroke {
    pub const THIN: Self = Self::solid(Ink::SLATE, 5);
    pub const FINE: Self = Self::solid(Ink::TEXT, 3);

    pub const fn solid(ink: Ink, width: i32) -> Self {
        Self { ink, width, dashes: "" }
    }
}

/// The radius of a circle that holds a digit.
pub const RING: i32 = 40;
/// The size of a cage's sum, and of other small print.
pub const SMALL_TYPE: i32 = 27;
/// The length of an arrowhead's barbs.
pub const BARB: i32 = 20;

pub struct Pen<'a> {
    pub puzzle: &'a Puzzle,
    /// The rules before the one that is being drawn.
    pub earlier: &'a [Rule],
    pub figure: Figure,
    is_on_top: bool,
}

pub fn centre(cell: Cell) -> Point {
    (i32::from(cell.column) * CELL + CELL / 2, i32::from(cell.row) * CELL + CELL / 2)
}

/// The point amid some cells.
pub fn middle(cells: &[Cell]) -> Point {
    let sum = |(x, y): Point, (right, down): Point| (x + right, y + down);
    let (x, y) = cells.iter().copied().map(centre).fold((0, 0), sum);
    (x / cells.len() as i32, y / cells.len() as i32)
}

/// The point that is `along` from one point towards another, and `aside` to the side.
pub fn towards((x, y): Point, to: Point, along: i32, aside: i32) -> Point {
    let (dx, dy) = (to.0 - x, to.1 - y);
    let length = (dx * dx + dy * dy).isqrt().max(1);
    (x + (dx * along - dy * aside) / length, y + (dy * along + dx * aside) / length)
}

impl<'a> Pen<'a> {
    /// A pen for the rule at this place among a puzzle's rules.
    pub fn new(puzzle: &'a Puzzle, place: usize) -> Self {
        let rule = &puzzle.rules[place];
        let figure = Figure { name: rule.to_string(), ..Figure::default() };
        let mut pen = Self { puzzle, earlier: &puzzle.rules[..place], figure, is_on_top: false };
        pen.touch(&rule.cells);
        pen
    }

    /// Says that the figure is in these cells.
    pub fn touch(&mut self, cells: &[Cell]) {
        self.figure.cells.extend(cells.iter().map(|&cell| self.puzzle.size.index(cell)));
    }

    /// What follows goes over the grid's lines, and not under them.
    pub fn on_top(&mut self) -> &mut Self {
        self.is_on_top = true;
        self
    }

    /// Makes room round the grid, and gives its width.
    pub fn margin(&mut self) -> i32 {
        self.figure.is_outside = true;
        draw::outer_margin(self.puzzle.size.side())
    }

    pub fn line(&mut self, cells: &[Cell], stroke: Stroke) {
        self.trace(&cells.iter().copied().map(centre).collect::<Vec<_>>(), stroke);
    }

    pub fn trace(&mut self, points: &[Point], stroke: Stroke) {
        let points: Vec<String> = points.iter().map(|(x, y)| format!("{x} {y}")).collect();
        // With `h0`, a line of one point is a dot.
        self.stroke(&format!("M{}h0", points.join("L")), stroke);
    }

    /// Two barbs at `tip`, for a line that comes from `from`.
    pub fn arrowhead(&mut self, from: Point, tip: Point, length: i32, stroke: Stroke) {
        let [left, right] =
            [length, -length].map(|aside| towards(tip, from, length, aside * 2 / 3));
        self.trace(&[left, tip, right], stroke);
    }

    pub fn disc(&mut self, middle: Point, radius: i32, ink: Ink) {
        self.fill(&stadium(middle, middle, radius), ink);
    }

    /// Round the straight line between two points, the upper left one first.
    pub fn ring(&mut self, [from, to]: [Point; 2], radius: i32, stroke: Stroke) {
        self.stroke(&stadium(from, to, radius), stroke);
    }

    /// A square in each cell, `inset` from its edges.
    pub fn shade(&mut self, cells: &[Cell], inset: i32, ink: Ink) {
        let side = CELL - 2 * inset;
        let square = |&cell: &Cell| {
            let (x, y) = centre(cell);
            format!("M{} {}h{side}v{side}h-{side}z", x - side / 2, y - side / 2)
        };
        self.fill(&cells.iter().map(square).collect::<String>(), ink);
    }

    /// Round a patch of cells, `inset` from its edge.
    pub fn outline(&mut self, cells: &[Cell], inset: i32, stroke: Stroke) {
        self.stroke(&outline(cells, inset), stroke);
    }

    /// Text on a blank background, so that no line runs through it.
    pub fn label(&mut self, at @ (x, y): Point, size: i32, text: &str) {
        let (width, height) = (text.len() as i32 * size * 3 / 5, size * 9 / 10);
        let patch = format!("M{} {}h{width}v{height}h-{width}z", x - width / 2, y - height / 2);
        self.fill(&patch, Ink::PAPER);
        self.text(at, size, text, Ink::TEXT);
    }

    /// `text` is digits or capitals, which need no escaping.
    pub fn text(&mut self, (x, y): Point, size: i32, text: &str, Ink(class, colour): Ink) {
        let y = y + draw::baseline(size);
        self.add(format_args!(
            "<text class=\"rule {class}\" color=\"{colour}\" fill=\"currentColor\" x=\"{x}\" \
             y=\"{y}\" font-size=\"{size}\">{text}</text>"
        ));
    }

    /// The place for a mark between two cells. If they aren't neighbours, a line joins them.
    pub fn edge(&mut self, pair: &[Cell]) -> Point {
        if !pair[0].is_beside(pair[1]) {
            self.line(pair, Stroke { dashes: "1 9", ..Stroke::THIN });
        }
        self.on_top();
        middle(pair)
    }

    fn fill(&mut self, path: &str, Ink(class, colour): Ink) {
        self.add(format_args!(
            "<path class=\"{class}\" color=\"{colour}\" fill=\"currentColor\" d=\"{path}\"/>"
        ));
    }

    fn stroke(&mut self, path: &str, Stroke { ink: Ink(class, colour), width, dashes }: Stroke) {
        let dashes = if dashes.is_empty() { "none" } else { dashes };
        self.add(format_args!(
            "<path class=\"{class}\" color=\"{colour}\" stroke=\"currentColor\" \
             stroke-width=\"{width}\" stroke-dasharray=\"{dashes}\" d=\"{path}\"/>"
        ));
    }

    fn add(&mut self, element: std::fmt::Arguments) {
        let layer = if self.is_on_top { &mut self.figure.over } else { &mut self.figure.under };
        _ = layer.write_fmt(element);
    }
}

/// A circle, or two half circles that are joined.
fn stadium((left, top): Point, (right, bottom): Point, radius: i32) -> String {
    let (across, down, r) = (right - left, bottom - top, radius);
    let turn = format!("a{r} {r} 0 01");
    format!(
        "M{left} {}h{across}{turn}{r} {r}v{down}{turn}-{r} {r}h-{across}{turn}-{r}-{r}v-{down}{turn}{r}-{r}z",
        top - r
    )
}

/// Path data that goes round a patch of cells, `inset` from its edge.
pub fn outline(cells: &[Cell], inset: i32) -> String {
    let mut path = String::new();
    for &cell in cells {
        let has = |step: Step| cells.contains(&cell.moved(step));
        for out @ (down, right) in ORTHOGONAL.into_iter().filter(|&out| !has(out)) {
            let end = |along: Step| {
                // The edge turns inwards, goes straight on, or turns outwards.
                let reach = match (has(along), has((along.0 + down, along.1 + right))) {
                    (false, _) => CELL / 2 - inset,
                    (true, false) => CELL / 2,
                    (true, true) => CELL / 2 + inset,
                };
                let offset = |out: i16, along: i16| {
                    i32::from(out) * (CELL / 2 - inset) + i32::from(along) * reach
                };
                let (x, y) = centre(cell);
                format!("{} {}", x + offset(out.1, along.1), y + offset(out.0, along.0))
            };
            let (down, right) = (down.abs(), right.abs());
            _ = write!(path, "M{}L{}", end((-right, -down)), end((right, down)));
        }
    }
    path
}
