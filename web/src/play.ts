import type { Answer, Mark, Puzzle, Solution } from "./protocol";

/** How far a player has got with one puzzle. It starts afresh when the puzzle changes. */
export type Play = {
  hints: number;
  isRevealed: boolean;
  /** The answer of which the player asks "why not?". */
  doubted: string | null;
  marks: Mark[];
  /** The statements or clues that are lit up. */
  lit: number[];
};

export const UNPLAYED: Play = { hints: 0, isRevealed: false, doubted: null, marks: [], lit: [] };

export type EditorProps<P extends Puzzle> = {
  puzzle: P;
  onChange: (puzzle: P) => void;
  play: Play;
  onPlay: (change: Partial<Play>) => void;
  /** Whether statements can be marked true or false. */
  isPlaying: boolean;
  /** Of the puzzle as it stands. */
  solution?: Solution;
  /** Only once it may be shown. */
  answer: Answer | null;
};
