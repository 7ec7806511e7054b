//! What the page can ask of the worker. Both ends come from one build, so this may change freely.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::sudoku::{
    Puzzle,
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
    Forget { run: RunId } -> ();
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
