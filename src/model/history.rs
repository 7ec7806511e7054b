//! Undo and redo, in the form in which the browser stores them.

use std::mem;

use serde::{Deserialize, Serialize, de::DeserializeOwned};

/// The version of the stored JSON.
const VERSION: u32 = 1;
const MOST_UNDOS: usize = 200;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct History<T> {
    version: u32,
    past: Vec<T>,
    present: T,
    future: Vec<T>,
    #[serde(skip)]
    changes: u64,
}

impl<T: PartialEq + Serialize + DeserializeOwned> History<T> {
    pub fn new(present: T) -> Self {
        Self { version: VERSION, past: Vec::new(), present, future: Vec::new(), changes: 0 }
    }

    pub fn from_json(json: &str) -> Option<Self> {
        serde_json::from_str(json).ok().filter(|history: &Self| history.version == VERSION)
    }

    /// How often it has changed since it was made or read, so that a page knows when to store it.
    pub fn changes(&self) -> u64 {
        self.changes
    }

    pub fn present(&self) -> &T {
        &self.present
    }

    /// What Undo would give, time after time.
    pub fn undoable(&self) -> impl DoubleEndedIterator<Item = &T> {
        self.past.iter().rev()
    }

    /// What Redo would give, time after time.
    pub fn redoable(&self) -> impl Iterator<Item = &T> {
        self.future.iter().rev()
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
            self.changes += 1;
        }
    }

    /// Changes the present without making a step to undo.
    pub fn amend(&mut self, present: T) {
        self.present = present;
        self.changes += 1;
    }

    pub fn undo(&mut self) {
        if let Some(earlier) = self.past.pop() {
            self.future.push(mem::replace(&mut self.present, earlier));
            self.changes += 1;
        }
    }

    pub fn redo(&mut self) {
        if let Some(later) = self.future.pop() {
            self.past.push(mem::replace(&mut self.present, later));
            self.changes += 1;
        }
    }
}
