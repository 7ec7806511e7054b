//! What the page can ask of the worker. Both ends come from one build, so this may change freely.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::sudoku::{
    Grid, Puzzle,
    engine::Verdict,
    formats::{self, Format},
    generate::Recipe,
    logic::{Candidate, Difficulty, Hint, Step},
    repair::Diagnosis,
    search::{Counts, Depths, Frame, Landmark, Outcome, Placed, Strategy},
};

/// A request, and the type of its reply.
pub trait Call: Into<Request> {
    type Reply: Serialize + DeserializeOwned;
}

macro_rules! calls {
    ($($(#[$doc:meta])* $name:ident { $($field:ident: $type:ty),* } -> $reply:ty;)*) => {
        #[derive(Serialize, Deserialize)]
        pub enum Request {
            $($name($name),)*
        }

        #[cfg(feature = "worker")]
        impl Request {
            pub(super) fn answer(self, service: &mut super::service::Service) -> postcard::Result<Vec<u8>> {
                match self {
                    $(Self::$name(call) => postcard::to_allocvec(&super::service::Answer::answer(call, service)),)*
                }
            }
        }

        $(
            $(#[$doc])*
            #[derive(Clone, PartialEq, Serialize, Deserialize)]
            pub struct $name { $(pub $field: $type),* }

            impl Call for $name {
                type Reply = $reply;
            }

            impl From<$name> for Request {
                fn from(call: $name) -> Self {
                    Self::$name(call)
                }
            }
        )*
    };
}

calls! {
    /// Begins a run, with no move recorded yet.
    Start { run: RunId, puzzle: Puzzle, strategy: Strategy } -> ();
    /// Records for one slice of time. This and the others give `None` for a forgotten run.
    Record { run: RunId } -> Option<Progress>;
    Seek { run: RunId, at: u64 } -> Option<Frame>;
    Plot { run: RunId, columns: usize } -> Option<Vec<Depths>>;
    Find { run: RunId, landmark: Landmark, from: u64, forwards: bool } -> Option<u64>;
    LayOut { run: RunId, at: u64, opened: Vec<u64> } -> Option<Vec<Placed>>;
    /// Frees a run, a reasoning or a batch.
    Forget { run: RunId } -> ();

    Read { bytes: Vec<u8> } -> Reading;
    /// With no format, as SVG.
    Write { clues: Grid, title: String, credit: String, format: Option<Format> } -> String;
    Diagnose { clues: Grid } -> Diagnosis;
    NthSolution { clues: Grid, place: usize } -> Option<Grid>;

    Rate { clues: Grid } -> Option<Difficulty>;
    /// The steps that one more slice of time finds, and that time in seconds. No steps is the end.
    Reason { run: RunId, clues: Grid } -> (Vec<Step>, f64);
    Advise { clues: Grid, entries: Grid, struck: Vec<Candidate> } -> Hint;
    /// A puzzle, or the number of the attempt to go on from.
    Generate { recipe: Recipe, from: u64 } -> Result<Grid, u64>;

    /// Gives a batch the next piece of its file. An empty piece ends it.
    Feed { run: RunId, bytes: Vec<u8> } -> ();
    /// Solves what has been fed, for one slice of time.
    Work { run: RunId } -> Option<Totals>;
    /// The results of one kind, or of all, between two places among them.
    List { run: RunId, kind: Option<usize>, from: usize, to: usize } -> Option<Vec<Listed>>;
    /// Some lines of the results as CSV, and where to go on from. Empty at the end.
    Report { run: RunId, from: usize } -> Option<(String, usize)>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct RunId(pub u32);

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    pub counts: Counts,
    /// `None` while there is more to record.
    pub outcome: Option<Outcome>,
    /// The time spent searching.
    pub seconds: f64,
}

/// What a paste or a small file holds.
#[derive(Serialize, Deserialize)]
pub struct Reading {
    pub first: Option<formats::Record>,
    pub first_refused: Option<formats::Record>,
    pub puzzles: usize,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Totals {
    /// The results of each kind: the four verdicts in order, then unreadable records.
    pub kinds: [usize; 5],
    /// Records that are read but not yet solved.
    pub waiting: usize,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Listed {
    pub record: formats::Record,
    pub verdict: Option<Verdict>,
}
