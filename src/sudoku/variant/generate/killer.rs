//! A killer's cages. As in published killers, an easier one has smaller cages, and perhaps clues.

use super::{clues, jigsaw::reached};
use crate::sudoku::{
    Digits, Random,
    logic::Level,
    search::{Outcome, Strategy},
    variant::{Puzzle, rules, search::Search},
};

/// A killer that is asked for with no level is no harder than this, as few in newspapers are.
pub const HARDEST_USUAL_KILLER: Level = Level::Hard;
/// Up to that level, a killer's default search takes no more moves than a published one's.
const MOST_MOVES: u64 = 5_500;

/// For each level, the sizes that a new cage may aim for, each as likely as another.
const SIZES: [&[usize]; 5] = [
    &[2, 2, 2, 2, 2, 2, 3],
    &[2, 2, 2, 2, 3, 3, 4],
    &[2, 2, 2, 3, 3, 3, 4],
    &[2, 2, 3, 3, 3, 4, 4, 5],
    &[2, 3, 3, 3, 4, 4, 5],
];
/// For each level, how many times the puzzle may be eased where its techniques get stuck.
const MOST_EASINGS: [usize; 5] = [8, 4, 3, 2, 0];

/// Cells, by their places in reading order.
type Cage = Vec<usize>;

/// A killer with one solution that is no harder than the level, if these cages give one.
pub fn caged(full: &Puzzle, level: Level, random: &mut Random) -> Option<Puzzle> {
    let mut cages = partition(full, SIZES[level as usize], random);
    let mut given = vec![0; full.size.area()];
    if level == Level::Extreme {
        return Some(killer(full, &mut cages, &given)).filter(clues::is_unique);
    }
    for _ in 0..=MOST_EASINGS[level as usize] {
        let puzzle = killer(full, &mut cages, &given);
        let digits = clues::solved_up_to(&puzzle, level);
        let open = |cage: &Cage| cage.iter().filter(|&&cell| digits[cell] == 0).count();
        let stuck =
            random.shuffled(0..cages.len()).into_iter().max_by_key(|&at| open(&cages[at]))?;
        let Some(cell) = random
            .shuffled(cages[stuck].iter().copied())
            .into_iter()
            .find(|&cell| digits[cell] == 0)
        else {
            return Some(puzzle);
        };
        match halves(full, &cages[stuck], cell) {
            Some([one, other]) => {
                cages[stuck] = one;
                cages.push(other);
            }
            None if level <= Level::Medium => given[cell] = full.clues[cell],
            None => return None,
        }
    }
    None
}

pub fn can_be_watched(puzzle: &Puzzle) -> bool {
    Search::new(puzzle, Strategy::HIDDEN_SINGLES).is_ok_and(|mut search| {
        search.run_to(MOST_MOVES);
        search.outcome(MOST_MOVES) == Some(Outcome::Solved)
    })
}

fn killer(full: &Puzzle, cages: &mut [Cage], given: &[u8]) -> Puzzle {
    let mut puzzle = Puzzle { clues: given.to_vec(), ..Puzzle::new(full.size) };
    cages.iter_mut().for_each(|cage| cage.sort_unstable());
    cages.sort_unstable();
    for cage in cages {
        let cells: Vec<_> = cage.iter().map(|&cell| full.size.cell(cell)).collect();
        puzzle.add(
            &rules::KILLER,
            &[cage.iter().map(|&cell| u16::from(full.clues[cell])).sum()],
            &cells,
        );
    }
    puzzle
}

fn neighbours(full: &Puzzle, cell: usize) -> impl Iterator<Item = usize> {
    full.size.neighbours(full.size.cell(cell)).map(|next| full.size.index(next))
}

/// Covers the grid with cages that repeat no digit.
fn partition(full: &Puzzle, sizes: &[usize], random: &mut Random) -> Vec<Cage> {
    let held = |cage: &Cage| cage.iter().map(|&cell| full.clues[cell]).collect::<Digits>();
    let (mut cages, mut free): (Vec<Cage>, _) = (Vec::new(), random.shuffled(0..full.size.area()));
    // The most hemmed-in cell starts the next cage, so that few are left alone.
    while let Some(start) = free
        .iter()
        .copied()
        .min_by_key(|&cell| neighbours(full, cell).filter(|next| free.contains(next)).count())
    {
        let mut cage = vec![start];
        free.retain(|&cell| cell != start);
        for _ in 1..sizes[random.below(sizes.len())] {
            let can_join = |&cell: &usize| {
                !held(&cage).contains(full.clues[cell])
                    && neighbours(full, cell).any(|next| cage.contains(&next))
            };
            cage.extend(free.iter().position(can_join).map(|at| free.remove(at)));
        }
        let takes_it = |other: &&mut Cage| {
            !held(other).contains(full.clues[start])
                && neighbours(full, start).any(|next| other.contains(&next))
        };
        match cages
            .iter_mut()
            .filter(takes_it)
            .min_by_key(|other| other.len())
            .filter(|_| cage.len() == 1)
        {
            Some(other) => other.push(start),
            None => cages.push(cage),
        }
    }
    cages
}

/// Cuts a domino with `cell` from a cage, if what is left is in one piece and has two cells or more.
fn halves(full: &Puzzle, cage: &Cage, cell: usize) -> Option<[Cage; 2]> {
    neighbours(full, cell).filter(|next| cage.contains(next)).find_map(|next| {
        let (domino, rest): (Cage, Cage) = cage.iter().partition(|own| [cell, next].contains(own));
        let joined =
            reached(*rest.get(1)?, |own| neighbours(full, own).filter(|next| rest.contains(next)));
        (joined.len() == rest.len()).then_some([domino, rest])
    })
}
