// Makes a link to a puzzle, and copies it.

import type { Game } from "./game";
import type { Notice } from "./hooks";
import type { Entry } from "./library";
import { toFragment } from "./link";
import type { Puzzle } from "./protocol";
import { same } from "./puzzle";

/** The puzzle without the monsters or the code that a player has filled in. */
function unplayed(puzzle: Puzzle, given: Puzzle): Puzzle {
  if (puzzle.kind === "code") return { ...puzzle, code: given.kind === "code" ? given.code : "" };
  if (puzzle.kind !== "maze") return puzzle;
  const cells = given.kind === "maze" && given.width === puzzle.width ? given.cells : "";
  return { ...puzzle, cells: puzzle.cells.replace(/[GVZ]/g, (cell, index) => (cells[index] === cell ? cell : ".")) };
}

export async function share(entry: Entry, game: Game, tell: (notice: Notice) => void, hasEntries = false) {
  const { expected: _, ...whole } = entry.puzzle.now;
  const puzzle = hasEntries ? whole : unplayed(whole, entry.given);
  const making = toFragment({ puzzle, game: { ...game, rules: "" } }).then(
    (fragment) => new URL(fragment, location.href).href,
  );
  const copying = copy(making);
  try {
    const [link, isCopied] = await Promise.all([making, copying]);
    const text = isCopied ? "The link is copied." : "Copy this link.";
    if (same(puzzle, whole)) return tell({ text, link });
    tell({
      text: `${text} What you filled in is left out.`,
      link,
      action: ["Put it in", () => share(entry, game, tell, true)],
    });
  } catch (error) {
    tell({ text: `No link can be made of this: ${(error as Error).message}.` });
  }
}

/** Safari lets a page write to the clipboard only during the click, so it is given the promise of the text. */
async function copy(text: Promise<string>): Promise<boolean> {
  const content = text.then((text) => new Blob([text], { type: "text/plain" }));
  // The caller reports why there is no text.
  content.catch(() => {});
  try {
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": content })]);
    return true;
  } catch {
    return false;
  }
}
