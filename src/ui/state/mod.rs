//! What the pages remember. Nothing here builds a view.

pub mod editor;
pub mod game;
mod history;
pub mod method;
pub mod playback;
pub mod rating;
pub mod reasoning;
pub mod run;
