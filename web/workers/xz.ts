// Decodes xz with XZ Utils' own liblzma, built for wasm. It is driven directly, since the package's
// TransformStream unpacks all of an input chunk at once, however much that makes.
import createLZMA from "node-liblzma/wasm/liblzma.js";
import wasmBinary from "node-liblzma/wasm/liblzma.wasm";
import { chunksOf } from "./chunks.ts";

const firstChunkSize = 32 << 10;
const chunkSize = 512 << 10;
const readSize = 1 << 20;
const inputSize = 128 << 10;
// Room for the 64 MiB dictionary of xz -9, the largest that parser/unpack hands out.
const memoryLimit = 66n << 20n;

// From liblzma's API: lzma_action, decoder flags, lzma_ret, and lzma_stream as 32-bit words.
const action = { run: 0, finish: 3 };
const concatenated = 0x08;
const status = { ok: 0, end: 1 };
const field = { nextIn: 0, availIn: 1, nextOut: 4, availOut: 5 };
const streamSize = 256;
const failures: Record<number, string> = {
  5: "there is not enough memory to unpack the xz data",
  6: "the xz data needs a dictionary of more than 64 MiB",
  8: "the xz data uses an unsupported filter",
  10: "the xz data is cut short",
};

interface LibLZMA {
  HEAPU8: Uint8Array;
  HEAPU32: Uint32Array;
  _malloc(size: number): number;
  _free(pointer: number): void;
  _lzma_stream_decoder(stream: number, memoryLimit: bigint, flags: number): number;
  _lzma_code(stream: number, action: number): number;
  _lzma_end(stream: number): void;
}

let library: Promise<LibLZMA> | undefined;

function load(): Promise<LibLZMA> {
  // Without locateFile the loader builds a URL from import.meta, which a classic worker lacks.
  library ??= createLZMA({ wasmBinary, locateFile: (name: string) => name }) as Promise<unknown> as Promise<LibLZMA>;
  return library;
}

/** Compiles the decoder ahead of its first use. */
export async function warmXZ(): Promise<void> {
  await load();
}

/** Unpacks on demand, into chunks that the consumer owns. The first is small, so that it comes early. */
export async function* decodeXZ(packed: Blob): AsyncGenerator<Uint8Array<ArrayBuffer>, void> {
  const source = chunksOf(packed, readSize);
  const lzma = await load();
  const stream = lzma._malloc(streamSize + inputSize + chunkSize);
  if (stream === 0) throw new Error(failures[5]);
  const input = stream + streamSize;
  const output = input + inputSize;
  // The views are replaced whenever memory grows, so none is kept.
  const get = (word: number) => lzma.HEAPU32[stream / 4 + word] ?? 0;
  const set = (word: number, values: number[]) => lzma.HEAPU32.set(values, stream / 4 + word);

  lzma.HEAPU8.fill(0, stream, input);
  try {
    check(lzma._lzma_stream_decoder(stream, memoryLimit, concatenated));
    set(field.nextOut, [output, firstChunkSize]);
    let unread: Uint8Array | undefined = new Uint8Array(); // undefined once the source has ended
    for (let ended = false; !ended; ) {
      if (get(field.availIn) === 0) {
        while (unread?.length === 0) unread = (await source.next()).value ?? undefined;
        if (unread) {
          const piece = unread.subarray(0, inputSize);
          lzma.HEAPU8.set(piece, input);
          set(field.nextIn, [input, piece.length]);
          unread = unread.subarray(piece.length);
        }
      }
      ended = check(lzma._lzma_code(stream, unread ? action.run : action.finish)) === status.end;
      if (get(field.availOut) === 0 || (ended && get(field.nextOut) > output)) {
        yield lzma.HEAPU8.slice(output, get(field.nextOut));
        set(field.nextOut, [output, chunkSize]);
      }
    }
  } finally {
    lzma._lzma_end(stream);
    lzma._free(stream);
  }
}

function check(result: number): number {
  if (result !== status.ok && result !== status.end) throw new Error(failures[result] ?? "the xz data is corrupt");
  return result;
}
