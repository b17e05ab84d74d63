/**
 * @param {string} name
 * @param {BlobPart} content
 */
export function download(name, content) {
  // With any other type, a browser may add an ending of its own to the name.
  const address = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href: address, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}

/**
 * `report-2026-03-14.csv`, by the local date.
 * @param {string} what
 * @param {string} ending
 */
export function datedName(what, ending) {
  const now = new Date();
  const day = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  return `${what}-${day}.${ending}`;
}
