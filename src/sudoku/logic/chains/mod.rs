//! Chains, cycles and forcing chains. Each follows assumptions through a [`net::Net`], and is rated
//! by its kind and by the number of claims in its proof.

mod forcing;
mod nested;
mod net;
mod reach;
mod simple;
mod telling;

use super::Rating;
pub use forcing::{Strength, forcing, refutations};
pub use nested::Inner;
pub use simple::simple;

/// Room for each candidate of most positions.
const USUAL_CANDIDATES: usize = 256;

/// A tenth is added for each of these that a proof's claims, less two, exceed.
const LENGTHS: [usize; 18] =
    [4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128, 192, 256, 384, 512, 768, 1024, 1536];

pub fn rating(base: u8, claims: usize) -> Rating {
    Rating(base + LENGTHS.iter().filter(|&&length| claims > length + 2).count() as u8)
}
