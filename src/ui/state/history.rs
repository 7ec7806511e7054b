//! Undo and redo, kept in the browser's storage.

use std::mem;

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::ui::browser;

/// The version of the stored JSON.
const VERSION: u32 = 1;
const MOST_UNDOS: usize = 200;

#[derive(Clone, Serialize, Deserialize)]
pub struct History<T> {
    version: u32,
    past: Vec<T>,
    present: T,
    future: Vec<T>,
}

impl<T: PartialEq + Serialize + DeserializeOwned> History<T> {
    pub fn new(present: T) -> Self {
        Self { version: VERSION, past: Vec::new(), present, future: Vec::new() }
    }

    pub fn recall(key: &str) -> Option<Self> {
        let history: Self = serde_json::from_str(&browser::recall(key)?).ok()?;
        (history.version == VERSION).then_some(history)
    }

    pub fn remember(&self, key: &str) {
        if let Ok(json) = serde_json::to_string(self) {
            browser::remember(key, &json);
        }
    }

    pub fn present(&self) -> &T {
        &self.present
    }

    /// The most recent state that passes a test.
    pub fn latest(&self, test: impl Fn(&T) -> bool) -> Option<&T> {
        [&self.present].into_iter().chain(self.past.iter().rev()).find(|state| test(state))
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn push(&mut self, next: T) {
        if next != self.present {
            self.past.push(mem::replace(&mut self.present, next));
            self.past.drain(..self.past.len().saturating_sub(MOST_UNDOS));
            self.future.clear();
        }
    }

    pub fn undo(&mut self) {
        if let Some(earlier) = self.past.pop() {
            self.future.push(mem::replace(&mut self.present, earlier));
        }
    }

    pub fn redo(&mut self) {
        if let Some(later) = self.future.pop() {
            self.past.push(mem::replace(&mut self.present, later));
        }
    }
}
