//! The lz-string compression in base 64, which f-puzzles and SudokuPad use in their links.
//!
//! We unpack it ourselves because the library has no size limit, and a short link can hold
//! gigabytes.

use std::ops::Range;

use crate::sudoku::variant::PuzzleError;

/// The limit on unpacked text, in UTF-16 units. The largest real puzzle that we know is a fifth of
/// it.
const MOST_UNITS: usize = 1_000_000;
const ALPHABET: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const BITS_IN_A_LETTER: u32 = 6;
/// The first codes bring a new character of 8 or 16 bits, or end the text. The rest name phrases.
const NARROW: usize = 0;
const WIDE: usize = 1;
const END: usize = 2;

pub fn pack(text: &str) -> String {
    lz_str::compress_to_base64(text)
}

/// What follows the end of the packed text is ignored.
pub fn unpack(data: &str) -> Result<String, PuzzleError> {
    let letters =
        data.chars().map_while(|letter| ALPHABET.find(if letter == ' ' { '+' } else { letter }));
    let mut bits =
        letters.flat_map(|letter| (0..BITS_IN_A_LETTER).rev().map(move |bit| letter >> bit & 1));
    let mut take = |count: u32| {
        (0..count)
            .try_fold(0, |code, at| Some(code | bits.next()? << at))
            .ok_or(PuzzleError::DamagedLink)
    };

    // A phrase is a part of the text so far.
    let (mut text, mut phrases): (Vec<u16>, Vec<Range<usize>>) = (Vec::new(), vec![0..0; END + 1]);
    let mut previous: Option<Range<usize>> = None;
    while text.len() <= MOST_UNITS {
        let start = text.len();
        // As in LZW, each step defines a phrase: the previous phrase and this step's first
        // character.
        let longer = previous.map(|previous| previous.start..previous.end + 1);
        match take(phrases.len().ilog2() + 1)? {
            END => return Ok(String::from_utf16_lossy(&text)),
            code @ (NARROW | WIDE) => {
                text.push(take(if code == NARROW { u8::BITS } else { u16::BITS })? as u16);
                phrases.push(start..start + 1);
            }
            code => {
                let phrase =
                    phrases.get(code).or(longer.as_ref().filter(|_| code == phrases.len()));
                phrase.ok_or(PuzzleError::DamagedLink)?.clone().for_each(|at| text.push(text[at]));
            }
        }
        phrases.extend(longer);
        previous = Some(start..text.len());
    }
    Err(PuzzleError::LinkTooLong { most: MOST_UNITS })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_undoes_the_library() {
        for text in ["", "a", "aaaaaaaaaaaaaaaaaaaaab", "{\"é\":\"数独🧩\"}", &"abcabd".repeat(999)]
        {
            assert_eq!(unpack(&pack(text)).as_deref(), Ok(text));
        }
    }

    #[test]
    fn it_stops_at_its_limit() {
        let error = unpack(&pack(&"a".repeat(2 * MOST_UNITS))).unwrap_err();
        assert_eq!(error.to_string(), "a link can unpack to at most 1 million characters");
    }
}
