// Statements are read off pictures.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { button, PHONE, PUZZLE, paste, press, scenarios, sees, settled, shared, statements } from "./browser.js";

const { scenario } = await scenarios();

const LIDS = { blue: "#19376b", white: "#94add8", black: "#0b0d10" };

/** A lid with a plaque for each statement, as a PNG file. */
async function drawn(page, colour, texts, { tilt = 0, light = 1, blur = 0, width = 900 } = {}) {
  const studio = await page.context().newPage();
  await studio.setViewportSize({ width, height: Math.round(width * 0.66) });
  const plaque = (text) =>
    `<p style="margin:0; padding:2.4vw 4vw; border:1vw solid #222; background:#8caacd; color:#1a2029; font:bold 2.8vw/1.3 sans-serif; text-align:center">${text}</p>`;
  await studio.setContent(`<body style="margin:0; height:100vh; display:grid; place-items:center; background:#1d222b; filter:brightness(${light}) blur(${blur}px)">
    <div style="display:grid; gap:1vw; width:62vw; padding:5vw; background:${LIDS[colour]}; transform:perspective(120vw) rotateX(${Math.abs(tilt) * 3}deg) rotate(${tilt}deg)">${texts.map(plaque).join("")}</div>`);
  const buffer = await studio.screenshot();
  await studio.close();
  return { name: `${colour}.png`, mimeType: "image/png", buffer };
}

async function read(page, files) {
  await press(page, "Screenshot");
  await page.locator("dialog .drop input").setInputFiles(files);
  await page.locator("dialog :is(.plaques li, .message)").first().waitFor({ timeout: 120_000 });
  await settled(page);
  return page.locator(".plaques li").evaluateAll((items) =>
    items.map((item) => ({
      box: item.querySelector("select").value,
      text: item.querySelector("textarea").value,
      doubtful: [...item.querySelectorAll("mark")].map((mark) => mark.textContent),
    })),
  );
}

scenario(
  "the three screenshots give their puzzle and its answer",
  async (page) => {
    await read(
      page,
      ["white", "black", "blue"].map((box) => shared(`screenshots/${box}-box.png`)),
    );
    await press(page, "These are right");
    const lines = readFileSync(shared("parlor-game.jsonl"), "utf8").trim().split("\n");
    const { blue, white, black } = lines.map((line) => JSON.parse(line)).find(({ id }) => id === "game-12");
    assert.deepEqual(await statements(page), [...blue, ...white, ...black]);
    await sees(page, "It is all read");
    await press(page, "Show answer");
    await sees(page, "Open the black box.");
  },
  { ...PHONE, skip: !shared("screenshots") },
);

scenario("plaques are read when they are tilted, dim, blurred, small or several", async (page) => {
  const texts = [
    "A BOX NEXT TO THIS ONE IS EMPTY.",
    "EVERY STATEMENT ON THE WHITE BOX IS FALSE.",
    "THE GEMS ARE NOT HERE.",
  ];
  const cases = [
    ["blue", 1, { tilt: 10 }],
    ["white", 1, { tilt: -8 }],
    ["black", 2, { light: 0.3 }],
    ["white", 3, { tilt: 3 }],
    ["blue", 2, { blur: 1.6 }],
    ["black", 1, { tilt: -6, light: 0.45, blur: 1.2 }],
    ["blue", 3, { width: 480 }],
  ];
  for (const [colour, count, look] of cases) {
    const found = await read(page, await drawn(page, colour, texts.slice(0, count), look));
    assert.deepEqual(
      found.map(({ box, text }) => [box, text]),
      texts.slice(0, count).map((text) => [colour, text]),
      JSON.stringify(look),
    );
    await press(page, "These are right", "New");
  }
});

scenario("pictures fill a puzzle one at a time, outlast Close, and are queried when taken twice", async (page) => {
  const [blue, black] = ["THIS BOX IS EMPTY.", "THIS BOX IS BLUE."];
  await read(page, await drawn(page, "blue", [blue]));
  await press(page, "These are right");
  const picture = await drawn(page, "black", [black]);
  await read(page, [picture, picture]);
  await press(page, "Close", "Screenshot");
  await sees(page, "An earlier picture has this too.");
  assert.ok(await button(page, "Add them to the open puzzle").isDisabled());
  await press(page, "Leave out statement 2", "Add them to the open puzzle");
  assert.deepEqual(await statements(page), [blue, "", black]);
  await press(page, "Undo");
  assert.deepEqual(await statements(page), [blue, "", ""]);
});

scenario("a word that is hard to read is marked, and is not mended", async (page) => {
  const smudged = 'THE GEMS ARE IN THE <span style="filter:blur(3.2px)">WHITE</span> BOX NOW.';
  const [{ text, doubtful }] = await read(page, await drawn(page, "blue", [smudged]));
  const word = text.replace(/^THE GEMS ARE IN THE | BOX NOW\.$/g, "");
  assert.ok(word === "WHITE" || doubtful.length > 0, text);
  await press(page, "Leave out statement 1", "Close");
  assert.equal(
    (await read(page, await drawn(page, "blue", ["THE GEMS ARE IN THE WHXTE BOX."])))[0].text,
    "THE GEMS ARE IN THE WHXTE BOX.",
  );
  await press(page, "These are right");
  assert.equal(await page.locator(".plaque mark").textContent(), "WHXTE");
});

scenario("a picture with no plaque, a huge file and a file that is no picture change nothing", async (page) => {
  await paste(page, PUZZLE.join("\n"));
  const file = (name, buffer) => ({ name, mimeType: "image/png", buffer });
  const found = await read(page, [
    await drawn(page, "white", []),
    file("huge.png", Buffer.alloc(26 * 2 ** 20)),
    file("text.png", Buffer.from("text")),
  ]);
  assert.deepEqual(found, []);
  for (const cause of ["no plaque with writing", "past the limit", "no picture"]) await sees(page, cause);
  await press(page, "Close");
  assert.deepEqual(await statements(page), PUZZLE);
});
