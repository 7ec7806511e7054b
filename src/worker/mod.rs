//! The Web Worker, where all long work in the browser happens.
//!
//! It only ever answers calls, each in a few milliseconds. The page makes long
//! work go on by calling again, so to cancel is to stop calling.

#[cfg(feature = "pages")]
pub mod client;
#[cfg(any(feature = "hydrate", feature = "worker"))]
mod probe;
pub mod protocol;
#[cfg(feature = "worker")]
mod service;
