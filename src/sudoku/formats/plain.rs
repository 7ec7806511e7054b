//! Undoes what editors and web pages do to digits, spaces and borders.

use std::borrow::Cow;

/// From an ASCII character to its full-width form.
const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;

/// Spells in ASCII what editors and web pages dress up. Titles are taken before this.
pub fn plain(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return text.into();
    }
    let mut plain = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' => {}
            '！'..='～' => plain.extend(char::from_u32(u32::from(character) - FULL_WIDTH_OFFSET)),
            '…' => plain.push_str("..."),
            '−' | '─' | '━' | '═' | '┄' | '╌' => plain.push('-'),
            '│' | '┃' | '║' | '┆' | '╎' | '¦' => plain.push('|'),
            '\u{2500}'..='\u{257f}' => plain.push('+'),
            '“' | '”' => plain.push('"'),
            '‘' | '’' => plain.push('\''),
            _ if character.is_whitespace() && character != '\t' => plain.push(' '),
            _ => plain.push(character),
        }
    }
    plain.into()
}
