//! Parts that pages are made of. Their looks are in `style/`.

pub mod board;
pub mod buttons;
pub mod dialog;
pub mod icon;
pub mod kind;
pub mod legend;
pub mod level;
pub mod menu;
pub mod pad;
mod paste;
pub mod photo;
pub mod player;
pub mod print;
pub mod proof;
pub mod rules;
pub mod scrubber;
pub mod status;
pub mod step;
pub mod strategy;
pub mod text;
pub mod thumbnail;
pub mod title;
pub mod tools;
pub mod tree;
pub mod tree_overview;
pub mod until_live;
pub mod ways;
