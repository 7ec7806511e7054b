//! Undoes what editors and web pages do to digits, spaces and borders.

use std::borrow::Cow;

/// The distance from an ASCII character to its full-width form.
const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;

/// Replaces typographic digits, spaces, quotes and borders with ASCII. Titles are taken from the
/// original text.
pub fn normalize(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return text.into();
    }
    let mut normalized = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' => {}
            '！'..='～' => {
                normalized.extend(char::from_u32(u32::from(character) - FULL_WIDTH_OFFSET))
            }
            '…' => normalized.push_str("..."),
            '−' | '─' | '━' | '═' | '┄' | '╌' => normalized.push('-'),
            '│' | '┃' | '║' | '┆' | '╎' | '¦' => normalized.push('|'),
            '\u{2500}'..='\u{257f}' => normalized.push('+'),
            '“' | '”' => normalized.push('"'),
            '‘' | '’' => normalized.push('\''),
            _ if character.is_whitespace() && character != '\t' => normalized.push(' '),
            _ => normalized.push(character),
        }
    }
    normalized.into()
}
