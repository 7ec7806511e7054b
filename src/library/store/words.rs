//! How text is spelled in the search index, and how a search must spell it.
//!
//! The index holds runs of three characters. So that it finds shorter words too, the text goes in
//! a second time with a spacer around each character. Every run of three digits is common in a
//! large library, so each run of five also goes in as a mark of its own.

use super::checked::one_line;

/// A control character, which neither a title nor a search can hold.
const SPACER: char = '\u{1}';
/// Another, which starts the mark of a run of digits.
const MARK: char = '\u{2}';
const MARKED_DIGITS: usize = 5;
/// The code point that stands for 00000. It is past the surrogates, so every run has one.
const FIRST_MARKED: u32 = 0x1_0000;

pub fn indexed(title: &str, credit: &str) -> String {
    let text = folded(&format!("{title} {credit}"));
    let spaced: String = text.chars().flat_map(|letter| [letter, SPACER]).collect();
    format!("{text}{SPACER}{spaced}{}", number_marks(&text).collect::<String>())
}

/// What the indexed text must hold, one for each word of a search.
pub fn terms(search: &str) -> Vec<String> {
    let term = |word: &str| match word.chars().collect::<Vec<_>>()[..] {
        [only] => format!("{SPACER}{only}{SPACER}"),
        [first, second] => format!("{first}{SPACER}{second}"),
        _ => word.into(),
    };
    let search = folded(&one_line(search));
    let mut terms: Vec<String> =
        search.split_whitespace().map(term).chain(number_marks(&search).last()).collect();
    terms.sort();
    terms.dedup();
    terms
}

fn number_marks(text: &str) -> impl Iterator<Item = String> {
    let runs =
        text.as_bytes().windows(MARKED_DIGITS).filter(|run| run.iter().all(u8::is_ascii_digit));
    let numbers =
        runs.map(|run| run.iter().fold(0, |number, digit| number * 10 + u32::from(digit - b'0')));
    numbers.filter_map(|number| {
        Some(format!("{SPACER}{MARK}{}", char::from_u32(FIRST_MARKED + number)?))
    })
}

/// SQLite can fold only ASCII itself.
fn folded(text: &str) -> String {
    // By character: `str::to_lowercase` spells a sigma by its place in the word.
    let fold = |letter: char| letter.to_uppercase().flat_map(char::to_lowercase);
    text.chars().flat_map(fold).collect()
}
