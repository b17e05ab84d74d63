// Files that tests and benchmarks make as they need them.
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';

/** A tone, as 8-bit WAV. @param {number} seconds @param {number} pitch */
export function song(seconds, pitch) {
  const rate = 8000;
  const file = Buffer.alloc(44 + rate * seconds);
  file.write('RIFF....WAVEfmt ');
  file.write('data', 36);
  const header = {
    4: file.length - 8,
    16: 16,
    20: 1 | (1 << 16),
    24: rate,
    28: rate,
    32: 1 | (8 << 16),
    40: file.length - 44,
  };
  for (const [place, value] of Object.entries(header)) file.writeUInt32LE(value, Number(place));
  for (let place = 44; place < file.length; place++)
    file[place] = 128 + 40 * Math.sin((place * pitch * 2 * Math.PI) / rate);
  return file;
}

/** Writes a folder of files, by their names. @param {string} path @param {Record<string, string | Uint8Array>} files */
export async function folderOf(path, files) {
  for (const [name, content] of Object.entries(files)) {
    await mkdir(dirname(join(path, name)), { recursive: true });
    await writeFile(join(path, name), content);
  }
  return path;
}
