//! SumoCue's list of cells, for jigsaws and killers.

use super::killer::add_cages;
use crate::sudoku::variant::{Puzzle, PuzzleError, Regions, Size, error::excerpt};

/// Reads SumoCue's text. Each cell is `=` and its digit or its cage's sum, or `+` and the cell that
/// has that sum. In a jigsaw, `J` and its region follow.
pub fn read(line: &str) -> Option<Result<Puzzle, PuzzleError>> {
    line.strip_prefix("SumoCueV1").map(|text| {
        let mut puzzle = Puzzle::new(Size::CLASSIC);
        let signs = text.matches(['=', '+']);
        let (mut regions, mut cages, mut sums) = (Vec::new(), Vec::new(), Vec::new());
        for (at, (sign, field)) in signs.zip(text.split(['=', '+']).skip(1)).enumerate() {
            let (number, region) = field
                .split_once('J')
                .map_or((field, None), |(number, region)| (number, Some(region)));
            let number: u16 =
                number.parse().map_err(|_| PuzzleError::SumoCueCell { text: excerpt(field) })?;
            regions.push(region);
            cages.push(if sign == "+" { number.into() } else { at });
            sums.push(if sign == "+" { 0 } else { number });
        }
        if regions.len() != puzzle.size.area() {
            return Err(PuzzleError::CellCount { wanted: 81, found: regions.len() });
        } else if regions.iter().any(Option::is_some) {
            puzzle.regions = Regions::labelled(puzzle.size, &regions)?;
        }
        if text.contains('+') {
            add_cages(&mut puzzle, &cages, &sums);
        } else {
            let mut clues = Size::CLASSIC.cells().zip(sums).filter(|&(_, digit)| digit != 0);
            clues.try_for_each(|(cell, digit)| puzzle.give(cell, digit))?;
        }
        Ok(puzzle)
    })
}
