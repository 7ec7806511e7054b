//! The different words of a block, each with the puzzles that have it.

use std::collections::BTreeMap;

use memchr::memmem::Finder;

pub struct Words {
    /// Each word once, with a space after it. Titles repeat their words, so this is short.
    text: Box<[u8]>,
    /// For each word: where it ends in `text`, and where its puzzles end in `holders`.
    ends: Box<[(u32, u32)]>,
    /// The puzzles that have the first word, by their places in the block, then the second's, and so on.
    holders: Box<[u16]>,
}

impl Words {
    pub fn new(holders_of: BTreeMap<&str, Vec<u16>>) -> Self {
        let (mut text, mut ends, mut holders) = (Vec::new(), Vec::new(), Vec::new());
        for (word, places) in holders_of {
            text.extend(word.bytes().chain([b' ']));
            holders.extend(places);
            ends.push((text.len() as u32, holders.len() as u32));
        }
        Self { text: text.into(), ends: ends.into(), holders: holders.into() }
    }

    /// Shows `visit` the puzzles of each word that has `part` in it.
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
            visit(&self.holders[first as usize..last as usize]);
            (next, start) = (next + 1, end as usize);
        }
    }
}
