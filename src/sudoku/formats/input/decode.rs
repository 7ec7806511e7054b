//! Decodes bytes in any usual encoding.

use std::{borrow::Cow, mem};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};
use infer::MatcherType;

use crate::sudoku::formats::error::{BinaryFile, ReadError};

/// How many bytes at the start are used to tell what kind of file it is.
const HEAD: usize = 64;
/// A title is short, so the detector is told to lean to Western Europe when in doubt.
const LIKELY_DOMAIN: &[u8] = b"uk";
const UTF8_MARK: &[u8] = "\u{feff}".as_bytes();

/// Turns UTF-16 into UTF-8 as it arrives. Other encodings pass through, because their line breaks
/// are single bytes already.
pub enum Transcoder {
    /// Too few bytes have arrived to tell the encoding.
    Sniffing(Vec<u8>),
    Unchanged,
    Utf16(encoding_rs::Decoder),
}

impl Default for Transcoder {
    fn default() -> Self {
        Self::Sniffing(Vec::new())
    }
}

impl Transcoder {
    /// The error says what the input is, if it isn't text.
    pub fn decode<'a>(
        &mut self,
        bytes: &'a [u8],
        is_last: bool,
    ) -> Result<Cow<'a, [u8]>, ReadError> {
        match self {
            Self::Unchanged => Ok(bytes.into()),
            Self::Utf16(decoder) => {
                let room = decoder.max_utf8_buffer_length(bytes.len()).unwrap_or_default();
                let mut text = String::with_capacity(room);
                _ = decoder.decode_to_string(bytes, &mut text, is_last);
                Ok(text.into_bytes().into())
            }
            Self::Sniffing(held) if held.len() + bytes.len() < HEAD && !is_last => {
                held.extend_from_slice(bytes);
                Ok(Cow::default())
            }
            Self::Sniffing(held) => {
                let mut start = mem::take(held);
                let rest_of_head = bytes.iter().take(HEAD - start.len());
                *self = Self::of(&start.iter().chain(rest_of_head).copied().collect::<Vec<_>>())?;
                if start.is_empty() {
                    return self.decode(bytes, is_last);
                }
                start.extend_from_slice(bytes);
                Ok(self.decode(&start, is_last)?.into_owned().into())
            }
        }
    }

    fn of(head: &[u8]) -> Result<Self, ReadError> {
        let encoding = match head {
            [0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..] => {
                return Err(ReadError::Utf32);
            }
            // No library detects UTF-16 that lacks a byte-order mark.
            [1..=255, 0, 1..=255, 0, ..] => Some(UTF_16LE),
            [0, 1..=255, 0, 1..=255, ..] => Some(UTF_16BE),
            _ => Encoding::for_bom(head).map(|(encoding, _)| encoding),
        };
        if let Some(wide) = encoding.filter(|encoding| !encoding.is_ascii_compatible()) {
            return Ok(Self::Utf16(wide.new_decoder()));
        }
        not_text(head).map_or(Ok(Self::Unchanged), Err)
    }
}

/// Gives an error if the file isn't text. Text can start with a format's signature by chance, so
/// there must be a zero byte too.
fn not_text(head: &[u8]) -> Option<ReadError> {
    /// One stray zero is damage to a line, and costs only that line.
    const MOST_STRAY_CONTROLS: usize = 2;
    let is_control = |byte: &&u8| byte.is_ascii_control() && !byte.is_ascii_whitespace();
    let file = match infer::get(head).map(|kind| (kind.matcher_type(), kind.extension())) {
        _ if head.starts_with(b"%PDF") => BinaryFile::Pdf,
        _ if !head.contains(&0) => return None,
        Some((MatcherType::Image, _)) => return Some(ReadError::Picture),
        Some((MatcherType::Doc, _)) => BinaryFile::Office,
        Some((_, "zip")) => BinaryFile::Zip,
        Some((MatcherType::Archive, _)) => BinaryFile::Archive,
        _ if head.iter().filter(is_control).count() > MOST_STRAY_CONTROLS => BinaryFile::Unknown,
        _ => return None,
    };
    Some(ReadError::NotText(file))
}

/// Decodes each line by itself, so that a damaged one doesn't spoil the accents of the rest.
#[derive(Default)]
pub struct LineDecoder {
    detector: Option<Box<EncodingDetector>>,
}

impl LineDecoder {
    pub fn decode<'a>(&mut self, line: &'a [u8]) -> Cow<'a, str> {
        let line = line.strip_prefix(UTF8_MARK).unwrap_or(line);
        if let Ok(text) = str::from_utf8(line) {
            return text.into();
        }
        let new = || Box::new(EncodingDetector::new(Iso2022JpDetection::Deny));
        let detector = self.detector.get_or_insert_with(new);
        if has_language(line) {
            detector.feed(line, false);
            detector.feed(b"\n", false);
        }
        detector.guess(Some(LIKELY_DOMAIN), Utf8Detection::Deny).decode_without_bom_handling(line).0
    }
}

/// A row of digits and middle dots would pass for Korean, so the detector isn't shown one.
fn has_language(line: &[u8]) -> bool {
    let mut others = line.iter().filter(|byte| !byte.is_ascii());
    let first = others.next();
    others.any(|byte| Some(byte) != first) || line.iter().any(u8::is_ascii_alphabetic)
}
