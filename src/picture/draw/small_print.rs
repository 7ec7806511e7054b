//! What is drawn small within a cell: candidates, the decorations on them, and pencil marks.

use std::fmt::Write as _;

use super::{CELL, FOOT, Pen, Point, arrow, is_latest, marks};
use crate::{
    picture::{Decoration, Look},
    sudoku::{CellDigit, Digits},
};

/// The fewest candidates to a row within a cell.
const FEWEST_ACROSS: i32 = 3;
/// The candidates keep this far from a cell's edges.
const CANDIDATES_INSET: i32 = 5;
/// In a grid with cages, small print shrinks to this percentage and drops this far, below the sums.
const CAGED_SCALE: i32 = 74;
const CAGED_DROP: i32 = 8;
/// On a larger grid, marks have two digits, and each keeps to its own place.
const LARGEST_WITH_FREE_MARKS: usize = 9;

impl Pen<'_> {
    /// The candidates and the decorations.
    pub(super) fn small_print(&mut self) {
        let pitch = self.candidate_pitch() * if self.is_caged { CAGED_SCALE } else { 100 } / 100;
        let (radius, diameter) = (pitch / 2 - 1, pitch / 2 * 2 - 2);
        let circle = format!(
            "m-{radius} 0a{radius} {radius} 0 10{diameter} 0a{radius} {radius} 0 10-{diameter} 0"
        );
        let reach = radius * 7 / 10;
        let [mut rings, mut strikes, mut truths, mut denials]: [String; 4] = Default::default();
        let [mut weak, mut strong, mut faint_weak, mut faint_strong]: [String; 4] =
            Default::default();
        let (mut captions, mut captions_on_tiles) = (Vec::new(), Vec::new());
        let (mut letters, mut tags) = (Vec::new(), String::new());
        for decoration in &self.picture.decorations {
            match *decoration {
                Decoration::Ring(spot) => {
                    let (x, y) = self.centre(spot);
                    _ = write!(rings, "M{x} {y}{circle}");
                }
                Decoration::Strike(spot) => {
                    let (x, y) = self.centre(spot);
                    let (left, right, top, bottom) = (x - reach, x + reach, y - reach, y + reach);
                    _ = write!(strikes, "M{x} {y}{circle}M{left} {bottom}L{right} {top}");
                }
                Decoration::Claim { spot, is_true: true } => {
                    let (x, y) = self.centre(spot);
                    _ = write!(truths, "M{x} {y}{circle}");
                }
                Decoration::Claim { spot, is_true: false } => {
                    let ((x, y), side) = (self.centre(spot), 2 * radius - 2);
                    _ = write!(
                        denials,
                        "M{} {}h{side}v{side}h-{side}zl{side} {side}",
                        x - side / 2,
                        y - side / 2
                    );
                }
                Decoration::Arrow { from, to, is_strong, is_faint } => {
                    let links = match (is_strong, is_faint) {
                        (false, false) => &mut weak,
                        (true, false) => &mut strong,
                        (false, true) => &mut faint_weak,
                        (true, true) => &mut faint_strong,
                    };
                    *links += &arrow::path(self.centre(from), self.centre(to), radius);
                }
                Decoration::Caption { cell, ref text } => {
                    let is_on_tile = is_latest(self.picture.looks[cell]);
                    let texts = if is_on_tile { &mut captions_on_tiles } else { &mut captions };
                    texts.push((self.within(cell, FOOT.centre), text.clone()));
                }
                Decoration::Letter { cell, ref text } => {
                    let at @ (x, y) = self.vacant_place(cell);
                    _ = write!(
                        tags,
                        "M{} {}h{pitch}v{pitch}h-{pitch}z",
                        x - pitch / 2,
                        y - pitch / 2
                    );
                    letters.push((at, text.clone()));
                }
            }
        }
        self.path("tag", &tags);
        self.text("letters", pitch * 9 / 10, &letters);
        for (class, path) in [
            ("pattern", rings),
            ("true", truths),
            ("false", denials),
            ("struck", strikes),
            ("weak faint", faint_weak),
            ("strong faint", faint_strong),
            ("weak", weak),
            ("strong", strong),
        ] {
            self.path(class, &path);
        }
        self.candidates("candidates", |look| look.candidates);
        self.candidates("undecided", |look| look.undecided);
        self.text("captions", FOOT.size, &captions);
        self.text("captions latest", FOOT.size, &captions_on_tiles);
    }

    fn candidates(&mut self, class: &str, digits_of: fn(&Look) -> Digits) {
        let spots = CellDigit::all_of(self.picture.looks.iter().map(digits_of));
        let texts: Vec<_> = spots.map(|spot| (self.centre(spot), spot.digit.to_string())).collect();
        self.text(class, self.candidate_size(), &texts);
    }

    /// The place of the highest digit that is no candidate in the cell.
    fn vacant_place(&self, cell: usize) -> Point {
        let places = Digits::range(1, self.candidates_across().pow(2));
        self.centre(CellDigit {
            cell,
            digit: (places - self.picture.looks[cell].candidates).highest().max(1),
        })
    }

    /// Where the marks of a cell would overprint, each takes a candidate's place instead, and the
    /// corner marks are underlined.
    pub(super) fn pencil_marks(&mut self) {
        let ([mut free, mut placed], mut underlines) = ([Vec::new(), Vec::new()], String::new());
        let size = self.candidate_size();
        for (cell, &Look { centre_marks, corner_marks, .. }) in
            self.picture.looks.iter().enumerate()
        {
            if self.picture.layout.size() <= LARGEST_WITH_FREE_MARKS
                && marks::fit(centre_marks, corner_marks)
            {
                let all = marks::in_centre(centre_marks)
                    .into_iter()
                    .chain(marks::in_corners(corner_marks));
                free.extend(all.map(|(place, value)| (self.clear_of_cages(cell, place), value)));
                continue;
            }
            for digit in centre_marks | corner_marks {
                let at @ (x, y) = self.centre(CellDigit { cell, digit });
                placed.push((at, digit));
                if corner_marks.contains(digit) {
                    _ = write!(underlines, "M{} {}h{size}", x - size / 2, y + size / 2);
                }
            }
        }
        self.path("corner-marks", &underlines);
        for (all, size) in [(free, self.shrunk(marks::SIZE)), (placed, size)] {
            for (class, is_highlighted) in [("marks", false), ("marks highlighted", true)] {
                let own = all
                    .iter()
                    .filter(|own| (self.picture.highlighted == Some(own.1)) == is_highlighted);
                self.text(
                    class,
                    size,
                    &own.map(|&(at, value)| (at, value.to_string())).collect::<Vec<_>>(),
                );
            }
        }
    }

    fn candidates_across(&self) -> i32 {
        let size = self.picture.layout.size() as i32;
        ((size - 1).isqrt() + 1).max(FEWEST_ACROSS)
    }

    /// The distance from one candidate to the next.
    fn candidate_pitch(&self) -> i32 {
        (CELL - 2 * CANDIDATES_INSET) / self.candidates_across()
    }

    fn candidate_size(&self) -> i32 {
        // Values of two digits need a gap between them.
        let twelfths = if self.picture.layout.size() > LARGEST_WITH_FREE_MARKS { 9 } else { 10 };
        self.shrunk(self.candidate_pitch() * twelfths / 12)
    }

    /// Type shrinks by less than the distances do, so as to stay legible.
    fn shrunk(&self, size: i32) -> i32 {
        if self.is_caged { size * CAGED_SCALE.midpoint(100) / 100 } else { size }
    }

    /// A place for small print within a cell, as a point of the drawing.
    fn clear_of_cages(&self, cell: usize, place @ (right, down): Point) -> Point {
        let inwards = |offset: i32| CELL / 2 + (offset - CELL / 2) * CAGED_SCALE / 100;
        self.within(
            cell,
            if self.is_caged { (inwards(right), inwards(down) + CAGED_DROP) } else { place },
        )
    }

    fn centre(&self, CellDigit { cell, digit }: CellDigit) -> Point {
        self.clear_of_cages(cell, self.place_of(digit))
    }

    /// A candidate's own place within a cell.
    fn place_of(&self, value: u8) -> Point {
        let (across, pitch) = (self.candidates_across(), self.candidate_pitch());
        let offset = |place: i32| CANDIDATES_INSET + place * pitch + pitch / 2;
        let place = i32::from(value) - 1;
        (offset(place % across), offset(place / across))
    }
}
