// Decodes xz or hashes a file, one task at a time, beside the engine.
import { digest } from "./digest.ts";
import type { FromHelper, Task, ToHelper } from "./job.ts";
import { decodeXZ, warmXZ } from "./xz.ts";

/** How far decoding may run ahead of the parser. A block of Debian's indexes, 24 MiB, must fit. */
const maxAhead = 32 << 20;

let ahead = 0;
let resume = () => {};

const send = (message: FromHelper, transfer: Transferable[] = []) => postMessage(message, { transfer });

async function run(task: Task) {
  if (task.do === "digest") {
    const sums = await digest(task.blob, task.algorithms, (step) => send({ step, last: false }));
    return send({ step: sums, last: true });
  }
  ahead = 0;
  for await (const step of decodeXZ(task.blob)) {
    ahead += step.length;
    send({ step, last: false }, [step.buffer]);
    while (ahead > maxAhead) await new Promise<void>((wake) => (resume = wake));
  }
  send({ step: null, last: true });
}

addEventListener("message", ({ data }: MessageEvent<ToHelper>) => {
  if (data.do === "continue") {
    ahead -= data.consumed;
    resume();
  } else {
    run(data).catch((error: Error) => send({ error: error.message }));
  }
});

void warmXZ();
