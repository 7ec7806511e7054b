//! Slow ways of getting a puzzle, and the tickets that keep a late answer from doing harm.

use super::{entry::Entry, link::Link};
use crate::sudoku::{formats::Jottings, practice::Exercise};

/// Names one piece of slow work. A reply that carries an old ticket is ignored.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Ticket(u32);

impl Ticket {
    /// Becomes a ticket that it has never been, and gives that.
    pub fn renew(&mut self) -> Self {
        self.0 += 1;
        *self
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Errand {
    Load,
    Generate,
    /// Reading a paste or a file.
    Read,
}

impl Errand {
    pub fn under_way(self) -> &'static str {
        match self {
            Self::Load => "Loading a puzzle…",
            Self::Generate => "Making a new puzzle…",
            Self::Read => "Reading the puzzle…",
        }
    }
}

/// What an errand comes back with.
#[derive(Clone, Debug, PartialEq)]
pub struct Brought {
    pub entry: Entry,
    /// Its id, if it came from the library.
    pub id: Option<i64>,
    /// A player's digits and marks that came with it.
    pub jottings: Option<Jottings>,
    /// The link that was pasted, if it was one of ours.
    pub link: Option<Box<Link>>,
    /// What it was made from, if it is for practice.
    pub exercise: Option<Box<Exercise>>,
    /// Anything to be said of the rest of the paste or file.
    pub remarks: Option<String>,
}

impl From<Entry> for Brought {
    fn from(entry: Entry) -> Self {
        Self { entry, id: None, jottings: None, link: None, exercise: None, remarks: None }
    }
}

impl From<Box<Exercise>> for Brought {
    fn from(exercise: Box<Exercise>) -> Self {
        let technique = exercise.step.technique;
        let entry = Entry { title: format!("Practice: {technique}"), ..exercise.clues.into() };
        Self {
            jottings: Some(exercise.jottings.clone()),
            exercise: Some(exercise),
            remarks: Some(format!("Look for this technique here: {technique}. Hint shows where.")),
            ..entry.into()
        }
    }
}

/// At most one errand is under way: the one asked for last.
#[derive(Default)]
pub struct Errands {
    ticket: Ticket,
    current: Option<Errand>,
}

impl Errands {
    pub fn current(&self) -> Option<(Ticket, Errand)> {
        Some((self.ticket, self.current?))
    }

    pub fn begin(&mut self, errand: Errand) {
        self.ticket.renew();
        self.current = Some(errand);
    }

    /// Whether there was one to call off.
    pub fn call_off(&mut self) -> bool {
        self.current.take().is_some()
    }

    /// Whether its answer is still wanted.
    pub fn finish(&mut self, ticket: Ticket) -> bool {
        ticket == self.ticket && self.call_off()
    }
}
