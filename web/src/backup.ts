// All of the user's work in one file.

import { download } from "./files";
import { changeOwnGame, isGame, ownGame, PARLOR } from "./game";
import { edited, fresh } from "./history";
import { asEntry, entries, entry, keep, newId } from "./library";
import { isText, same } from "./puzzle";
import { addSet, bytesOfSet, sets } from "./sets";

const FORMAT = "parlor library 1";
const LARGEST_FILE = 128 * 1024 * 1024;

export async function downloadBackup() {
  const files = await Promise.all(sets().map(async (set) => ({ ...set, bytes: await bytesOfSet(set.id) })));
  download(
    "parlor-library.json",
    JSON.stringify({ format: FORMAT, game: ownGame().now, puzzles: entries(), sets: files }),
  );
}

/** Adds what the file has, and replaces nothing. Returns what to tell the user. */
export async function loadBackup(file: File): Promise<string> {
  if (file.size > LARGEST_FILE) return `${file.name} is past the limit of 128 MB for a library.`;
  const backup = await new Response(file).json().catch(() => null);
  if (backup?.format !== FORMAT || !isGame(backup.game) || ![backup.puzzles, backup.sets].every(Array.isArray)) {
    return `${file.name} is not a library that this page has saved. A set of puzzles goes in Design, under Sets.`;
  }
  if (same(ownGame().now, PARLOR)) changeOwnGame((game) => edited(game, backup.game));
  // Where this browser has other phrases, the file's puzzles keep those that they were written for.
  const game = same(ownGame().now, backup.game) ? undefined : fresh(backup.game);
  let [added, broken] = [0, 0];
  for (const loaded of (backup.puzzles as unknown[]).map(asEntry)) {
    const known = loaded && entry(loaded.id);
    if (!loaded) broken += 1;
    if (!loaded || (known && same(known.puzzle.now, loaded.puzzle.now))) continue;
    // One row has one mend, so a second version of it is only a puzzle.
    keep({ ...loaded, game: loaded.game ?? game, ...(known && { id: newId(), row: undefined }) });
    added += 1;
  }
  for (const set of backup.sets) {
    const isWhole = [set?.id, set?.name, set?.bytes].every(isText);
    if (!isWhole || !(await addSet(set.name, set.bytes, set.id)).isKept) broken += 1;
  }
  return `Puzzles added: ${added}.${broken > 0 ? ` Puzzles or sets that are damaged, or could not be kept: ${broken}.` : ""}`;
}
