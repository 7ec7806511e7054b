//! From bytes in any usual encoding to plain text.

use std::{borrow::Cow, ops::Range};

/// The first halves of UTF-16's pairs.
const LEADING_SURROGATES: Range<u16> = 0xd800..0xdc00;
/// A zero among this many bytes at the start marks a file that isn't text.
const SNIFFED_BYTES: usize = 64;
/// From an ASCII character to its full-width form.
const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;

#[derive(Clone, Copy, PartialEq)]
enum Encoding {
    Bytes,
    Utf16 { little_endian: bool },
    NotText,
}

/// Turns UTF-16 into UTF-8 as it arrives, and passes other text through.
#[derive(Default)]
pub struct Decoder {
    encoding: Option<Encoding>,
    /// Bytes that can't be decoded until more arrive.
    held: Vec<u8>,
}

impl Decoder {
    /// `None` if the input isn't text.
    pub fn decode<'a>(&mut self, bytes: &'a [u8], is_last: bool) -> Option<Cow<'a, [u8]>> {
        if self.encoding == Some(Encoding::Bytes) {
            return Some(bytes.into());
        }
        self.held.extend_from_slice(bytes);
        if self.held.len() < 4 && !is_last && self.encoding.is_none() {
            return Some(Cow::Borrowed(&[]));
        }
        match *self.encoding.get_or_insert_with(|| sniff(&self.held)) {
            Encoding::NotText => None,
            Encoding::Bytes => Some(std::mem::take(&mut self.held).into()),
            Encoding::Utf16 { little_endian } => Some(self.utf16(little_endian, is_last).into()),
        }
    }

    fn utf16(&mut self, little_endian: bool, is_last: bool) -> Vec<u8> {
        let unit = if little_endian { u16::from_le_bytes } else { u16::from_be_bytes };
        let mut units: Vec<u16> = self.held.as_chunks().0.iter().map(|&pair| unit(pair)).collect();
        units.pop_if(|last| !is_last && LEADING_SURROGATES.contains(last));
        self.held.drain(..units.len() * 2);
        String::from_utf16_lossy(&units).into_bytes()
    }
}

fn sniff(head: &[u8]) -> Encoding {
    match head {
        [0xff, 0xfe, 0, 0, ..] | [b'%', b'P', b'D', b'F', ..] => Encoding::NotText,
        [0xff, 0xfe, ..] | [1..=255, 0, 1..=255, 0, ..] => Encoding::Utf16 { little_endian: true },
        [0xfe, 0xff, ..] | [0, 1..=255, 0, 1..=255, ..] => Encoding::Utf16 { little_endian: false },
        _ if head.iter().take(SNIFFED_BYTES).any(|&byte| byte == 0) => Encoding::NotText,
        _ => Encoding::Bytes,
    }
}

/// A line as UTF-8 or, failing that, as Windows-1252, without a byte-order mark.
pub fn line(bytes: &[u8]) -> Cow<'_, str> {
    const FROM_0X80: &str = "€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ";
    let bytes = bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes);
    let western = |&byte: &u8| {
        let special = byte.checked_sub(0x80).and_then(|at| FROM_0X80.chars().nth(at.into()));
        special.unwrap_or(byte.into())
    };
    str::from_utf8(bytes).map_or_else(|_| bytes.iter().map(western).collect(), Cow::Borrowed)
}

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
