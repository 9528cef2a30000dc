import { defineConfig, type Plugin } from "vite";

// The browser itself then keeps what is typed from going to any other host.
const POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; base-uri 'none'; form-action 'none'";

const contentPolicy: Plugin = {
  name: "content-policy",
  apply: "build",
  transformIndexHtml: () => [{ tag: "meta", attrs: { "http-equiv": "Content-Security-Policy", content: POLICY } }],
};

export default defineConfig({
  base: "./",
  plugins: [contentPolicy],
  build: { assetsInlineLimit: 0 },
  worker: { format: "es" },
});
