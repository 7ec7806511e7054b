//! Chains, cycles and forcing chains. Each follows an assumption through a [`net::Net`], and is
//! rated by its kind and by the number of claims in its proof.

mod candidate_set;
mod explain;
mod forcing;
mod implications;
mod nested;
mod net;
mod unbranched;

pub use forcing::{Forcing, forcing, refutations};
pub use nested::Nesting;
pub use unbranched::unbranched;
