use std::io::{Cursor, Write};

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use zip::write::{SimpleFileOptions, ZipWriter};

use crate::import::workbook::{WorkbookError, worksheets};
use crate::import::{Choices, chosen_sheet};

const RELATIONS: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

/// Each sheet is its cells, as reference and value. `padding` is a further part of so many MiB.
fn workbook(sheets: &[&[(&str, &str)]], padding: usize) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::default().compression_level(Some(1));
    let mut add = |path: &str, text: &str, times: usize| {
        zip.start_file(path, options).unwrap();
        (0..times).for_each(|_| zip.write_all(text.as_bytes()).unwrap());
    };
    let relation = |id: &str, kind: &str, target: &str| {
        format!(r#"<Relationship Id="{id}" Type="{RELATIONS}/{kind}" Target="{target}"/>"#)
    };
    let (mut listed, mut related) = (String::new(), String::new());
    for (n, cells) in sheets.iter().enumerate() {
        let cell = |(place, value): &(&str, &str)| match value.parse::<f64>() {
            Ok(_) => format!(r#"<c r="{place}"><v>{value}</v></c>"#),
            Err(_) => format!(r#"<c r="{place}" t="inlineStr"><is><t>{value}</t></is></c>"#),
        };
        let cells: String = cells.iter().map(cell).collect();
        let sheet = format!("<worksheet><sheetData><row>{cells}</row></sheetData></worksheet>");
        add(&format!("xl/worksheets/{n}.xml"), &sheet, 1);
        listed += &format!(r#"<sheet name="S{n}" sheetId="{n}" r:id="r{n}"/>"#);
        related += &relation(&format!("r{n}"), "worksheet", &format!("worksheets/{n}.xml"));
    }
    let book = format!(r#"<workbook xmlns:r="{RELATIONS}"><sheets>{listed}</sheets></workbook>"#);
    let root = relation("r", "officeDocument", "xl/workbook.xml");
    add("xl/workbook.xml", &book, 1);
    add("xl/_rels/workbook.xml.rels", &format!("<Relationships>{related}</Relationships>"), 1);
    add("_rels/.rels", &format!("<Relationships>{root}</Relationships>"), 1);
    add("padding", &" ".repeat(1 << 20), padding);
    zip.finish().unwrap().into_inner()
}

fn sheet_text(file: &[u8], sheet: Option<&str>) -> Result<String, String> {
    let mut sheets = worksheets(file).unwrap().unwrap();
    let choices = Choices { sheet: sheet.map(str::to_owned), ..Choices::default() };
    let place = chosen_sheet(&sheets, &choices).map_err(|error| error.to_string())?;
    Ok(sheets.remove(place).csv)
}

const PLAYERS: &[(&str, &str)] =
    &[("B2", "Name"), ("C2", "Card ids"), ("B4", "Lee, Al"), ("C4", "9.99999999999999E14")];

#[test]
fn the_sheet_with_headings_is_read_with_its_rows_in_place() {
    let file = workbook(&[&[("A1", "Read me first")], PLAYERS, &[]], 0);
    let text = sheet_text(&file, None).unwrap();
    assert_eq!(text, "\n,Name,Card ids\r\n\n,\"Lee, Al\",999999999999999\r\n");
}

#[test]
fn the_host_says_which_of_two_sheets_of_players() {
    let file = workbook(&[PLAYERS, &[("A1", "Name"), ("A2", "Bo")]], 0);
    let error = sheet_text(&file, None).unwrap_err();
    assert!(
        error.starts_with(r#"The sheets "S0" and "S1" each have"#) && error.contains("`sheet S0`"),
        "{error}"
    );
    for name in ["s1", "2"] {
        assert_eq!(sheet_text(&file, Some(name)).unwrap(), "Name\r\nBo\r\n");
    }
    assert!(
        sheet_text(&file, Some("3")).unwrap_err().starts_with(r#"This workbook has no sheet "3"."#)
    );
}

#[test]
fn a_far_corner_costs_little_and_a_bomb_is_refused() {
    let file = workbook(&[&[("A1", "Ann"), ("XFD1048576", "Bob")]], 0);
    assert!(worksheets(&file).unwrap().unwrap().len() < 2 << 20);
    assert!(matches!(worksheets(&workbook(&[PLAYERS], 257)), Some(Err(WorkbookError::TooLarge))));
}

#[test]
fn other_and_damaged_files_are_never_misread() {
    assert!(worksheets(b"PKs,Name\n").is_none());
    let file = workbook(&[PLAYERS], 0);
    let whole = worksheets(&file).unwrap().unwrap();
    let mut rng = ChaCha8Rng::seed_from_u64(5);
    for _ in 0..500 {
        let mut damaged = file.clone();
        damaged[rng.random_range(0..file.len())] = rng.random();
        if let Some(Ok(text)) = worksheets(&damaged) {
            assert_eq!(text, whole);
        }
    }
}
