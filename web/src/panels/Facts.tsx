// The facts that the rules derive, and the derivation of any one.

import { useState } from "preact/hooks";
import { useAsk, useReveal, useStateFor } from "../hooks";
import type { Derivation, Puzzle } from "../protocol";
import { Progress } from "../widgets";

/** How many levels of a derivation start open. */
const OPEN_DEPTH = 3;

export function Facts({ puzzle }: { puzzle: Puzzle | null }) {
  const [filter, setFilter] = useState("");
  const [all, setAll] = useState(false);
  // The fact that was picked, and then each that "why?" has led to.
  const [{ trail }, follow] = useStateFor(JSON.stringify(puzzle), { trail: [] as string[] });
  const fact = trail.at(-1);
  const listed = useAsk("facts", puzzle && { puzzle, filter, all }, 150);
  const derived = useAsk("why", puzzle && fact ? { puzzle, fact } : null);
  const derivation = useReveal(!derived.pending && derived.value, true);
  if (!puzzle) return <p class="quiet">Write a puzzle, and its facts appear here.</p>;
  const { facts = [], notes = [] } = listed.value ?? {};

  const stageSection = (stage: string) => (
    <section key={stage} aria-label={stage}>
      <h3>{stage}</h3>
      {facts
        .filter((listed) => listed.stage === stage)
        .map(({ text, note }) => (
          <button type="button" key={text} aria-pressed={text === trail[0]} onClick={() => follow({ trail: [text] })}>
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
        <p class="quiet small">
          <code>w1</code> is a world: one way that it can all fit. <code>c16</code> is a candidate that does not fit.{" "}
          <code>blue_1</code> is the blue box's first statement, and <code>blue_1_t1</code> is a part of its meaning.
        </p>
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
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long tree is scrolled by keyboard */}
      <section ref={derivation} tabIndex={0} class="derivation" aria-label="Derivation" aria-busy={derived.pending}>
        {!fact && <p class="quiet">Pick a fact to see the rules that derive it, down to your own words.</p>}
        {trail.length > 1 && (
          <button type="button" class="link" onClick={() => follow({ trail: trail.slice(0, -1) })}>
            Back to {trail.at(-2)}
          </button>
        )}
        <Progress of={derived} />
        {derived.value && !derived.pending && (
          <Tree node={derived.value} depth={0} onFollow={(fact) => follow({ trail: [...trail, fact] })} />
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
