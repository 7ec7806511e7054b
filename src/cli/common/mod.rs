//! What several commands share: flags, input, output, and the records that they print.

pub mod database;
pub mod exit;
pub mod input;
pub mod output;
pub mod rated;
pub mod solved;
pub mod steps;
pub mod threads;
pub mod time_limit;
