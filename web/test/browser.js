// Serves dist/ from a sub-path, and opens it in Chromium.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { preview } from "vite";

/** @typedef {import("playwright-core").Page} Page */

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

export const SCREENS = {
  phone: { viewport: { width: 375, height: 740 }, hasTouch: true, isMobile: true },
  desktop: { viewport: { width: 1200, height: 800 } },
};

function findChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const paths = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
    folders.map((folder) => join(folder, name)),
  );
  const path = process.env.CHROMIUM ?? paths.find((path) => existsSync(path));
  if (!path) throw new Error("no Chromium is on PATH; install it, or set CHROMIUM to its path");
  return path;
}

export async function start() {
  const executablePath = findChromium();
  const server = await preview({
    root: join(ROOT, "web"),
    base: "/any/folder/",
    preview: { port: 0, host: "127.0.0.1" },
  });
  const url = server.resolvedUrls?.local[0] ?? "";
  const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
  return {
    url,
    /**
     * A page with nothing saved. `faults` collects its errors, and its requests for anything but its own files.
     * @param {import("playwright-core").BrowserContextOptions} options
     */
    async open(options, address = url) {
      const page = await (await browser.newContext({ reducedMotion: "reduce", ...options })).newPage();
      /** @type {string[]} */
      const faults = [];
      page.on("pageerror", (error) => faults.push(error.message));
      page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
      page.on("request", (request) => request.url().startsWith(url) || faults.push(request.url()));
      await page.goto(address);
      await page.locator("[data-engine=ready]").waitFor();
      return { page, faults };
    },
    async stop() {
      await browser.close();
      await server.close();
    },
  };
}

/** @type {(page: Page, name: string) => import("playwright-core").Locator} */
export const button = (page, name) => page.getByRole("button", { name, exact: true });

/** @type {(page: Page, ...names: string[]) => Promise<void>} */
export async function press(page, ...names) {
  for (const name of names) await button(page, name).click();
}

/** @type {(page: Page, box: string, row?: number) => import("playwright-core").Locator} */
export const statement = (page, box, row = 1) => page.getByRole("textbox", { name: `${box} box, statement ${row}` });

/** Waits until the page has every reply that it asked for. @param {Page} page */
export async function settled(page) {
  await page.locator("[aria-busy=true], .busy").first().waitFor({ state: "detached" });
}

/** Pastes a puzzle, and waits for the page to say what came of it. @type {(page: Page, text: string) => Promise<void>} */
export async function paste(page, text) {
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.activeElement?.dispatchEvent(
      new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }),
    );
  }, text);
  await press(page, "Dismiss");
  await settled(page);
}
