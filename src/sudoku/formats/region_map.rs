//! A jigsaw's map of regions: a grid in which the cells of one region have the same label.

use super::names;
use crate::sudoku::variant::{Cell, PuzzleError, Regions, Size};

/// The regions, or which of them have the wrong size.
pub type RegionMap = Result<Regions, PuzzleError>;

/// Gives `None` unless there are as many labels as rows, and nearly every cell has a neighbour with
/// its own. In a solution no cell has, and in a puzzle one label, the blank, is far too common.
pub fn of_labels<T: Ord + Copy>(labels: &[T]) -> Option<RegionMap> {
    let size = Size::with_area(labels.len())?;
    let label = |cell: Cell| labels[size.index(cell)];
    let is_alone = |&cell: &Cell| size.neighbours(cell).all(|next| label(next) != label(cell));
    if size.cells().filter(is_alone).nth(size.side() / 2).is_some() {
        return None;
    }
    let mut sorted = labels.to_vec();
    sorted.sort_unstable();
    let counts: Vec<usize> = sorted.chunk_by(T::eq).map(<[T]>::len).collect();
    let is_map = counts.len() == size.side() && counts.iter().all(|&count| count < 2 * size.side());
    let are_lines = |step| size.pairs(&[step]).all(|[one, next]| label(one) == label(next));
    (is_map && !are_lines((0, 1)) && !are_lines((1, 0)))
        .then(|| Regions::labelled(size, &labels.iter().map(Some).collect::<Vec<_>>()))
}

/// Like [`of_labels`], but quick to see that a puzzle has too many blanks to be a map.
pub fn of_clues(clues: &[u8]) -> Option<RegionMap> {
    let blanks: usize = clues.iter().map(|&clue| u16::from(clue == 0)).sum::<u16>().into();
    if blanks < 2 * clues.len().isqrt() { of_labels(clues) } else { None }
}

/// Reads a map of this size from the value of a key: a run of labels, or a list of them.
pub fn of_text(text: &str, size: Size) -> Option<RegionMap> {
    if text.len() < size.area() {
        return None;
    }
    let words = names::words(text);
    let characters: Vec<char> = words.iter().flat_map(|word| word.chars()).collect();
    match size.area() {
        area if words.len() == area => of_labels(&words.iter().collect::<Vec<_>>()),
        area if characters.len() == area => of_labels(&characters),
        _ => None,
    }
}
