// Files of many puzzles. They are too large for local storage, so only their names are there.

import { del, get, set } from "idb-keyval";
import { type Entry, entries, newId } from "./library";
import type { SetFile } from "./protocol";
import { filled, isText, same } from "./puzzle";
import { keys, read, write } from "./store";

export type KeptSet = { id: string; name: string };

const KEY = "set.";
/** The bytes of each set that has been read, or that the browser refused to keep. */
const loaded = new Map<string, string>();

/** The latest first. */
export function sets(): KeptSet[] {
  const all = keys(KEY).sort().reverse();
  return all.flatMap((key) => [read(key)].filter(isText).map((name) => ({ id: key.slice(KEY.length), name })));
}

/** `isKept` is false if it will last only as long as this tab. */
export async function addSet(name: string, bytes: string, id = newId()): Promise<{ id: string; isKept: boolean }> {
  loaded.set(id, bytes);
  write(KEY + id, name);
  try {
    await set(`parlor.2.${KEY}${id}`, bytes);
    return { id, isKept: true };
  } catch {
    return { id, isKept: false };
  }
}

export async function bytesOfSet(id: string): Promise<string | undefined> {
  try {
    const bytes = loaded.get(id) ?? (await get(`parlor.2.${KEY}${id}`));
    if (isText(bytes)) loaded.set(id, bytes);
  } catch {
    // A blocked store has no such set.
  }
  return loaded.get(id);
}

export async function forgetSet(id: string) {
  write(KEY + id, null);
  loaded.delete(id);
  await del(`parlor.2.${KEY}${id}`).catch(() => {});
}

/** A puzzle holds its statements in the order of the boxes, so other names would put them on other boxes. */
export const fitsBoxes = ({ row, puzzle }: Entry, boxes: string[]) =>
  puzzle.now.kind !== "boxes" || same(row?.boxes, boxes);

export const openedRows = (id: string) => entries().filter(({ row, isRemoved }) => row?.set === id && !isRemoved);

export const changedRows = (id: string) =>
  openedRows(id).filter(({ puzzle, row }) => !same(filled(puzzle.now), row?.filed));

export function mendsOf(id: string, boxes: string[]): SetFile["mends"] {
  const changed = changedRows(id).filter((entry) => fitsBoxes(entry, boxes));
  const mends = changed.map(({ puzzle, row }): SetFile["mends"][number] => [row?.index ?? 0, filled(puzzle.now)]);
  return mends.sort(([one], [other]) => one - other);
}

export const loadedAt = ({ id }: KeptSet) => new Date(Number.parseInt(id.slice(0, 8), 36));
