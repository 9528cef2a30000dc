// Every view of the page, for its pictures and for the check of its accessibility.

import { join } from "node:path";
import { button, example, paste, press, ROOT, sees, settled, shared, statement } from "./browser.js";

async function showExample(page) {
  await press(page, "Example");
  await page.waitForFunction(() => document.querySelector("textarea, .edge").value);
  await settled(page);
}

/** Each starts where the last one ends. */
export const VIEWS = {
  empty: async () => {},
  async typing(page) {
    await statement(page, "blue").fill("Teh black box is true");
    await statement(page, "white").fill("The gems are ");
    await settled(page);
    await press(page, "More words");
  },
  async teach(page) {
    await statement(page, "white").fill("This box is bereft of jewels");
    await settled(page);
    await button(page, "Teach these words").last().click();
    await page.getByLabel("The same in plain words").last().fill("This box is empty");
    await press(page, "Teach it");
    await sees(page, "Learnt");
  },
  async paste(page) {
    await press(page, "Close", "Paste");
    await page.getByRole("dialog").getByRole("textbox").fill(example("post.txt"));
  },
  async pictures(page) {
    await press(page, "Close", "Screenshot");
    const picture = shared("screenshots/blue-box.png") ?? join(ROOT, "web/public/icon-192.png");
    await page.locator("dialog .drop input").setInputFiles(picture);
    await page.locator("dialog :is(.plaques li, .message)").waitFor({ timeout: 120_000 });
  },
  async hints(page) {
    await press(page, "Close", "New");
    await showExample(page);
    await press(page, "Get a hint", "Next hint", "Next hint");
  },
  marks: (page) =>
    press(page, "Mark white box, statement 1 true", "Mark black box, statement 2 true", "Why not the black box?"),
  answer: (page) => press(page, "Clear marks", "Why not the black box?", "Show answer"),
  async facts(page) {
    await press(page, "Design", "Facts");
    await page.locator(".facts button").last().click();
  },
  query: (page) => press(page, "Query", "true_box(W, B)"),
  game: (page) => press(page, "Game"),
  async phrases(page) {
    await paste(page, "This box is white\nThe gems are not in the black box\nThe blue box is true");
    await press(page, "Phrases");
    await page
      .locator("#phrases")
      .fill("phrases:\n  - id: bereft\n    kind: propety\n    match: bereft\n    same_as: empty\n");
    await page.getByText("The words and kinds that are known").click();
  },
  async sets(page) {
    await page.locator("#phrases").fill("");
    await press(page, "Sets");
    await page.locator(".drop input").setInputFiles(join(ROOT, "examples/sets/broken.txt"));
    await page.locator(".summary").waitFor();
  },
  generate: (page) => press(page, "Generate"),
  async maze(page) {
    await press(page, "Solve", "Maze");
    await showExample(page);
    await press(page, "Get a hint", "Next hint", "Next hint");
  },
  async code(page) {
    await press(page, "Code");
    await showExample(page);
    await press(page, "Show answer");
  },
  async story(page) {
    await paste(page, example("fete.txt"));
    await press(page, "Show answer");
  },
  share: (page) => press(page, "Hide answer", "Share"),
  library: (page) => press(page, "Dismiss", "Library"),
};

/** Calls `look` on each view, in light and in dark. */
export async function eachView(page, look) {
  for (const [view, reach] of Object.entries(VIEWS)) {
    await reach(page);
    await settled(page);
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      await look(view, colorScheme);
    }
  }
}
