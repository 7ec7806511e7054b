//! Turns an offset in a document into a line of the input.

pub struct LineIndex {
    /// The number of the document's first line.
    pub first: u64,
    breaks: Vec<usize>,
}

impl LineIndex {
    pub fn new(first: u64, text: &str) -> Self {
        Self { first, breaks: memchr::memchr_iter(b'\n', text.as_bytes()).collect() }
    }

    pub fn line_at(&self, offset: usize) -> u64 {
        self.first + self.breaks.partition_point(|&at| at < offset) as u64
    }
}
