//! Solving as a person does, by named techniques, and rating by the hardest one needed.
//!
//! The order of the techniques and their ratings are those of Sukaku Explainer 1.15.10. No technique
//! sees the solution. Only [`Technique::Trial`] asks the engine, and it says so.

mod chains;
mod collector;
mod hint;
mod lists;
mod order;
mod pattern;
mod position;
pub mod proof;
pub mod question;
mod rating;
mod scale;
mod solver;
mod step;
mod technique;
mod techniques;

pub use hint::{Hint, hint};
pub use position::{Candidate, Position};
pub use rating::{Difficulty, RatingProgress, Ratings, rate, rate_deep};
pub use scale::{Level, Rating};
pub use solver::{Solver, available};
pub use step::{Link, Step};
pub use technique::Technique;
