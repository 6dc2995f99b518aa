// The messages between the engine and its helpers.

export type Algorithm = "MD5" | "SHA-1" | "SHA-256" | "SHA-512";

export type Task = { do: "xz"; blob: Blob } | { do: "digest"; blob: Blob; algorithms: Algorithm[] };

/** A chunk of output, the number of bytes hashed so far, the hashes, or null at the end of the output. */
export type Step = Uint8Array<ArrayBuffer> | number | string[] | null;

export type ToHelper = Task | { do: "continue"; consumed: number };
export type FromHelper = { step: Step; last: boolean } | { error: string };
