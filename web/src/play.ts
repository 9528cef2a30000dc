import type { Progress } from "./library";
import type { Answer, Puzzle, Solution } from "./protocol";

/** How far a player has got with one puzzle. It starts afresh when the puzzle changes. */
export type Play = Omit<Progress, "of"> & Shown;

/** The part that is not kept, so that a puzzle never opens with its answer in view. */
export type Shown = {
  isRevealed: boolean;
  /** The statements or clues that are lit up. */
  lit: number[];
  /** What the hints so far have shown: `ghost(2,3)`. */
  settled: string[];
};

export const UNSHOWN: Shown = { isRevealed: false, lit: [], settled: [] };

export type EditorProps<P extends Puzzle> = {
  puzzle: P;
  /** `field` names the field that is being typed in, if one is. */
  onChange: (puzzle: P, field?: string) => void;
  play: Play;
  onPlay: (change: Partial<Play>) => void;
  /** Whether statements can be marked true or false. */
  isPlaying: boolean;
  /** Of the puzzle as it stands. */
  solution?: Solution;
  /** Only once it may be shown. */
  answer: Answer | null;
};
