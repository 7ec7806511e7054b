//! Detects a variant in a format whose rules we can't read, so that it isn't mistaken for a
//! classic.

use super::{error::ReadError, names};
use crate::sudoku::{Cell, Grid};

/// A word that starts with one of these names a variant's rule.
const RULES: &str = "killer littlekiller cage thermo arrow diagonal jigsaw irregular knight \
    antiknight antiking nonconsecutive consecutive kropki sandwich windoku samurai sudokux \
    xsudoku whisper renban palindrome betweenline disjoint extraregion regionsum quadruple \
    skyscraper hypersudoku sukaku";
/// Names that are a rule only as a whole word, and only as the value of a key such as `type`.
const SHORT_RULES: &str = "x xv hyper king";
/// Keys whose value says which rules hold. Any value but a classic one is a variant.
const VARIANT_KEYS: &str = "variant variants variation constraints givenconstraints";
/// Keys that may or may not be about rules. Their value marks a variant only if it names a known
/// rule.
const KIND_KEYS: &str = "type unit mode rules ruleset";
const CLASSIC: &str = "classic classical standard normal regular plain vanilla basic default \
    traditional original none null true false 0 9 9x9 3x3 sudoku type name row rows col cols \
    column columns box boxes block blocks";
/// Keys such as `diagonal_symmetry` and `arrowKeys` are about something else.
const OTHER_TOPICS: &str = "symmetry symmetric keys";
const REGION_KEYS: &str = "region regions";
/// Values that switch a rule off.
const UNSET: [&str; 8] = ["", "null", "none", "false", "no", "0", "[]", "{}"];

/// Gives an error if a key and its value set a rule. They may come from JSON, CSV, XML or a link.
pub fn in_entry(key: &str, value: &str) -> Option<ReadError> {
    // A key with a space in it is someone's title.
    if key.trim().contains(' ') || !is_set(value) {
        return None;
    }
    let words = names::words(key);
    let has_word = |list| words.iter().any(|word| names::is(list, word));
    let name = if has_word(OTHER_TOPICS) {
        None
    } else if names::is(VARIANT_KEYS, &words.concat()) {
        names::words(value).into_iter().find(|word| !names::is(CLASSIC, word))
    } else if words.last().is_some_and(|word| names::is(KIND_KEYS, word)) {
        rule_in_value(value)
    } else if has_word(REGION_KEYS) && has_other_regions(value) {
        Some("jigsaw".into())
    } else {
        words.iter().chain([&words.concat()]).find_map(|word| rule(word)).map(String::from)
    };
    name.map(|sign| ReadError::UnreadableVariant { sign })
}

/// Whether some value of this key would set a rule.
pub fn is_key(key: &str) -> bool {
    in_entry(key, "[killer]").is_some()
}

pub fn is_set(value: &str) -> bool {
    let bare = || value.chars().filter(|c| !c.is_whitespace() && !"\"'".contains(*c));
    !UNSET.iter().any(|unset| bare().map(|c| c.to_ascii_lowercase()).eq(unset.chars()))
}

/// Gives an error if the name of a site's page says that it plays a variant.
pub fn in_page_name(page: &str) -> Option<ReadError> {
    let page = page.to_ascii_lowercase();
    RULES.split(' ').find(|rule| page.contains(rule)).map(ReadError::variant)
}

/// Gives an error if the grid is a jigsaw's map: nine connected regions, each filled with one
/// digit.
pub fn in_region_map(grid: &Grid) -> Option<ReadError> {
    let numbers = grid.to_numbers();
    let number = |cell: Cell| numbers[cell.index()];
    let size = |cell: Cell| numbers.iter().filter(|&&other| other == number(cell)).count();
    let is_joined = |cell: Cell| {
        let sides =
            [(0, 1), (1, 0), (0, -1), (-1, 0)].map(|(down, right)| cell.offset(down, right));
        sides.into_iter().flatten().any(|side| number(side) == number(cell))
    };
    let is_map = Cell::all().all(|cell| is_joined(cell) && size(cell) == 9);
    (is_map && !(0..3).any(|unit| follows_units(&numbers, unit)))
        .then(|| ReadError::variant("jigsaw"))
}

fn rule(word: &str) -> Option<&'static str> {
    RULES.split(' ').find(|rule| word.starts_with(rule))
}

fn rule_in_value(value: &str) -> Option<String> {
    /// A longer value is a sentence, in which an `x` is likely a times sign.
    const MOST_WORDS_IN_NAME: usize = 2;
    let words = names::words(value);
    let is_short_rule = |word| words.len() <= MOST_WORDS_IN_NAME && names::is(SHORT_RULES, word);
    words.iter().find(|word| rule(word).is_some() || is_short_rule(word)).cloned()
}

/// Whether the value lists regions, and they aren't the usual boxes.
fn has_other_regions(value: &str) -> bool {
    /// The index of the box in `Cell::units`.
    const BOX: usize = 2;
    let words = names::words(value);
    let ids: Vec<String> = match &words[..] {
        [run] => run.chars().map(String::from).collect(),
        _ => words,
    };
    let is_list = value.trim_start().starts_with(['[', '{']) || ids.len() == 81;
    is_list && !(ids.len() == 81 && follows_units(&ids, BOX))
}

/// Whether the ids group the cells exactly as the rows (`unit` 0), columns (1) or boxes (2) do.
fn follows_units<T: PartialEq>(ids: &[T], unit: usize) -> bool {
    let agree = |a: Cell, b: Cell| {
        (ids[a.index()] == ids[b.index()]) == (a.units()[unit] == b.units()[unit])
    };
    Cell::all().all(|a| Cell::all().all(|b| agree(a, b)))
}
