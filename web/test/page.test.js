// Drives the built page as a player and a designer would. PARLOR names the command line to compare it with.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { deflateSync } from "node:zlib";
import { button, paste, press, ROOT, SCREENS, settled, start, statement } from "./browser.js";

/** @typedef {import("./browser.js").Page} Page */

const PUZZLE = ["This box is black", "The gems are in the black box", "The blue box is true"];
const PHRASES = "phrases:\n  - {id: bereft, kind: property, match: bereft of jewels, same_as: empty}\n";

const site = await start();
after(site.stop);

/** @type {(...args: string[]) => string} */
function parlor(...args) {
  const { stdout, error } = spawnSync(process.env.PARLOR ?? join(ROOT, "target/release/parlor"), args, {
    cwd: ROOT,
    encoding: "utf8",
  });
  assert.ifError(error);
  return stdout;
}

/** @type {(name: string) => string} */
const example = (name) => readFileSync(join(ROOT, "examples", name), "utf8");

/** @type {(content: unknown) => string} */
const fragment = (content) => `#v1.${deflateSync(JSON.stringify(content)).toString("base64url")}`;

/** @type {(page: Page, text: string | RegExp) => Promise<void>} */
const sees = (page, text) => page.getByText(text).first().waitFor();

/**
 * @param {string} name
 * @param {(page: Page) => Promise<void>} steps
 * @param {(keyof typeof SCREENS)[]} screens
 */
function scenario(name, steps, screens = ["phone", "desktop"]) {
  for (const screen of screens) {
    test(`${name} (${screen})`, async () => {
      const { page, faults } = await site.open(SCREENS[screen]);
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

scenario("a player types a puzzle, takes hints and reveals the answer", async (page) => {
  for (const [index, box] of ["blue", "white", "black"].entries()) await statement(page, box).fill(PUZZLE[index] ?? "");
  await press(page, "Done");
  await settled(page);
  await press(page, "Get a hint");
  await page.locator(".blue .plaque.lit").waitFor();
  await press(page, "Next hint");
  await page.locator(".step").nth(1).waitFor();
  assert.equal(await page.locator(".open, .verdict, table").count(), 0);
  await press(page, "Why not the white box?");
  await page.getByRole("region", { name: "Why not" }).locator(".step").first().waitFor();
  await press(page, "Mark white box, statement 1 false");
  await sees(page, "Your marks cannot be right.");
  await press(page, "Mark white box, statement 1 true");
  await sees(page, "Your marks break nothing.");
  await press(page, "Show answer");
  await page.locator(".box.black.open").waitFor();
  assert.deepEqual(await page.locator("td").allTextContents(), ["black", "false", "true", "false"]);

  await page.reload();
  assert.equal(await statement(page, "white").inputValue(), PUZZLE[1]);
  await sees(page, "It is all read");
  assert.equal(await page.locator(".open, .verdict, .step").count(), 0);
});

scenario("a statement is tapped in from chips", async (page) => {
  await statement(page, "blue").click();
  for (const word of ["the", "gems", "are", "not", "in", "the", "black", "box"]) {
    await settled(page);
    await press(page, word);
  }
  assert.equal(await statement(page, "blue").inputValue(), "The gems are not in the black box ");
  await page.locator(".blue .read").waitFor();
});

scenario(
  "the keyboard alone is enough",
  async (page) => {
    await statement(page, "blue").focus();
    await page.keyboard.type("This box is bla");
    await settled(page);
    await page.keyboard.press("ArrowDown");
    await page.keyboard.press("Enter");
    await settled(page);
    await page.keyboard.press("Escape");
    for (const text of PUZZLE.slice(1)) await page.keyboard.type(`\n${text}`);
    await page.keyboard.press("Enter");
    await sees(page, "It is all read");
    for (const key of ["Tab", "Tab", "Enter"]) await page.keyboard.press(key);
    await sees(page, "The gems are in the black box.");
    assert.equal(await statement(page, "blue").inputValue(), "This box is black ");
  },
  ["desktop"],
);

scenario("an unreadable sentence is mended with a phrase, and a link shares both", async (page) => {
  await paste(page, `${PUZZLE[0]}\nThis box is bereft of jewels\nThe white box is false`);
  assert.equal(await page.locator(".plaque mark").textContent(), "bereft");
  await press(page, "Teach these words");
  await page.locator(".line.faulty").waitFor();
  await page.keyboard.type("empty");
  await sees(page, "Your phrases are in use.");
  await page.locator(".white .read").waitFor();
  await page.locator("#phrases").fill(PHRASES);
  await press(page, "Share");

  const friend = await site.open(SCREENS.desktop, await page.getByRole("textbox", { name: "Link" }).inputValue());
  await friend.page.locator(".white .read").waitFor();
  assert.equal(await statement(friend.page, "white").inputValue(), "This box is bereft of jewels");
  await friend.page.context().close();
});

scenario(
  "a bad link gives a message, and no link loses saved work",
  async (page) => {
    await paste(page, PUZZLE.join("\n"));
    const good = fragment({ puzzle: { kind: "boxes", boxes: [["This box is empty"], [], []] }, phrases: "" });
    for (const [bad, cause] of /** @type {const} */ ([
      [good.slice(0, -9), /broken/],
      [fragment({ puzzle: { kind: "maze", width: 0, cells: "" }, phrases: "" }), /broken/],
      [good.replace("v1", "v2"), /another version/],
      [`#v1.${"A".repeat(40_000)}`, /past the limit/],
      [fragment({ phrases: " ".repeat(5_000_000) }), /past the limit/],
    ])) {
      await page.goto(site.url + bad);
      await sees(page, cause);
      await press(page, "Dismiss");
      assert.equal(await statement(page, "blue").inputValue(), PUZZLE[0]);
    }
    await page.goto(site.url + good);
    await button(page, "Back to my work").waitFor();
    await page.reload();
    assert.equal(await statement(page, "blue").inputValue(), "This box is empty");
    await press(page, "Back to my work");
    assert.equal(await statement(page, "blue").inputValue(), PUZZLE[0]);
  },
  ["desktop"],
);

scenario(
  "markup stays text",
  async (page) => {
    const markup = "<img src=x onerror=alert(1)>";
    const puzzle = { kind: "boxes", boxes: [[`This box is ${markup}`], [], []] };
    await page.goto(
      site.url + fragment({ puzzle, phrases: `phrases: [{id: a, match: b, kind: '${markup}', same_as: c}]` }),
    );
    await press(page, "Design");
    await page.locator("#phrase-faults").getByText(markup).waitFor();
    await page.locator(".panel").getByText(markup).first().waitFor();
    assert.equal(await page.locator("img").count(), 0);
  },
  ["desktop"],
);

scenario("a maze is drawn on the grid and solved", async (page) => {
  await press(
    page,
    "Maze",
    "Remove a column",
    "Remove a column",
    "Remove a row",
    "Remove a row",
    "row 1, column 2: empty",
  );
  for (const monsters of ["ghosts", "vampires", "zombies"]) await page.getByLabel(monsters).fill("1");
  const counts = { "above column 1": 1, "right of row 1": 1, "right of row 2": 2, "left of row 1": 0 };
  for (const [place, count] of Object.entries(counts)) await page.getByLabel(`seen from ${place}`).fill(`${count}`);
  await page.locator(".sights .reflected").first().waitFor({ state: "attached" });
  await settled(page);
  await press(page, "Show answer");
  for (const cell of ["1, column 1: ghost", "2, column 1: vampire", "2, column 2: zombie"]) {
    await button(page, `row ${cell}`).waitFor();
  }
});

scenario("a code is typed and cracked", async (page) => {
  await press(page, "Code");
  const clues = [
    ["21", "One is right but in the wrong place"],
    ["23", "Two are right but in the wrong places"],
  ];
  for (const [index, [guess = "", says = ""]] of clues.entries()) {
    await page.getByRole("textbox", { name: `Guess ${index + 1}` }).fill(guess);
    await page.getByRole("textbox", { name: `Clue ${index + 1}` }).fill(says);
  }
  await sees(page, "0 placed, 2 misplaced");
  await press(page, "Show answer");
  await sees(page, "The code is 32.");
});

scenario("a designer applies a repair, reads a derivation and plays a generated puzzle", async (page) => {
  await paste(page, "This box is white\nThe gems are not in the black box\nThe blue box is true");
  await press(page, "Design");
  await page.locator(".badge.ambiguous").waitFor();
  await button(page, "Apply").first().click();
  await page.locator(".badge.unique").waitFor();
  await press(page, "Facts");
  await page.getByLabel("Filter the facts").fill("gems(w1, _)");
  await page.locator(".facts button").nth(1).waitFor({ state: "detached" });
  await page.locator(".facts button").click();
  await page.locator(".derivation details").first().waitFor();
  await press(page, "Generate", "2", "Generate and play", "Dismiss");
  await statement(page, "black", 2).waitFor();
  await settled(page);
  await press(page, "Show answer");
  await page.locator(".box.open").waitFor();
});

scenario(
  "each kind's example has one answer",
  async (page) => {
    for (const kind of ["Boxes", "Maze", "Code", "Story"]) {
      await press(page, kind, "Example", "Dismiss");
      await settled(page);
      await press(page, "Show answer");
      assert.equal(await page.locator(".badge").textContent(), "unique", kind);
    }
  },
  ["phone"],
);

scenario(
  "a long search is cancelled, and the next one runs",
  async (page) => {
    const maze = {
      kind: "maze",
      width: 64,
      cells: ".".repeat(4096),
      totals: [1365, 1365, 1366],
      counts: Array(256).fill(43),
    };
    await page.goto(site.url + fragment({ puzzle: maze, phrases: "" }));
    await page.locator(".progress.busy button").click();
    await sees(page, "The search was cancelled.");
    await paste(page, PUZZLE.join("\n"));
    await sees(page, "It is all read");
  },
  ["desktop"],
);

scenario(
  "the results on the examples equal the command line's",
  async (page) => {
    const names = readdirSync(join(ROOT, "examples"), { recursive: true, encoding: "utf8" }).sort();
    let compared = 0;
    await press(page, "Design", "Validate");
    for (const name of names.filter((name) => /\.(txt|ya?ml|jsonl?|csv|lp)$/.test(name))) {
      const lines = parlor("validate", `examples/${name}`, "--format", "jsonl", "--max-worlds", "100").split("\n");
      const records = lines.filter(Boolean).map((line) => JSON.parse(line));
      // The rest are phrasebooks, scenes and themed puzzles, which need files beside them.
      if (!records.some(({ verdict }) => verdict === "unique") || /^(?!sets\b).*[\\/]/.test(name)) continue;
      // Only the command line retells a story.
      if (name === "fete.txt") continue;
      await page.getByLabel("A file of puzzles").setInputFiles(join(ROOT, "examples", name));
      await page
        .locator(".drop")
        .getByText(name.replace(/.*[\\/]/, ""))
        .waitFor();
      await page.locator(".summary").waitFor();
      const rows = page.locator(".results > li");
      assert.deepEqual(
        await rows.locator(".badge").allTextContents(),
        records.map(({ verdict }) => verdict),
        name,
      );
      const marks = await rows
        .getByRole("img")
        .evaluateAll((marks) => marks.map((mark) => mark.ariaLabel === "passed"));
      assert.deepEqual(
        marks,
        records.map(({ ok }) => ok),
        name,
      );
      for (const [index, { verdict, answer, world_count: count }] of records.entries()) {
        if (verdict !== "unique") continue;
        const words =
          typeof answer === "string" || Array.isArray(answer)
            ? [answer].flat().join(" ")
            : Object.entries(answer)
                .map((pair) => pair.join(": "))
                .join(", ");
        assert.equal(await rows.nth(index).locator(".row .quiet").textContent(), words, name);
        await rows.nth(index).getByRole("button", { name: "Open" }).click();
        await settled(page);
        assert.match((await page.locator(".worlds summary").textContent()) ?? "", new RegExp(`^${count} world`), name);
        compared += 1;
      }
    }
    assert.ok(compared >= 8, `only ${compared} puzzles were compared`);
  },
  ["desktop"],
);

scenario(
  "the proofs of the examples equal the command line's",
  async (page) => {
    for (const name of ["lock.txt", "mastermind.yaml", "maze.txt"]) {
      const { steps } = JSON.parse(parlor("explain", `examples/${name}`, "--format", "json"));
      await paste(page, example(name));
      await press(page, "Show answer");
      await page.locator(".step").first().waitFor();
      const expected = steps.map((/** @type {{text: string}} */ step) => step.text);
      assert.deepEqual(await page.locator(".step .text").allTextContents(), expected, name);
    }
  },
  ["desktop"],
);
