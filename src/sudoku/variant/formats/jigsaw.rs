//! Jigsaws as text: the clues and then a map of the regions, or SumoCue's list of cells.

use super::{grid::give_all, killer::add_cages, symbols::Symbols};
use crate::sudoku::variant::{Cell, Puzzle, PuzzleError, Regions, Size, error::excerpt};

/// Reads one character for each clue, and then one for each cell's region.
pub fn read_layout(line: &str) -> Option<Result<Puzzle, PuzzleError>> {
    let size = Size::with_area(line.len() / 2)?;
    let (clues, rest) = line.split_at_checked(size.area())?;
    let map = rest.strip_prefix([' ', ',', ';', '\t']).unwrap_or(rest);
    if map.len() != size.area() || !map.as_bytes().windows(2).any(|two| two[0] == two[1]) {
        return None;
    }
    let labels: Vec<_> =
        map.chars().map(|label| label.is_ascii_alphanumeric().then_some(label)).collect();
    let label = |cell: Cell| labels.get(size.index(cell)).copied().flatten();
    // A solution may follow the clues too, but in a solution no cell equals its neighbour.
    let is_joined = |cell: &Cell| {
        label(*cell).is_some() && size.neighbours(*cell).any(|next| label(next) == label(*cell))
    };
    let is_map = size.cells().filter(is_joined).count() + size.side() > size.area();
    let mut kinds = labels.clone();
    kinds.sort_unstable();
    kinds.dedup();
    let mut puzzle = Puzzle::new(size);
    give_all(&mut puzzle, clues, Symbols::USUAL)
        .ok()
        .filter(|()| is_map && kinds.len() == size.side())?;
    Some(Regions::labelled(size, &labels).map(|regions| Puzzle { regions, ..puzzle }))
}

/// Reads SumoCue's text. Each cell is `=` and its digit or its cage's sum, or `+` and the cell that
/// has that sum. In a jigsaw, `J` and its region follow.
pub fn read_sumocue(line: &str) -> Option<Result<Puzzle, PuzzleError>> {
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
