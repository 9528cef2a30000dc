// Moves work that was saved as `parlor.1.*` into the library.

import { changeOwnGame, ownGame, PARLOR } from "./game";
import { edited, fresh } from "./history";
import { entry, keep, newEntry } from "./library";
import type { Kind, Puzzle } from "./protocol";
import { BLANK, isBlank, isPuzzle, isText, same } from "./puzzle";
import { isAllSaved, write } from "./store";

/** The second holds the user's own work, while a shared link had taken its place in the first. */
const SLOTS = ["parlor.1.work", "parlor.1.before-link"];

type Work = { mode: unknown; kind: Kind; puzzles: Puzzle[]; phrases: string };

function load(slot: string): Work | undefined {
  try {
    const { mode, kind, puzzles, phrases } = JSON.parse(localStorage.getItem(slot) ?? "");
    return {
      mode,
      kind: Object.hasOwn(BLANK, kind) ? kind : "boxes",
      puzzles: Object.values(puzzles).filter(isPuzzle),
      phrases: isText(phrases) ? phrases : "",
    };
  } catch {
    return undefined;
  }
}

/** The same work gets the same id, so a second try, or a second tab, adds nothing twice. */
function idOf(content: unknown): string {
  const hash = [...JSON.stringify(content)].reduce((hash, next) => (hash * 31 + next.charCodeAt(0)) % 2 ** 47, 0);
  return `v1-${hash.toString(36)}`;
}

export function migrate() {
  const [shown, beforeLink] = SLOTS.map(load);
  const own = beforeLink ?? shown;
  if (!own) return;
  if (!ownGame().now.phrases) changeOwnGame((game) => edited(game, { ...game.now, phrases: own.phrases }));
  const add = (puzzle: Puzzle, phrases: string, isOpen: boolean) => {
    const game = phrases && phrases !== ownGame().now.phrases ? fresh({ ...PARLOR, phrases }) : undefined;
    if (isBlank(puzzle) && !(game && isOpen)) return;
    const id = idOf([puzzle, game]);
    if (!entry(id)) keep(newEntry(puzzle, { id, game }));
    if (isOpen) write("open", id);
  };
  for (const puzzle of own.puzzles) add(puzzle, own.phrases, puzzle.kind === own.kind);
  for (const puzzle of beforeLink ? (shown?.puzzles ?? []) : []) {
    const isOpen = puzzle.kind === shown?.kind;
    if (isOpen || !own.puzzles.some((known) => same(known, puzzle))) add(puzzle, shown?.phrases ?? "", isOpen);
  }
  write("choice.mode", shown?.mode === "design" ? "design" : "solve");
  // The old work stays until all of the new is written.
  if (isAllSaved()) for (const slot of SLOTS) localStorage.removeItem(slot);
}
