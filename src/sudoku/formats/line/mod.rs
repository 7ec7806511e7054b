//! Puzzles that are written on one line: as a run of cells, in a program's own code, or in a link.

mod code;
mod link;
mod run;

use super::record::Record;
pub use code::read as read_code;
pub use link::site_in;
pub use run::{
    LONG, SHORTEST_RUN, has_run, is_rounded, is_run, plain_grid, read as read_runs, read_run,
};

/// Reads a program's own code, or a link. Either says what size its puzzle is.
pub fn read_coded(line: u64, normalized: &str) -> Option<Record> {
    code::read(line, normalized.trim()).or_else(|| link::read(line, normalized))
}
