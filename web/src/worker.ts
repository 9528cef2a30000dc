// Runs the library off the main thread. The first message is the compiled module; each later one is a request.

import start, { Bridge } from "../pkg/parlor";

let bridge: Promise<Bridge>;
/** A statement and its chips ask the same thing at each keystroke. */
let last = { request: "", reply: "" };

self.onmessage = async ({ data }: MessageEvent<WebAssembly.Module | string>) => {
  if (typeof data !== "string") {
    bridge = start({ module_or_path: data }).then(() => new Bridge());
    return;
  }
  try {
    if (data !== last.request) last = { request: data, reply: (await bridge).answer(data) };
    self.postMessage(last.reply);
  } catch (error) {
    reportError(error);
  }
};
