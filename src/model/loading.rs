//! Slow ways of getting a puzzle, and the tickets that keep a late answer from doing harm.

use super::link::Link;
use crate::sudoku::{PlayerPosition, TitledPuzzle, logic::Technique, practice::Exercise};

/// Names one piece of slow work. A reply that carries an old ticket is ignored.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Ticket(u32);

impl Ticket {
    /// Moves on to a ticket that hasn't been used, and returns it.
    pub fn renew(&mut self) -> Self {
        self.0 += 1;
        *self
    }
}

/// Where a puzzle is coming from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LoadFrom {
    Library,
    Generator,
    /// A paste, a file or a photo.
    Reader,
}

impl LoadFrom {
    pub fn under_way(self) -> &'static str {
        match self {
            Self::Library => "Loading a puzzle…",
            Self::Generator => "Making a new puzzle…",
            Self::Reader => "Reading the puzzle…",
        }
    }
}

/// What a load comes back with.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Loaded {
    pub titled: TitledPuzzle,
    /// Its id, if it came from the library.
    pub id: Option<i64>,
    pub position: Option<PlayerPosition>,
    /// The link that was pasted, if it was one of ours.
    pub link: Option<Box<Link>>,
    /// The technique that the position needs next, if it is for practice.
    pub practised: Option<Technique>,
    /// What to tell the visitor about the rest of the paste or file.
    pub remarks: Option<String>,
}

impl From<TitledPuzzle> for Loaded {
    fn from(titled: TitledPuzzle) -> Self {
        Self { titled, ..Self::default() }
    }
}

impl From<Box<Exercise>> for Loaded {
    fn from(exercise: Box<Exercise>) -> Self {
        let technique = exercise.step.technique;
        Self {
            titled: TitledPuzzle {
                title: format!("Practice: {technique}"),
                ..exercise.puzzle.into()
            },
            position: Some(exercise.position),
            practised: Some(technique),
            remarks: Some(format!("Look for this technique here: {technique}. Hint shows where.")),
            ..Self::default()
        }
    }
}

/// At most one load is under way: the one asked for last.
#[derive(Default)]
pub struct PendingLoad {
    ticket: Ticket,
    source: Option<LoadFrom>,
}

impl PendingLoad {
    pub fn ticket(&self) -> Option<Ticket> {
        self.source.map(|_| self.ticket)
    }

    pub fn source(&self) -> Option<LoadFrom> {
        self.source
    }

    /// Whether this load is already under way. A second paste always counts as a new load.
    pub fn is_repeated_by(&self, source: LoadFrom) -> bool {
        source != LoadFrom::Reader && self.source == Some(source)
    }

    pub fn begin(&mut self, source: LoadFrom) {
        self.ticket.renew();
        self.source = Some(source);
    }

    /// Returns whether there was one to cancel.
    pub fn cancel(&mut self) -> bool {
        self.source.take().is_some()
    }

    /// Returns whether the reply with this ticket is still wanted.
    pub fn finish(&mut self, ticket: Ticket) -> bool {
        ticket == self.ticket && self.cancel()
    }
}
