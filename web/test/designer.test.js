// A designer mends puzzles and sets. PARLOR names the command line to compare the page with.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import {
  BOTH,
  button,
  downloaded,
  example,
  PHONE,
  PUZZLE,
  paste,
  press,
  ROOT,
  SCREENS,
  scenarios,
  sees,
  settled,
} from "./browser.js";

const { site, scenario } = await scenarios();

const AMBIGUOUS = ["This box is empty", "The blue box is true", "This box is white"];
const SHEET = `Id,Level,Blue,White,Black,Answer,Notes
good,1,${PUZZLE},black,"a, b"
loose,2,${AMBIGUOUS},blue,mine
wrong,3,${PUZZLE},white,<b>
`;

function parlor(args, input) {
  const { stdout, error } = spawnSync(process.env.PARLOR ?? join(ROOT, "target/release/parlor"), args, {
    cwd: ROOT,
    input,
  });
  assert.ifError(error);
  return stdout;
}

const jsonLines = (output) =>
  String(output)
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));

async function load(page, file) {
  await page.locator(".tools .drop input").setInputFiles(file);
  await page
    .getByLabel("Set", { exact: true })
    .locator("option:checked", { hasText: file.name ?? file.replace(/.*[\\/]/, "") })
    .waitFor({ state: "attached" });
  await page.locator(".summary").waitFor();
  await settled(page);
}

for (const name of ["levels.csv", "levels.xlsx"]) {
  scenario(
    `a failure of ${name} is mended, and the set and the report come back with the user's columns`,
    async (page) => {
      const buffer = name.endsWith("csv") ? Buffer.from(SHEET) : parlor(["validate", "-", "--format", "xlsx"], SHEET);
      await press(page, "Design", "Sets");
      await load(page, { name, mimeType: "application/octet-stream", buffer });
      await press(page, "Failures", "Solve", "Design");
      await page.reload();
      await page.locator(".results > li").nth(1).waitFor();
      assert.deepEqual(await page.locator(".results .badge").allTextContents(), ["several answers", "not as expected"]);
      assert.match(await page.locator(".results > li small").first().textContent(), /cell A3$/);

      await press(page, "Open loose");
      await sees(page, "Expected: blue.");
      await button(page, "Apply").first().waitFor();
      assert.equal(await page.getByText("No lint has anything to say").count(), 0);
      await button(page, "Apply").first().click();
      await sees(page, "Open the blue box.");
      await sees(page, "2 passed, 1 failed");
      await press(page, "Undo");
      await sees(page, "1 passed, 2 failed");
      await press(page, "Redo");
      await sees(page, "2 passed, 1 failed");

      const mended = await downloaded(page, "Download the set");
      assert.equal(mended.name, name.replace(".", "-mended."));
      assert.deepEqual(
        jsonLines(parlor(["validate", "-", "--format", "jsonl"], mended.buffer)).map(({ ok }) => ok),
        [true, true, false],
      );
      const report = String((await downloaded(page, "Download the report")).buffer);
      for (const text of [report, String(parlor(["validate", "-", "--format", "csv"], mended.buffer))]) {
        assert.match(text, /^Id,Level,Blue,White,Black,Answer,Notes,parlor_verdict.*\n.*"a, b",unique/);
        assert.match(text, /\nloose,2,.*,blue,mine,unique,blue,true/);
      }
    },
  );
}

scenario("a mend is never written to other boxes, and one that cannot be written is named", async (page) => {
  const rename = async (names) => {
    await press(page, "Game");
    await page.getByLabel("The boxes' names").fill(names);
    await press(page, "Sets");
  };
  const text = `id: folded\nblue: >\n  This box\n  is black\nwhite: ${PUZZLE[1]}\nblack: ${PUZZLE[2]}\n`;
  await press(page, "Design", "Sets");
  await load(page, { name: "one.yaml", mimeType: "text/plain", buffer: Buffer.from(text) });
  await press(page, "Open folded");
  await page.getByRole("textbox", { name: "blue box, statement 1" }).fill("This box is blue");
  await rename("black, white, blue");
  await sees(page, "was mended when the boxes were blue, white, black");
  await sees(page, "now stand on other boxes");
  await settled(page);
  assert.ok(await button(page, "Download the set").isDisabled());
  await rename("");
  await press(page, "Download the set");
  await sees(page, "something else in it: folded of one.yaml.");
});

scenario(
  "one faulty phrase is left out alone, and the known words are listed",
  async (page) => {
    await paste(page, `${PUZZLE[0]}\nThis box is bereft of jewels\nThe white box is false`);
    await press(page, "Design");
    const bereft = "phrases:\n  - {id: bereft, kind: property, match: bereft of jewels, same_as: empty}\n";
    await page.locator("#phrases").fill(`${bereft}  - {id: hollow, kind: propety, match: hollow, same_as: empty}\n`);
    await sees(page, "The rest are in use.");
    await page.locator("[data-colour=white] .read").waitFor();
    await page.locator("#phrases").fill(bereft.replace("empty}", "empty, examples: [This box is zxqv]}"));
    await sees(page, "zxqv");
    await settled(page);
    assert.equal(await page.getByText("Your phrases are in use.").count(), 0);
    await page.getByText("The words and kinds that are known").click();
    await page.getByLabel("Look for a word or a kind").fill("beside");
    await page
      .getByRole("cell", { name: /beside/ })
      .first()
      .waitFor();
  },
  PHONE,
);

scenario("a theme, house rules and readings are in force, and go with a link", async (page) => {
  await press(page, "Design", "Game");
  await page.getByLabel("The boxes' names").fill("oak, iron, glass, stone");
  await page.getByLabel("What one is called").fill("chest");
  await page.getByLabel("The prize").fill("key");
  await page.getByRole("textbox", { name: "House rules, one a line" }).fill("Every chest is true");
  await page.getByRole("textbox", { name: "stone chest, statement 1" }).waitFor();
  await settled(page);
  await paste(
    page,
    "oak: The key is in the iron chest or this chest is true\niron: This chest is empty or this chest is true\nglass: I am empty\nstone: I am empty",
  );
  await sees(page, "several answers");
  await page.locator("select", { hasText: "exclusive" }).selectOption("exclusive");
  await sees(page, "no answer");
  await press(page, "Undo a change to the game");
  await page.getByRole("textbox", { name: "iron chest, statement 1" }).fill("This chest is empty");
  await sees(page, "Open the oak chest.");
  await press(page, "Share");
  const friend = await site.open(SCREENS.desktop, await page.getByRole("textbox", { name: "Link" }).inputValue());
  await sees(friend.page, "It is all read");
  await press(friend.page, "Show answer");
  await sees(friend.page, "Open the oak chest.");
  await friend.page.context().close();
  await page.getByRole("textbox", { name: "House rules, one a line" }).fill("Zxqv");
  await sees(page, "settings have an error");
  assert.equal(await page.locator(".verdict").count(), 0);
});

scenario(
  "facts are explained and followed there and back, and a query uses the designer's rules",
  async (page) => {
    await paste(page, PUZZLE.join("\n"));
    await press(page, "Design", "Facts");
    await sees(page, "is a candidate that does not fit");
    await page.getByLabel("Filter the facts").fill("gems(w1, _)");
    await settled(page);
    await press(page, "gems(w1, black)");
    await page.locator(".derivation button:visible").first().click();
    await button(page, "Back to gems(w1, black)").waitFor();
    await page.waitForFunction(() => document.activeElement.matches(".derivation"));
    await press(page, "Back to gems(w1, black)", "Query");
    await page.getByRole("textbox", { name: "Rules of your own" }).fill("lying(B) :- false_box(_, B).");
    await page.getByRole("textbox", { name: /^A goal/ }).fill("lying(B), not gems(_, B)");
    await page.getByRole("region", { name: "The rows that fit" }).getByRole("cell", { name: "blue" }).waitFor();
    await press(page, "Story", "Generate", "3");
    assert.equal(await button(page, "Hard").count(), 0);
  },
  BOTH,
);

scenario("the results on the examples equal the command line's", async (page) => {
  const names = readdirSync(join(ROOT, "examples"), { recursive: true, encoding: "utf8" }).sort();
  let compared = 0;
  await press(page, "Design", "Sets");
  for (const name of names.filter((name) => /\.(txt|ya?ml|jsonl?|csv)$/.test(name))) {
    const records = jsonLines(parlor(["validate", `examples/${name}`, "--format", "jsonl"]));
    // The rest are phrasebooks and scenes, and puzzles that need those.
    if (!records.some(({ verdict }) => verdict === "unique")) continue;
    await load(page, join(ROOT, "examples", name));
    const rows = page.locator(".results > li");
    const shown = await rows.evaluateAll((rows) =>
      rows.map((row) => [
        row.querySelector(".badge").dataset.verdict,
        row.querySelector("[role=img]").ariaLabel === "passed",
      ]),
    );
    assert.deepEqual(
      shown,
      records.map(({ verdict, ok }) => [verdict, ok]),
      name,
    );
    for (const [index, { verdict, answer, world_count: count }] of records.entries()) {
      if (verdict !== "unique") continue;
      const isMap = typeof answer === "object" && !Array.isArray(answer);
      const words = isMap
        ? Object.entries(answer)
            .map((pair) => pair.join(": "))
            .join(", ")
        : [answer].flat().join(" ");
      assert.equal(
        (await rows.nth(index).locator(".row .quiet").textContent()).replaceAll(",", ""),
        words.replaceAll(",", ""),
        name,
      );
      await rows.nth(index).getByRole("button", { name: "Open" }).click();
      await settled(page);
      assert.match(await page.locator(".worlds summary").textContent(), new RegExp(`^${count} way`), name);
      compared += 1;
    }
  }
  assert.ok(compared >= 8, `only ${compared} puzzles were compared`);
});

scenario("the proofs of the examples equal the command line's", async (page) => {
  for (const name of ["lock.txt", "mastermind.yaml", "maze.txt", "fete.txt"]) {
    const { steps } = JSON.parse(parlor(["explain", `examples/${name}`, "--format", "json"]));
    await paste(page, example(name));
    await press(page, "Show answer");
    await page.locator(".step").first().waitFor();
    assert.deepEqual(
      await page.locator(".step .text").allTextContents(),
      steps.map((step) => step.text),
      name,
    );
  }
});
