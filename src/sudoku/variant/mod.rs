//! Other sizes and rules, beside the classic code and not through it.
//!
//! | Word | Meaning |
//! |---|---|
//! | region | A box, or a shape that stands in for one |
//! | unit | A row, a column or a region |
//! | rule | One cage, line, dot or switch. It is data |
//! | condition | One of the few kinds of test that rules compile to |
//! | house | As many cells as there are digits, which must all differ |
//!
//! `docs/variants.md` defines the rules and their formats.

mod conditions;
mod digits;
mod engine;
#[doc(hidden)]
pub mod formats;
#[doc(hidden)]
pub mod generate;
mod puzzle;
mod regions;
#[doc(hidden)]
pub mod repair;
mod rules;
#[doc(hidden)]
pub mod search;
mod size;

use digits::Digits;
pub use engine::{Answer, Solver};
use puzzle::Draft;
pub use puzzle::Puzzle;
use regions::{Regions, Unit};
use size::{Cell, Size};

/// Someone's text, cut short enough to stand in a message.
fn quoted(text: &str) -> String {
    const LONGEST: usize = 24;
    let start: String = text.chars().take(LONGEST).collect();
    format!("\"{start}{}\"", if start.len() < text.len() { "…" } else { "" })
}
