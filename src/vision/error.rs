//! Why a picture gives no puzzle, and the limits on its size.

use serde::{Deserialize, Serialize};

use super::LARGEST_SIDE;

const MOST_MEGABYTES: u64 = 50;
const MOST_MEGAPIXELS: u64 = 120;
/// No JPEG can be longer. Shrinking a picture takes memory for each pixel of its side.
pub(super) const MOST_PIXELS_ON_A_SIDE: u32 = 65_535;
const MEGA: u64 = 1_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum ScanError {
    #[error("the file is over {MOST_MEGABYTES} MB")]
    TooManyBytes,
    #[error("the picture is over {MOST_MEGAPIXELS} megapixels")]
    TooManyPixels,
    #[error("a side of the picture is over {MOST_PIXELS_ON_A_SIDE} pixels")]
    SideTooLong,
    #[error("it isn't a JPEG, PNG or WebP picture; save or export it as a JPEG")]
    Format,
    #[error("the picture is damaged or cut short")]
    Damaged,
    #[error("no Sudoku grid with digits in it was found in the picture")]
    NoGrid,
    #[error(
        "the grid has more than {LARGEST_SIDE} rows, which is the most that are read from a picture"
    )]
    TooManyCells,
}

/// What was seen in a picture but is missing from the puzzle that was read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Unread {
    #[error("it is a jigsaw, but some of its regions couldn't be made out")]
    Regions,
    #[error("it seems to have lines or dots, which aren't read from a picture")]
    LinesOrDots,
}

impl ScanError {
    pub const MOST_BYTES: u64 = MOST_MEGABYTES * MEGA;

    pub fn check_file(bytes: u64) -> Result<(), Self> {
        if bytes > Self::MOST_BYTES { Err(Self::TooManyBytes) } else { Ok(()) }
    }

    /// Decoders make up the missing part of a JPEG that is cut short, and say nothing.
    pub fn check_is_whole(file: &[u8]) -> Result<(), Self> {
        const START: [u8; 2] = [0xff, 0xd8];
        const END: [u8; 2] = [0xff, 0xd9];
        let Some(mut rest) = file.strip_prefix(&START) else { return Ok(()) };
        // The segments before the picture may hold a thumbnail, which has an end of its own.
        while let [0xff, 0xe0..=0xef, high, low, ..] = *rest {
            rest = rest
                .get(START.len() + usize::from(u16::from_be_bytes([high, low]))..)
                .unwrap_or_default();
        }
        memchr::memmem::find(rest, &END).map(|_| ()).ok_or(Self::Damaged)
    }

    pub fn check_picture(width: u32, height: u32) -> Result<(), Self> {
        let pixels = u64::from(width) * u64::from(height);
        if width.max(height) > MOST_PIXELS_ON_A_SIDE {
            Err(Self::SideTooLong)
        } else if pixels > MOST_MEGAPIXELS * MEGA {
            Err(Self::TooManyPixels)
        } else {
            Ok(())
        }
    }
}
