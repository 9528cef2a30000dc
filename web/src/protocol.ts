// The requests that the library answers, and its replies, under the names that the page uses.

import type * as bridge from "./bridge";

export type * from "./bridge";

export type Kind = bridge.Puzzle["kind"];
export type Boxes = Extract<bridge.Puzzle, { kind: "boxes" }>;
export type Maze = Extract<bridge.Puzzle, { kind: "maze" }>;
export type Code = Extract<bridge.Puzzle, { kind: "code" }>;
export type Story = Extract<bridge.Puzzle, { kind: "story" }>;
export type Count = Maze["counts"][number];
export type Mark = Question<"assume">["marks"][number];

export type Ask = bridge.Question["ask"];
export type Question<A extends Ask> = Omit<Extract<bridge.Question, { ask: A }>, "ask">;
export type Value<A extends Ask> = Extract<bridge.Response, { ask: A }>["value"];
export type Reply<A extends Ask> = { value?: Value<A>; refused?: bridge.Message[] };
