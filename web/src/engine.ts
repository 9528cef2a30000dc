// Sends requests to the library, which runs in workers.

import { XzReadableStream } from "xz-decompress";
import wasmUrl from "../pkg/parlor_bg.wasm.xz?url";
import type { Setup } from "./game";
import type { Ask, Message, Question, Reply } from "./protocol";
// Made from the page's own text, it needs no request to start again, and the page's content policy holds in it too.
import EngineWorker from "./worker?worker&inline";

/** How long a request that nobody waits for may go on, since a new worker has to load the phrasebook again. */
const GRACE_MS = 1500;

type Job = { request: string; settle: (reply: Reply<never>) => void };

export function refusal(code: string, message: string, ...help: string[]): { refused: Message[] } {
  return {
    refused: [{ severity: "error", code, message, line: 0, cell: null, excerpt: null, notes: [], help, unread: null }],
  };
}

export const CANCELLED = refusal("cancelled", "the search was cancelled");

export const compiled = fetch(wasmUrl)
  .then((response) => new Response(new XzReadableStream(response.body ?? new Blob().stream())).arrayBuffer())
  .then((bytes) => WebAssembly.compile(bytes));

/** A worker and its queue. WebAssembly cannot be interrupted, so to cancel is to replace the worker. */
class Lane {
  private worker?: Promise<Worker>;
  private running?: Job;
  private waiting: Job[] = [];

  add(job: Job, signal?: AbortSignal) {
    this.waiting.push(job);
    signal?.addEventListener("abort", () => {
      this.waiting = this.waiting.filter((other) => other !== job);
      setTimeout(() => this.running === job && this.abandon({}), GRACE_MS);
    });
    this.advance();
  }

  cancel() {
    for (const job of this.waiting.splice(0)) job.settle(CANCELLED);
    if (this.running) this.abandon(CANCELLED);
  }

  private advance() {
    const job = this.running ? undefined : this.waiting.shift();
    if (!job) return;
    this.running = job;
    this.worker ??= compiled.then((module) => this.start(module));
    this.worker.then(
      (worker) => this.running === job && worker.postMessage(job.request),
      () =>
        this.finish(refusal("engine", "the engine could not be loaded", "check the connection, and reload the page")),
    );
  }

  private start(module: WebAssembly.Module) {
    const worker = new EngineWorker();
    worker.onmessage = ({ data }) => this.finish(JSON.parse(data));
    worker.onerror = () => this.abandon(refusal("engine", "the engine stopped on this input", "try a smaller puzzle"));
    worker.postMessage(module);
    return worker;
  }

  private abandon(reply: Reply<never>) {
    const stop = (worker: Worker) => {
      worker.onmessage = worker.onerror = null;
      worker.terminate();
    };
    this.worker?.then(stop, () => {});
    this.worker = undefined;
    this.finish(reply);
  }

  private finish(reply: Reply<never>) {
    this.running?.settle(reply);
    this.running = undefined;
    this.advance();
  }
}

// A keystroke never waits for a search, nor a search for a whole file.
const [typing, search, batch] = [new Lane(), new Lane(), new Lane()];

function laneOf(name: Ask) {
  if (["game", "statement", "allNext", "paste", "sights"].includes(name)) return typing;
  return ["validate", "report", "save", "verify", "generate", "teach", "words"].includes(name) ? batch : search;
}

export function ask<A extends Ask>(name: A, question: Question<A>, setup: Setup, signal?: AbortSignal) {
  // Half of a surrogate pair is valid in JavaScript's JSON, and not in Rust's.
  const whole = (_: string, value: unknown) =>
    typeof value === "string" ? value.replace(/\p{Cs}/gu, "\ufffd") : value;
  const request = JSON.stringify({ ask: name, ...setup, ...(question as object) }, whole);
  // A lane does not know which question a job asks, and the bridge always answers the one that was asked.
  return new Promise<Reply<A>>((settle) => laneOf(name).add({ request, settle: settle as Job["settle"] }, signal));
}

export function cancel(name: Ask) {
  laneOf(name).cancel();
}
