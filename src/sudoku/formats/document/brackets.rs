//! Finds where a list or an object ends, even if it is too damaged to parse.

use crate::sudoku::formats::limits::DEPTH_LIMIT;

#[derive(Default)]
pub struct Brackets {
    depth: usize,
    /// The last byte outside comments and spaces.
    last: u8,
}

impl Brackets {
    pub fn add_line(&mut self, line: &str) {
        for (_, byte) in code(line) {
            self.add(byte);
        }
    }

    pub fn is_closed(&self) -> bool {
        self.depth == 0
    }

    pub fn awaits_value(&self) -> bool {
        b"[{,:".contains(&self.last)
    }

    fn add(&mut self, byte: u8) {
        match byte {
            b'[' | b'{' => self.depth += 1,
            b']' | b'}' => self.depth = self.depth.saturating_sub(1),
            b'#' => return,
            _ => {}
        }
        self.last = byte;
    }
}

pub enum Extent {
    /// It has this many bytes.
    Closed(usize),
    Unclosed,
    TooDeep,
}

/// Finds the end of the list or object that the text starts with.
pub fn extent(text: &str) -> Extent {
    let mut brackets = Brackets::default();
    for (at, byte) in code(text) {
        brackets.add(byte);
        if brackets.is_closed() {
            return Extent::Closed(at + 1);
        } else if brackets.depth > DEPTH_LIMIT {
            return Extent::TooDeep;
        }
    }
    Extent::Unclosed
}

/// Gives each byte that isn't a space, with its offset. A comment counts as one `#`. A string
/// counts as its opening quote, and ends with its line, so that one lost quote affects only that
/// line.
pub fn code(text: &str) -> impl Iterator<Item = (usize, u8)> {
    let (bytes, mut at) = (text.as_bytes(), 0);
    std::iter::from_fn(move || {
        loop {
            let (start, byte) = (at, *bytes.get(at)?);
            at += 1;
            let is_comment = matches!(bytes[start..], [b'#', b' ', ..] | [b'/', b'/', ..]);
            if is_comment {
                at += memchr::memchr(b'\n', &bytes[at..]).unwrap_or(bytes.len() - at);
                return Some((start, b'#'));
            } else if byte == b'"' || byte == b'\'' {
                while let Some(&next) = bytes.get(at) {
                    at += if next == b'\\' { 2 } else { 1 };
                    if next == byte || next == b'\n' {
                        break;
                    }
                }
            }
            if !byte.is_ascii_whitespace() {
                return Some((start, byte));
            }
        }
    })
}
