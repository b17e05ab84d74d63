use encoding_rs::{WINDOWS_1250, WINDOWS_1251, WINDOWS_1252, WINDOWS_1253};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::*;

const TEXT: &str = "Name,Cards\nZoë “Z” O’Neil €,3\n";

fn text(bytes: &[u8]) -> Result<String, String> {
    text_of("file", bytes, "en-GB").map(|(text, _)| text).map_err(|error| error.to_string())
}

fn utf_16_of(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn every_way_of_saving_gives_the_same_text() {
    for end in ["\n", "\r\n", "\r"] {
        let plain = TEXT.replace('\n', end);
        let marked = format!("\u{FEFF}{plain}");
        let mut files = vec![WINDOWS_1252.encode(&plain).0.into_owned()];
        for text in [plain, marked] {
            files.extend([utf_16_of(&text, u16::to_le_bytes), utf_16_of(&text, u16::to_be_bytes)]);
            files.push(text.into_bytes());
        }
        for file in files {
            assert_eq!(text(&file).as_deref(), Ok(TEXT), "{file:?}");
            assert_eq!(saved_hall(&file), TEXT, "{file:?}");
        }
    }
}

#[test]
fn a_code_page_is_guessed_and_named() {
    for (encoding, locale, names) in [
        (WINDOWS_1250, "en-US", "Łukasz Wiśniewski,1\nMałgorzata Żak,2"),
        (WINDOWS_1250, "", "Jiří Dvořák,1"),
        (WINDOWS_1253, "en-US", "Μαρία Νικολάου,1"),
        (WINDOWS_1251, "en-US", "Иван Петров,1"),
        (WINDOWS_1252, "en-US", "José García,1\nSøren Kjær,2"),
        // Too short to tell without the country.
        (WINDOWS_1252, "fr-Latn-FR", "Hélène,1"),
        (WINDOWS_1252, "is-IS", "Þór Guðmundsson,1\nRenée,2"),
    ] {
        let list = format!("Name,Cards\n{names}\n");
        let (text, note) = text_of("list.csv", &encoding.encode(&list).0, locale).unwrap();
        assert_eq!(text, list);
        assert!(note.unwrap().contains(encoding.name()));
        assert_eq!(text_of("list.csv", list.as_bytes(), locale), Ok((list, None)));
    }
}

#[test]
fn utf_16_without_a_mark_is_found_in_other_scripts() {
    let names = "山田太郎\n李明\nИван Петров\n";
    assert_eq!(text(&utf_16_of(names, u16::to_le_bytes)).unwrap(), names);
}

#[test]
fn what_is_not_text_is_named() {
    let cases: [(&[u8], &str); 6] = [
        (b"%PDF-1.7\n", "looks like a PDF"),
        (b"{\\rtf1 Ann}", "RTF"),
        (b"PK\x03\x04\x14\0\0\0\x08\0\0\0\0\0", "ZIP"),
        (b"\x01\x02\x01\x01\0\0\0\0\0\0\0\0\0", "binary data"),
        (b"\xFF\xFEa\0\n\0b", "UTF-16LE text is damaged on line 2"),
        (b"\xEF\xBB\xBFa\nb\n\xE9", "UTF-8 text is damaged on line 3"),
    ];
    for (bytes, words) in cases {
        let error = text(bytes).unwrap_err();
        assert!(error.contains(words), "{error}");
    }
    assert!(text(b"BMW Club,2\n").is_ok() && text(b"MZ Smith\n").is_ok());
}

#[test]
fn random_bytes_give_clean_text_or_an_error() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let alphabet = b"\0\r\na\xFF\xFE\xEF\xBB\xBF\xD8\xDC\x81";
    for _ in 0..20_000 {
        let length = rng.random_range(0..12);
        let bytes: Vec<u8> = (0..length).map(|_| alphabet[rng.random_range(0..12)]).collect();
        assert!(!text(&bytes).is_ok_and(|text| text.contains('\r')), "{bytes:?}");
    }
}
