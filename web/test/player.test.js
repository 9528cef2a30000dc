// A player enters puzzles, and takes hints and answers.

import assert from "node:assert/strict";
import {
  BOTH,
  button,
  example,
  firePaste,
  fragment,
  PHONE,
  PUZZLE,
  paste,
  press,
  SCREENS,
  scenarios,
  sees,
  settled,
  statement,
  statements,
} from "./browser.js";

const { site, scenario } = await scenarios();

const inView = (page, selector) =>
  page.waitForFunction((selector) => {
    const { top, bottom } = [...document.querySelectorAll(selector)].at(-1)?.getBoundingClientRect() ?? {};
    return top < innerHeight && bottom > 0;
  }, selector);

scenario(
  "a player types a puzzle, and what each button gives comes into view",
  async (page) => {
    for (const [index, box] of ["blue", "white", "black"].entries()) await statement(page, box).fill(PUZZLE[index]);
    await press(page, "Done");
    await sees(page, "It is all read");
    await press(page, "Get a hint");
    await page.locator("[data-colour=blue] .plaque.lit").waitFor();
    await press(page, "Next hint");
    await page.locator(".step").nth(1).waitFor();
    await inView(page, ".step");
    assert.equal(await page.locator(".open, .verdict, table").count(), 0);
    await press(page, "Why not the white box?");
    await inView(page, "[aria-label='Why not'] .step");
    await press(page, "Mark blue box, statement 1 true");
    await sees(page, "Your marks cannot be right.");
    await inView(page, ".trial");
    await press(page, "Mark blue box, statement 1 false");
    await sees(page, "Your marks break nothing.");
    await press(page, "Show answer");
    await page.getByRole("heading", { name: "Open the black box." }).waitFor();
    await inView(page, ".verdict");
    assert.deepEqual(await page.locator("td").allTextContents(), ["black", "false", "true", "false"]);
  },
  BOTH,
);

scenario("an empty box is confirmed as blank before any answer", async (page) => {
  await statement(page, "blue").fill("The gems are in the white box");
  await statement(page, "white").fill("The other two statements are both true");
  await sees(page, "Nothing is on the black box yet");
  assert.ok(await button(page, "Show answer").isDisabled());
  await press(page, "Design");
  assert.equal(await page.locator(".verdict").count(), 0);
  await press(page, "The black box is blank");
  await page.locator(".verdict").waitFor();
  await statement(page, "black").fill("This");
  await statement(page, "black").fill("");
  await sees(page, "Nothing is on the black box yet");
});

scenario("where logic does not settle it, the headline is the likely box, with the reason", async (page) => {
  await paste(page, "blue: The white box is empty\nwhite: The gems are in this box\nblack: Both other boxes are true");
  await press(page, "Show answer");
  await page.getByRole("heading", { name: "Open the white box, most likely." }).waitFor();
  await sees(page, /Logic alone leaves .* meant to be solvable/);
  assert.doesNotMatch(await page.locator(".panel").innerText(), /unique|ambiguous|\bworlds? fits?/i);
});

scenario(
  "a statement is tapped in, with words that are not among the first",
  async (page) => {
    await statement(page, "blue").click();
    for (const word of ["the", "gems", "are", "not", "in", "the"]) {
      await settled(page);
      await press(page, word);
    }
    for (const word of ["rightmost", "box"]) {
      await settled(page);
      await press(page, "More words", word[0].toUpperCase());
      await page.locator(".all").getByRole("button", { name: word, exact: true }).click();
    }
    assert.equal(await statement(page, "blue").inputValue(), "The gems are not in the rightmost box ");
    await page.locator(".plaque .read").waitFor();
  },
  PHONE,
);

scenario("the keyboard alone is enough, and never loses its place", async (page) => {
  const focused = () => page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
  await statement(page, "blue").focus();
  await page.keyboard.type("This box is bla");
  await settled(page);
  for (const key of ["ArrowDown", "Escape", "ArrowDown"]) {
    await page.keyboard.press(key);
    await settled(page);
  }
  await page.keyboard.press("ArrowDown");
  assert.equal(await focused(), "black");
  await page.keyboard.press("Enter");
  await settled(page);
  await page.keyboard.press("Escape");
  await page.keyboard.type(`\n${PUZZLE[1].replace("The", "Teh")}`);
  await settled(page);
  assert.deepEqual(await page.locator(".mend :is(del, ins)").allTextContents(), ["Teh", "The"]);
  for (const key of ["Tab", "Enter"]) await page.keyboard.press(key);
  await settled(page);
  assert.equal(await focused(), "white box, statement 1");
  await page.keyboard.type(`\n${PUZZLE[2]}\n`);
  await sees(page, "It is all read");
  for (const key of ["Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  await sees(page, "Open the black box.");
  await button(page, "New").press("Enter");
  assert.equal(await focused(), "New");
});

scenario(
  "a wording is taught without leaving the game, and a link shares it",
  async (page) => {
    await paste(page, `${PUZZLE[0]}\nThis box is bereft of jewels\nThe white box is false`);
    await sees(page, "may mean something else");
    assert.equal(await page.locator(".mend").count(), 0);
    await press(page, "Teach these words");
    await page.getByLabel("The same in plain words").last().fill("This box is empty");
    await press(page, "Teach it");
    await sees(page, "Learnt");
    await press(page, "Teach it");
    await sees(page, "It means that already.");
    await press(page, "Close");
    await sees(page, "It is all read");
    assert.equal(await page.locator(".verdict, .banner").count(), 0);
    await press(page, "Share");
    const friend = await site.open(
      SCREENS.desktop,
      `${await page.getByRole("textbox", { name: "Link" }).inputValue()}).`,
    );
    await sees(friend.page, "It is all read");
    await friend.page.context().close();
  },
  PHONE,
);

scenario(
  "a paste shows what was read, and refused text stays to be edited",
  async (page) => {
    const says = ["blue", "white", "black"].map((box, index) => `The ${box} box says "${PUZZLE[index]}"`).reverse();
    await firePaste(page, "blue: A a\nblue: B b\nwhite: C c");
    await page.locator("dialog .message").waitFor();
    assert.doesNotMatch(await page.locator("dialog").innerText(), /parlor\.yaml|`parlor /);
    await page.reload();
    await press(page, "Paste");
    assert.equal(await page.getByRole("dialog").getByRole("textbox").inputValue(), "blue: A a\nblue: B b\nwhite: C c");
    await press(page, "Close");
    await paste(page, `Hi all!\n${says.join("\n")}`);
    assert.deepEqual(await statements(page), PUZZLE);
    await sees(page, "Set aside: Hi all!");
    await paste(page, ["Blue:", "White:", "Black:"].flatMap((label) => [label, ...PUZZLE]).join("\n\n"));
    assert.deepEqual(await statements(page), [...PUZZLE, ...PUZZLE, ...PUZZLE]);
    await paste(page, PUZZLE.join(". "));
    await sees(page, "Assumed:");
    await paste(page, example("ferry.txt"));
    await press(page, "Show answer");
    await page.getByRole("heading", { name: /Is Cleo a knight\? / }).waitFor();
  },
  PHONE,
);

scenario("a hint says when it only supposes, and a link can be pasted", async (page) => {
  await press(page, "Example");
  await sees(page, "It is all read");
  await press(page, "Get a hint", "Next hint", "Next hint", "Next hint", "Next hint");
  await sees(page, "only while you suppose that the gems are in the white box.");
  const shown = await statements(page);
  await press(page, "Share");
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await press(page, "Dismiss", "New");
  await paste(page, link);
  await page.locator(".plaque .read").first().waitFor();
  assert.deepEqual(await statements(page), shown);
});

scenario("lines that are pasted into a box stay on it, and a game ID never becomes a count", async (page) => {
  await paste(page, PUZZLE.join("\n"));
  await statement(page, "white").fill(PUZZLE.join("\n"));
  await firePaste(page, PUZZLE.join("\n"));
  await sees(page, "That may be a whole puzzle.");
  await press(page, "Dismiss", "Split into 3 statements");
  assert.deepEqual(await statements(page), [PUZZLE[0], ...PUZZLE, PUZZLE[2]]);
  await press(page, "Maze");
  await page.getByLabel("ghosts").focus();
  await firePaste(page, "2x2:1,1,1,aRb,1,?,1,2,2,1,2,0");
  await sees(page, "2 columns");
});

scenario(
  "a maze is drawn, hinted on its grid, and shared without the player's monsters",
  async (page) => {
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
    assert.deepEqual(await page.locator(".cell small").allTextContents(), ["1", "2", "2"]);
    await sees(page, "It is all read");
    await press(page, "Show answer");
    for (const cell of ["1, column 1: ghost", "2, column 1: vampire", "2, column 2: zombie"])
      await button(page, `row ${cell}`).waitFor();
    await button(page, "row 1, column 1: ghost").press("G");
    await press(page, "Share");
    await sees(page, "What you filled in is left out.");
    const friend = await site.open(SCREENS.desktop, await page.getByRole("textbox", { name: "Link" }).inputValue());
    await sees(friend.page, "2 columns");
    await button(friend.page, "row 1, column 1: empty").waitFor();
    await friend.page.context().close();
    await paste(page, example("maze.txt"));
    await press(page, "Get a hint", "Next hint", "Next hint");
    await button(page, "row 4, column 5: ghost").waitFor();
    assert.equal(await page.locator("button.cell.found").count(), 1);
  },
  BOTH,
);

scenario(
  "a code's rows are numbered, and a bad clue is the only one marked",
  async (page) => {
    await press(page, "Code");
    const clues = [
      ["21", "One is right but in the wrong place"],
      ["23", "Two are zxqv"],
    ];
    for (const [index, [guess, says]] of clues.entries()) {
      await page.getByRole("textbox", { name: `Guess ${index + 1}` }).fill(guess);
      await page.getByRole("textbox", { name: `Clue ${index + 1}` }).fill(says);
    }
    await page.locator(".guesses li:nth-child(2) .unread").waitFor();
    await sees(page, "0 placed, 1 misplaced");
    assert.deepEqual(await page.locator(".guesses .number").allTextContents(), ["1", "2", ""]);
    await page.getByRole("textbox", { name: "Clue 2" }).fill("Two are right but in the wrong places");
    await sees(page, "0 placed, 2 misplaced");
    await press(page, "Show answer");
    await sees(page, "The code is 32.");
  },
  BOTH,
);

scenario("a link is copied during the click, which Safari needs", async (page) => {
  await page.evaluate(() => {
    navigator.clipboard.write = async ([item]) => {
      window.copiedIn = window.event?.type;
      window.copied = await (await item.getType("text/plain")).text();
    };
  });
  await press(page, "Share");
  await sees(page, "The link is copied.");
  assert.deepEqual(await page.evaluate(() => [window.copiedIn, window.copied.includes("#v1.")]), ["click", true]);
});

scenario(
  "each kind's example has one answer",
  async (page) => {
    for (const kind of ["Boxes", "Maze", "Code", "Story"]) {
      await press(page, kind, "Example");
      await sees(page, "It is all read");
      await press(page, "Show answer");
      assert.equal(await page.locator(".badge").textContent(), "one answer", kind);
    }
  },
  PHONE,
);

scenario("markup stays text", async (page) => {
  const markup = "<img src=x onerror=alert(1)>";
  const puzzle = { kind: "boxes", boxes: [[`This box is ${markup}`], [PUZZLE[0]], [PUZZLE[0]]] };
  await page.goto(
    site.url + fragment({ puzzle, phrases: `phrases: [{id: a, match: b, kind: '${markup}', same_as: c}]` }),
  );
  await sees(page, "came with it");
  await press(page, "Design");
  await page.locator("#phrase-faults").getByText(markup).first().waitFor();
  await page.locator(".panel").getByText(markup).first().waitFor();
  await press(page, "Library");
  await page.getByRole("dialog").getByText(markup).waitFor();
  assert.equal(await page.locator("img").count(), 0);
});
