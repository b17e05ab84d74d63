// The files in what was dropped.
import { offerFiles } from '../../platform/files/chosen.js';

/** More make no deck, so a whole disk that is dropped by mistake is not walked. */
const MOST = 5000;

/** Takes them in, and gives their paths. @param {FileSystemEntry[]} dropped */
export async function offerDropped(dropped) {
  /** @type {File[]} */
  const files = [];
  const entries = [...dropped];
  for (const entry of entries) {
    if (entry.isFile) {
      files.push(await new Promise((ok, fail) => /** @type {FileSystemFileEntry} */ (entry).file(ok, fail)));
    } else if (!entry.name.startsWith('.')) {
      const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
      // A browser hands a folder over a hundred entries at a time.
      for (let more = true; more && entries.length < MOST; ) {
        /** @type {FileSystemEntry[]} */
        const some = await new Promise((ok, fail) => reader.readEntries(ok, fail));
        entries.push(...some);
        more = some.length > 0;
      }
    }
  }
  return offerFiles(
    files,
    entries.filter((entry) => entry.isFile).map((entry) => entry.fullPath.slice(1)),
  );
}
