//! Text in, puzzles out.

use super::{Grid, GridError};

/// Reads 81 cells, ignoring white space.
pub fn read_grid(text: &str) -> Result<Grid, GridError> {
    text.trim_start_matches('\u{feff}').split_whitespace().collect::<String>().parse()
}
