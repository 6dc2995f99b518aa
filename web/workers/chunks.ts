/** Chromium may collect a stream whose read is under way, and the read then never settles. So the readers are held here. */
const reading = new Set<object>();

/** Reads a blob piece by piece into one buffer, which leaves no garbage. Each piece is valid until the next is asked for. */
export async function* chunksOf(blob: Blob, size: number): AsyncGenerator<Uint8Array, void> {
  const stream = blob.stream();
  const held = { blob, stream, reader: stream.getReader({ mode: "byob" }) };
  reading.add(held);
  try {
    let buffer = new ArrayBuffer(Math.min(size, blob.size));
    for (let done = 0; done < blob.size; ) {
      const { value } = await held.reader.read(new Uint8Array(buffer));
      if (!value?.length) throw new Error("the file ended early");
      done += value.length;
      buffer = value.buffer;
      yield value;
    }
  } finally {
    reading.delete(held);
  }
}
