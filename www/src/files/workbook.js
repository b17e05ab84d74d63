// Turns an .xlsx workbook into text for the engine. It is loaded only when one is chosen.
import { strFromU8, unzipSync } from 'fflate';
import readWorkbook from 'read-excel-file/universal';

/** @param {unknown} value */
function cell(value) {
  const text = value instanceof Date ? value.toISOString().slice(0, 10) : String(value ?? '');
  // One row stays one line, so that faults name the rows that the spreadsheet shows.
  const flat = text.replace(/[\r\n]+/g, ' ');
  return /[",;|\t]/.test(flat) ? `"${flat.replaceAll('"', '""')}"` : flat;
}

/**
 * The workbook reader does not say which sheets are hidden.
 * @param {Blob} file
 */
async function hiddenSheets(file) {
  const index = 'xl/workbook.xml';
  const parts = unzipSync(new Uint8Array(await file.arrayBuffer()), { filter: ({ name }) => name === index });
  const listing = new DOMParser().parseFromString(strFromU8(parts[index]), 'application/xml');
  const hidden = listing.querySelectorAll('sheet[state]:not([state=visible])');
  return [...hidden].map((sheet) => sheet.getAttribute('name'));
}

/**
 * @param {Blob} file
 * @returns {Promise<import('#engine').Worksheet[]>}
 */
export async function visibleSheets(file) {
  const [sheets, hidden] = [await readWorkbook(file), await hiddenSheets(file)];
  return sheets
    .filter(({ sheet }) => !hidden.includes(sheet))
    .map(({ sheet, data }) => ({ name: sheet, csv: data.map((row) => row.map(cell).join(',')).join('\n') }));
}
