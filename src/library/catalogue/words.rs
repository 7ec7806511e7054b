//! An inverted index of one block: each distinct word, with the puzzles that have it.

use std::collections::BTreeMap;

use memchr::memmem::Finder;

pub struct WordIndex {
    /// Each word once, with a space after it. Titles repeat their words, so this is short.
    text: Box<[u8]>,
    /// For each word: where it ends in `text`, and where its puzzles end in `postings`.
    ends: Box<[(u32, u32)]>,
    /// The puzzles that have the first word, by their places in the block, then the second's, and so on.
    postings: Box<[u16]>,
}

impl WordIndex {
    pub fn new(postings_of: BTreeMap<&str, Vec<u16>>) -> Self {
        let (mut text, mut ends, mut postings) = (Vec::new(), Vec::new(), Vec::new());
        for (word, places) in postings_of {
            text.extend(word.bytes().chain([b' ']));
            postings.extend(places);
            ends.push((text.len() as u32, postings.len() as u32));
        }
        Self { text: text.into(), ends: ends.into(), postings: postings.into() }
    }

    /// Calls `visit` with the puzzles of each word that contains `part`.
    pub fn containing(&self, part: &Finder, mut visit: impl FnMut(&[u16])) {
        // The number of the next word to look in, and where that word starts.
        let (mut next, mut start) = (0, 0);
        while let Some(offset) = part.find(&self.text[start..]) {
            next += self.ends[next..]
                .iter()
                .take_while(|(end, _)| *end as usize <= start + offset)
                .count();
            let first = next.checked_sub(1).map_or(0, |before| self.ends[before].1);
            let (end, last) = self.ends[next];
            visit(&self.postings[first as usize..last as usize]);
            (next, start) = (next + 1, end as usize);
        }
    }
}
