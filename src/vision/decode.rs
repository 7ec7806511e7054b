//! Picture files, for the command line. In a page the browser does this.

use std::io::Cursor;

use image::{
    DynamicImage, ImageDecoder, ImageError, ImageReader, Limits, error::LimitErrorKind,
    imageops::FilterType,
};

use super::{LONGEST_SIDE, Photo, ScanError, error::MOST_PIXELS_ON_A_SIDE};

impl Photo {
    /// From a JPEG, PNG or WebP file, the way up that its tag says and no larger than is needed.
    pub fn decode(file: &[u8]) -> Result<Self, ScanError> {
        ScanError::check_file(file.len() as u64)?;
        ScanError::check_is_whole(file)?;
        let error = |error| match error {
            ImageError::Unsupported(_) => ScanError::Format,
            ImageError::Limits(limit) if limit.kind() == LimitErrorKind::DimensionError => {
                ScanError::SideTooLong
            }
            ImageError::Limits(_) => ScanError::TooManyPixels,
            _ => ScanError::Damaged,
        };
        // A decoder sets aside room for a row before it reports the size, so it needs the limit.
        let mut limits = Limits::default();
        limits.max_image_width = Some(MOST_PIXELS_ON_A_SIDE);
        let mut reader = ImageReader::new(Cursor::new(file));
        reader.limits(limits);
        let reader = reader.with_guessed_format().map_err(|_| ScanError::Damaged)?;
        let mut decoder = reader.into_decoder().map_err(error)?;
        let (width, height) = decoder.dimensions();
        ScanError::check_picture(width, height)?;
        let orientation = decoder.orientation().map_err(error)?;
        let mut picture = DynamicImage::from_decoder(decoder).map_err(error)?;
        if width.max(height) > LONGEST_SIDE {
            picture = picture.resize(LONGEST_SIDE, LONGEST_SIDE, FilterType::Triangle);
        }
        picture.apply_orientation(orientation);
        Self::new(picture.width() as usize, picture.into_rgba8().into_raw())
            .ok_or(ScanError::Damaged)
    }
}
