import { createMD5, createSHA1, createSHA256, createSHA512 } from "hash-wasm";
import type { Algorithm } from "./job.ts";

const hashers = { MD5: createMD5, "SHA-1": createSHA1, "SHA-256": createSHA256, "SHA-512": createSHA512 };
const chunkSize = 4 << 20;

/** Hashes a blob of any size in one pass. */
export async function digest(blob: Blob, algorithms: Algorithm[], progress: (bytes: number) => void) {
  const states = await Promise.all(algorithms.map((algorithm) => hashers[algorithm]()));
  // Reading into one buffer leaves no garbage, which a busy worker would be slow to collect.
  const reader = blob.stream().getReader({ mode: "byob" });
  let buffer = new ArrayBuffer(Math.max(1, Math.min(chunkSize, blob.size)));
  for (let hashed = 0; hashed < blob.size; ) {
    const { value, done } = await reader.read(new Uint8Array(buffer));
    if (done) throw new Error("the file ended early");
    for (const state of states) state.update(value);
    hashed += value.length;
    buffer = value.buffer;
    progress(hashed);
  }
  return states.map((state) => state.digest());
}
