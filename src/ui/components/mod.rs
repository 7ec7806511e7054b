//! Parts that pages are made of. Each has its own file in `style/`.

pub mod board;
pub mod card;
pub mod diagram;
pub mod file_button;
pub mod icon;
pub mod legend;
pub mod level;
pub mod modal;
mod overlay;
pub mod pad;
pub mod picture;
pub mod player;
pub mod print;
pub mod scrubber;
pub mod step;
pub mod toggle;
pub mod tree;
