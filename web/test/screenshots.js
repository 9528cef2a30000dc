// Writes a picture of every view to screenshots/, at both widths, light and dark.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { button, paste, press, ROOT, SCREENS, settled, start, statement } from "./browser.js";

/** @type {(page: import("./browser.js").Page) => Promise<void>} */
const example = (page) => press(page, "Example", "Dismiss");

/** Each starts where the last one ends. @type {Record<string, (page: import("./browser.js").Page) => Promise<unknown>>} */
const VIEWS = {
  empty: async () => {},
  async typing(page) {
    await statement(page, "blue").fill("This box is bereft of jewels");
    await statement(page, "black").fill("A box with a false statement is empty");
    await statement(page, "white").fill("The gems are ");
  },
  async hints(page) {
    await press(page, "Done", "Done");
    await example(page);
    await settled(page);
    await press(page, "Get a hint", "Next hint", "Next hint");
  },
  marks: (page) =>
    press(page, "Mark white box, statement 1 true", "Mark black box, statement 2 true", "Why not the black box?"),
  answer: (page) => press(page, "Clear marks", "Why not the black box?", "Show answer"),
  async design(page) {
    await paste(page, "This box is white\nThe gems are not in the black box\nThe blue box is true");
    await press(page, "Design");
    await page
      .locator("#phrases")
      .fill("phrases:\n  - id: bereft\n    kind: propety\n    match: bereft\n    same_as: empty\n");
    await button(page, "Apply").first().waitFor();
  },
  async facts(page) {
    await page.locator("#phrases").fill("");
    await example(page);
    await press(page, "Facts");
    await page.locator(".facts button").last().click();
  },
  async validate(page) {
    await press(page, "Validate");
    await page.getByLabel("A file of puzzles").setInputFiles(join(ROOT, "examples/sets/broken.txt"));
    await page.locator(".summary").waitFor();
  },
  generate: (page) => press(page, "Generate"),
  async maze(page) {
    await press(page, "Solve", "Maze");
    await example(page);
    await press(page, "Get a hint", "Next hint", "Next hint");
  },
  async "maze-answer"(page) {
    await press(page, "Show answer");
    await page.getByLabel("Monsters seen from above column 2").focus();
  },
  async code(page) {
    await press(page, "Code");
    await example(page);
    await press(page, "Show answer");
  },
  colours: (page) => paste(page, readFileSync(join(ROOT, "examples/mastermind.yaml"), "utf8")),
  async story(page) {
    await press(page, "Story");
    await example(page);
    await press(page, "Show answer");
  },
  share: (page) => press(page, "Hide answer", "Share"),
};

const site = await start();
try {
  for (const [screen, options] of Object.entries(SCREENS)) {
    const { page } = await site.open(options);
    for (const [view, reach] of Object.entries(VIEWS)) {
      await reach(page);
      await page.waitForTimeout(700);
      await settled(page);
      for (const colorScheme of /** @type {const} */ (["light", "dark"])) {
        await page.emulateMedia({ colorScheme });
        const path = join(ROOT, `web/screenshots/${view}-${screen}-${colorScheme}.png`);
        await page.screenshot({ path, fullPage: true, animations: "disabled" });
      }
    }
  }
} finally {
  await site.stop();
}
