// Runs the Go engine, and lends it what only JavaScript has: files, other workers and the message loop.
import "go:wasm_exec";
import type { Bytes, Calls, FromEngine, ToEngine } from "../engine/protocol.ts";
import type { Algorithm } from "./job.ts";
import { Pool } from "./pool.ts";
import pulseSource from "./pulse.worker.ts?source";
import { read } from "./read.ts";
import { spawn } from "./spawn.ts";

declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}

/** What Go calls back: for a call's end, and for news before it. */
type Reply = (type: "result" | "bytes" | "failure" | "early", json: Bytes) => void;
type GoCalls = Record<keyof Calls, (reply: Reply, ...args: unknown[]) => void>;

const cores = Math.max(2, Math.min(navigator.hardwareConcurrency, 6));
const decoders = new Pool(cores, 2);
const hashers = new Pool(cores, 1);
const ticks = new MessageChannel();
const ticking: (() => void)[] = [];
ticks.port1.onmessage = () => ticking.shift()?.();

const send = (message: FromEngine) =>
  postMessage(message, { transfer: "json" in message ? [message.json.buffer] : [] });

const engine = new Promise<GoCalls>((ready) => {
  const debscopeHost = {
    cores,
    ready,
    status: (json: Bytes) => send({ type: "status", json }),
    // A message comes round at once, where a timer would wait 4 ms.
    tick: () =>
      new Promise<void>((wake) => {
        ticking.push(wake);
        ticks.port2.postMessage(null);
      }),
    read,
    decodeXZ: (prefix: Bytes, file: Blob, start: number, end: number, suffix: Bytes) =>
      decoders.start({ do: "xz", blob: new Blob([prefix, file.slice(start, end), suffix]) }),
    digest: (blob: Blob, algorithms: Algorithm[]) => hashers.start({ do: "digest", blob, algorithms }),
  };
  Object.assign(globalThis, { debscopeHost });
});

async function run(module: WebAssembly.Module) {
  // Go's last words go to the console, and tell a want of memory from a fault.
  let outOfMemory = false;
  const log = console.log;
  console.log = (line) => {
    outOfMemory ||= /out of memory/.test(line);
    log(line);
  };
  try {
    const go = new Go();
    await go.run(await WebAssembly.instantiate(module, go.importObject));
  } finally {
    send({ type: "crash", outOfMemory });
  }
}

addEventListener("message", async ({ data }: MessageEvent<ToEngine>) => {
  if ("module" in data) {
    spawn(pulseSource, "pulse").postMessage(data.pulse, [data.pulse]);
    return run(data.module);
  }
  (await engine)[data.call]((type, json) => send({ type, id: data.id, json }), ...data.args);
});
