//! From bytes in any usual encoding to text.

use std::{borrow::Cow, mem};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};
use infer::MatcherType;

/// The bytes at the start that tell what kind of file it is.
const HEAD: usize = 64;
/// A title is short, so the detector is told to lean to Western Europe when in doubt.
const LIKELY_DOMAIN: &[u8] = b"uk";
const PICTURE: &str = "a picture";
const UTF8_MARK: &[u8] = "\u{feff}".as_bytes();

/// Turns UTF-16 into UTF-8 as it arrives. In all other text a line break is already one byte.
pub enum Stream {
    /// The bytes so far, which are too few to tell.
    Starting(Vec<u8>),
    Narrow,
    Wide(encoding_rs::Decoder),
}

impl Default for Stream {
    fn default() -> Self {
        Self::Starting(Vec::new())
    }
}

impl Stream {
    /// The error says what the input is, if it isn't text.
    pub fn decode<'a>(&mut self, bytes: &'a [u8], is_last: bool) -> Result<Cow<'a, [u8]>, String> {
        match self {
            Self::Narrow => Ok(bytes.into()),
            Self::Wide(decoder) => {
                let room = decoder.max_utf8_buffer_length(bytes.len()).unwrap_or_default();
                let mut text = String::with_capacity(room);
                _ = decoder.decode_to_string(bytes, &mut text, is_last);
                Ok(text.into_bytes().into())
            }
            Self::Starting(held) if held.len() + bytes.len() < HEAD && !is_last => {
                held.extend_from_slice(bytes);
                Ok(Cow::default())
            }
            Self::Starting(held) => {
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

    fn of(head: &[u8]) -> Result<Self, String> {
        let encoding = match head {
            [0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..] => {
                return Err("this text is in UTF-32. Save it as UTF-8".into());
            }
            // No library knows UTF-16 without its mark.
            [1..=255, 0, 1..=255, 0, ..] => Some(UTF_16LE),
            [0, 1..=255, 0, 1..=255, ..] => Some(UTF_16BE),
            _ => Encoding::for_bom(head).map(|(encoding, _)| encoding),
        };
        if let Some(wide) = encoding.filter(|encoding| !encoding.is_ascii_compatible()) {
            return Ok(Self::Wide(wide.new_decoder()));
        }
        match other_file(head) {
            Some(PICTURE) => Err(format!(
                "this is {PICTURE}. Read it with `ninefold scan`, or with Photo on the site"
            )),
            Some(kind) => Err(format!("this is {kind} and isn't text, so none of it was read")),
            None => Ok(Self::Narrow),
        }
    }
}

/// A few letters can be a format's signature by chance, so there must be a zero byte too.
fn other_file(head: &[u8]) -> Option<&'static str> {
    /// One stray zero is damage to a line, and costs only that line.
    const MOST_STRAY_CONTROLS: usize = 2;
    let is_control = |byte: &&u8| byte.is_ascii_control() && !byte.is_ascii_whitespace();
    match infer::get(head).map(|kind| (kind.matcher_type(), kind.extension())) {
        _ if head.starts_with(b"%PDF") => Some("a PDF"),
        _ if !head.contains(&0) => None,
        Some((MatcherType::Image, _)) => Some(PICTURE),
        Some((MatcherType::Doc, _)) => Some("a workbook or an office document"),
        Some((_, "zip")) => Some("a workbook or an archive"),
        Some((MatcherType::Archive, _)) => Some("an archive"),
        _ => (head.iter().filter(is_control).count() > MOST_STRAY_CONTROLS)
            .then_some("a binary file"),
    }
}

/// Decodes each line by itself, so that a damaged one doesn't spoil the accents of the rest.
#[derive(Default)]
pub struct Charset {
    detector: Option<Box<EncodingDetector>>,
}

impl Charset {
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
