//! The rules that we don't have, by the names that other programs give them.

use crate::sudoku::variant::{PuzzleError, error::FOG};

/// A name is cut to this many characters, and an error to this many names.
const LONGEST_NAME: usize = 30;
const MOST_NAMES: usize = 6;

/// A part of another program's name for a rule, in lower case, and our name. The first match is
/// used.
const NAMES: [(&str, &str); 21] = [
    ("fog", FOG),
    ("index", "indexing"),
    ("xsum", "x-sum"),
    ("skyscraper", "skyscraper"),
    ("globalentropy", "global-entropy"),
    ("entrop", "entropic"),
    ("modular", "modular"),
    ("slowthermo", "slow-thermo"),
    ("nabner", "nabner"),
    ("zipper", "zipper"),
    ("doublearrow", "double-arrow"),
    ("lockout", "lockout"),
    ("parity", "parity line"),
    ("binary", "custom-pair"),
    ("pair", "custom-pair"),
    ("nfa", "state-machine"),
    ("countingcircles", "counting-circles"),
    ("chaosarrow", "chaos-arrow"),
    ("chaosconstruction", "chaos-construction"),
    ("numberedroom", "numbered-room"),
    ("sumline", "sum-line"),
];

pub fn error<'a>(keys: impl IntoIterator<Item = &'a str>) -> PuzzleError {
    let mut names: Vec<String> = Vec::new();
    for key in keys {
        let known = NAMES.iter().find(|(part, _)| key.to_ascii_lowercase().contains(part));
        let name = known.map_or(key, |(_, name)| name).chars().take(LONGEST_NAME).collect();
        if !names.contains(&name) && names.len() < MOST_NAMES {
            names.push(name);
        }
    }
    PuzzleError::Unsupported { names }
}

/// Gives an error if there are any keys.
pub fn refuse_any(keys: &[&str]) -> Result<(), PuzzleError> {
    if keys.is_empty() { Ok(()) } else { Err(error(keys.iter().copied())) }
}
