//! What a person is doing, as plain state and the actions that change it.
//!
//! Nothing here knows of Leptos, the DOM, a clock or a worker. A model says what it is waiting for
//! through its `wanted_…` methods, and a page brings the reply back as one more action.
//!
//! Each folder is one thing that a person does. The files beside them are shared by several.

pub mod analysis;
pub mod batch;
pub mod booklet;
pub mod compare;
pub mod editor;
pub mod link;
pub mod loading;
pub mod photo;
pub mod play;
pub mod playback;
pub mod solver;
pub mod status;
pub mod storage;
#[cfg(test)]
mod testing;
