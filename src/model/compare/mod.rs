//! Racing the strategies against each other on one puzzle.

pub mod race;
pub mod standings;
