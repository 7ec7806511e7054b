//! Puzzles that are written on one line: as a run of cells, in a program's own code, or in a link.

mod code;
mod link;
mod run;

use super::Record;
pub use code::read as read_code;
pub use run::{LONG, has_run, is_rounded, is_run, read_run};

/// Gives nothing if the line holds none of these. `plain` is `raw` spelled in ASCII.
pub fn read(line: u64, raw: &str, plain: &str) -> Vec<Record> {
    match code::read(line, plain.trim()).or_else(|| link::read(line, plain)) {
        Some(record) => vec![record],
        None => run::read(line, raw, plain),
    }
}
