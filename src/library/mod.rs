//! The stored puzzles: their types, what a visitor may do with them, and all the SQL.
//!
//! The types and the error cross the wire, so they are compiled for the browser too.

#[cfg(feature = "ssr")]
mod catalogue;
mod error;
#[cfg(feature = "ssr")]
mod kind;
#[cfg(feature = "ssr")]
pub mod seed;
#[cfg(feature = "ssr")]
pub mod store;
mod types;
#[cfg(feature = "ssr")]
mod visitor;

pub use error::{ErrorKind, LibraryError};
#[cfg(feature = "ssr")]
pub use kind::KindFilter;
pub use types::{Checked, Filter, Listing, Merge, StoredPuzzle, TITLE_LIMIT};
#[cfg(feature = "ssr")]
pub use visitor::{Publishing, Visitor};
