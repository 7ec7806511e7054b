//! Chains, cycles and forcing chains. Each follows an assumption through a [`net::Net`], and is
//! rated by its kind and by the number of claims in its proof.

mod candidate_set;
mod derivation;
mod explain;
mod forcing;
mod implications;
mod nested;
mod net;
mod through_rules;
mod unbranched;

pub use forcing::{Forcing, forcing, refutations};
pub use nested::Nesting;
pub use unbranched::unbranched;

use super::{
    Candidate, Rating, Step, Technique, Unit,
    board::{Board, each},
    cells::{ByCell, ByDigit, Capacity, Cells},
    collector::Collector,
    proof::{Because, Claim, Proof, Rule, Shape},
};
use crate::sudoku::Digits;
