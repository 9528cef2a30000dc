// What the user has typed, and how it survives a reload.

import type { Kind, Maze, Puzzle } from "./protocol";

export const BOX_NAMES = ["blue", "white", "black"];
export const LONGEST_SIDE = 64;

export type Mode = "solve" | "design";
export type Work = { mode: Mode; kind: Kind; puzzles: { [K in Kind]: Puzzle & { kind: K } }; phrases: string };

export const BLANK: Work = {
  mode: "solve",
  kind: "boxes",
  phrases: "",
  puzzles: {
    boxes: { kind: "boxes", boxes: [[""], [""], [""]] },
    maze: { kind: "maze", width: 4, cells: ".".repeat(16), totals: [null, null, null], counts: Array(16).fill(null) },
    code: { kind: "code", symbols: "", repeats: true, code: "", clues: Array(3).fill({ guess: "", says: "" }) },
    story: { kind: "story", scene: "knights", text: "" },
  },
};

export function withPuzzle(work: Work, puzzle: Puzzle): Work {
  return { ...work, kind: puzzle.kind, puzzles: { ...work.puzzles, [puzzle.kind]: puzzle } };
}

export function replaced<T>(items: T[], index: number, ...others: T[]): T[] {
  return items.toSpliced(index, 1, ...others);
}

/** The puzzle without the rows that are not filled in. */
export function filled(puzzle: Puzzle): Puzzle {
  switch (puzzle.kind) {
    case "boxes":
      return { ...puzzle, boxes: puzzle.boxes.map((texts) => texts.map((text) => text.trim()).filter(Boolean)) };
    case "code":
      return { ...puzzle, clues: puzzle.clues.filter(({ guess, says }) => (guess + says).trim()) };
    default:
      return puzzle;
  }
}

export function isBlank(puzzle: Puzzle): boolean {
  switch (puzzle.kind) {
    case "boxes":
      return !puzzle.boxes.flat().join("").trim();
    case "maze":
      return [...puzzle.counts, ...puzzle.totals].every((count) => count === null) && !/[^.]/.test(puzzle.cells);
    case "code":
      return puzzle.clues.every(({ guess, says }) => !(guess + says).trim());
    case "story":
      return !puzzle.text.trim();
  }
}

/** The box and row of each statement, by its number. */
export function statementPlaces(boxes: string[][]): [box: number, row: number][] {
  return boxes.flatMap((texts, box) =>
    texts.flatMap((text, row) => (text.trim() ? [[box, row] as [number, number]] : [])),
  );
}

const isText = (value: unknown) => typeof value === "string";
const isCount = (value: unknown) => value === null || (Number.isInteger(value) && Number(value) >= 0);
const isList = <T>(value: T[], most: number, isItem: (item: T) => boolean) =>
  Array.isArray(value) && value.length <= most && value.every(isItem);

function isMaze({ width, cells, totals, counts }: Maze) {
  if (!isText(cells) || !/^[./\\GVZ]+$/.test(cells)) return false;
  const height = cells.length / width;
  const fits = [width, height].every((side) => Number.isInteger(side) && side > 0 && side <= LONGEST_SIDE);
  const hasCounts = (list: Maze["counts"], length: number) => isList(list, length, isCount) && list.length === length;
  return fits && hasCounts(totals, 3) && hasCounts(counts, 2 * (width + height));
}

/** Whether something from a link, a file or storage has a shape that the editors can show. */
export function isPuzzle(value: unknown): value is Puzzle {
  const puzzle = value as Puzzle | null | undefined;
  switch (puzzle?.kind) {
    case "boxes":
      return isList(puzzle.boxes, 3, (texts) => isList(texts, 64, isText)) && puzzle.boxes.length === 3;
    case "maze":
      return isMaze(puzzle);
    case "code":
      return (
        [puzzle.symbols, puzzle.code].every(isText) &&
        typeof puzzle.repeats === "boolean" &&
        isList(puzzle.clues, 1000, (clue) => isText(clue?.guess) && isText(clue.says))
      );
    case "story":
      return isText(puzzle.scene) && isText(puzzle.text);
    default:
      return false;
  }
}

/** `before-link` holds the work that a shared link replaced. */
type Slot = "work" | "before-link";

export function load(slot: Slot): Work | null {
  try {
    const { mode, kind, puzzles, phrases } = JSON.parse(localStorage.getItem(`parlor.1.${slot}`) ?? "");
    const work = Object.values(puzzles).filter(isPuzzle).reduce(withPuzzle, BLANK);
    return {
      ...work,
      mode: mode === "design" ? mode : "solve",
      kind: Object.hasOwn(BLANK.puzzles, kind) ? kind : "boxes",
      phrases: isText(phrases) ? phrases : "",
    };
  } catch {
    return null;
  }
}

/** Returns whether the browser allowed it. */
export function save(slot: Slot, work: Work | null): boolean {
  try {
    if (work) localStorage.setItem(`parlor.1.${slot}`, JSON.stringify(work));
    else localStorage.removeItem(`parlor.1.${slot}`);
    return true;
  } catch {
    return false;
  }
}
