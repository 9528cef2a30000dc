// The requests that the library answers, and its replies. `src/web/` in the crate is the other side.

export type Boxes = { kind: "boxes"; boxes: string[][] };
export type Maze = { kind: "maze"; width: number; cells: string; totals: Count[]; counts: Count[] };
export type Code = { kind: "code"; symbols: string; repeats: boolean; code: string; clues: Guess[] };
export type Story = { kind: "story"; scene: string; text: string };
export type Puzzle = Boxes | Maze | Code | Story;
export type Kind = Puzzle["kind"];
export type Count = number | null;
export type Guess = { guess: string; says: string };

export type Underlined = { before: string; marked: string; after: string; label: string };

export type Message = {
  severity: "error" | "warning" | "note";
  code: string;
  message: string;
  line: number;
  excerpt: Underlined | null;
  notes: string[];
  help: string[];
  entry: string | null;
};

export type Statement = { next: { word: string; text: string }[]; sentences: string[] } & (
  | { state: "blank" }
  | { state: "read"; plain: string | null }
  | { state: "split"; statements: string[] }
  | { state: "unread"; underlined: Underlined; nearest: string | null; entry: string | null }
);

export type Verdict = "unique" | "ambiguous" | "contradictory" | "unreadable" | "undecided";
export type Answer = string | string[] | Record<string, string>;
export type Table = { headings: string[]; rows: string[][] };

export type Solution = {
  result: { verdict: Verdict; answer: Answer | null; candidates: Answer[]; complete: boolean; world_count: number };
  headline: string;
  likely: string | null;
  clues: { name: string; text: string; reading: string | null }[];
  table: Table | null;
  messages: Message[];
};

/** `uses` holds the numbers of statements or clues, from 0. */
export type Step = { number: number | null; text: string; depth: number; uses: number[] };
export type Proof = { steps: Step[]; closing: string[] };
export type Explanation = Proof & { hints: Step[]; difficulty: string | null };
export type Trial = Proof & { fits: boolean };
export type Mark = [clue: number, truth: boolean];

export type Segment = { from: [row: number, column: number]; to: [row: number, column: number]; reflected: boolean };
export type Review = { messages: Message[]; repairs: { clue: number; text: string; summary: string }[] };

export type Validation = {
  summary: string;
  failed: number;
  unlisted: number;
  messages: Message[];
  rows: {
    id: string | null;
    line: number;
    verdict: Verdict | "skipped";
    answer: string | null;
    ok: boolean;
    messages: Message[];
    puzzle: Puzzle | null;
  }[];
};

export type Facts = { facts: { text: string; stage: string; note: string | null }[]; notes: string[] };

export type Derivation = {
  fact: string;
  /** False for a premise that no such fact holds. */
  holds: boolean;
  note: string | null;
  rule: string | null;
  intent: string | null;
  premises: Derivation[];
  folded: "above" | "aside" | null;
};

export type Order = { family: string; size: number; difficulty: string | null; seed: number };

type Exchanges = {
  phrases: [unknown, Message[]];
  statement: [{ text: string }, Statement];
  paste: [{ text: string }, { puzzle: Puzzle; note: string | null }];
  sights: [{ maze: Maze }, Segment[][]];
  solve: [{ puzzle: Puzzle }, Solution];
  explain: [{ puzzle: Puzzle }, Explanation];
  whyNot: [{ puzzle: Puzzle; answer: string }, Proof];
  assume: [{ puzzle: Puzzle; marks: Mark[] }, Trial];
  review: [{ puzzle: Puzzle }, Review];
  facts: [{ puzzle: Puzzle; filter: string; all: boolean }, Facts];
  why: [{ puzzle: Puzzle; fact: string }, Derivation | null];
  validate: [{ name: string; bytes: string }, Validation];
  generate: [Order, Puzzle];
};

export type Ask = keyof Exchanges;
export type Question<A extends Ask> = Exchanges[A][0];
export type Value<A extends Ask> = Exchanges[A][1];
export type Reply<A extends Ask> = { value?: Value<A>; refused?: Message[] };
