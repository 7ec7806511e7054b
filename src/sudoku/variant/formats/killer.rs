//! Killers as text: JSudoku's numbers, SudokuWiki's colours, or a character for each cell that
//! points into its cage.

use crate::sudoku::variant::{Cell, Puzzle, PuzzleError, Size, error::excerpt, rules, size::Step};

/// JSudoku's number for a cell is its cage's sum times this, plus the cage's own number.
const SUM_UNIT: usize = 256;
/// A character's index here is the sum that it stands for.
const SUMS: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij";
const ARROWS: [(char, Step); 8] = [
    ('<', (0, -1)),
    ('>', (0, 1)),
    ('^', (-1, 0)),
    ('v', (1, 0)),
    ('`', (-1, -1)),
    ('\'', (-1, 1)),
    (',', (1, -1)),
    ('.', (1, 1)),
];
/// A line in this format has at least this many of `<`, `>` and `^`, which no other format uses.
const FEWEST_ARROWS: usize = 9;

/// Cells with the same label share a cage, and one of them has its sum. A lone cell with no sum is
/// in no cage.
pub fn add_cages(puzzle: &mut Puzzle, labels: &[usize], sums: &[u16]) {
    for (first, label) in
        labels.iter().enumerate().filter(|&(at, label)| !labels[..at].contains(label))
    {
        let members = || (first..labels.len()).filter(|&at| labels[at] == *label);
        let cells: Vec<Cell> = members().map(|at| puzzle.size.cell(at)).collect();
        let sum = members().map(|at| sums[at]).find(|&sum| sum != 0);
        if sum.is_some() || cells.len() > 1 {
            puzzle.add(&rules::KILLER, sum.as_slice(), &cells);
        }
    }
}

/// Gives each cell a label, which is the same for the two cells of each of these edges.
pub fn joined_by(edges: impl Iterator<Item = [Cell; 2]>, size: Size) -> Vec<usize> {
    let mut labels: Vec<usize> = (0..size.area()).collect();
    for edge in edges {
        let [kept, lost] = edge.map(|cell| labels[size.index(cell)]);
        labels.iter_mut().filter(|label| **label == lost).for_each(|label| *label = kept);
    }
    labels
}

/// Reads a colour for each cell, a comma, and two numerals for each cell. Neighbours of one colour
/// share a cage, and one of its cells has its sum.
pub fn read_colours(line: &str) -> Option<Result<Puzzle, PuzzleError>> {
    let (size, (colours, sums)) = (Size::CLASSIC, line.split_once(',')?);
    let is_numerals = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    let has_lengths = [colours.len(), sums.len()] == [size.area(), 2 * size.area()];
    (has_lengths && is_numerals(colours) && is_numerals(sums)).then(|| {
        let colour = |cell: Cell| colours.as_bytes()[size.index(cell)];
        let open = size.dominoes().filter(|&[one, other]| colour(one) == colour(other));
        let sum = |cell: usize| sums[2 * cell..][..2].parse().unwrap_or(0);
        let mut puzzle = Puzzle::new(size);
        add_cages(&mut puzzle, &joined_by(open, size), &Vec::from_iter((0..size.area()).map(sum)));
        Ok(puzzle)
    })
}

pub fn read_jsudoku(line: &str) -> Option<Result<Puzzle, PuzzleError>> {
    let (flags, cells) = line.strip_prefix("3x3:")?.split_once(":k:")?;
    ["", "d"].contains(&flags).then(|| {
        let mut puzzle = Puzzle::new(Size::CLASSIC);
        let number = |text: &str| {
            text.trim().parse::<u16>().map_err(|_| PuzzleError::JSudokuCell { text: excerpt(text) })
        };
        let numbers: Vec<u16> =
            cells.split_terminator(':').map(number).collect::<Result<_, _>>()?;
        if numbers.len() != puzzle.size.area() {
            return Err(PuzzleError::CellCount { wanted: 81, found: numbers.len() });
        }
        let sums: Vec<u16> = numbers.iter().map(|number| number / SUM_UNIT as u16).collect();
        // Cells with the number 0 are in no cage, so each gets a label of its own.
        let label = |(at, &number): (usize, &u16)| {
            if number == 0 { SUM_UNIT + at } else { usize::from(number) % SUM_UNIT }
        };
        add_cages(&mut puzzle, &numbers.iter().enumerate().map(label).collect::<Vec<_>>(), &sums);
        if flags == "d" {
            puzzle.switch_on_diagonals();
        }
        Ok(puzzle)
    })
}

pub fn read_arrows(line: &str) -> Option<Result<Puzzle, PuzzleError>> {
    let size = Size::CLASSIC;
    let step =
        |symbol: char| ARROWS.iter().find(|(arrow, _)| *arrow == symbol).map(|&(_, step)| step);
    let is_form = line.len() == size.area()
        && line.matches(['<', '>', '^']).count() >= FEWEST_ARROWS
        && line.chars().all(|symbol| SUMS.contains(symbol) || step(symbol).is_some());
    is_form.then(|| {
        let symbol = |cell: Cell| char::from(line.as_bytes()[size.index(cell)]);
        let head = |start: Cell| {
            let path = std::iter::successors(Some(start), |&cell| {
                step(symbol(cell)).map(|step| cell.moved(step)).filter(|&next| size.contains(next))
            });
            let head = path.take(size.area()).find(|&cell| SUMS.contains(symbol(cell)));
            head.map(|head| size.index(head)).ok_or(PuzzleError::ArrowsWithoutSum { cell: start })
        };
        let labels: Vec<usize> = size.cells().map(head).collect::<Result<_, _>>()?;
        let sums: Vec<u16> =
            line.chars().map(|symbol| SUMS.find(symbol).unwrap_or(0) as u16).collect();
        let mut puzzle = Puzzle::new(size);
        add_cages(&mut puzzle, &labels, &sums);
        Ok(puzzle)
    })
}
