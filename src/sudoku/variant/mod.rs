//! Other sizes and rules, beside the classic code and not through it.
//!
//! | Word | Meaning |
//! |---|---|
//! | region | A box, or a shape that stands in for one |
//! | unit | A row, a column or a region |
//! | rule | One cage, line, dot or switch. It is data |
//! | condition | One of the few kinds of test that rules compile to |
//! | figure | One rule as it is drawn |
//! | plan | All that a page needs to know of a puzzle's rules |
//! | house | As many cells as there are digits, which must all differ |
//!
//! `docs/variants.md` defines the rules and their formats.

mod conditions;
mod digits;
#[cfg(any(feature = "pages", test))]
#[cfg_attr(not(feature = "pages"), allow(dead_code))]
pub(crate) mod drawing;
mod engine;
#[doc(hidden)]
pub mod formats;
#[doc(hidden)]
pub mod generate;
mod genre;
#[doc(hidden)]
pub mod judging;
mod pen;
// Without the pages, only the export draws one.
#[cfg_attr(not(feature = "pages"), allow(dead_code, unused_imports))]
pub(crate) mod plan;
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
#[doc(hidden)]
pub use genre::Genre;
use puzzle::Draft;
pub use puzzle::Puzzle;
use regions::{Regions, Unit};
#[cfg(feature = "pages")]
pub(crate) use size::SIDES;
use size::{Cell, Size};

/// Someone's text, cut short enough to stand in a message.
fn quoted(text: &str) -> String {
    const LONGEST: usize = 24;
    let start: String = text.chars().take(LONGEST).collect();
    format!("\"{start}{}\"", if start.len() < text.len() { "…" } else { "" })
}
