//! Watching a run, or reading a proof: where the viewer is in it, and what is drawn there.

pub mod code;
pub mod film;
mod method;
pub mod overview;
pub mod path;
mod position;
pub mod proof;
pub mod scenes;
pub mod watch;

pub use method::Method;
pub use position::{Playback, Programme, TOP_OF_DIAL, Transport};
