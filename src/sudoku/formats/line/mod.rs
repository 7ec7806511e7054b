//! Puzzles that are written on one line: as a run of cells, in a program's own code, or in a link.

mod code;
mod link;
mod run;

use super::record::Record;
pub use code::read as read_code;
pub use run::{LONG, has_run, is_rounded, is_run, read_run};

/// Gives no records if the line holds none of these. `normalized` is `raw` after `normalize`.
pub fn read(line: u64, raw: &str, normalized: &str) -> Vec<Record> {
    match code::read(line, normalized.trim()).or_else(|| link::read(line, normalized)) {
        Some(record) => vec![record],
        None => run::read(line, raw, normalized),
    }
}
