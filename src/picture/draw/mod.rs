//! A picture as SVG.
//!
//! All that shares a look is one element, so a whole board is a dozen or two and is quick to
//! redraw. Each has a class, and its colours and motion are left to a style sheet.

mod arrow;
mod marks;
mod small_print;

use std::fmt::Write as _;

use super::{
    COLOURS, Decoration, Figure, HOTTEST, Layout, Look, Mark, Origin, Picture, Shade, TURNS,
};

/// The side of a cell, in the drawing's units.
pub const CELL: i32 = 100;
/// The numbers of the rows and columns stand in a margin of this fraction of the grid's side.
const MARGINS_TO_A_SIDE: i32 = 27;
/// The same for the margin that holds clues outside the grid. `style/components/board.css` relies on both.
const OUTER_MARGINS_TO_A_SIDE: i32 = 12;

pub type Point = (i32, i32);

// Each shape starts from the top left corner of a cell.
const SQUARE: &str = "h100v100h-100z";
const TILE: &str = "m5 5h90v90h-90z";
const UNDERLINE: &str = "m24 93h52";
const INNER_FRAME: &str = "m15 15h70v70h-70z";
const HATCHING: &str = "m5 35l30-30m30 0l-60 60m0 30l90-90m0 30l-60 60m30 0l30-30";
const DOG_EAR: &str = "m76 4h20v20z";
const SLASH: &str = "m24 76l52-52";

/// Where text is centred within a cell, and its size.
#[derive(Clone, Copy)]
struct Setting {
    centre: Point,
    size: i32,
}

const DIGIT: Setting = Setting { centre: (50, 50), size: 60 };
const CORNER: Setting = Setting { centre: (85, 15), size: 22 };
const FOOT: Setting = Setting { centre: (50, 83), size: 19 };

/// How a guess is drawn: its ring, the digit in that, and its depth.
#[derive(Clone, Copy)]
struct Ring {
    shape: &'static str,
    digit: Setting,
    depth: Setting,
}

impl Ring {
    /// It keeps clear of a cage's sum at the top left, and of a caption at the foot. Among cages the
    /// depth goes down too, or it would be read with the next cell's sum.
    fn new(is_caged: bool, has_captions: bool) -> Self {
        let at = |x, y, size| Setting { centre: (x, y), size };
        let (shape, digit, depth) = match (is_caged, has_captions) {
            (false, false) => ("m13 50a37 37 0 1074 0a37 37 0 10-74 0", at(50, 50, 52), CORNER),
            (false, true) => ("m20 42a30 30 0 1060 0a30 30 0 10-60 0", at(50, 42, 44), CORNER),
            (true, false) => {
                ("m22 56a26 26 0 1052 0a26 26 0 10-52 0", at(48, 56, 42), at(78, 79, 19))
            }
            (true, true) => {
                ("m30 51a22 22 0 1044 0a22 22 0 10-44 0", at(52, 51, 36), at(79, 74, 17))
            }
        };
        Self { shape, digit, depth }
    }
}

/// The whole picture, as an `<svg>` for a page.
pub fn svg(picture: &Picture) -> String {
    let side = side(&picture.layout);
    let margin = if picture.is_numbered { side / MARGINS_TO_A_SIDE } else { 0 };
    let outside = outside(&picture.layout);
    framed(&elements(picture), -margin - outside, side + margin + 2 * outside)
}

/// The width of the room for clues round a grid of this size.
pub fn outer_margin(size: usize) -> i32 {
    size as i32 * CELL / OUTER_MARGINS_TO_A_SIDE
}

/// The width of the room for clues round this grid, or 0 if it has none there.
pub fn outside(layout: &Layout) -> i32 {
    if layout.has_clues_outside() { outer_margin(layout.size()) } else { 0 }
}

/// How far the baseline of digits of this size is under their middle.
pub fn baseline(size: i32) -> i32 {
    size * 36 / 100
}

/// The first two cells of a grid, with only this figure.
pub fn figure_swatch(Figure { under, over, .. }: &Figure) -> String {
    format!(
        "<svg class=\"picture\" viewBox=\"0 0 200 100\" aria-hidden=\"true\">\
         <path class=\"ground\" d=\"M0 0h200v100H0z\"/><g {FIGURES}>{under}{over}</g></svg>"
    )
}

const FIGURES: &str = "fill=\"none\" stroke-linecap=\"round\" stroke-linejoin=\"round\"";

/// A close-up of the first cell: the square of `span` units at its top left.
pub fn swatch(picture: &Picture, span: i32) -> String {
    framed(&elements(picture), 0, span)
}

fn framed(elements: &str, from: i32, span: i32) -> String {
    format!(
        "<svg class=\"picture\" viewBox=\"{from} {from} {span} {span}\" aria-hidden=\"true\">\
         {elements}</svg>"
    )
}

pub fn side(layout: &Layout) -> i32 {
    layout.size() as i32 * CELL
}

/// What goes inside an `<svg>`, from the back to the front. The grid's corner is at the origin.
pub fn elements(picture: &Picture) -> String {
    let is_caged = picture.layout.figures.iter().any(|figure| figure.takes_a_corner);
    let has_captions =
        picture.decorations.iter().any(|one| matches!(one, Decoration::Caption { .. }));
    let mut pen =
        Pen { picture, is_caged, ring: Ring::new(is_caged, has_captions), out: String::new() };
    pen.grounds();
    pen.figures(|figure| &figure.under);
    pen.shades();
    pen.rules();
    pen.marks();
    pen.figures(|figure| &figure.over);
    pen.values();
    pen.unwinding();
    pen.small_print();
    pen.pencil_marks();
    if picture.is_numbered {
        pen.numbers();
    }
    pen.out
}

struct Pen<'a> {
    picture: &'a Picture,
    is_caged: bool,
    ring: Ring,
    out: String,
}

impl Pen<'_> {
    fn grounds(&mut self) {
        let side = side(&self.picture.layout);
        self.path("ground", &format!("M0 0h{side}v{side}H0z"));
        // A tint could be taken for a rule's own shading.
        if self.picture.layout.figures.iter().all(|figure| figure.under.is_empty()) {
            self.shapes("tint", SQUARE, &|look| look.origin == Origin::Fixed);
        }
        let stray = self.picture.layout.strays().map(|cell| self.within(cell, (0, 0)));
        self.path("stray", &stray.map(|(x, y)| format!("M{x} {y}{HATCHING}")).collect::<String>());
        for heat in 1..=HOTTEST {
            self.shapes(&format!("heat heat-{heat}"), SQUARE, &|look| look.heat == heat);
        }
        for colour in 1..=COLOURS {
            self.shapes(&format!("colour colour-{colour}"), SQUARE, &|look| {
                look.colour == Some(colour)
            });
        }
    }

    fn figures(&mut self, layer: fn(&Figure) -> &String) {
        let Picture { layout, stressed, .. } = self.picture;
        if layout.figures.is_empty() {
            return;
        }
        _ = write!(self.out, "<g {FIGURES}>");
        for (place, figure) in layout.figures.iter().enumerate() {
            _ = match stressed.iter().find(|(own, _)| *own == place) {
                Some((_, stress)) => {
                    write!(self.out, "<g data-stress=\"{}\">{}</g>", stress.name(), layer(figure))
                }
                None => self.out.write_str(layer(figure)),
            };
        }
        self.out += "</g>";
    }

    fn shades(&mut self) {
        self.shapes("in-rule", SQUARE, &|look| look.shade == Some(Shade::Rule));
        self.shapes("peer", SQUARE, &|look| look.shade == Some(Shade::Peer));
        self.shapes("same", TILE, &|look| look.shade == Some(Shade::SameValue));
    }

    /// A thin rule between any two cells, and a thick one between regions and round the edge.
    fn rules(&mut self) {
        let layout = &self.picture.layout;
        let (size, side) = (layout.size(), side(layout));
        let (mut thin, mut thick) = (String::new(), format!("M0 0h{side}v{side}H0z"));
        for line in 1..size {
            let at = line as i32 * CELL;
            _ = write!(thin, "M{at} 0v{side}M0 {at}h{side}");
            let parts_columns = |row| layout.region(row, line - 1) != layout.region(row, line);
            for (from, length) in stretches(size, parts_columns) {
                _ = write!(thick, "M{at} {from}v{length}");
            }
            let parts_rows =
                |column| layout.region(line - 1, column) != layout.region(line, column);
            for (from, length) in stretches(size, parts_rows) {
                _ = write!(thick, "M{from} {at}h{length}");
            }
        }
        self.path(if self.is_caged { "thin caged" } else { "thin" }, &thin);
        self.path(if layout.has_own_regions { "thick jigsaw" } else { "thick" }, &thick);
    }

    fn marks(&mut self) {
        let has = |mark| move |look: Look| look.mark == Some(mark);
        let is_faulty = |look: Look| matches!(look.mark, Some(Mark::DeadEnd | Mark::Clash));
        self.shapes("cause", UNDERLINE, &has(Mark::Cause));
        self.shapes("suspect", TILE, &has(Mark::Suspect));
        self.shapes("differs", INNER_FRAME, &has(Mark::Differs));
        self.shapes("hatching", HATCHING, &is_faulty);
        self.shapes("fault", TILE, &is_faulty);
        self.shapes("wrong", TILE, &has(Mark::Wrong));
        self.shapes("ring", self.ring.shape, &|look| depth(look).is_some() && !is_latest(look));
        self.shapes("tile", TILE, &|look| depth(look).is_none() && is_latest(look));
        self.shapes("tile guess", TILE, &|look| depth(look).is_some() && is_latest(look));
        self.shapes("ring latest", self.ring.shape, &|look| {
            depth(look).is_some() && is_latest(look)
        });
        self.shapes("dog-ear", DOG_EAR, &|look| look.origin == Origin::Hinted);
        self.texts("query", CORNER, &|look| has(Mark::Suspect)(look).then(|| "?".into()));
    }

    fn values(&mut self) {
        let value_if = |is_wanted: bool, look: Look| {
            look.value.filter(|_| is_wanted).map(|value| value.to_string())
        };
        for origin in
            [Origin::Fixed, Origin::Forced, Origin::Answer, Origin::Entered, Origin::Hinted]
        {
            self.texts(origin.name(), DIGIT, &|look| {
                value_if(
                    look.origin == origin && !is_latest(look) && look.mark != Some(Mark::Wrong),
                    look,
                )
            });
        }
        self.texts("latest", DIGIT, &|look| value_if(look.mark == Some(Mark::Wrong), look));
        self.texts("latest", DIGIT, &|look| {
            value_if(depth(look).is_none() && is_latest(look), look)
        });
        for (class, latest) in [("guessed", false), ("latest", true)] {
            let is_wanted = |look| depth(look).is_some() && is_latest(look) == latest;
            self.texts(class, self.ring.digit, &|look| value_if(is_wanted(look), look));
            self.texts(&format!("{class} depth"), self.ring.depth, &|look| {
                depth(look).filter(|_| is_wanted(look)).map(|depth| depth.to_string())
            });
        }
    }

    fn unwinding(&mut self) {
        for wanted in 0..TURNS {
            self.texts(&format!("unwound turn-{wanted}"), DIGIT, &|look| match look.mark? {
                Mark::Unwound { value, turn } if turn == wanted => Some(value.to_string()),
                _ => None,
            });
        }
        let taken_back = |look: Look| match look.mark? {
            Mark::TakenBack(value) => Some(value.to_string()),
            _ => None,
        };
        self.shapes("taken-back", self.ring.shape, &|look| taken_back(look).is_some());
        self.texts("taken-back", self.ring.digit, &taken_back);
        self.shapes("slash", SLASH, &|look| taken_back(look).is_some());
    }

    fn numbers(&mut self) {
        let margin = side(&self.picture.layout) / MARGINS_TO_A_SIDE;
        let outside = -margin * 3 / 5 - outside(&self.picture.layout);
        let both = |line: i32| {
            let (middle, number) = (line * CELL + CELL / 2, (line + 1).to_string());
            [((middle, outside), number.clone()), ((outside, middle), number)]
        };
        let numbers: Vec<_> = (0..self.picture.layout.size() as i32).flat_map(both).collect();
        // On a strip of their own, they aren't read together with the clues outside the grid.
        if self.picture.layout.has_clues_outside() {
            let (edge, side) = (outside - margin * 2 / 5, side(&self.picture.layout));
            let width = margin * 4 / 5;
            self.path("ruler", &format!("M0 {edge}h{side}v{width}H0zM{edge} 0v{side}h{width}V0z"));
        }
        self.text("numbers", margin * 4 / 5, &numbers);
    }

    /// A point within a cell, as a point of the drawing.
    fn within(&self, cell: usize, (right, down): Point) -> Point {
        let (row, column) = self.picture.layout.place(cell);
        (column as i32 * CELL + right, row as i32 * CELL + down)
    }

    /// One shape in each cell that passes a test.
    fn shapes(&mut self, class: &str, shape: &str, test: &dyn Fn(Look) -> bool) {
        let mut path = String::new();
        for (cell, _) in self.picture.looks.iter().enumerate().filter(|(_, look)| test(**look)) {
            let (x, y) = self.within(cell, (0, 0));
            _ = write!(path, "M{x} {y}{shape}");
        }
        self.path(class, &path);
    }

    /// Each cell's text, if it has one, in the same place within the cell.
    fn texts(&mut self, class: &str, setting: Setting, text_of: &dyn Fn(Look) -> Option<String>) {
        let placed = |(cell, &look)| Some((self.within(cell, setting.centre), text_of(look)?));
        let texts: Vec<_> = self.picture.looks.iter().enumerate().filter_map(placed).collect();
        self.text(class, setting.size, &texts);
    }

    fn path(&mut self, class: &str, path: &str) {
        if !path.is_empty() {
            _ = write!(self.out, "<path class=\"{class}\" d=\"{path}\"/>");
        }
    }

    /// One element for any number of short texts. Each character is given its own position.
    fn text(&mut self, class: &str, size: i32, texts: &[(Point, String)]) {
        if texts.is_empty() {
            return;
        }
        // A digit's width, and how far its baseline is under its middle.
        let (advance, drop) = (size * 56 / 100, baseline(size));
        let (mut xs, mut ys, mut all) = (String::new(), String::new(), String::new());
        for ((x, y), text) in texts {
            let count = text.chars().count() as i32;
            for place in 0..count {
                _ = write!(xs, "{} ", x + advance * (2 * place + 1 - count) / 2);
                _ = write!(ys, "{} ", y + drop);
            }
            all += text;
        }
        let (xs, ys, all) = (xs.trim_end(), ys.trim_end(), html_escape::encode_text(&all));
        _ = write!(
            self.out,
            "<text class=\"{class}\" font-size=\"{size}\" x=\"{xs}\" y=\"{ys}\">{all}</text>"
        );
    }
}

/// The start and length, in the drawing's units, of each unbroken run of cells that pass a test.
fn stretches(size: usize, test: impl Fn(usize) -> bool) -> Vec<(i32, i32)> {
    let passing: Vec<i32> = (0..size).filter(|&at| test(at)).map(|at| at as i32).collect();
    let runs = passing.chunk_by(|a, b| a + 1 == *b);
    runs.map(|run| (run[0] * CELL, run.len() as i32 * CELL)).collect()
}

fn is_latest(look: Look) -> bool {
    look.mark == Some(Mark::Latest)
}

fn depth(look: Look) -> Option<u16> {
    match look.origin {
        Origin::Guessed { depth } => Some(depth),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn element(picture: &Picture, class: &str) -> String {
        let all = elements(picture);
        let from = all.find(&format!("class=\"{class}\"")).expect(class);
        all[from..].split(['/', '<']).next().unwrap().to_owned()
    }

    #[test]
    fn thick_rules_follow_the_regions() {
        let six = Picture::blank(Layout::boxed(2, 3));
        assert_eq!(
            element(&six, "thick"),
            r#"class="thick" d="M0 0h600v600H0zM0 200h600M300 0v600M0 400h600""#
        );
        let corner = Picture::blank(Layout::new(2, |row, column| row * column));
        assert_eq!(
            element(&corner, "thick"),
            r#"class="thick" d="M0 0h200v200H0zM100 100v100M100 100h100""#
        );
    }

    #[test]
    fn a_value_above_nine_is_centred_in_its_cell() {
        let mut sixteen = Picture::blank(Layout::boxed(4, 4));
        sixteen.looks[17] = Look::of(12, Origin::Fixed);
        assert_eq!(
            element(&sixteen, "fixed"),
            r#"class="fixed" font-size="60" x="134 166" y="171 171">12"#
        );
    }

    #[test]
    fn a_caption_stays_text() {
        let mut picture = Picture::blank(Layout::boxed(1, 1));
        picture.decorations.push(Decoration::Caption { cell: 0, text: "<&".into() });
        assert!(element(&picture, "captions").ends_with(">&lt;&amp;"));
    }
}
