import { createMD5, createSHA1, createSHA256, createSHA512 } from "hash-wasm";
import { chunksOf } from "./chunks.ts";
import type { Algorithm } from "./job.ts";

const hashers = { MD5: createMD5, "SHA-1": createSHA1, "SHA-256": createSHA256, "SHA-512": createSHA512 };

/** Hashes a blob of any size in one pass. */
export async function digest(blob: Blob, algorithms: Algorithm[], progress: (bytes: number) => void) {
  const states = await Promise.all(algorithms.map((algorithm) => hashers[algorithm]()));
  let hashed = 0;
  for await (const chunk of chunksOf(blob, 4 << 20)) {
    for (const state of states) state.update(chunk);
    hashed += chunk.length;
    progress(hashed);
  }
  return states.map((state) => state.digest());
}
