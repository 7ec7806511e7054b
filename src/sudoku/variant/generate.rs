//! New puzzles of other sizes and kinds.
//!
//! Every choice depends only on the seed, on verdicts and on the moves of a documented strategy. So
//! a change to the solver never changes what a seed gives.

use super::{Cell, Digits, Puzzle, Regions, Size, Solver, rules, search::Search};
use crate::sudoku::{
    Random, Symmetry,
    engine::Verdict,
    search::{MoveKind, Outcome, Strategy},
    words,
};

const LARGEST_SIDE: usize = 16;
/// A full grid is started from this many random digits for each row.
const SCATTERED_FOR_A_ROW: usize = 2;
/// A search for a full grid starts again after this many moves for each cell.
const MOVES_FOR_A_CELL: u64 = 4;
/// How many times, for each cell, two regions of a jigsaw try to swap cells.
const SWAPS_FOR_A_CELL: usize = 100;
/// The largest cage in the first pass, which merges only single cells, and in the second.
const LARGEST_CAGES: [usize; 2] = [3, 5];
/// In the second pass, one in this many borders between larger cages is tried for a merger.
const BORDERS_FOR_A_MERGER: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RuleSet {
    Killer,
    Jigsaw,
    Diagonal,
}

impl RuleSet {
    pub const ALL: [Self; 3] = [Self::Killer, Self::Jigsaw, Self::Diagonal];

    pub fn name(self) -> &'static str {
        ["killer", "jigsaw", "diagonal"][self as usize]
    }
}

words::by_name!(RuleSet, "kinds");

/// Puzzles of this kind aren't made in the size that was asked for.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{} are made in the sizes {}", if *.is_killer { "killers" } else { "puzzles" }, words::list(sides, "and"))]
pub struct UnsupportedSize {
    is_killer: bool,
    sides: Vec<usize>,
}

pub struct Recipe {
    seed: u64,
    size: Size,
    kind: Option<RuleSet>,
    /// The symmetry of the clues. A killer has no clues.
    symmetry: Symmetry,
}

impl Recipe {
    pub fn new(
        seed: u64,
        side: usize,
        kind: Option<RuleSet>,
        symmetry: Symmetry,
    ) -> Result<Self, UnsupportedSize> {
        let is_killer = kind == Some(RuleSet::Killer);
        let largest = if is_killer { Size::CLASSIC.side() } else { LARGEST_SIDE };
        let sizes = || {
            (0..=largest)
                .filter_map(|side| Size::new(side).ok())
                .filter(|size| size.usual_box().is_some())
        };
        let size = sizes().find(|size| size.side() == side);
        let size = size.ok_or_else(|| UnsupportedSize {
            is_killer,
            sides: sizes().map(Size::side).collect(),
        })?;
        Ok(Self { seed, size, kind, symmetry })
    }

    /// The recipe's puzzle with this number. It has exactly one solution.
    pub fn puzzle(&self, number: u64) -> Puzzle {
        let random = &mut Random::new(Random::new(self.seed).bits() ^ Random::new(!number).bits());
        let mut puzzle = Puzzle::new(self.size);
        if self.kind == Some(RuleSet::Diagonal) {
            puzzle.switch_on_diagonals();
        }
        while puzzle.clues.contains(&0) {
            puzzle.clues = filled(&puzzle, random).unwrap_or(puzzle.clues);
        }
        match self.kind {
            Some(RuleSet::Killer) => return caged(&puzzle, random),
            Some(RuleSet::Jigsaw) => match jigsaw(&puzzle, random) {
                Some(regions) => puzzle.regions = regions,
                None => return Self { seed: random.bits(), ..*self }.puzzle(number),
            },
            Some(RuleSet::Diagonal) | None => {}
        }
        self.with_fewer_clues(puzzle, random)
    }

    /// Removes clues while one solution is left. A grid above 9×9 keeps enough to be solved by
    /// singles, as it would otherwise be beyond a person.
    fn with_fewer_clues(&self, mut puzzle: Puzzle, random: &mut Random) -> Puzzle {
        let is_sound =
            if self.size.side() > Size::CLASSIC.side() { is_solved_by_singles } else { is_unique };
        let image = |cell: Cell| {
            let (row, column) =
                self.symmetry.reflect(cell.row as usize, cell.column as usize, self.size.side());
            row * self.size.side() + column
        };
        let pairs = self.size.cells().map(|cell| [self.size.index(cell), image(cell)]);
        for pair in random.shuffled(pairs.filter(|[own, image]| own <= image)) {
            let mut fewer = puzzle.clone();
            pair.into_iter().for_each(|cell| fewer.clues[cell] = 0);
            if is_sound(&fewer) {
                puzzle = fewer;
            }
        }
        puzzle
    }
}

fn is_unique(puzzle: &Puzzle) -> bool {
    Solver::new(puzzle).run_until(|| false).is_some_and(|answer| answer.verdict == Verdict::Unique)
}

fn is_solved_by_singles(puzzle: &Puzzle) -> bool {
    let search = Search::new(puzzle, Strategy::HIDDEN_SINGLES);
    search.is_ok_and(|mut search| search.all(|made| made.kind() == MoveKind::Forced))
}

/// Scatters digits over an empty grid, on any diagonals first, and has a search fill in the rest.
fn filled(empty: &Puzzle, random: &mut Random) -> Option<Vec<u8>> {
    let (size, mut puzzle) = (empty.size, empty.clone());
    let is_on_diagonal = |cell: &Cell| {
        cell.row == cell.column || (cell.row + cell.column + 1) as usize == size.side()
    };
    let mut cells = random.shuffled(size.cells());
    cells.sort_by_key(|cell| !empty.rules.is_empty() && !is_on_diagonal(cell));
    for cell in
        cells.into_iter().take(SCATTERED_FOR_A_ROW * size.side()).map(|cell| size.index(cell))
    {
        let candidates: Vec<u8> =
            Search::new(&puzzle, Strategy::HIDDEN_SINGLES).ok()?.candidates(cell).collect();
        puzzle.clues[cell] = *candidates.get(random.below(candidates.len()))?;
    }
    let (mut search, budget) = (
        Search::new(&puzzle, Strategy::HIDDEN_SINGLES).ok()?,
        MOVES_FOR_A_CELL * size.area() as u64,
    );
    search.run_to(budget);
    let names = random.shuffled(size.digits());
    let renamed = || search.digits().iter().map(|&digit| names[usize::from(digit) - 1]).collect();
    (search.outcome(budget) == Some(Outcome::Solved)).then(renamed)
}

/// Makes irregular regions by swapping cells that hold the same digit, so that the full grid stays
/// a solution. `None` if half of the regions are still boxes.
fn jigsaw(full: &Puzzle, random: &mut Random) -> Option<Regions> {
    let (size, mut labels) = (full.size, full.regions.numbers().to_vec());
    let dominoes: Vec<[usize; 2]> =
        size.dominoes().map(|pair| pair.map(|cell| size.index(cell))).collect();
    for _ in 0..SWAPS_FOR_A_CELL * size.area() {
        let mut pair = dominoes[random.below(dominoes.len())];
        pair.rotate_left(random.below(2));
        let [cell, neighbour] = pair;
        let is_twin = |&other: &usize| {
            labels[other] == labels[neighbour] && full.clues[other] == full.clues[cell]
        };
        if let Some(twin) = (0..size.area()).find(is_twin).filter(|&twin| twin != cell) {
            labels.swap(cell, twin);
            if !is_connected(size, &labels, cell) || !is_connected(size, &labels, twin) {
                labels.swap(cell, twin);
            }
        }
    }
    let (boxes, regions) = (full.regions.cells(size), Regions::labelled(size, &labels).ok()?);
    let unchanged = regions.cells(size).iter().filter(|region| boxes.contains(region)).count();
    (2 * unchanged < size.side()).then_some(regions)
}

/// Whether a cell's region is in one piece.
fn is_connected(size: Size, labels: &[Option<u8>], start: usize) -> bool {
    let (mut reached, mut done) = (vec![start], 0);
    while let Some(&cell) = reached.get(done) {
        for next in size.neighbours(size.cell(cell)).map(|next| size.index(next)) {
            if labels[next] == labels[start] && !reached.contains(&next) {
                reached.push(next);
            }
        }
        done += 1;
    }
    reached.len() == size.side()
}

/// Each cell starts as a cage, and neighbours merge for as long as one solution is left.
fn caged(full: &Puzzle, random: &mut Random) -> Puzzle {
    let size = full.size;
    let digit = |cell: &Cell| full.clues[size.index(*cell)];
    let killer = |cages: &[Vec<Cell>]| {
        let mut puzzle = Puzzle::new(size);
        for cage in cages {
            puzzle.add(&rules::KILLER, &[cage.iter().map(digit).map(u16::from).sum()], cage);
        }
        puzzle
    };
    let mut cages: Vec<Vec<Cell>> = size.cells().map(|cell| vec![cell]).collect();
    for largest in LARGEST_CAGES {
        for pair in random.shuffled(size.dominoes()) {
            let is_apart = |cage: &Vec<Cell>| !pair.iter().any(|cell| cage.contains(cell));
            let (mut others, two): (Vec<_>, Vec<_>) = cages.iter().cloned().partition(is_apart);
            let is_wanted = two.iter().any(|cage| cage.len() == 1)
                || largest > LARGEST_CAGES[0] && random.below(BORDERS_FOR_A_MERGER) == 0;
            let mut merged = two.concat();
            let has_repeat = merged.iter().map(digit).collect::<Digits>().len() < merged.len();
            if two.len() == 2 && is_wanted && merged.len() <= largest && !has_repeat {
                merged.sort_unstable();
                others.push(merged);
                others.sort_unstable();
                cages = if is_unique(&killer(&others)) { others } else { cages };
            }
        }
    }
    killer(&cages)
}
