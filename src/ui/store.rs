//! A page's model, held so that views can follow it.

use leptos::prelude::*;

pub struct Store<M>(RwSignal<M>);

impl<M> Clone for Store<M> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<M> Copy for Store<M> {}

impl<M: Send + Sync + 'static> Store<M> {
    pub fn new(model: M) -> Self {
        Self(RwSignal::new(model))
    }

    /// A value derived from the model. A view that reads it is redrawn only when it changes.
    pub fn pick<T: PartialEq + Send + Sync + 'static>(
        self,
        fact: impl Fn(&M) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        Memo::new(move |_| fact(&self.0.read()))
    }

    /// Reads the model without subscribing to it, for an event's handler.
    pub fn peek<T>(self, fact: impl FnOnce(&M) -> T) -> T {
        fact(&self.0.read_untracked())
    }

    pub fn change(self, change: impl FnOnce(&mut M)) {
        self.0.update(change);
    }

    /// Like `change`, but views are told only if `change` returns true.
    pub fn change_if(self, change: impl FnOnce(&mut M) -> bool) {
        self.0.maybe_update(change);
    }
}
