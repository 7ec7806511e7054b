//! How much input the reader holds in memory at once.

/// The most bytes in a line that isn't part of a document.
pub const LINE_LIMIT: usize = 64 << 10;
/// The most bytes in one JSON or XML document.
pub const DOCUMENT_LIMIT: usize = 16 << 20;
/// How deep a document may nest.
pub const DEPTH_LIMIT: usize = 32;
/// The most bytes of consecutive rows or rules that are buffered while the end of a puzzle is unknown.
pub const BUFFER_LIMIT: usize = 1 << 20;

/// A document nests deeper than [`DEPTH_LIMIT`].
pub struct TooDeep;
