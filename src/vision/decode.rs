//! Picture files, for the command line. In a page the browser does this.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageError, ImageReader, imageops::FilterType};

use super::{LONGEST_SIDE, Photo, Refusal};

impl Photo {
    /// From a JPEG, PNG or WebP file, the way up that its tag says and no larger than is needed.
    pub fn decode(file: &[u8]) -> Result<Self, Refusal> {
        Refusal::check_file(file.len() as u64)?;
        let refusal = |error| match error {
            ImageError::Unsupported(_) => Refusal::Format,
            ImageError::Limits(_) => Refusal::TooManyPixels,
            _ => Refusal::Damaged,
        };
        let reader = ImageReader::new(Cursor::new(file)).with_guessed_format();
        let mut decoder = reader.map_err(|_| Refusal::Damaged)?.into_decoder().map_err(refusal)?;
        let (width, height) = decoder.dimensions();
        Refusal::check_picture(width, height)?;
        let orientation = decoder.orientation().map_err(refusal)?;
        let mut picture = DynamicImage::from_decoder(decoder).map_err(refusal)?;
        if width.max(height) > LONGEST_SIDE {
            picture = picture.resize(LONGEST_SIDE, LONGEST_SIDE, FilterType::Triangle);
        }
        picture.apply_orientation(orientation);
        Self::new(picture.width() as usize, picture.into_rgba8().into_raw()).ok_or(Refusal::Damaged)
    }
}
