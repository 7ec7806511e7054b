//! Finding grids of nine cells by nine. No border is needed, and the paper may be curved.

mod lattice;
mod lines;
mod seeds;

use super::{
    geometry::{Outline, Point},
    photo::{Polarity, Pyramid},
};
use lattice::Lattice;
use lines::Ruling;

pub const SIZE: usize = 9;
const BOX: usize = 3;
/// These bound the work: the seeds that are tried, and the lattices that vie with the best.
const MOST_SEEDS: usize = 250;
const MOST_GRIDS: usize = 30;
const LEAST_SCORE: f32 = 0.3;
/// A seed is passed over once it lies in so many lattices with a good score.
const GOOD_GRIDS_ROUND_A_SEED: usize = 3;
const GOOD_SCORE: f32 = 0.68;
const WORTH_SLIDING: f32 = 0.01;
/// A lattice with less than this share of the best score is taken for chance.
const RIVAL_SCORE: f32 = 0.7;

/// Where each line crosses each other, by row and column.
#[derive(Clone, Copy)]
pub struct Mesh([[Point; SIZE + 1]; SIZE + 1]);

impl Mesh {
    pub fn outline(&self) -> Outline {
        let Self(rows) = self;
        Outline([rows[0][0], rows[0][SIZE], rows[SIZE][SIZE], rows[SIZE][0]])
    }

    fn covers_some_of(&self, other: &Self) -> bool {
        let mut inner = other.0[1..SIZE].iter().flat_map(|row| &row[1..SIZE]);
        inner.any(|&crossing| self.outline().contains(crossing))
    }

    /// `place` may be a little outside the grid.
    pub fn in_picture(&self, place: Point) -> Point {
        let [column, row] = [place.x, place.y].map(|at| (at as usize).min(SIZE - 1));
        let [above, below] = [row, row + 1].map(|row| {
            self.0[row][column].towards(self.0[row][column + 1], place.x - column as f32)
        });
        above.towards(below, place.y - row as f32)
    }
}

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
            Some(best) if best.score > self.score + WORTH_SLIDING => best.slid_to_best(),
            _ => self,
        }
    }
}

/// The largest first. None overlaps another.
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

/// A seed is tried as a cell, and as a box whose thin lines were too faint to part it.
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
            let ruling = Ruling { pyramid, polarity: seed.polarity };
            let grow = |cells| {
                Found::new(Lattice::within(ruling, seed.outline, cells as i32)?.grown()?.refined()?)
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
        let rough = Lattice::within(Ruling { pyramid, polarity }, outline, SIZE as i32)?;
        Some(rough.clone().refined().filter(|fine| fine.score() > LEAST_SCORE).unwrap_or(rough))
    });
    lattices.max_by(|a, b| a.score().total_cmp(&b.score())).map(|lattice| lattice.mesh())
}
