//! Watching a run, or reading a proof: where the viewer is in it, and what is drawn there.

pub mod code;
pub mod film;
mod method;
pub mod overview;
mod pace;
pub mod path;
pub mod proof;
pub mod scenes;
pub mod steering;
pub mod step_scenes;
pub mod watch;

pub use method::Method;
pub use pace::{Playback, RunKind, Speed, TOP_OF_DIAL, Transport};
