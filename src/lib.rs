//! Ninefold: a Sudoku solver for the web that shows its search.
//!
//! With no features on, this is [`sudoku`], [`picture`] and [`vision`] alone, without the site.
//! `docs/rust.md` shows how to read, solve, trace, explain and generate a puzzle.

#![recursion_limit = "256"]

pub mod picture;
pub mod sudoku;
pub mod vision;

#[cfg(feature = "pages")]
mod api;
#[cfg(feature = "ssr")]
mod cli;
#[cfg(feature = "pages")]
mod library;
// Without the pages, only its tests use it.
#[cfg(any(feature = "pages", test))]
#[cfg_attr(not(feature = "pages"), allow(dead_code, unused_imports))]
mod model;
#[cfg(feature = "ssr")]
mod server;
#[cfg(feature = "pages")]
mod ui;
#[cfg(any(feature = "pages", feature = "worker"))]
#[doc(hidden)]
pub mod worker;

#[cfg(feature = "ssr")]
pub use cli::main;

#[cfg(doctest)]
#[doc = include_str!("../docs/rust.md")]
struct ManualExamples;
