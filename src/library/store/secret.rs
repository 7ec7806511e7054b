//! Random text that can't be guessed, for a puzzle's link and for a device code.

use rand::seq::IndexedRandom;

/// Crockford's base 32, which has no two symbols that look alike.
const SYMBOLS: &[u8] = b"0123456789abcdefghjkmnpqrstvwxyz";
/// This gives 80 bits.
const LENGTH: usize = 16;

pub fn new() -> String {
    (0..LENGTH).filter_map(|_| SYMBOLS.choose(&mut rand::rng())).copied().map(char::from).collect()
}

/// A secret as it is stored, given how a person typed it: in any case, and with spaces or dashes.
pub fn as_stored(typed: &str) -> String {
    let symbols =
        typed.chars().filter(char::is_ascii_alphanumeric).map(|own| own.to_ascii_lowercase());
    symbols
        .map(|own| match own {
            'o' => '0',
            'i' | 'l' => '1',
            _ => own,
        })
        .collect()
}
