//! An .xlsx workbook as CSV text, for the terminal. The page has its own reader, loaded on demand.

use std::io::{self, Cursor, Read};

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx};

use super::sheets::{SeveralSheets, Worksheet, chosen_sheet};
use crate::limits;

/// A sheet's XML is several times the size of the same rows as CSV.
const UNPACKED_BYTES: u64 = 4 * limits::FILE_BYTES as u64;

type Workbook<'a> = Xlsx<Cursor<&'a [u8]>>;

/// Why a workbook cannot be read.
#[derive(Debug, thiserror::Error)]
pub enum WorkbookError {
    #[error("This workbook is damaged ({0}). Save it again, or as CSV.")]
    Damaged(String),
    #[error("This workbook holds more than the limit of {} MiB.", limits::FILE_BYTES >> 20)]
    TooLarge,
    #[error(transparent)]
    SeveralSheets(#[from] SeveralSheets),
}

/// The sheet to import, whose rows keep their numbers as lines. `None` if the bytes are not a workbook.
pub fn workbook_text(bytes: &[u8]) -> Option<Result<String, WorkbookError>> {
    if !bytes.starts_with(b"PK") {
        return None;
    }
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).ok()?;
    archive.index_for_name("xl/workbook.xml")?;
    Some(check_size(&mut archive).and_then(|()| Ok(chosen_sheet(visible_sheets(bytes)?)?)))
}

fn damaged(error: impl ToString) -> WorkbookError {
    WorkbookError::Damaged(error.to_string())
}

/// Unpacks everything once, because the sizes that an archive states can lie.
fn check_size(archive: &mut zip::ZipArchive<Cursor<&[u8]>>) -> Result<(), WorkbookError> {
    let mut left = UNPACKED_BYTES;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(damaged)?;
        let size = io::copy(&mut part.take(left + 1), &mut io::sink()).map_err(damaged)?;
        left = left.checked_sub(size).ok_or(WorkbookError::TooLarge)?;
    }
    Ok(())
}

fn visible_sheets(bytes: &[u8]) -> Result<Vec<Worksheet>, WorkbookError> {
    let mut workbook: Workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let sheets = workbook.sheets_metadata().to_vec();
    let shown = |sheet: &calamine::Sheet| {
        sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible
    };
    let mut room = limits::FILE_BYTES;
    let read = |calamine::Sheet { name, .. }| {
        let csv = sheet_text(&mut workbook, &name, room)?;
        room = room.saturating_sub(csv.len());
        Ok(Worksheet { name, csv })
    };
    sheets.into_iter().filter(shown).map(read).collect()
}

/// Streams the cells: one in a far corner would make calamine's `Range` take gigabytes.
fn sheet_text(workbook: &mut Workbook, name: &str, room: usize) -> Result<String, WorkbookError> {
    let mut cells = workbook.worksheet_cells_reader(name).map_err(damaged)?;
    let mut text = String::new();
    let (mut row, mut column) = (0, 0);
    while let Some(cell) = cells.next_cell().map_err(damaged)? {
        let value = match cell.get_value() {
            DataRef::Empty => continue,
            DataRef::SharedString(text) => (*text).to_owned(),
            // Excel turns the ids 1-5 into a date, whose serial number is not an id.
            DataRef::DateTime(_) => "(a date)".to_owned(),
            other => calamine::Data::from(other.clone()).to_string(),
        };
        let (down, across) = cell.get_position();
        let lines = down.checked_sub(row).ok_or_else(|| damaged("rows out of order"))? as usize;
        let from = if lines == 0 { column } else { 0 };
        let commas =
            across.checked_sub(from).ok_or_else(|| damaged("cells out of order"))? as usize;
        if text.len() + lines + commas + value.len() > room {
            return Err(WorkbookError::TooLarge);
        }
        text += &"\n".repeat(lines);
        text += &",".repeat(commas);
        let value = value.replace(['\n', '\r'], " ");
        if value.contains(['"', ',', ';', '|', '\t']) {
            text += &format!("\"{}\"", value.replace('"', "\"\""));
        } else {
            text += &value;
        }
        (row, column) = (down, across);
    }
    Ok(text)
}
