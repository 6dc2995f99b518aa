import { Staging } from "./staging.ts";

declare class FileReaderSync {
  readAsArrayBuffer(blob: Blob): ArrayBuffer;
}

const staging = new Staging();
/** Each read costs a millisecond, and a small package takes five that all lie within its first. */
let last: { file: WeakRef<Blob>; start: number; bytes: Uint8Array } | undefined;

/** Some of a file's bytes, valid until the next call, or null if the browser cannot read them. */
export function read(file: Blob, start: number, end: number) {
  if (last?.file.deref() === file && start >= last.start && end <= last.start + last.bytes.length) {
    return last.bytes.subarray(start - last.start, end - last.start);
  }
  try {
    // A slice costs as much as the read.
    const part = end - start === file.size ? file : file.slice(start, end);
    const bytes = staging.copyOf(new Uint8Array(new FileReaderSync().readAsArrayBuffer(part)));
    last = { file: new WeakRef(file), start, bytes };
    return bytes;
  } catch {
    return null;
  }
}
