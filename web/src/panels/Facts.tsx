// The facts that the rules derive, and the derivation of any one.

import { useState } from "preact/hooks";
import { useAsk, useStateFor } from "../hooks";
import type { Derivation, Puzzle } from "../protocol";
import { Progress } from "../widgets";

/** How many levels of a derivation start open. */
const OPEN_DEPTH = 3;

export function Facts({ puzzle }: { puzzle: Puzzle | null }) {
  const [filter, setFilter] = useState("");
  const [all, setAll] = useState(false);
  const [{ fact }, choose] = useStateFor(JSON.stringify(puzzle), { fact: "" });
  const listed = useAsk("facts", puzzle && { puzzle, filter, all }, 150);
  const derived = useAsk("why", puzzle && fact ? { puzzle, fact } : null);
  if (!puzzle) return <p class="quiet">Write a puzzle, and its facts appear here.</p>;
  const { facts = [], notes = [] } = listed.value ?? {};

  const stageSection = (stage: string) => (
    <section key={stage} aria-label={stage}>
      <h3>{stage}</h3>
      {facts
        .filter((listed) => listed.stage === stage)
        .map(({ text, note }) => (
          <button type="button" key={text} aria-pressed={text === fact} onClick={() => choose({ fact: text })}>
            {text} {note && <small>{note}</small>}
          </button>
        ))}
    </section>
  );

  return (
    <div class="halves">
      <div class="stack">
        <div class="row">
          <input
            type="search"
            class="filter"
            aria-label="Filter the facts"
            placeholder="A word, or gems(_, blue)"
            autocapitalize="off"
            value={filter}
            onInput={(event) => setFilter(event.currentTarget.value)}
          />
          <label class="tick">
            <input type="checkbox" checked={all} onChange={(event) => setAll(event.currentTarget.checked)} />
            Every relation
          </label>
        </div>
        <Progress of={listed} />
        {listed.value && (
          <div class="facts" aria-busy={listed.pending}>
            {[...new Set(facts.map(({ stage }) => stage))].map(stageSection)}
            {(facts.length > 0 ? notes : ["No fact fits the filter."]).map((note) => (
              <p key={note} class="quiet small">
                {note}
              </p>
            ))}
          </div>
        )}
      </div>
      <section class="derivation" aria-label="Derivation" aria-live="polite" aria-busy={derived.pending}>
        {!fact && <p class="quiet">Pick a fact to see the rules that derive it, down to your own words.</p>}
        <Progress of={derived} />
        {derived.value && !derived.pending && (
          <Tree node={derived.value} depth={0} onFollow={(fact) => choose({ fact })} />
        )}
      </section>
    </div>
  );
}

function Tree({ node, depth, onFollow }: { node: Derivation; depth: number; onFollow: (fact: string) => void }) {
  const { fact, holds, note, rule, intent, premises, folded } = node;
  const line = (
    <>
      <code>{holds ? fact : `no ${fact}`}</code> {note}{" "}
      {folded && (
        <button type="button" class="link" aria-label={`Why ${fact}?`} onClick={() => onFollow(fact)}>
          why?
        </button>
      )}
      {rule && (
        <span class="quiet">
          <b>{rule}</b>: {intent}
        </span>
      )}
    </>
  );
  if (premises.length === 0) return <p class="leaf">{line}</p>;
  return (
    <details open={depth < OPEN_DEPTH}>
      <summary>{line}</summary>
      {premises.map((premise, index) => (
        <Tree key={index} node={premise} depth={depth + 1} onFollow={onFollow} />
      ))}
    </details>
  );
}
