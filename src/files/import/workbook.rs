//! An .xlsx workbook as CSV text.

use std::io::{self, Cursor, Read};

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx};
use rules::limits;
use rules::spreadsheet::write_row;
use words::say;
use zip::{ZipArchive, ZipReadOptions, ZipWriter};

use super::Worksheet;
use super::rows::MOST_CELLS;
use super::spoilt::DATE;

/// A sheet's XML is several times the size of the same rows as CSV.
const UNPACKED_BYTES: u64 = 4 * limits::FILE_BYTES as u64;

type Workbook<'a> = Xlsx<Cursor<&'a [u8]>>;

/// Why a workbook cannot be read.
#[derive(Debug, thiserror::Error)]
pub enum WorkbookError {
    #[error("{}", say!("workbook-is-damaged", why = .0))]
    Damaged(String),
    #[error("{}", say!("workbook-too-large", mib = limits::FILE_BYTES >> 20))]
    TooLarge,
}

/// The visible sheets, whose rows keep their numbers as lines. `None` if the bytes are not a workbook.
pub fn worksheets(bytes: &[u8]) -> Option<Result<Vec<Worksheet>, WorkbookError>> {
    if !bytes.starts_with(b"PK") {
        return None;
    }
    let mut archive = ZipArchive::new(Cursor::new(bytes)).ok()?;
    archive.index_for_name("xl/workbook.xml")?;
    Some(repacked(&mut archive).and_then(|bytes| visible_sheets(&bytes)))
}

fn damaged(error: impl ToString) -> WorkbookError {
    WorkbookError::Damaged(error.to_string())
}

/// A copy with tidy headers: some programs write ones that disagree, which calamine refuses.
fn repacked(archive: &mut ZipArchive<Cursor<&[u8]>>) -> Result<Vec<u8>, WorkbookError> {
    let lenient = || ZipReadOptions::new().enforce_header_consistency(false);
    let (mut copy, mut left) = (ZipWriter::new(Cursor::new(Vec::new())), UNPACKED_BYTES);
    for index in 0..archive.len() {
        // The sizes that an archive states can lie, so each part is unpacked once.
        let part = archive.by_index_with_options(index, lenient()).map_err(damaged)?;
        let size = io::copy(&mut part.take(left + 1), &mut io::sink()).map_err(damaged)?;
        left = left.checked_sub(size).ok_or(WorkbookError::TooLarge)?;
        let part = archive.by_index_with_options(index, lenient()).map_err(damaged)?;
        copy.raw_copy_file(part).map_err(damaged)?;
    }
    Ok(copy.finish().map_err(damaged)?.into_inner())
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
    let mut text = Vec::new();
    let (mut line, mut row, mut in_row) = (0, Vec::new(), 0);
    while let Some(cell) = cells.next_cell().map_err(damaged)? {
        let value = match cell.get_value() {
            DataRef::Empty => continue,
            DataRef::SharedString(text) => (*text).to_owned(),
            DataRef::DateTime(_) | DataRef::DateTimeIso(_) => DATE.to_owned(),
            other => calamine::Data::from(other.clone()).to_string(),
        };
        let (down, across) = cell.get_position();
        let lines =
            down.checked_sub(line).ok_or_else(|| damaged(say!("workbook-rows-out-of-order")))?
                as usize;
        in_row = value.len() + if lines == 0 { in_row } else { 0 };
        if text.len() + lines + in_row > room || across as usize >= MOST_CELLS {
            return Err(WorkbookError::TooLarge);
        }
        if lines > 0 {
            let written = end_row(&mut text, &mut row);
            text.resize(text.len() + lines - usize::from(written), b'\n');
        }
        if (across as usize) < row.len() {
            return Err(damaged(say!("workbook-cells-out-of-order")));
        }

        row.resize(across as usize, String::new());
        // One row stays one line, so that faults name the rows that the spreadsheet shows.
        row.push(value.replace(['\n', '\r'], " "));
        line = down;
    }
    end_row(&mut text, &mut row);
    String::from_utf8(text).map_err(damaged)
}

/// Writes a row and empties it. Tells whether there was one.
fn end_row(text: &mut Vec<u8>, row: &mut Vec<String>) -> bool {
    let cells = std::mem::take(row);
    if !cells.is_empty() {
        write_row(text, &cells);
    }
    !cells.is_empty()
}
