#[cfg(feature = "ssr")]
pub mod about;
pub mod batch;
pub mod compare;
pub mod library;
pub mod solver;
