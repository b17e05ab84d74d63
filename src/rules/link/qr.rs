//! QR codes, as shapes to draw.

use std::fmt::Write;

use qrcodegen::{Mask, QrCodeEcc, QrSegment, Version};
use serde::Serialize;
use words::say;

/// The light margin that a scanner needs, in modules.
const QUIET_ZONE: u32 = 4;

/// A QR code for the page: fill `path` in black, on white, in a view box of `size` by `size`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Qr {
    /// The side in modules, with the light margin.
    pub size: u32,
    /// SVG path data.
    pub path: String,
}

/// The text does not fit in any QR code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", say!("link-too-long-for-qr-code"))]
pub struct QrError;

/// The modules of a QR code.
pub struct QrCode(qrcodegen::QrCode);

impl QrCode {
    /// Tries all eight masks, and keeps the one that scans best.
    pub fn new(text: &str) -> Result<Self, QrError> {
        Self::encode(text, None)
    }

    /// Uses one mask, for printing thousands: scoring all eight is most of the work of encoding.
    pub fn quick(text: &str) -> Result<Self, QrError> {
        Self::encode(text, Some(Mask::new(2)))
    }

    fn encode(text: &str, mask: Option<Mask>) -> Result<Self, QrError> {
        let segments = [QrSegment::make_bytes(text.as_bytes())];
        let (least, most) = (Version::MIN, Version::MAX);
        // The smallest symbol, with the strongest correction that still fits in it.
        qrcodegen::QrCode::encode_segments_advanced(
            &segments,
            QrCodeEcc::Low,
            least,
            most,
            mask,
            true,
        )
        .map(Self)
        .map_err(|_| QrError)
    }

    /// The side in modules, without a margin.
    pub fn size(&self) -> u32 {
        self.0.size() as u32
    }

    /// Each horizontal run of dark modules, as its column, row and length.
    pub fn runs(&self) -> Vec<[u32; 3]> {
        let mut runs: Vec<[u32; 3]> = Vec::new();
        for y in 0..self.size() {
            for x in (0..self.size()).filter(|&x| self.0.get_module(x as i32, y as i32)) {
                match runs.last_mut() {
                    Some([start, row, length]) if *row == y && *start + *length == x => {
                        *length += 1
                    }
                    _ => runs.push([x, y, 1]),
                }
            }
        }
        runs
    }
}

/// The QR code of a link, or of any text.
pub fn qr(text: &str) -> Result<Qr, QrError> {
    let code = QrCode::new(text)?;
    let mut path = String::new();
    for [x, y, length] in code.runs() {
        let _ = write!(path, "M{} {}h{length}v1h-{length}z", x + QUIET_ZONE, y + QUIET_ZONE);
    }
    Ok(Qr { size: code.size() + 2 * QUIET_ZONE, path })
}
