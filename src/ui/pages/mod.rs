#[cfg(feature = "ssr")]
pub mod about;
pub mod library;
pub mod solver;
