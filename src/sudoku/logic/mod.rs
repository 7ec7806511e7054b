//! Solving a puzzle of any kind as a person does, by named techniques, and rating it by the hardest
//! one needed.
//!
//! On a classic, the order of the techniques and their ratings are those of Sukaku Explainer
//! 1.15.10. The techniques of cages, regions and other rules are set among them by how hard they
//! are. No technique sees the solution. Only [`Technique::Trial`] asks the engine, and it says so.

mod board;
mod cells;
mod chains;
mod collector;
mod constraint;
mod geometry;
mod hint;
mod lists;
mod lookahead;
mod order;
mod position;
mod premises;
pub mod proof;
mod rating;
mod scale;
mod solver;
mod step;
mod technique;
mod techniques;

pub use geometry::Unit;
pub use hint::{Hint, HintRequest, Question, hint};
pub use position::{Candidate, Position};
pub use rating::{Difficulty, RatingProgress, Ratings, rate, rate_deep};
pub use scale::{Level, Rating};
pub use solver::{Solver, available};
pub use step::{Focus, Link, Step};
pub use technique::{Family, Technique};
