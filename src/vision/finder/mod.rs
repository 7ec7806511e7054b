//! Finding square grids, and counting their cells. No border is needed, and the paper may be curved.

mod lattice;
mod lines;
mod mesh;
mod seeds;

use super::{
    LARGEST_SIDE, SMALLEST_SIDE,
    geometry::Outline,
    photo::{Polarity, Pyramid},
};
use lattice::Lattice;
use lines::LineFinder;
pub use mesh::Mesh;

/// The cells in a row of the usual grid, and of its box.
const USUAL_SIDE: usize = 9;
const BOX: usize = 3;

/// Limits on the work: the seeds that are tried, and the lattices that score near the best.
const MOST_SEEDS: usize = 250;
const MOST_GRIDS: usize = 30;
const LEAST_SCORE: f32 = 0.3;
/// A seed is skipped once it lies in this many lattices with a good score.
const GOOD_GRIDS_ROUND_A_SEED: usize = 6;
const GOOD_SCORE: f32 = 0.68;
const LEAST_GAIN: f32 = 0.03;
/// A lattice with less than this share of the best score is dropped as a coincidence.
const RIVAL_SCORE: f32 = 0.7;

struct Found<'a> {
    lattice: Lattice<'a>,
    mesh: Mesh,
    score: f32,
    /// The score, adjusted so that grids of different sizes can be compared.
    merit: f32,
}

impl<'a> Found<'a> {
    fn new(lattice: Lattice<'a>) -> Option<Self> {
        let (mesh, score) = (lattice.mesh(), lattice.score());
        // A few cells are easily matched by chance, or by the boxes of a larger grid.
        let merit = score * (mesh.side as f32).sqrt() * (2.0 + lattice.wholeness()) / 3.0;
        let is_grid = score > LEAST_SCORE && mesh.outline().is_convex();
        is_grid.then_some(Self { lattice, mesh, score, merit })
    }

    fn slid_to_best(self) -> Self {
        let neighbours = self.lattice.neighbours().filter_map(Self::new);
        match neighbours.max_by(|a, b| a.merit.total_cmp(&b.merit)) {
            Some(best) if best.merit > self.merit + LEAST_GAIN => best.slid_to_best(),
            _ => self,
        }
    }
}

/// The grids in a picture, the largest first. None overlaps another. Without a `side`, their cells
/// are counted, and one that has too many is given with one more than the most.
pub fn grids(pyramid: &Pyramid, side: Option<usize>) -> Vec<Mesh> {
    let mut found = grown_from_seeds(pyramid, side);
    found.sort_by(|a, b| b.merit.total_cmp(&a.merit));
    let best = found.first().map_or(0.0, |one| one.merit);
    let mut apart: Vec<Mesh> = Vec::new();
    for one in found.into_iter().take_while(|one| one.merit > RIVAL_SCORE * best) {
        if !apart
            .iter()
            .any(|better| better.covers_some_of(&one.mesh) || one.mesh.covers_some_of(better))
        {
            apart.push(one.slid_to_best().lattice.best_mesh());
        }
    }
    apart.sort_by(|a, b| b.outline().area().total_cmp(&a.outline().area()));
    apart
}

/// Each seed is tried as a cell, and as a box whose inner lines were too faint to divide it.
fn grown_from_seeds(pyramid: &Pyramid, side: Option<usize>) -> Vec<Found<'_>> {
    let (mut found, mut tried): (Vec<Found>, _) = (Vec::new(), 0);
    for seed in seeds::all(pyramid) {
        let round_it =
            found.iter().filter(|one| one.mesh.outline().contains(seed.outline.middle()));
        // A smaller grid may be only a part of the best one.
        let good: Vec<&Found> = round_it.filter(|one| one.score > GOOD_SCORE).collect();
        let best_side =
            good.iter().max_by(|a, b| a.merit.total_cmp(&b.merit)).map(|one| one.mesh.side);
        let alike = good.iter().filter(|one| Some(one.mesh.side) >= best_side);
        let is_explained = alike.count() >= GOOD_GRIDS_ROUND_A_SEED;
        let best = found.iter().map(|one| one.merit).fold(0.0, f32::max);
        let rivals = found.iter().filter(|one| one.merit > RIVAL_SCORE * best).count();
        if tried == MOST_SEEDS || rivals >= MOST_GRIDS {
            break;
        } else if !is_explained {
            let finder = LineFinder { pyramid, polarity: seed.polarity };
            let starts = [1, BOX].map(|cells| Lattice::within(finder, seed.outline, cells));
            let whole = starts.into_iter().flatten().flat_map(|start| grown(start, side));
            found.extend(whole.filter_map(|lattice| Found::new(lattice.refined()?)));
            tried += 1;
        }
    }
    found
}

/// On curved paper the lines may seem to fade early, so a smaller grid is also tried at the usual size.
fn grown(start: Lattice<'_>, side: Option<usize>) -> impl Iterator<Item = Lattice<'_>> {
    let counted = side.is_none().then(|| start.clone().counted()).flatten();
    let is_small = counted.as_ref().is_some_and(|lattice| lattice.side() < USUAL_SIDE);
    let given = side.or(is_small.then_some(USUAL_SIDE)).and_then(|side| start.grown(side));
    counted.into_iter().chain(given)
}

/// The grid that has about this outline. If it has no lines to be seen, its cells are evenly spaced.
pub fn grid_within(pyramid: &Pyramid, outline: Outline, side: Option<usize>) -> Option<Mesh> {
    let rough = |side: usize, polarity| {
        outline
            .is_convex()
            .then(|| Lattice::within(LineFinder { pyramid, polarity }, outline, side))?
    };
    let sides = side.map_or(SMALLEST_SIDE..=LARGEST_SIDE, |side| side..=side);
    let lattices = sides.flat_map(|side| Polarity::BOTH.map(|polarity| rough(side, polarity)));
    let found = lattices.filter_map(|lattice| Found::new(lattice?.refined()?));
    match found.max_by(|a, b| a.merit.total_cmp(&b.merit)) {
        Some(best) => Some(best.lattice.best_mesh()),
        None => Some(rough(side.unwrap_or(USUAL_SIDE), Polarity::DarkOnLight)?.mesh()),
    }
}
