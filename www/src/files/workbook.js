// Turns an .xlsx workbook into text for the engine. It is loaded only when one is chosen.
import readWorkbook from 'read-excel-file/universal';

/** @param {unknown} value */
function cell(value) {
  const text = value instanceof Date ? value.toISOString().slice(0, 10) : String(value ?? '');
  // One row stays one line, so that faults name the rows that the spreadsheet shows.
  const flat = text.replace(/[\r\n]+/g, ' ');
  return /[",;|\t]/.test(flat) ? `"${flat.replaceAll('"', '""')}"` : flat;
}

/**
 * @param {Blob} file
 * @returns {Promise<string[]>} Each sheet as CSV.
 */
export async function sheetsAsText(file) {
  const sheets = await readWorkbook(file);
  return sheets.map(({ data }) => data.map((row) => row.map(cell).join(',')).join('\n'));
}
