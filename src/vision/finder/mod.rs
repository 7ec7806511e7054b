//! Finding grids of nine cells by nine. No border is needed, and the paper may be curved.

mod lattice;
mod lines;
mod mesh;
mod seeds;

use super::{
    geometry::Outline,
    photo::{Polarity, Pyramid},
};
use lattice::Lattice;
use lines::LineFinder;
use mesh::BOX;
pub use mesh::{Mesh, SIZE};

/// Limits on the work: the seeds that are tried, and the lattices that score near the best.
const MOST_SEEDS: usize = 250;
const MOST_GRIDS: usize = 30;
const LEAST_SCORE: f32 = 0.3;
/// A seed is skipped once it lies in this many lattices with a good score.
const GOOD_GRIDS_ROUND_A_SEED: usize = 3;
const GOOD_SCORE: f32 = 0.68;
const LEAST_GAIN: f32 = 0.01;
/// A lattice with less than this share of the best score is dropped as a coincidence.
const RIVAL_SCORE: f32 = 0.7;

struct Found<'a> {
    lattice: Lattice<'a>,
    mesh: Mesh,
    score: f32,
}

impl<'a> Found<'a> {
    fn new(lattice: Lattice<'a>) -> Option<Self> {
        let (mesh, score) = (lattice.mesh(), lattice.score());
        (score > LEAST_SCORE && mesh.outline().is_convex()).then_some(Self { lattice, mesh, score })
    }

    fn slid_to_best(self) -> Self {
        let neighbours = self.lattice.neighbours().filter_map(Self::new);
        match neighbours.max_by(|a, b| a.score.total_cmp(&b.score)) {
            Some(best) if best.score > self.score + LEAST_GAIN => best.slid_to_best(),
            _ => self,
        }
    }
}

/// The grids in a picture, the largest first. None overlaps another.
pub fn grids(pyramid: &Pyramid) -> Vec<Mesh> {
    let mut found = grown_from_seeds(pyramid);
    found.sort_by(|a, b| b.score.total_cmp(&a.score));
    let best = found.first().map_or(0.0, |best| best.score);
    let mut apart: Vec<Mesh> = Vec::new();
    for one in found.into_iter().take_while(|one| one.score > RIVAL_SCORE * best) {
        if !apart
            .iter()
            .any(|better| better.covers_some_of(&one.mesh) || one.mesh.covers_some_of(better))
        {
            apart.push(one.slid_to_best().mesh);
        }
    }
    apart.sort_by(|a, b| b.outline().area().total_cmp(&a.outline().area()));
    apart
}

/// Each seed is tried as a cell, and as a box whose inner lines were too faint to divide it.
fn grown_from_seeds(pyramid: &Pyramid) -> Vec<Found<'_>> {
    let (mut found, mut tried): (Vec<Found>, _) = (Vec::new(), 0);
    for seed in seeds::all(pyramid) {
        let round_it =
            found.iter().filter(|one| one.mesh.outline().contains(seed.outline.middle()));
        let is_explained =
            round_it.filter(|one| one.score > GOOD_SCORE).count() >= GOOD_GRIDS_ROUND_A_SEED;
        let best = found.iter().map(|one| one.score).fold(0.0, f32::max);
        let rivals = found.iter().filter(|one| one.score > RIVAL_SCORE * best).count();
        if tried == MOST_SEEDS || rivals >= MOST_GRIDS {
            break;
        } else if !is_explained {
            let finder = LineFinder { pyramid, polarity: seed.polarity };
            let grow = |cells| {
                Found::new(Lattice::within(finder, seed.outline, cells as i32)?.grown()?.refined()?)
            };
            found.extend([1, BOX].into_iter().filter_map(grow));
            tried += 1;
        }
    }
    found
}

/// The grid that has about this outline. If it has no lines to be seen, its cells are evenly spaced.
pub fn grid_within(pyramid: &Pyramid, outline: Outline) -> Option<Mesh> {
    let lattices = Polarity::BOTH.into_iter().filter_map(|polarity| {
        let rough = Lattice::within(LineFinder { pyramid, polarity }, outline, SIZE as i32)?;
        Some(rough.clone().refined().filter(|fine| fine.score() > LEAST_SCORE).unwrap_or(rough))
    });
    lattices.max_by(|a, b| a.score().total_cmp(&b.score())).map(|lattice| lattice.mesh())
}
