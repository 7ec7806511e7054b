//! Normalises text, so that spellings that look the same to a searcher match.

use std::ops::RangeInclusive;

use unicode_normalization::UnicodeNormalization;

/// The accents of Latin, Greek and Cyrillic. In other scripts a mark makes another letter.
const ACCENTS: RangeInclusive<char> = '\u{300}'..='\u{36f}';

/// In lower case, with no accents, and with quotes, dashes and × as a keyboard has them.
pub fn plain(text: &str) -> String {
    if text.bytes().all(|byte| byte == b' ' || byte.is_ascii_graphic()) {
        return text.to_ascii_lowercase();
    }
    // By character: `str::to_lowercase` spells a sigma by its place in the word.
    let lower = |letter: char| letter.to_uppercase().flat_map(char::to_lowercase);
    let letters = text.chars().map(as_typed).nfkd().flat_map(lower);
    let text: String =
        letters.filter(|letter| !ACCENTS.contains(letter)).map(as_typed).nfc().collect();
    // Unicode doesn't take these two apart.
    text.replace('œ', "oe").replace('æ', "ae")
}

/// The words to index for a text. A word with apostrophes, commas or hyphens is indexed without them too.
pub fn indexed(text: &str) -> String {
    const LEFT_OUT: [char; 3] = ['\'', ',', '-'];
    let text = plain(text);
    let others = text.split_whitespace().filter(|word| word.contains(LEFT_OUT));
    others.fold(text.clone(), |all, word| all + " " + &word.replace(LEFT_OUT, ""))
}

/// A searcher's word without the quotes, comma or number sign around it, unless it is only those.
pub fn bare(word: &str) -> &str {
    Some(word.trim_matches(['"', ',', '#'])).filter(|rest| !rest.is_empty()).unwrap_or(word)
}

fn as_typed(character: char) -> char {
    match character {
        '‘' | '’' | 'ʼ' | '´' | '′' => '\'',
        '“' | '”' | '„' => '"',
        '‐'..='―' | '−' => '-',
        '×' => 'x',
        // Unicode has no accent to take off these.
        'ø' => 'o',
        'ł' => 'l',
        'đ' => 'd',
        _ if character.is_control() => ' ',
        _ => character,
    }
}
