// Generated from bindings/wasm by `UPDATE_TYPES=1 cargo test -p parlor-wasm`. Do not edit.

export type Answer = string | string[] | Record<string, string>;

export type Change = { clue: number,
/**
 * The statement after the change.
 */
text: string, summary: string, };

export type Chip = { word: string,
/**
 * The statement once the word is taken.
 */
text: string, };

export type Clue = { name: string, text: string,
/**
 * The counts that a code's clue was read as.
 */
reading: string | null, };

export type CodeDraft = { symbols: string, repeats: boolean, code: string, clues: Array<Guess>, };

export type Derivation = { fact: string,
/**
 * False for a premise that no such fact holds.
 */
holds: boolean, note: string | null, rule: string | null, intent: string | null, premises: Array<Derivation>, folded: Fold | null, };

export type Fact = { text: string, stage: string, note: string | null, };

export type Facts = { facts: Array<Fact>, notes: Array<string>, };

export type Fold = "above" | "aside";

export type Found = { family: string, verdict: Verdict, answer: Answer | null, candidates: Answer[], complete: boolean, world_count: number, };

export type Guess = { guess: string, says: string, };

export type MazeDraft = { width: number,
/**
 * A character for each, in reading order.
 */
cells: string, totals: Array<number | null>, counts: Array<number | null>, };

export type Message = { severity: Severity, code: string, message: string,
/**
 * From 1; 0 when unknown.
 */
line: number, excerpt: Underlined | null, notes: Array<string>, help: Array<string>,
/**
 * A phrasebook entry that would teach the unread words.
 */
entry: string | null, };

export type Order = {
/**
 * `parlor`, `haunted`, `code` or a scene's name.
 */
family: string,
/**
 * Statements on a box, cells on a side, places in a code, or speakers.
 */
size: number, difficulty: string | null, seed: number, };

export type Pasted = { puzzle: Puzzle,
/**
 * What the user should check.
 */
note: string | null, };

export type Proof = { steps: Array<Step>, closing: Array<string>, hints: Array<Step>, difficulty: string | null, };

export type Puzzle = { "kind": "boxes", boxes: Array<Array<string>>, } | { "kind": "maze" } & MazeDraft | { "kind": "code" } & CodeDraft | { "kind": "story", scene: string, text: string, };

export type Question = { "ask": "phrases" } | { "ask": "statement", text: string, } | { "ask": "paste", text: string, } | { "ask": "sights", maze: MazeDraft, } | { "ask": "solve", puzzle: Puzzle, } | { "ask": "explain", puzzle: Puzzle, } | { "ask": "whyNot", puzzle: Puzzle, answer: string, } | { "ask": "assume", puzzle: Puzzle, marks: Array<[number, boolean]>, } | { "ask": "review", puzzle: Puzzle, } | { "ask": "facts", puzzle: Puzzle, filter: string, all: boolean, } | { "ask": "why", puzzle: Puzzle, fact: string, } | { "ask": "generate" } & Order | { "ask": "validate", name: string, bytes: string, };

export type Response = { "ask": "phrases", "value": Array<Message> } | { "ask": "statement", "value": Statement } | { "ask": "paste", "value": Pasted } | { "ask": "sights", "value": Array<Array<Segment>> } | { "ask": "solve", "value": Solution } | { "ask": "explain", "value": Proof } | { "ask": "whyNot", "value": Proof } | { "ask": "assume", "value": Trial } | { "ask": "review", "value": Review } | { "ask": "facts", "value": Facts } | { "ask": "why", "value": Derivation | null } | { "ask": "generate", "value": Puzzle } | { "ask": "validate", "value": Validation };

export type Review = { messages: Array<Message>, repairs: Array<Change>, };

export type Row = { id: string | null, line: number, verdict: Verdict | "skipped", answer: string | null, ok: boolean, messages: Array<Message>,
/**
 * None if the record is too broken to edit.
 */
puzzle: Puzzle | null, };

export type Segment = { from: [number, number], to: [number, number], reflected: boolean, };

export type Severity = "error" | "warning" | "note";

export type Solution = { result: Found, headline: string, likely: string | null,
/**
 * Each statement or clue, by its number.
 */
clues: Array<Clue>, table: Table | null, messages: Array<Message>, };

export type Statement = { next: Array<Chip>,
/**
 * Whole statements that start with the text.
 */
sentences: Array<string>, } & ({ "state": "blank" } | { "state": "read", plain: string | null, } | { "state": "split", statements: Array<string>, } | { "state": "unread", underlined: Underlined, nearest: string | null, entry: string | null, });

export type Step = {
/**
 * None for a hint that only points.
 */
number: number | null, text: string, depth: number,
/**
 * The statements or clues to light up, from 0.
 */
uses: Array<number>, };

export type Table = { headings: Array<string>, rows: Array<Array<string>>, };

export type Trial = { fits: boolean,
/**
 * What breaks. Where nothing does there are no steps, since they would give the answer away.
 */
steps: Array<Step>, closing: Array<string>, };

export type Underlined = { before: string, marked: string, after: string, label: string, };

export type Validation = {
/**
 * The lines that end `validate`'s report.
 */
summary: string, failed: number, rows: Array<Row>, unlisted: number,
/**
 * About the set as a whole.
 */
messages: Array<Message>, };

export type Verdict = "unique" | "ambiguous" | "contradictory" | "unreadable" | "undecided";
