//! What is drawn along each side that two cells share.

use std::array;

use crate::vision::{
    cells::Patches,
    geometry::Axis,
    photo::{brightness, distance, quantile},
    straightened::Straightened,
};

/// An edge is sampled at this pitch, in cells, and for so many steps into each of its cells.
const STEP: f32 = 1.0 / 72.0;
pub const REACH: usize = 16;
const ACROSS: usize = 2 * REACH + 1;
/// The samples along it start beyond a cage's sum, and end before the cage's corner.
const START: f32 = 0.42;
const ALONG: usize = 28;
/// Added to the paper's brightness, so that noise in the dark isn't taken for ink.
const NOISE_FLOOR: f32 = 40.0;
/// A grid's own line lies within this many steps of the edge.
const LINE_REACH: usize = 6;
/// A thin line is compared with what is this many steps to either side of it.
const FLANK: usize = 3;

pub struct Edge {
    pub cells: [usize; 2],
    /// How much the two cells' backgrounds differ.
    pub fill: f32,
    /// For each step across, the ink at each step along.
    ink: [[f32; ALONG]; ACROSS],
    means: [f32; ACROSS],
}

impl Edge {
    pub fn all(grid: &Straightened, patches: &Patches) -> Vec<Self> {
        let size = grid.size;
        let cells = size.dominoes().map(|pair| pair.map(|cell| size.index(cell)));
        cells.map(|cells| Self::between(cells, grid, patches)).collect()
    }

    fn between(
        cells @ [first, second]: [usize; 2],
        grid: &Straightened,
        patches: &Patches,
    ) -> Self {
        let axis = if second == first + 1 { Axis::X } else { Axis::Y };
        let papers = cells.map(|cell| patches.papers[cell]);
        let polarity = patches.polarity();
        let light = papers.map(|paper| polarity.as_on_paper(brightness(paper)) + NOISE_FLOOR);
        let ink: [[f32; ALONG]; ACROSS] = array::from_fn(|across| {
            let offset = axis.step() * ((across as f32 - REACH as f32 - 0.5) * STEP);
            array::from_fn(|along| {
                let place = offset + axis.other().step() * (START + along as f32 * STEP);
                let colour = grid.colour(grid.corner(second) + place, STEP);
                // Where the line is a little off, one cell's background shows on the other's side.
                let against = |side: usize| distance(colour, papers[side]) / light[side];
                against(0).min(against(1))
            })
        });
        let means = ink.map(|line| line.iter().sum::<f32>() / ALONG as f32);
        Self { cells, fill: distance(papers[0], papers[1]) / light[0].max(light[1]), ink, means }
    }

    /// How much ink its own line has. Dashes beside that line don't count.
    pub fn thickness(&self) -> f32 {
        let near = &self.ink[REACH - LINE_REACH..=REACH + LINE_REACH];
        quantile((0..ALONG).map(|along| near.iter().map(|line| line[along]).sum()), 0.25)
    }

    /// The ink at this many steps into its cells.
    pub fn ink_at(&self, inset: usize) -> f32 {
        on_both_sides(inset, |at| self.means[at])
    }

    /// How plainly a thin line runs at about this many steps into its cells.
    pub fn line_at(&self, inset: usize) -> f32 {
        on_both_sides(inset, |at| {
            let beside =
                self.means[at.saturating_sub(FLANK)].max(self.means[(at + FLANK).min(ACROSS - 1)]);
            (self.means[at] - beside).max(0.0)
        })
    }

    /// How much the ink comes and goes, at about this many steps into its cells.
    pub fn dashes_at(&self, inset: usize) -> f32 {
        on_both_sides(inset, |at| {
            let (ink, lag) = (&self.ink[at], 2);
            let steps = ink.iter().zip(&ink[lag..]).map(|(a, b)| (a - b).abs());
            steps.sum::<f32>() / ALONG as f32
        })
    }

    /// How plainly a line or a dot lies across its middle, as a thermometer's or a Kropki dot does.
    pub fn crossing(&self) -> f32 {
        let middle = ((0.5 - START) / STEP) as usize;
        let [before, after] = [REACH - LINE_REACH, REACH + LINE_REACH].map(|at| {
            let near = &self.ink[at - 1..=at + 1];
            near.iter().map(|line| line[middle] - line[ALONG - 1]).fold(0.0, f32::max)
        });
        before.min(after)
    }
}

/// The mean for the two cells. The grid's place isn't exact, so each takes the most nearby.
fn on_both_sides(inset: usize, measure: impl Fn(usize) -> f32) -> f32 {
    let near = |at: usize| (at - 1..=at + 1).map(&measure).fold(0.0, f32::max);
    (near(REACH - inset) + near(REACH + inset)) / 2.0
}
