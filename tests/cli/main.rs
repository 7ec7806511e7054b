//! The `ninefold` binary's commands, run as a user runs them.
#![cfg(feature = "ssr")]

mod check;
mod library;
mod rate;
mod scan;
mod solve;
mod support;
mod trace;
mod variant;
