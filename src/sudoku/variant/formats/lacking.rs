//! The rules that we don't have, by the names that other programs give them.

use crate::sudoku::words;

pub const DRAWING: &str = "drawing";
pub const FOG: &str = "fog";
/// A name is cut to this many characters, and a refusal to this many names.
const LONGEST_NAME: usize = 30;
const MOST_NAMES: usize = 6;

/// A part of their name, in lower case, and ours. The first that fits is taken.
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

pub fn refusal<'a>(keys: impl IntoIterator<Item = &'a str>) -> String {
    let mut names: Vec<String> = Vec::new();
    for key in keys {
        let known = NAMES.iter().find(|(part, _)| key.to_ascii_lowercase().contains(part));
        let name = known.map_or(key, |(_, name)| name).chars().take(LONGEST_NAME).collect();
        if !names.contains(&name) && names.len() < MOST_NAMES {
            names.push(name);
        }
    }
    let cause = match &names[..] {
        [only] if only == DRAWING => "some of its clues exist only as drawings",
        [only] if only == FOG => "Ninefold doesn't solve puzzles with fog",
        [_] => "Ninefold doesn't have that rule",
        _ => "Ninefold doesn't have those rules",
    };
    format!("this is a variant ({}), and {cause}", words::list(names, "and"))
}

/// An error unless there are none.
pub fn refuse_any(keys: &[&str]) -> Result<(), String> {
    if keys.is_empty() { Ok(()) } else { Err(refusal(keys.iter().copied())) }
}
