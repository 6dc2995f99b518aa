/** Hands bytes to Go through one buffer. An array that Go has seen lives until Go's collector runs, which is seldom. */
export class Staging {
  private buffer = new Uint8Array();

  /** The copy is valid until the next. */
  copyOf(bytes: Uint8Array): Uint8Array<ArrayBuffer> {
    if (bytes.length > this.buffer.length) this.buffer = new Uint8Array(bytes.length);
    this.buffer.set(bytes);
    return this.buffer.subarray(0, bytes.length);
  }
}
