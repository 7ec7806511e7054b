//! What kind of puzzle a grid is: its boxes or regions, its cages and its diagonals.
//!
//! These are looked for before any digit is read, so that no digit is changed to suit the wrong kind.

mod cages;
mod edges;
mod partition;
mod patterns;
mod regions;
mod sums;

use super::{
    Cells,
    cells::{CELL, MARGIN, Patches},
    network::Networks,
    odds::DIGITS,
    straightened::Straightened,
};
use crate::sudoku::{
    PuzzleKind,
    variant::{Puzzle, Regions, Size},
};
pub use cages::Cage;
use cages::Cages;
use edges::Edge;
pub use patterns::Pattern;
use sums::Filter;

/// Cages are believed if this share of the grid is plainly in them.
const SURELY_CAGED: f32 = 0.5;
const PLAINLY_CAGED: f32 = 0.9;
/// With less than this share, the numbers in the corners are pencil marks, or only grain.
const PERHAPS_CAGED: f32 = 0.25;
/// A mark across an edge has at least this much ink, and a variant has at least this many.
const CROSSING_INK: f32 = 0.15;
const FEWEST_CROSSINGS: usize = 4;
/// In a killer's cell, the dashes lie within this share of its sides, and the sum within that.
const DASHES: f32 = 0.14;
const SUM: [f32; 2] = [0.33, 0.28];

pub struct Layout {
    pub size: Size,
    /// The likeliest first. There are two if it isn't plain whether the boxes are wide or tall.
    pub regions: Vec<Regions>,
    pub cages: Vec<Cage>,
    /// From 0 to 1: how much of the grid is plainly in cages.
    pub caged: f32,
    pub pattern: Option<Pattern>,
    /// The cells beside a doubtful border of a region.
    pub doubts: Cells,
    /// Whether lines or dots lie across the cells' sides.
    pub has_crossings: bool,
    /// Whether a person has said what kind of puzzle it is.
    pub is_told: bool,
}

impl Layout {
    /// Also rubs the cages and diagonals out of the patches, to leave only the digits.
    pub fn read(
        grid: &Straightened,
        patches: &mut Patches,
        told: Option<PuzzleKind>,
        networks: &Networks,
    ) -> Self {
        let (size, edges) = (grid.size, Edge::all(grid, patches));
        let is = |kind| told == Some(kind);
        let may_be = |kind| told.is_none() || is(kind);

        let cages = may_be(PuzzleKind::Killer)
            .then(|| best_cages(grid, patches, &edges, networks))
            .flatten();
        // In a large grid, candidates of two numerals look much like sums.
        let least = if size.side() > DIGITS { SURELY_CAGED } else { PERHAPS_CAGED };
        let cages = cages.filter(|cages| is(PuzzleKind::Killer) || cages.certainty > least);
        let caged = cages.as_ref().map_or(0.0, |cages| cages.certainty);
        if let Some(cages) =
            cages.as_ref().filter(|_| is(PuzzleKind::Killer) || caged > SURELY_CAGED)
        {
            erase_cages(patches, &cages.corners);
        }

        let jigsaw = regions::jigsaw(size, &edges, cages.is_some(), is(PuzzleKind::Jigsaw));
        let (regions, doubts) = match jigsaw.filter(|_| !is(PuzzleKind::Classic)) {
            Some(seen) => (vec![seen.regions], seen.doubts),
            None => (regions::boxes(size, &edges), Cells::new()),
        };
        let is_ruled = patterns::erase_diagonals(patches) || is(PuzzleKind::Diagonal);
        let tinted = Pattern::ALL.into_iter().find(|own| own.is_tinted(size, &edges));
        let pattern = is_ruled.then_some(Pattern::Diagonals).or(tinted);
        let crossings = edges.iter().filter(|edge| edge.crossing() > CROSSING_INK).count();
        Self {
            size,
            regions,
            cages: cages.map_or(Vec::new(), |cages| cages.all),
            caged,
            pattern: pattern.filter(|_| !is(PuzzleKind::Classic)),
            doubts,
            has_crossings: crossings >= FEWEST_CROSSINGS,
            is_told: told.is_some(),
        }
    }

    /// A puzzle with no clues or cages, and the regions at this place among those that it may have.
    pub fn frame(&self, regions: usize, pattern: Option<Pattern>) -> Puzzle {
        let frame = Puzzle { regions: self.regions[regions].clone(), ..Puzzle::new(self.size) };
        pattern.into_iter().fold(frame, |frame, pattern| pattern.added_to(frame))
    }

    pub fn sure_cages(&self) -> &[Cage] {
        if self.is_surely_caged() { &self.cages } else { &[] }
    }

    pub fn is_surely_caged(&self) -> bool {
        self.caged > SURELY_CAGED || self.is_told && !self.cages.is_empty()
    }
}

/// Looks at the sums in other ways too, if there seem to be some and they aren't plain.
fn best_cages(
    grid: &Straightened,
    patches: &Patches,
    edges: &[Edge],
    networks: &Networks,
) -> Option<Cages> {
    let (measures, mut best) = (cages::measures(edges), None::<Cages>);
    for filter in [Filter::Plain, Filter::Strokes, Filter::NoBlue] {
        let sums = sums::read(grid, patches, filter, &networks.sums);
        let all = sums.iter().filter_map(|sums| cages::read(grid.size, edges, &measures, sums));
        best = all.chain(best).max_by(|a, b| a.certainty.total_cmp(&b.certainty));
        if best.as_ref().is_none_or(|best| best.certainty > PLAINLY_CAGED)
            || grid.size.side() > DIGITS
        {
            break;
        }
    }
    best
}

fn erase_cages(patches: &mut Patches, corners: &Cells) {
    // A killer may have no digits, and then only its sums show how dark the print is.
    patches.least_black = patches.black();
    let share = |pixel: usize| (pixel as f32 + 0.5 - MARGIN as f32) / CELL as f32;
    for (cell, patch) in patches.cells.iter_mut().enumerate() {
        patch.erase(|x, y, ink| {
            let [x, y] = [x, y].map(share);
            let is_dash = [x, y].iter().any(|at| !(DASHES..1.0 - DASHES).contains(at));
            if is_dash || corners.contains(&cell) && x < SUM[0] && y < SUM[1] { ink } else { 0.0 }
        });
    }
}
