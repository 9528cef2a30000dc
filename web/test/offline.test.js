// The page with no network, and with a new version waiting.

import assert from "node:assert/strict";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fragment, PUZZLE, paste, press, ROOT, SCREENS, scenarios, sees, start, statements } from "./browser.js";

const { site, scenario } = await scenarios();

const isKept = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

async function openSlowMaze(page, url) {
  const maze = {
    kind: "maze",
    width: 64,
    cells: ".".repeat(4096),
    totals: [1365, 1365, 1366],
    counts: Array(256).fill(43),
  };
  await page.goto(url + fragment({ puzzle: maze, phrases: "" }));
  // Until the link has opened, the search that is running is that of the puzzle before it.
  await page.locator("section.maze").waitFor();
}

scenario("a search is cancelled while it still waits for a pause in typing", async (page) => {
  await openSlowMaze(page, site.url);
  await page.locator(".progress.busy button").waitFor();
  // One script does both, so that the click comes before the new search has been sent.
  await page.evaluate(async () => {
    const count = document.querySelector("input.edge");
    count.value = "42";
    count.dispatchEvent(new Event("input", { bubbles: true }));
    await new Promise(requestAnimationFrame);
    document.querySelector(".progress.busy button").click();
  });
  await sees(page, "The search was cancelled.");
  await press(page, "Try again", "Cancel");
  await sees(page, "The search was cancelled.");
});

test("after one visit it works with the host gone, also after a search is cancelled", async () => {
  const host = await start();
  const { page, faults } = await host.open(SCREENS.phone);
  try {
    await isKept(page);
    const session = await page.context().newCDPSession(page);
    const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
    assert.deepEqual(
      installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
      [],
    );
    await host.closeServer();
    await session.send("Network.clearBrowserCache");
    await page.reload();
    await openSlowMaze(page, host.url);
    await page.locator(".progress.busy button").click();
    await sees(page, "The search was cancelled.");
    await paste(page, PUZZLE.join("\n"));
    await sees(page, "It is all read");
    assert.deepEqual(faults, []);
  } finally {
    await host.stop();
  }
});

test("a new version is taken when the user asks, and the work stays", async () => {
  const folder = mkdtempSync(join(tmpdir(), "parlor-"));
  cpSync(join(ROOT, "web/dist"), folder, { recursive: true });
  const host = await start(folder);
  const { page } = await host.open(SCREENS.desktop);
  try {
    await paste(page, PUZZLE.join("\n"));
    await isKept(page);
    const edit = (name, old, text) =>
      writeFileSync(join(folder, name), readFileSync(join(folder, name), "utf8").replace(old, text));
    edit("index.html", "<title>", "<title>New ");
    edit("sw.js", /("index.html",\s*revision:\s*")/, "$1new");
    await page.reload();
    await page.evaluate(async () => (await navigator.serviceWorker.ready).update());
    await press(page, "Use it now");
    await page.waitForFunction(() => document.title.startsWith("New "));
    await sees(page, "It is all read");
    assert.deepEqual(await statements(page), PUZZLE);
  } finally {
    await host.stop();
    rmSync(folder, { recursive: true });
  }
});

scenario("every worker of the page has its content policy", async (page) => {
  await paste(page, PUZZLE.join("\n"));
  assert.ok(page.workers().length > 0);
  assert.deepEqual(
    page.workers().filter((worker) => !worker.url().startsWith("blob:")),
    [],
  );
  const policy = await page.locator("meta[http-equiv]").getAttribute("content");
  assert.ok(policy.startsWith("default-src 'self';") && !/https?:|\*/.test(policy), policy);
});
