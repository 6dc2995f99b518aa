import type { Failure, Status } from "../model.gen.ts";
import source from "../workers/engine.worker.ts?source";
import { spawn } from "../workers/spawn.ts";
import type { Calls, Early, FromEngine, ToEngine } from "./protocol.ts";

/** The error that every call rejects with. */
export class EngineError extends Error {
  constructor(readonly failure: Failure) {
    super(failure.message);
  }
}

/** The error of a call whose engine has made way for a new one. */
export class Interrupted extends EngineError {}

interface Listener {
  status(status: Status): void;
  died(cause: string): void;
}

interface Pending {
  result(value: never): void;
  reject(error: EngineError): void;
  early?: ((value: never) => void) | undefined;
}

const pingInterval = 500;
const missedPingsOfTheDead = 6;

/** One life of the engine's worker. */
export class Connection {
  private worker = spawn(source, "engine");
  private pending = new Map<number, Pending>();
  private lastId = 0;
  private pinging: ReturnType<typeof setInterval> | undefined;
  private ended: EngineError | undefined;

  constructor(
    module: Promise<WebAssembly.Module>,
    private listener: Listener,
  ) {
    this.worker.onmessage = ({ data }: MessageEvent<FromEngine>) => this.receive(data);
    this.worker.onerror = (event) => {
      event.preventDefault();
      this.die("stopped with a fault");
    };
    module.then(
      (compiled) => this.start(compiled),
      ({ message }: Error) =>
        this.end(new EngineError({ message: `The engine could not be loaded (${message}). Reload the page.` })),
    );
  }

  call<Name extends keyof Calls>(call: Name, args: Calls[Name]["args"], early?: (news: Early<Name>) => void) {
    return new Promise<Calls[Name]["result"]>((result, reject) => {
      if (this.ended) return reject(this.ended);
      this.pending.set(++this.lastId, { result, reject, early });
      this.worker.postMessage({ id: this.lastId, call, args } satisfies ToEngine);
    });
  }

  /** Ends the worker, which is the only way to get its memory back, and rejects the calls that wait. */
  end(error: EngineError) {
    this.ended = error;
    clearInterval(this.pinging);
    this.worker.onmessage = null;
    this.worker.terminate();
    for (const { reject } of this.pending.values()) reject(error);
    this.pending.clear();
  }

  private start(module: WebAssembly.Module) {
    if (this.ended) return;
    const { port1, port2: pulse } = new MessageChannel();
    this.worker.postMessage({ module, pulse } satisfies ToEngine, [pulse]);
    // Pings are counted, not timed, so that a sleeping laptop is not taken for a dead worker. A slow start gets longer.
    let missed = -10 * missedPingsOfTheDead;
    port1.onmessage = () => (missed = 0);
    port1.postMessage(null);
    this.pinging = setInterval(() => {
      if (++missed > missedPingsOfTheDead) this.die("was ended by the browser");
      port1.postMessage(null);
    }, pingInterval);
  }

  private die(cause: string) {
    if (this.ended) return;
    this.end(new Interrupted({ message: `The engine ${cause}. It has been restarted; try again.` }));
    this.listener.died(cause);
  }

  private receive(message: FromEngine) {
    if (message.type === "crash") return this.die(message.outOfMemory ? "ran out of memory" : "stopped with a fault");
    const value = (
      message.type === "bytes" ? message.json : JSON.parse(new TextDecoder().decode(message.json))
    ) as never;
    if (message.type === "status") return this.listener.status(value);
    const type = message.type === "bytes" ? "early" : message.type;
    const call = this.pending.get(message.id);
    if (type === "failure") call?.reject(new EngineError(value));
    else call?.[type]?.(value);
    if (type !== "early") this.pending.delete(message.id);
  }
}
