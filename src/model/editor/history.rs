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
    /// For each state, oldest first: whether it edits the one before, rather than replacing it.
    #[serde(default)]
    edits: Vec<bool>,
    #[serde(skip)]
    changes: u64,
}

impl<T: PartialEq + Serialize + DeserializeOwned> History<T> {
    pub fn new(present: T) -> Self {
        let (past, future, edits) = Default::default();
        Self { version: VERSION, past, present, future, edits, changes: 0 }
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

    pub fn edit(&mut self, next: T) {
        self.push(next, true);
    }

    /// Starts on something else. Undo still goes back to what it replaces.
    pub fn replace(&mut self, next: T) {
        self.push(next, false);
    }

    fn push(&mut self, next: T, is_edit: bool) {
        if next != self.present {
            self.past.push(mem::replace(&mut self.present, next));
            self.future.clear();
            self.edits.resize(self.past.len(), false);
            self.edits.push(is_edit);
            let forgotten = self.past.len().saturating_sub(MOST_UNDOS);
            self.past.drain(..forgotten);
            self.edits.drain(..forgotten);
            self.changes += 1;
        }
    }

    pub fn is_edited(&self) -> bool {
        self.edits.get(self.past.len()) == Some(&true)
    }

    /// Changes the present, and every state that is joined to it by edits alone.
    pub fn amend_throughout(&mut self, change: impl Fn(&mut T)) {
        let is_edit = |at: &usize| self.edits.get(*at) == Some(&true);
        let earlier = (1..=self.past.len()).rev().take_while(is_edit).count();
        let later = (self.past.len() + 1..).take_while(is_edit).count();
        self.past.iter_mut().rev().take(earlier).for_each(&change);
        self.future.iter_mut().rev().take(later).for_each(&change);
        change(&mut self.present);
        self.changes += 1;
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
