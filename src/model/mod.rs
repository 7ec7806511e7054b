//! What a person is doing, as plain state and the actions that change it.
//!
//! Nothing here knows of Leptos, the DOM, a clock or a worker. A model says what it is waiting for
//! through its `wanted_…` methods, and a page brings the reply back as one more action.

pub mod batch;
pub mod boards;
pub mod booklet;
pub mod charts;
pub mod code;
pub mod daily;
pub mod demo;
pub mod desk;
pub mod editor;
pub mod entry;
pub mod errand;
pub mod facts;
pub mod film;
pub mod game;
pub mod games;
pub mod history;
pub mod jotted;
pub mod keys;
pub mod kit;
pub mod legend;
pub mod link;
pub mod method;
pub mod names;
pub mod overview;
pub mod path;
pub mod play;
pub mod playback;
pub mod race;
pub mod reading;
pub mod review;
pub mod scenes;
pub mod settings;
pub mod standings;
pub mod status;
pub mod storage;
#[cfg(test)]
mod testing;
pub mod watch;
