// The user's puzzles. Nothing that is added replaces another.

import { type Game, isGame } from "./game";
import { asHistory, fresh, type History } from "./history";
import type { Account, Mark, Puzzle } from "./protocol";
import { isPuzzle, isText } from "./puzzle";
import { keys, read, write } from "./store";

/** What a player has asked for. It holds only for the puzzle whose JSON is `of`. */
export type Progress = { of: string; hints: number; marks: Mark[]; doubted: string | null };

export type Entry = {
  id: string;
  name: string;
  /** When it was last opened or changed. */
  at: number;
  puzzle: History<Puzzle>;
  /** As it came, or as its designer left it, without what a player has filled in. */
  given: Puzzle;
  progress?: Progress;
  /** The boxes that the user has said are blank. */
  blank: number[];
  /** What was assumed and set aside when it was pasted. */
  account?: Account;
  /** The phrases and rules that came with it, in place of the user's own. */
  game?: History<Game>;
  /** The row of a set that it was opened from, and that its changes go back to. `boxes` are their names then. */
  row?: { set: string; index: number; filed: Puzzle; boxes: string[] };
  isRemoved?: boolean;
};

const KEY = "puzzle.";

export const newId = () => Date.now().toString(36) + Math.random().toString(36).slice(2, 8);

export function newEntry(puzzle: Puzzle, more: Partial<Entry> = {}): Entry {
  return { id: newId(), name: "", at: Date.now(), puzzle: fresh(puzzle), given: puzzle, blank: [], ...more };
}

const isTexts = (value: unknown) => Array.isArray(value) && value.every(isText);

/** An entry from storage or a file, without any part that has the wrong shape. */
export function asEntry(value: unknown): Entry | undefined {
  const kept = (value ?? {}) as Partial<Entry>;
  const { id, name, at, given, progress, blank, account, row } = kept;
  const puzzle = asHistory(kept.puzzle, isPuzzle);
  if (!puzzle || !isText(id)) return undefined;
  const hasProgress =
    Number.isInteger(progress?.hints) && Array.isArray(progress?.marks) && progress.marks.every(Array.isArray);
  return {
    id,
    name: isText(name) ? name : "",
    at: Number(at) || 0,
    puzzle,
    given: isPuzzle(given) ? given : puzzle.now,
    progress: hasProgress ? progress : undefined,
    blank: Array.isArray(blank) ? blank : [],
    account: [account?.stated, account?.assumed, account?.setAside].every(isTexts) ? account : undefined,
    game: asHistory(kept.game, isGame),
    row: isText(row?.set) && Number.isInteger(row.index) && isTexts(row.boxes) ? row : undefined,
    isRemoved: kept.isRemoved === true,
  };
}

/** Checking an entry's shape at each keystroke would be slow in a large library. */
const checked = new WeakMap<object, Entry | undefined>();

export function entry(id: string): Entry | undefined {
  const value = read(KEY + id);
  if (typeof value !== "object" || value === null) return undefined;
  if (!checked.has(value)) checked.set(value, asEntry(value));
  return checked.get(value);
}

/** The latest first. */
export function entries(): Entry[] {
  const all = keys(KEY).flatMap((key) => entry(key.slice(KEY.length)) ?? []);
  return all.sort((one, other) => other.at - one.at);
}

export const keep = (entry: Entry) => write(KEY + entry.id, entry);

/** Changes an entry as it is stored now, which another tab may have changed since it was `shown`. */
export function change(shown: Entry, parts: (entry: Entry) => Partial<Entry>) {
  const stored = entry(shown.id) ?? shown;
  keep({ ...stored, at: Date.now(), ...parts(stored) });
}

export const forget = (id: string) => write(KEY + id, null);
