import source from "./helper.worker.ts?source";
import type { FromHelper, Step, Task, ToHelper } from "./job.ts";
import { spawn } from "./spawn.ts";
import { Staging } from "./staging.ts";

const restTime = 120;

/** Runs tasks in helper workers, so many at a time, in order. */
export class Pool {
  private idle: Worker[];
  private waiting: Job[] = [];
  private timers = new WeakMap<Worker, number>();
  private running = 0;

  constructor(
    private size: number,
    ready: number,
  ) {
    this.idle = Array.from({ length: ready }, () => spawn(source, "helper"));
  }

  start(task: Task): Job {
    const job = new Job(task, (worker) => {
      if (worker) this.rest(worker);
      this.running--;
      this.fill();
    });
    this.waiting.push(job);
    this.fill();
    return job;
  }

  /** A worker that has been used holds tens of megabytes, so it is kept only for work that follows at once. */
  private rest(worker: Worker) {
    this.idle.push(worker);
    clearTimeout(this.timers.get(worker));
    const end = () => {
      if (!this.idle.includes(worker)) return;
      this.idle = this.idle.filter((other) => other !== worker);
      worker.terminate();
    };
    this.timers.set(worker, setTimeout(end, restTime));
  }

  private fill() {
    while (this.running < this.size) {
      const job = this.waiting.shift();
      if (!job) return;
      if (job.stopped) continue;
      this.running++;
      job.runOn(this.idle.pop() ?? spawn(source, "helper"));
    }
  }
}

/** A task's steps, which Go pulls one by one. */
export class Job {
  stopped = false;
  private worker: Worker | undefined;
  private steps: FromHelper[] = [];
  private staging = new Staging();
  private wake = () => {};

  /** `release` gets the worker back, unless it had to be ended. */
  constructor(
    private task: Task,
    private release: (worker?: Worker) => void,
  ) {}

  runOn(worker: Worker) {
    this.worker = worker;
    worker.onmessage = ({ data }: MessageEvent<FromHelper>) => {
      if ("error" in data) return this.fail(data.error);
      this.push(data);
      if (data.last) this.leave(worker);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      this.fail(event.message);
    };
    this.tell(this.task);
  }

  async next(): Promise<Step> {
    let message = this.steps.shift();
    for (; !message; message = this.steps.shift()) await new Promise<void>((wake) => (this.wake = wake));
    if ("error" in message) throw new Error(message.error);
    if (!(message.step instanceof Uint8Array)) return message.step;
    this.tell({ do: "continue", consumed: message.step.length });
    return this.staging.copyOf(message.step);
  }

  stop() {
    this.stopped = true;
    this.steps = [];
    this.fail("stopped");
  }

  private fail(error: string) {
    this.push({ error });
    // A busy worker hears no message, so ending it is the only way to stop it.
    this.worker?.terminate();
    this.leave();
  }

  private leave(reusable?: Worker) {
    if (!this.worker) return;
    this.worker.onmessage = null;
    this.worker = undefined;
    this.release(reusable);
  }

  private push(message: FromHelper) {
    this.steps.push(message);
    this.wake();
  }

  private tell(message: ToHelper) {
    this.worker?.postMessage(message);
  }
}
