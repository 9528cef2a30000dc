import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { defineConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";

// The browser itself then keeps what is typed from going to any other host. A worker that is made from a blob has the
// page's policy, and one that is fetched would not.
const POLICY = [
  "default-src 'self'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "worker-src 'self' blob:",
  "connect-src 'self' data:",
  "img-src 'self' data:",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

const contentPolicy: Plugin = {
  name: "content-policy",
  apply: "build",
  transformIndexHtml: () => [{ tag: "meta", attrs: { "http-equiv": "Content-Security-Policy", content: POLICY } }],
};

/** Tesseract would fetch these from another host, if the page did not serve them. */
const RECOGNITION = {
  "ocr/worker.js": "tesseract.js/dist/worker.min.js",
  "ocr/core.js": "tesseract.js-core/tesseract-core-simd-lstm.wasm.js",
  "ocr/eng.traineddata.gz": "@tesseract.js-data/eng/4.0.0_best_int/eng.traineddata.gz",
};

const packaged = (path: string) => readFileSync(createRequire(import.meta.url).resolve(path));

const recognition: Plugin = {
  name: "recognition",
  generateBundle() {
    for (const [fileName, path] of Object.entries(RECOGNITION))
      this.emitFile({ type: "asset", fileName, source: packaged(path) });
  },
  configureServer(server) {
    for (const [name, path] of Object.entries(RECOGNITION)) {
      server.middlewares.use(`/${name}`, (_, response) =>
        response.setHeader("Content-Type", "text/javascript").end(packaged(path)),
      );
    }
  },
};

const offline = VitePWA({
  injectRegister: false,
  includeManifestIcons: false,
  manifest: {
    name: "parlor",
    description: "Hints and proofs for logic puzzles",
    theme_color: "#111826",
    background_color: "#111826",
    icons: [192, 512].map((side) => ({ src: `icon-${side}.png`, sizes: `${side}x${side}`, type: "image/png" })),
  },
  workbox: {
    globPatterns: ["*.{html,svg,png}", "assets/*"],
    // The page is the worker's from the first visit, so that what it loads later is kept too.
    clientsClaim: true,
    inlineWorkboxRuntime: true,
    runtimeCaching: [
      { urlPattern: /\/ocr\//, handler: "StaleWhileRevalidate", options: { cacheName: "parlor-recognition" } },
    ],
  },
});

export default defineConfig({
  base: "./",
  plugins: [contentPolicy, recognition, offline],
  build: { assetsInlineLimit: 0 },
});
