// Pictures for the tests of decks, made as they are needed.

export const BEASTS = ['ant', 'bat', 'cat', 'dog', 'eel', 'fox', 'gnu', 'hen', 'polar bear', 'yak'];

/** A bitmap, which is neither of the types that are stored. Noise does not compress. */
export function bitmap(width, height, seed, isNoise = false) {
  const row = Math.ceil((width * 3) / 4) * 4;
  const file = Buffer.alloc(54 + row * height);
  file.write('BM');
  const header = { 2: file.length, 10: 54, 14: 40, 18: width, 22: height, 26: 1 | (24 << 16) };
  for (const [place, value] of Object.entries(header)) file.writeUInt32LE(value, Number(place));
  let state = seed + 1;
  for (let place = 54; place < file.length; place++) {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    file[place] = isNoise ? state >>> 24 : (seed * 23 * (((place - 54) % row) % 3) + seed * 11) & 255;
  }
  return file;
}

export const beasts = (make = (place) => bitmap(40, 30, place)) =>
  Object.fromEntries(BEASTS.map((name, place) => [`${name.replace(' ', '_')}.bmp`, make(place)]));

/** Runs in the page: the type, and for a picture the size, of each stored file, by its id. */
export async function storedMedia() {
  const done = (request) =>
    new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
  const database = await done(indexedDB.open('bingo-hall-media'));
  const files = database.transaction('files').objectStore('files');
  const [ids, blobs] = await Promise.all([done(files.getAllKeys()), done(files.getAll())]);
  database.close();
  const describe = async (blob, place) => {
    const picture = blob.type.startsWith('image/') && (await createImageBitmap(blob));
    return [
      ids[place],
      picture ? `${blob.type} ${picture.width}x${picture.height}` : `${blob.type} ${blob.size}`,
    ];
  };
  return Object.fromEntries(await Promise.all(blobs.map(describe)));
}

/** A JPEG with Exif that holds just a quarter turn, as a phone held upright writes it. */
export function upright(jpeg) {
  const exif = 'ffe100224578696600004d4d002a00000008000101120003000000010006000000000000';
  return Buffer.concat([jpeg.subarray(0, 2), Buffer.from(exif, 'hex'), jpeg.subarray(2)]);
}
