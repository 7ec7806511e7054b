//! How a searcher's turn ended.

pub enum Turn {
    Unfinished,
    Found(Vec<u8>),
    /// There is no solution but those that this searcher has found.
    Exhausted,
}
