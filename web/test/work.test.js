// Nothing that a user does loses work.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import {
  button,
  downloaded,
  example,
  fragment,
  PUZZLE,
  paste,
  press,
  ROOT,
  SCREENS,
  scenarios,
  sees,
  shared,
  statement,
  statements,
  visit,
} from "./browser.js";

const { site, scenario } = await scenarios();

const OTHER = ["This box is empty", "The blue box is false", "Only one box is false"];
const stored = shared("stored-v1.json") && JSON.parse(readFileSync(shared("stored-v1.json"), "utf8"));

const openFromLibrary = async (page, text) => {
  await press(page, "Library");
  await page.getByRole("searchbox").fill(text);
  await page.locator(".entry").first().click();
};

async function answer(page) {
  await sees(page, "It is all read");
  await press(page, "Show answer");
  return page.locator(".verdict").innerText();
}

const withStorage = (dump) => (page) =>
  page.addInitScript((dump) => {
    if (localStorage.length === 0) Object.assign(localStorage, dump);
  }, dump);

scenario("two tabs keep each other's work", async (page) => {
  await paste(page, PUZZLE.join("\n"));
  const other = await page.context().newPage();
  await visit(other, site.url);
  await page.bringToFront();
  await statement(page, "blue").fill(OTHER[0]);
  await press(page, "Design");
  await page.locator("#phrases").fill("# mine");
  await other.bringToFront();
  await other.waitForFunction((text) => document.querySelector("textarea").value === text, OTHER[0]);
  await statement(other, "white").fill(OTHER[1]);
  await press(other, "Maze", "Design", "Solve", "Example");
  await sees(other, "It is all read");
  await page.bringToFront();
  await page.reload();
  assert.deepEqual(await statements(page), [OTHER[0], OTHER[1], PUZZLE[2]]);
  await press(page, "Design");
  assert.equal(await page.locator("#phrases").inputValue(), "# mine");
});

scenario("each puzzle stays, with its hints and marks, whatever is opened after it", async (page) => {
  await paste(page, PUZZLE.join("\n"));
  await press(page, "Get a hint", "Next hint", "Mark blue box, statement 1 true", "Show answer");
  await paste(page, OTHER.join("\n"));
  await press(page, "Design");
  await page.locator("#phrases").fill("# mine");
  await press(page, "Generate", "2", "Generate and play");
  await statement(page, "black", 2).waitFor();
  for (const text of ["First link", "Second link"]) {
    await page.goto(site.url + fragment({ puzzle: { kind: "story", scene: "knights", text }, phrases: "" }));
    await page.getByText(text).first().waitFor();
  }
  await press(page, "Use mine");
  await page.reload();
  await press(page, "Library");
  assert.equal(await page.locator(".entry").count(), 6);
  await page.locator(".entry", { hasText: PUZZLE.join(" / ") }).click();
  await sees(page, "Your marks cannot be right.");
  await page.locator("[aria-label=Hints] .step").nth(1).waitFor();
  assert.equal(await page.locator(".verdict").count(), 0);
  await press(page, "Design");
  await button(page, "2").and(page.locator("[aria-pressed=true]")).waitFor();
  await press(page, "Phrases");
  assert.equal(await page.locator("#phrases").inputValue(), "# mine");
});

scenario("every edit is undone and redone, after a reload too", async (page) => {
  await paste(page, example("lock.txt"));
  const count = () => page.locator(".guesses li").count();
  await button(page, "Remove clue 1").dblclick();
  assert.equal(await count(), 4);
  await page.reload();
  await press(page, "Undo");
  assert.equal(await count(), 5);
  await page.keyboard.press("Control+Shift+Z");
  assert.equal(await count(), 4);

  await paste(page, example("maze.txt"));
  await press(page, "Remove a column", "Undo");
  assert.match(await answer(page), /One way to fill the grid fits/);

  await paste(page, PUZZLE.join("\n"));
  await statement(page, "blue").press("End");
  await page.keyboard.type(" or blue");
  await page.keyboard.press("Control+Z");
  assert.notEqual(await statement(page, "blue").inputValue(), `${PUZZLE[0]} or blue`);
  await press(page, "Library");
  await page.getByRole("button", { name: /^Remove This box is black/ }).click();
  await page.getByText("Removed: 1").click();
  await page.locator("details .entry").click();
  assert.equal(await statement(page, "white").inputValue(), PUZZLE[1]);
});

scenario("all of it is downloaded and loaded again, and a wrong file changes nothing", async (page) => {
  await paste(page, PUZZLE.join("\n"));
  await press(page, "Get a hint", "Design");
  await page.locator("#phrases").fill("# mine");
  await press(page, "Sets");
  await page.locator(".drop input").setInputFiles(join(ROOT, "examples/sets/levels.csv"));
  await page.locator(".summary").waitFor();
  await press(page, "Library");
  const file = await downloaded(page, "Download everything");

  const { page: other } = await site.open(SCREENS.desktop);
  await paste(other, OTHER.join("\n"));
  await press(other, "Library");
  for (const [given, outcome] of [
    [join(ROOT, "examples/maze.txt"), "is not a library"],
    [file, "Puzzles added: 1."],
    [file, "Puzzles added: 0."],
  ]) {
    await other.locator("dialog .drop input").setInputFiles(given);
    await sees(other, outcome);
  }
  assert.equal(await other.locator(".entry").count(), 2);
  await other.locator(".entry", { hasText: PUZZLE[1] }).click();
  await other.locator("[aria-label=Hints] .step").waitFor();
  await press(other, "Design");
  assert.equal(await other.locator("#phrases").inputValue(), "# mine");
  await press(other, "Sets");
  await sees(other, "4 passed");
  await other.context().close();
});

scenario("a bad link gives a message, and changes nothing", async (page) => {
  await paste(page, PUZZLE.join("\n"));
  const good = fragment({ puzzle: { kind: "boxes", boxes: [["This box is empty"], [], []] }, phrases: "" });
  for (const [bad, cause] of [
    [good.slice(0, -9), /broken/],
    [fragment({ puzzle: { kind: "maze", width: 0, cells: "" }, phrases: "" }), /broken/],
    [good.replace("v1", "v9"), /another version/],
    [`#v1.${"A".repeat(40_000)}`, /past the limit/],
    [fragment({ phrases: " ".repeat(5_000_000) }), /past the limit/],
  ]) {
    await page.goto(site.url + bad);
    await sees(page, cause);
    await press(page, "Dismiss");
    assert.deepEqual(await statements(page), PUZZLE);
  }
});

const OLD_WORK = JSON.stringify({
  mode: "solve",
  kind: "boxes",
  phrases: "# old",
  puzzles: { boxes: { kind: "boxes", boxes: PUZZLE.map((text) => [text]) } },
});

scenario(
  "a full store is reported, and old work stays until the new is written",
  async (page) => {
    await sees(page, "storage is full or blocked");
    assert.deepEqual(await statements(page), PUZZLE);
    await page.goto(site.url + fragment({ puzzle: { kind: "story", scene: "knights", text: "A link" }, phrases: "" }));
    await sees(page, "A link");
    assert.equal(await page.evaluate(() => localStorage.getItem("parlor.1.work")), OLD_WORK);
    assert.equal(JSON.parse((await downloaded(page, "Download it all")).buffer).puzzles.length, 2);
    await page.evaluate(() => localStorage.removeItem("ballast"));
    await page.reload();
    await openFromLibrary(page, PUZZLE[0]);
    assert.equal(await page.locator(".banner").count(), 0);
  },
  {
    prepare: (page) =>
      page.addInitScript((work) => {
        if (localStorage.length > 0) return;
        localStorage.setItem("parlor.1.work", work);
        for (let [size, ballast] = [2 ** 23, ""]; size >= 1; size /= 2) {
          try {
            localStorage.setItem("ballast", ballast + "x".repeat(size));
            ballast += "x".repeat(size);
          } catch {}
        }
      }, OLD_WORK),
  },
);

scenario(
  "with its store blocked, the page says so and still works",
  async (page) => {
    await paste(page, PUZZLE.join("\n"));
    await sees(page, "storage is full or blocked");
    assert.match(await answer(page), /Open the black box/);
  },
  {
    prepare: (page) =>
      page.addInitScript(() => {
        Object.defineProperty(window, "localStorage", {
          get() {
            throw new DOMException("blocked", "SecurityError");
          },
        });
      }),
  },
);

scenario(
  "the release's links open whole",
  async (page) => {
    for (const { fragment, should_show: wanted } of stored.links) {
      await page.goto(site.url + fragment);
      await button(page, wanted.tab).and(page.locator("[aria-pressed=true]")).waitFor();
      assert.ok((await answer(page)).includes(wanted.headline), wanted.headline);
      if (!wanted.phrases) continue;
      await press(page, "Design");
      assert.equal(await page.locator("#phrases").inputValue(), wanted.phrases);
    }
  },
  { skip: !stored },
);

for (const [slot, opensOn] of [
  ["local_storage", "Story"],
  ["local_storage_with_link_open", "Code"],
]) {
  scenario(
    `the release's ${slot} opens whole`,
    async (page) => {
      await button(page, opensOn).and(page.locator("[aria-pressed=true]")).waitFor();
      const { Story, Boxes, Code } = stored.local_storage.should_show;
      for (const [kind, wanted] of Object.entries({ Story, Boxes, Code, Maze: "One way to fill" })) {
        await press(page, kind);
        assert.ok((await answer(page)).includes(wanted), wanted);
      }
      await press(page, "Design");
      assert.equal(await page.locator("#phrases").inputValue(), stored.links[0].should_show.phrases);
      await page.reload();
      await press(page, "Library");
      assert.equal(await page.locator(".entry").count(), 4);
    },
    { skip: !stored, prepare: withStorage(stored?.[slot].dump) },
  );
}
