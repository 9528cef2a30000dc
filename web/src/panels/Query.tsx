// The designer's own questions of the facts.

import { useState } from "preact/hooks";
import { useAsk, useDesk } from "../hooks";
import type { Puzzle, Rows } from "../protocol";
import { isText } from "../puzzle";
import { read, write } from "../store";
import { Area, Messages, Progress, Table } from "../widgets";
import type { GameProps } from "./Tools";

export function Query({ game, onEdit, puzzle }: GameProps & { puzzle: Puzzle | null }) {
  const { container } = useDesk();
  const [goal, setGoal] = useState(() => [read("goal")].find(isText) ?? "");
  const asked = useAsk("query", puzzle && goal.trim() ? { puzzle, goal, rules: game.rules } : null, 300);
  const choose = (goal: string) => {
    setGoal(goal);
    write("goal", goal);
  };
  const examples = [
    "world(W), truth(W, S, true)",
    `true_${container}(W, B)`,
    "text(S, Words), mentions(S, X)",
    "N = #count { W : world(W) }",
  ];
  return (
    <div class="halves">
      <div class="stack">
        <Area
          isCode
          label="A goal, in which a capital starts a variable"
          placeholder="gems(W, B), not true_box(W, B)"
          value={goal}
          onInput={choose}
        />
        <div class="sentences">
          {examples.map((example) => (
            <button type="button" class="link" key={example} onClick={() => choose(example)}>
              <code>{example}</code>
            </button>
          ))}
        </div>
        <Area
          isCode
          label="Rules of your own"
          placeholder="honest(W, B) :- truth(W, S, true), on_box(S, B)."
          value={game.rules}
          onInput={(text) => onEdit("rules", text)}
        />
      </div>
      <section class="stack" aria-label="Rows" aria-live="polite" aria-busy={asked.pending}>
        {!puzzle && <p class="quiet">Write a puzzle, and ask about it here.</p>}
        <Progress of={asked} />
        {asked.value && !asked.pending && <Answer {...asked.value} />}
      </section>
    </div>
  );
}

function Answer({ variables, rows, notes, messages }: Rows) {
  const none = notes.length > 0 ? "It is not known." : variables.length > 0 ? "No row fits." : "No.";
  return (
    <>
      {rows.length === 0 ? (
        <p>{none}</p>
      ) : variables.length === 0 ? (
        <p>Yes.</p>
      ) : (
        <Table label="The rows that fit" headings={variables} rows={rows} />
      )}
      {notes.map((note) => (
        <p key={note} class="quiet small">
          {note}
        </p>
      ))}
      <Messages messages={messages} />
    </>
  );
}
