// Generated from bindings/wasm by `UPDATE_TYPES=1 cargo test -p parlor-wasm`. Do not edit.

export type About = { boxes: Array<string>,
/**
 * What a box is called.
 */
container: string, readings: Array<Reading>, phraseFaults: Array<Message>,
/**
 * Whether some of the phrases are not in use.
 */
dropsPhrases: boolean, settingFaults: Array<Message>, };

export type Account = { stated: Array<string>, assumed: Array<string>, setAside: Array<string>, };

export type Answer = string | string[] | Record<string, string>;

export type Argument = "unknowable" | "assignment" | "symmetry";

export type CellEdit = { sheet: string,
/**
 * `C4`.
 */
cell: string, text: string, };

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
reading: string | null,
/**
 * Why a code's clue is not read.
 */
fault: Message | null, };

export type CodeDraft = { symbols: string, repeats: boolean, code: string, clues: Array<Guess>, };

export type Derivation = { fact: string,
/**
 * False for a premise that no such fact holds.
 */
holds: boolean, note: string | null, rule: string | null, intent: string | null, premises: Array<Derivation>, folded: Fold | null, };

export type Expected = { answer: Answer | null, verdict: Verdict | null, };

export type Fact = { text: string, stage: string, note: string | null, };

export type Facts = { facts: Array<Fact>, notes: Array<string>, };

export type Fold = "above" | "aside";

export type Found = { family: string, verdict: Verdict, answer: Answer | null, candidates: Answer[], complete: boolean, world_count: number, };

export type Guess = { guess: string, says: string, };

export type Lesson = {
/**
 * None if the sentence meant that already.
 */
summary: string | null,
/**
 * The editor's text, with the lesson in it.
 */
phrases: string,
/**
 * Other sentences that now read, each with its meaning.
 */
samples: Array<[string, string]>, };

export type Likely = { answer: Answer, argument: Argument, };

export type MazeDraft = { width: number,
/**
 * A character for each, in reading order.
 */
cells: string, totals: Array<number | null>, counts: Array<number | null>, };

export type Message = { severity: Severity, code: string, message: string,
/**
 * From 1; 0 when unknown.
 */
line: number,
/**
 * As a spreadsheet names it: `C4`.
 */
cell: string | null, excerpt: Underlined | null, notes: Array<string>, help: Array<string>,
/**
 * A sentence that could be taught.
 */
unread: string | null, };

export type Order = {
/**
 * `parlor`, `haunted`, `code` or a scene's name.
 */
family: string,
/**
 * Statements on a box, cells on a side, places in a code, or speakers.
 */
size: number, difficulty: string | null, seed: number, };

export type Pasted = { puzzle: Puzzle, account: Account,
/**
 * Whether the text holds more puzzles after this one.
 */
hasMore: boolean, };

export type Phrase = { kind: string, pattern: string, example: string | null, };

export type Proof = { steps: Array<Step>, closing: Array<string>, hints: Array<Step>, difficulty: string | null, };

export type Puzzle = {
/**
 * Its own house rules, one a line, or `none`.
 */
rules?: string, expected?: Expected, } & ({ "kind": "boxes", boxes: Array<Array<string>>, } | { "kind": "maze" } & MazeDraft | { "kind": "code" } & CodeDraft | { "kind": "story", scene: string, text: string, });

export type Question = { "ask": "game" } | { "ask": "words", search: string, scene: string, } | { "ask": "teach", sentence: string, known: string, scene: string, } | { "ask": "allNext", text: string, } | { "ask": "statement", text: string, } | { "ask": "paste", text: string, } | { "ask": "sights", maze: MazeDraft, } | { "ask": "solve", puzzle: Puzzle, } | { "ask": "explain", puzzle: Puzzle, } | { "ask": "whyNot", puzzle: Puzzle, answer: string, } | { "ask": "assume", puzzle: Puzzle, marks: Array<[number, boolean]>, } | { "ask": "review", puzzle: Puzzle, } | { "ask": "facts", puzzle: Puzzle, filter: string, all: boolean, } | { "ask": "why", puzzle: Puzzle, fact: string, } | { "ask": "query", puzzle: Puzzle, goal: string, rules: string, } | { "ask": "generate" } & Order | { "ask": "validate" } & SetFile | { "ask": "report" } & SetFile | { "ask": "save" } & SetFile | { "ask": "verify", set: SetFile, saved: string, };

export type Reading = { name: string,
/**
 * The first is the default.
 */
values: Array<string>, about: string, };

export type Response = { "ask": "game", "value": About } | { "ask": "words", "value": Array<Phrase> } | { "ask": "teach", "value": Lesson } | { "ask": "allNext", "value": Array<Chip> } | { "ask": "statement", "value": Statement } | { "ask": "paste", "value": Pasted } | { "ask": "sights", "value": Array<Array<Segment>> } | { "ask": "solve", "value": Solution } | { "ask": "explain", "value": Proof } | { "ask": "whyNot", "value": Proof } | { "ask": "assume", "value": Trial } | { "ask": "review", "value": Review } | { "ask": "facts", "value": Facts } | { "ask": "why", "value": Derivation | null } | { "ask": "generate", "value": Puzzle } | { "ask": "query", "value": Rows } | { "ask": "validate", "value": Validation } | { "ask": "report", "value": string } | { "ask": "save", "value": Saved } | { "ask": "verify", "value": boolean };

export type Review = { messages: Array<Message>, repairs: Array<Change>,
/**
 * Lints are run only on a puzzle that has the one answer that is expected.
 */
linted: boolean, };

export type Row = { index: number, id: string | null,
/**
 * "line 4", or "Levels, cell A4".
 */
place: string, verdict: Verdict | "skipped", answer: string | null, ok: boolean, messages: Array<Message>,
/**
 * As the file has it. None if the record is too broken to edit.
 */
puzzle: Puzzle | null, };

export type Rows = { variables: Array<string>, rows: Array<Array<string>>,
/**
 * Why there may be more rows. There are none if there are no notes.
 */
notes: Array<string>, messages: Array<Message>, };

export type Saved = { "text": string } | { "cells": Array<CellEdit> };

export type Segment = { from: [number, number], to: [number, number], reflected: boolean, };

export type SetFile = { name: string,
/**
 * Each character is one byte, so that the reader tells the encoding.
 */
bytes: string,
/**
 * Puzzles to take in place of the file's own, each after its index there.
 */
mends: Array<[number, Puzzle]>, };

export type Severity = "error" | "warning" | "note";

export type Solution = { result: Found, headline: string, likely: Likely | null,
/**
 * A story's question, and its reply if logic settles it.
 */
question: [string, string | null] | null, account: Account,
/**
 * Each statement or clue, by its number.
 */
clues: Array<Clue>, table: Table | null, messages: Array<Message>, };

export type Statement = { next: Array<Chip>,
/**
 * Whole statements that start with the text.
 */
sentences: Array<string>, } & ({ "state": "blank" } | { "state": "read", plain: string | null, } | { "state": "split", statements: Array<string>, } | { "state": "unread", underlined: Underlined,
/**
 * The statement with a typing slip mended.
 */
mend: string | null,
/**
 * If there is none, a readable statement that is like it, and may mean something else.
 */
similar: string | null, });

export type Step = {
/**
 * None for a hint that only points.
 */
number: number | null, text: string, depth: number,
/**
 * The statements or clues to light up, from 0.
 */
uses: Array<number>,
/**
 * What it shows with nothing supposed, as `export` writes it: `ghost(2,3)`.
 */
settles: Array<string>,
/**
 * What is still only supposed after it.
 */
supposing: Array<string>, };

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
