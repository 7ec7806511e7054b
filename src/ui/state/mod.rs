//! What the pages remember. Nothing here builds a view.

pub mod editor;
mod history;
pub mod playback;
pub mod run;
