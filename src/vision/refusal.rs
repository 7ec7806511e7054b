//! Why a picture gives no puzzle, and the limits on its size.

const MOST_MEGABYTES: u64 = 50;
const MOST_MEGAPIXELS: u64 = 120;
/// No JPEG can be longer. Shrinking a picture takes memory for each pixel of its side.
pub(super) const MOST_PIXELS_ON_A_SIDE: u32 = 65_535;
const MEGA: u64 = 1_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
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
}

impl Refusal {
    pub const MOST_BYTES: u64 = MOST_MEGABYTES * MEGA;

    pub fn check_file(bytes: u64) -> Result<(), Self> {
        if bytes > Self::MOST_BYTES { Err(Self::TooManyBytes) } else { Ok(()) }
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
