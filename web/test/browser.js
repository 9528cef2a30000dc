// Serves dist/ from a sub-path, and opens it in Chromium.

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { deflateSync } from "node:zlib";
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

export async function start(outDir = "dist") {
  const executablePath = findChromium();
  const server = await preview({
    root: join(ROOT, "web"),
    base: "/any/folder/",
    build: { outDir },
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
    async open(options, address = url, prepare = (_page) => {}) {
      const context = await browser.newContext({ reducedMotion: "reduce", ...options });
      context.setDefaultTimeout(Number(process.env.PATIENCE_MS ?? 60_000));
      const page = await context.newPage();
      /** @type {string[]} */
      const faults = [];
      context.on("weberror", (error) => faults.push(error.error().message));
      context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
      context.on(
        "request",
        (request) =>
          request.url().replace("blob:", "").startsWith(new URL(url).origin) ||
          request.url().startsWith("data:") ||
          faults.push(request.url()),
      );
      await prepare(page);
      await visit(page, address);
      return { page, faults };
    },
    closeServer: () => server.close(),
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

export async function visit(page, address) {
  await page.goto(address);
  await page.locator("[data-engine=ready]").waitFor();
}

export const sees = (page, text) => page.getByText(text).first().waitFor();

/** Waits until the page has every reply that it asked for, and those have led to no more questions. */
export async function settled(page) {
  await page.evaluate(async () => {
    for (let calm = 0; calm < 5; calm = document.querySelector("[aria-busy=true], .busy") ? 0 : calm + 1) {
      await new Promise(requestAnimationFrame);
    }
  });
}

/** Fires a paste at whatever has the focus. The browser inserts nothing for an event that a script makes. */
export const firePaste = (page, text) =>
  page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.activeElement?.dispatchEvent(
      new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }),
    );
  }, text);

/** Enters a puzzle as a phone would. */
export async function paste(page, text) {
  await press(page, "Paste");
  await page.getByRole("dialog").getByRole("textbox").fill(text);
  await settled(page);
  await press(page, "Open it");
  await settled(page);
}

export const statements = (page) =>
  page.locator(".plaque textarea").evaluateAll((fields) => fields.map(({ value }) => value));

export async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  return {
    name: download.suggestedFilename(),
    buffer: readFileSync(await download.path()),
    mimeType: "application/octet-stream",
  };
}

export const PUZZLE = ["This box is black", "The gems are in the black box", "The blue box is true"];

export const example = (name) => readFileSync(join(ROOT, "examples", name), "utf8");

export const fragment = (content) => `#v1.${deflateSync(JSON.stringify(content)).toString("base64url")}`;

/** The path of a published file that is kept beside the project, if it is there. */
export const shared = (name) => [join(ROOT, "../shared/data", name)].find(existsSync);

/** Starts the site for a file of tests. Each scenario gets a browser with nothing saved, and must leave no fault. */
export async function scenarios() {
  const site = await start();
  after(site.stop);
  function scenario(name, steps, { screens = ["desktop"], skip = false, prepare } = {}) {
    for (const screen of screens) {
      test(`${name} (${screen})`, { skip }, async () => {
        const { page, faults } = await site.open(SCREENS[screen], site.url, prepare);
        try {
          await steps(page);
          const width = await page.evaluate(() => document.documentElement.scrollWidth);
          assert.equal(width, SCREENS[screen].viewport.width, "the page scrolls sideways");
          assert.deepEqual(faults, []);
        } finally {
          await page.context().close();
        }
      });
    }
  }
  return { site, scenario };
}

export const BOTH = { screens: ["phone", "desktop"] };
export const PHONE = { screens: ["phone"] };
