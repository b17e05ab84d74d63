use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::*;

const TEXT: &str = "Name,Cards\nZoë “Z” O’Neil €,3\n";

fn utf_16_of(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn every_way_of_saving_gives_the_same_text() {
    for end in ["\n", "\r\n", "\r"] {
        let plain = TEXT.replace('\n', end);
        let marked = format!("\u{FEFF}{plain}");
        let mut files =
            vec![plain.chars().map(|c| windows_1252_byte(c).unwrap_or(c as u8)).collect()];
        for text in [plain, marked] {
            files.extend([utf_16_of(&text, u16::to_le_bytes), utf_16_of(&text, u16::to_be_bytes)]);
            files.push(text.into_bytes());
        }
        for file in files {
            assert_eq!(decode(&file).as_deref(), Ok(TEXT), "{file:?}");
        }
    }
}

#[test]
fn windows_1252_is_told_from_latin_1() {
    assert_eq!(decode(b"\x80 \x8A \x92 \x9F \xE9").unwrap(), "€ Š ’ Ÿ é");
    assert_eq!(['€', 'é', 'Ł', '\n'].map(windows_1252_byte), [Some(0x80), Some(0xE9), None, None]);
}

#[test]
fn utf_16_without_a_mark_is_found_in_other_scripts() {
    let text = "山田太郎\n李明\nИван Петров\n";
    assert_eq!(decode(&utf_16_of(text, u16::to_le_bytes)).unwrap(), text);
}

#[test]
fn what_is_not_text_is_named() {
    let cases: [(&[u8], &str); 7] = [
        (b"%PDF-1.7\n", "looks like a PDF"),
        (b"PK\x03\x04\x14\0", "zip archive"),
        (b"\xD0\xCF\x11\xE0\xA1\xB1", ".xls"),
        (b"\x7FELF\x02\x01\x01\0\0\0\0\0\0\0\0\0", "binary data"),
        (b"\xFF\xFEa\0\n\0b", "UTF-16 text is damaged on line 2"),
        (b"\xEF\xBB\xBFa\nb\n\xE9", "UTF-8 text is damaged on line 3"),
        (b"Zo\xC3\xAB\nRen\xC3", "UTF-8 text is damaged on line 2"),
    ];
    for (bytes, words) in cases {
        let error = decode(bytes).unwrap_err().to_string();
        assert!(error.contains(words), "{error}");
    }
}

#[test]
fn random_bytes_give_clean_text_or_an_error() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let alphabet = b"\0\r\na\xFF\xFE\xEF\xBB\xBF\xD8\xDC\x81";
    for _ in 0..20_000 {
        let length = rng.random_range(0..12);
        let bytes: Vec<u8> = (0..length).map(|_| alphabet[rng.random_range(0..12)]).collect();
        assert!(!decode(&bytes).is_ok_and(|text| text.contains('\r')), "{bytes:?}");
    }
}
