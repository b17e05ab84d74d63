//! From a file's bytes to text, however Excel, Windows or an editor saved it.

use std::borrow::Cow;

/// Why some bytes are not text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum EncodingError {
    #[error("This looks like {0}, not text. Save it as CSV or plain text.")]
    Binary(&'static str),
    #[error("This {encoding} text is damaged on line {line}. Save it again as UTF-8.")]
    Damaged { encoding: &'static str, line: usize },
}

const SIGNATURES: [(&[u8], &str); 10] = [
    (b"%PDF-", "a PDF"),
    (b"PK\x03\x04", "a zip archive or an Office document"),
    (b"\xD0\xCF\x11\xE0", "an old (.xls, .doc) or password-protected Office document"),
    (b"{\\rtf", "a rich text (RTF) document"),
    (b"\x89PNG", "a PNG picture"),
    (b"\xFF\xD8\xFF", "a JPEG picture"),
    (b"GIF8", "a GIF picture"),
    (b"\x1F\x8B", "a gzip archive"),
    (b"\xFF\xFE\0\0", "UTF-32 data"),
    (b"\0\0\xFE\xFF", "UTF-32 data"),
];

/// Windows-1252's characters for the bytes 0x80 to 0x9F. The rest of it is Latin-1.
const WINDOWS_1252: [char; 32] = [
    '€', '\u{81}', '‚', 'ƒ', '„', '…', '†', '‡', 'ˆ', '‰', 'Š', '‹', 'Œ', '\u{8D}', 'Ž', '\u{8F}',
    '\u{90}', '‘', '’', '“', '”', '•', '–', '—', '˜', '™', 'š', '›', 'œ', '\u{9D}', 'ž', 'Ÿ',
];

/// Reads UTF-8, UTF-16 or Windows-1252. The result has no byte-order mark, and `\n` ends its lines.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, EncodingError> {
    if let Some((_, kind)) = SIGNATURES.iter().find(|(start, _)| bytes.starts_with(start)) {
        return Err(EncodingError::Binary(kind));
    }
    let text = match bytes {
        [0xEF, 0xBB, 0xBF, rest @ ..] => Cow::Borrowed(
            str::from_utf8(rest).map_err(|error| damaged("UTF-8", &rest[..error.valid_up_to()]))?,
        ),
        [0xFF, 0xFE, rest @ ..] => Cow::Owned(utf_16(rest, u16::from_le_bytes)?),
        [0xFE, 0xFF, rest @ ..] => Cow::Owned(utf_16(rest, u16::from_be_bytes)?),
        _ => unmarked(bytes)?,
    };
    if is_binary(&text) {
        return Err(EncodingError::Binary("binary data"));
    }
    Ok(if text.contains('\r') {
        text.replace("\r\n", "\n").replace('\r', "\n").into()
    } else {
        text
    })
}

/// The Windows-1252 byte of a printable character.
pub fn windows_1252_byte(c: char) -> Option<u8> {
    let high = || WINDOWS_1252.iter().position(|&high| high == c).map(|place| 0x80 + place as u8);
    u8::try_from(c).ok().or_else(high).filter(|_| !c.is_control())
}

fn unmarked(bytes: &[u8]) -> Result<Cow<'_, str>, EncodingError> {
    // In UTF-16, every digit, separator and line end has a zero byte, always on the same side.
    let sample = &bytes[..bytes.len().min(4096)];
    let zeros = |side| sample.iter().skip(side).step_by(2).filter(|&&byte| byte == 0).count();
    let (even, odd) = (zeros(0), zeros(1));
    if even.max(odd) * 32 > sample.len() && even.max(odd) > even.min(odd) * 2 {
        let unit = if odd > even { u16::from_le_bytes } else { u16::from_be_bytes };
        return utf_16(bytes, unit).map(Cow::Owned);
    }
    let error = match str::from_utf8(bytes) {
        Ok(text) => return Ok(Cow::Borrowed(text)),
        Err(error) => error,
    };
    let character = |&byte: &u8| match byte {
        0x80..=0x9F => WINDOWS_1252[usize::from(byte - 0x80)],
        _ => char::from(byte),
    };
    let text: String = bytes.iter().map(character).collect();
    // Mostly good UTF-8 is a cut or mixed file. Read as Windows-1252, its names would be garbled.
    let (mut good, mut bad) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        good += chunk.valid().chars().filter(|c| !c.is_ascii()).count();
        bad += usize::from(!chunk.invalid().is_empty());
    }
    if good >= bad && !is_binary(&text) {
        return Err(damaged("UTF-8", &bytes[..error.valid_up_to()]));
    }
    Ok(Cow::Owned(text))
}

fn utf_16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, EncodingError> {
    let (pairs, rest) = bytes.as_chunks();
    let mut text = String::with_capacity(pairs.len());
    for decoded in char::decode_utf16(pairs.iter().map(|&pair| unit(pair))) {
        text.push(decoded.map_err(|_| damaged("UTF-16", text.as_bytes()))?);
    }
    if rest.is_empty() { Ok(text) } else { Err(damaged("UTF-16", text.as_bytes())) }
}

fn damaged(encoding: &'static str, before: &[u8]) -> EncodingError {
    EncodingError::Damaged { encoding, line: before.iter().filter(|&&b| b == b'\n').count() + 1 }
}

/// A stray control character is left for the reader, which can name its line.
fn is_binary(text: &str) -> bool {
    let sample = &text.as_bytes()[..text.len().min(4096)];
    let controls = sample.iter().filter(|byte| matches!(byte, 0..=8 | 14..=26 | 28..=31)).count();
    controls > 1 + sample.len() / 32
}

#[cfg(test)]
mod tests;
