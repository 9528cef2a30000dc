// Runs the library off the main thread. The first message is the compiled module; each later one is a request.

import start, { Bridge } from "../pkg/parlor";

let bridge: Promise<Bridge>;

self.onmessage = async ({ data }: MessageEvent<WebAssembly.Module | string>) => {
  if (typeof data !== "string") {
    bridge = start({ module_or_path: data }).then(() => new Bridge());
    return;
  }
  try {
    self.postMessage((await bridge).answer(data));
  } catch (error) {
    reportError(error);
  }
};
