//! Scaling a picture down, where there is no browser to do it.

use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, ImageResult, Limits};
use rules::limits::PICTURE_SIDE;

const QUALITY: u8 = 85;

/// As PNG where it has clear parts, and else as the smaller of that and JPEG.
pub fn scaled(bytes: &[u8]) -> ImageResult<Vec<u8>> {
    let mut decoder = ImageReader::new(Cursor::new(bytes)).with_guessed_format()?.into_decoder()?;
    // A small file can claim any size.
    Limits::default().reserve(decoder.total_bytes())?;
    let orientation = decoder.orientation()?;
    let mut picture = match DynamicImage::from_decoder(decoder)? {
        photo @ DynamicImage::ImageRgb8(_) => photo,
        other => other.into_rgba8().into(),
    };
    if picture.width().max(picture.height()) > PICTURE_SIDE {
        picture = picture.thumbnail(PICTURE_SIDE, PICTURE_SIDE);
    }
    picture.apply_orientation(orientation);
    let picture = picture.into_rgba8();
    let (mut png, mut jpeg) = (Vec::new(), Vec::new());
    picture.write_to(&mut Cursor::new(&mut png), ImageFormat::Png)?;
    if picture.pixels().any(|pixel| pixel[3] < u8::MAX) {
        return Ok(png);
    }
    JpegEncoder::new_with_quality(&mut jpeg, QUALITY).encode_image(&picture)?;
    Ok(if png.len() < jpeg.len() { png } else { jpeg })
}
