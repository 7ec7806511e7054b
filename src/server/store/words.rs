//! How text is spelled in the search index, and how a search must spell it.
//!
//! The index holds runs of three characters. So that it finds shorter words too, the text goes in
//! a second time with a spacer around each character.

use super::checked::one_line;

/// A control character, which neither a title nor a search can hold.
const SPACER: char = '\u{1}';

pub fn indexed(text: &str) -> String {
    let text = folded(text);
    let spaced: String = text.chars().flat_map(|letter| [letter, SPACER]).collect();
    format!("{text}{SPACER}{spaced}")
}

/// What the indexed text must hold, one for each word of a search.
pub fn terms(search: &str) -> Vec<String> {
    let term = |word: &str| match word.chars().collect::<Vec<_>>()[..] {
        [only] => format!("{SPACER}{only}{SPACER}"),
        [first, second] => format!("{first}{SPACER}{second}"),
        _ => word.into(),
    };
    let mut terms: Vec<String> = folded(&one_line(search)).split_whitespace().map(term).collect();
    terms.sort();
    terms.dedup();
    terms
}

/// SQLite can fold only ASCII itself.
fn folded(text: &str) -> String {
    // By character: `str::to_lowercase` spells a sigma by its place in the word.
    let fold = |letter: char| letter.to_uppercase().flat_map(char::to_lowercase);
    text.chars().flat_map(fold).collect()
}
