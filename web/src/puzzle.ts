// A puzzle as the editors hold it.

import type { Kind, Maze, Puzzle } from "./protocol";

export const LONGEST_SIDE = 64;
const MOST_BOXES = 8;

export const BLANK: { [K in Kind]: Puzzle & { kind: K } } = {
  boxes: { kind: "boxes", boxes: [[""], [""], [""]] },
  maze: { kind: "maze", width: 4, cells: ".".repeat(16), totals: [null, null, null], counts: Array(16).fill(null) },
  code: { kind: "code", symbols: "", repeats: true, code: "", clues: Array(3).fill({ guess: "", says: "" }) },
  story: { kind: "story", scene: "", text: "" },
};

export const KIND_NAMES: Record<Kind, string> = { boxes: "Boxes", maze: "Maze", code: "Code", story: "Story" };

export const same = (one: unknown, other: unknown) => JSON.stringify(one) === JSON.stringify(other);

/** A puzzle with a box for each of the game's, and with any more that have something on them. */
export function withBoxes(puzzle: Puzzle, count: number): Puzzle {
  if (puzzle.kind !== "boxes") return puzzle;
  const length = Math.max(count, puzzle.boxes.findLastIndex((texts) => texts.join("").trim()) + 1);
  return {
    ...puzzle,
    boxes: Array.from({ length }, (_, box) => (puzzle.boxes[box]?.length ? puzzle.boxes[box] : [""])),
  };
}

export const blankBoxes = (puzzle: Puzzle) =>
  puzzle.kind === "boxes" ? puzzle.boxes.flatMap((texts, box) => (texts.length === 0 ? [box] : [])) : [];

/** The scene whose phrases read a puzzle. It is empty for a story that names none. */
export function sceneOf(puzzle: Puzzle): string {
  if (puzzle.kind === "story") return puzzle.scene;
  return puzzle.kind === "code" ? "code" : "parlor";
}

/** A line by which to know a puzzle in a list. It gives nothing away. */
export function gist(puzzle: Puzzle): string {
  switch (puzzle.kind) {
    case "boxes":
      return puzzle.boxes.flat().filter(Boolean).join(" / ");
    case "maze":
      return `${puzzle.width} × ${puzzle.cells.length / puzzle.width}: ${puzzle.counts.map((count) => count ?? "?").join(" ")}`;
    case "code":
      return puzzle.clues.map(({ guess }) => guess).join(" ");
    case "story":
      return puzzle.text;
  }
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

export const isText = (value: unknown): value is string => typeof value === "string";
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
  if (puzzle?.rules !== undefined && !isText(puzzle.rules)) return false;
  switch (puzzle?.kind) {
    case "boxes":
      return isList(puzzle.boxes, MOST_BOXES, (texts) => isList(texts, 64, isText));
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
