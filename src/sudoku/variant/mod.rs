//! Other sizes and rules, with an engine and a search that work for any of them.
//!
//! Each rule is data that compiles to conditions, and the engine and the search know only those.
//! `docs/variants.md` defines the rules and their formats.

pub(crate) mod conditions;
mod engine;
pub(crate) mod error;
pub mod formats;
pub mod generate;
mod puzzle;
mod regions;
pub(crate) mod rules;
pub mod search;
pub(crate) mod size;

use super::Digits;
pub use conditions::Source;
pub(super) use engine::Counter;
pub use engine::{Answer, Solver};
pub use error::{PuzzleError, RuleFault};
pub use puzzle::Puzzle;
pub(crate) use regions::Regions;
pub use regions::Unit;
pub use size::Cell;
#[cfg(feature = "pages")]
pub(crate) use size::SIDES;
pub(crate) use size::Size;
