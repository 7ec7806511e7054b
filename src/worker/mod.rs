//! The Web Workers, where all long work in the browser happens.
//!
//! A page asks through a [`client::Job`], which has a worker to itself. The worker runs one of the
//! binaries in `modules/`, each a wasm module that is fetched when it is first used. This module is
//! public only for those binaries.

mod call;
#[cfg(feature = "pages")]
pub mod client;
#[cfg(feature = "worker")]
pub mod clock;
#[cfg(feature = "worker")]
pub mod files;

pub mod protocol;
#[cfg(feature = "worker")]
pub mod searching;
#[cfg(feature = "worker")]
pub mod service;
