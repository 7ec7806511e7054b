//! Detects a variant in a format whose rules we can't read, so that it isn't mistaken for a
//! classic.

use super::{error::ReadError, names};
use crate::sudoku::variant::Cell;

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
    } else if has_word(REGION_KEYS) && lists_regions(value) {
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

/// The rule that free text names, or "a list of cells" if it names several of those.
pub fn in_text(text: &str) -> Option<&'static str> {
    if !text.contains(|c: char| c.is_ascii_lowercase() || c == 'R') {
        return None;
    }
    let words = names::words(text);
    let cells = words.iter().filter(|word| Cell::named(word, 10).is_ok()).count();
    let named = words.iter().find_map(|word| rule(word));
    let is_on_topic = !words.iter().any(|word| names::is(OTHER_TOPICS, word));
    named.filter(|_| is_on_topic).or((cells > 1).then_some("a list of cells"))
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

/// Whether the value is a list or a run of labels, and not the name of a part of the world.
fn lists_regions(value: &str) -> bool {
    const LONGEST_NAME: usize = 30;
    value.trim_start().starts_with(['[', '{']) || value.len() > LONGEST_NAME
}
