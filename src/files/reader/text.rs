//! From a file's bytes to text, however Excel, Windows or an editor saved it.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

/// Bytes that the guess rests on, from the first that is not ASCII. All of a large file would take seconds.
const SAMPLE: usize = 1 << 16;

pub struct Decoded {
    /// With no byte-order mark, and `\n` at the ends of its lines.
    pub text: String,
    pub encoding: &'static Encoding,
    /// Whether U+FFFD stands in for bytes that made no character.
    pub is_damaged: bool,
}

impl Decoded {
    /// A code page leaves no mark in a file, so it is only ever a guess.
    pub fn is_guess(&self) -> bool {
        self.encoding.output_encoding() != UTF_8
    }
}

/// `country` is two small letters, and favours the code page that is usual there.
pub fn encoding_of(bytes: &[u8], country: Option<&str>) -> &'static Encoding {
    unmarked_utf_16(bytes).unwrap_or_else(|| {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        let sample = bytes.get(..Encoding::ascii_valid_up_to(bytes) + SAMPLE).unwrap_or(bytes);
        detector.feed(sample, sample.len() == bytes.len());
        detector.guess(country.map(str::as_bytes), Utf8Detection::Allow)
    })
}

/// A byte-order mark overrules the encoding.
pub fn decode(encoding: &'static Encoding, bytes: &[u8]) -> Decoded {
    let (text, encoding, is_damaged) = encoding.decode(bytes);
    Decoded { text: text.replace("\r\n", "\n").replace('\r', "\n"), encoding, is_damaged }
}

/// UTF-16 may come without a mark, and chardetng never answers it. Its digits,
/// separators and line ends each have a zero byte, always on the same side.
fn unmarked_utf_16(bytes: &[u8]) -> Option<&'static Encoding> {
    let sample = &bytes[..bytes.len().min(4096)];
    let [even, odd] =
        [0, 1].map(|side| sample.iter().skip(side).step_by(2).filter(|&&b| b == 0).count());
    let is_utf_16 = even.max(odd) * 32 > sample.len() && even.max(odd) > even.min(odd) * 2;
    is_utf_16.then_some(if odd > even { UTF_16LE } else { UTF_16BE })
}
