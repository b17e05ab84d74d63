/**
 * Gives nothing where the browser has no room. `new Blob` would fail only when it is read, and in a
 * Chromium that has just started, as soon as all Blobs together pass 500 MB.
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @param {string} type
 */
export function blobOf(bytes, type) {
  const stream = new ReadableStream({
    start(queue) {
      queue.enqueue(bytes);
      queue.close();
    },
  });
  return new Response(stream, { headers: { 'content-type': type } }).blob().catch(() => undefined);
}
