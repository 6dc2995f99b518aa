// The messages between the page and the engine's worker. The calls are those of wasm/main.go.

/** A file as the page holds it. The key is the page's own number for it. */
export interface Held {
  key: number;
  name: string;
  file: Blob;
  /** Whether keys in it count. Left out, Go decides by what the file came with. */
  accepted?: boolean;
  /** Where it was fetched from, and what the server said of its version. */
  url?: string | undefined;
  stamp?: string | undefined;
  fromLink?: boolean | undefined;
}

export interface Calls {
  open: { args: [files: Held[]]; result: string; early: string };
  close: { args: [keys: number[]]; result: null };
  confirm: { args: [fingerprints: string[]]; result: null };
  cancel: { args: []; result: null };
  export: { args: [route: string, format: string]; result: null; early: Bytes };
  view: { args: [route: string, draft: boolean]; result: unknown };
}

export type Early<Name extends keyof Calls> = Calls[Name] extends { early: infer News } ? News : never;

/** JSON travels as bytes, which change hands without a copy. */
export type Bytes = Uint8Array<ArrayBuffer>;

export type ToEngine =
  { module: WebAssembly.Module; pulse: MessagePort } | { id: number; call: keyof Calls; args: unknown[] };

export type FromEngine =
  | { type: "result" | "bytes" | "failure" | "early"; id: number; json: Bytes }
  | { type: "status"; json: Bytes }
  | { type: "crash"; outOfMemory: boolean };
