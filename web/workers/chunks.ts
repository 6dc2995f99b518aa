/**
 * Reads a blob piece by piece, one ahead. Each piece is valid until the next is asked for.
 *
 * Blob.stream() would be shorter, but in Chromium's workers a read from it now and then never settles.
 */
export async function* chunksOf(blob: Blob, size: number): AsyncGenerator<Uint8Array, void> {
  const read = (start: number) => blob.slice(start, start + size).arrayBuffer();
  let next = read(0);
  for (let start = 0; start < blob.size; start += size) {
    const buffer = await next;
    if (buffer.byteLength < Math.min(size, blob.size - start)) throw new Error("the file ended early");
    if (start + size < blob.size) next = read(start + size);
    yield new Uint8Array(buffer);
    // Frees it now: a busy worker is slow to collect garbage.
    buffer.transfer(0);
  }
}
