// The phrasebook editor.

import { useState } from "preact/hooks";
import { download } from "../files";
import { useAsk, useDesk } from "../hooks";
import { Icon } from "../Icon";
import type { Puzzle } from "../protocol";
import { sceneOf } from "../puzzle";
import { Messages, Progress, Table } from "../widgets";
import type { GameProps } from "./Tools";

const SAMPLE = `phrases:
  - id: bereft
    kind: property
    match: 'bereft of jewels'
    same_as: empty`;

export function Phrases({ game, about, onEdit, puzzle }: GameProps & { puzzle: Puzzle }) {
  const { setup, teach } = useDesk();
  const text = game.phrases;
  const isChecked = setup.phrases === text && !about.pending;
  const messages = about.value?.phraseFaults ?? about.refused ?? [];
  return (
    <div class="halves">
      <div class="field source">
        <div aria-hidden="true">
          {text.split("\n").map((line, index) => (
            <div key={index} class={messages.some((fault) => fault.line === index + 1) ? "line faulty" : "line"}>
              {line}{" "}
            </div>
          ))}
        </div>
        <textarea
          id="phrases"
          aria-label="Your phrases, in YAML"
          aria-describedby="phrase-faults"
          aria-invalid={messages.length > 0}
          placeholder={SAMPLE}
          spellcheck={false}
          autocapitalize="off"
          value={text}
          onInput={(event) => onEdit("phrases", event.currentTarget.value)}
        />
      </div>
      <div class="stack">
        <div class="stack" id="phrase-faults" aria-live="polite" aria-busy={!isChecked}>
          <Messages messages={messages} lines />
          {isChecked && about.value?.dropsPhrases && (
            <p class="quiet">The entries with errors are left out. The rest are in use.</p>
          )}
          {text.trim() && isChecked && messages.length === 0 && (
            <p class="read">
              <Icon name="check" /> Your phrases are in use.
            </p>
          )}
        </div>
        <div class="row">
          <button type="button" class="primary" onClick={() => teach("")}>
            Teach by example
          </button>
          <button type="button" disabled={!text.trim()} onClick={() => download("phrases.yaml", text)}>
            Download
          </button>
        </div>
        <p class="quiet">
          Or write an entry. <code>match</code> gives the new words, and <code>same_as</code> gives English that it
          already reads. A slot such as <code>{"{where:subject}"}</code> stands for any phrase of that kind.
        </p>
        <p class="quiet">
          Phrases for a code or a story start with <code>for: code</code> or <code>for: knights</code>. Put{" "}
          <code>---</code> between files.
        </p>
        <KnownWords scene={sceneOf(puzzle) || "knights"} />
      </div>
    </div>
  );
}

function KnownWords({ scene }: { scene: string }) {
  const [isOpen, setOpen] = useState(false);
  const [search, setSearch] = useState("");
  const found = useAsk("words", isOpen ? { search, scene } : null, 200);
  return (
    <details class="known" onToggle={(event) => setOpen(event.currentTarget.open)} aria-busy={found.pending}>
      <summary>The words and kinds that are known</summary>
      <input
        type="search"
        aria-label="Look for a word or a kind"
        placeholder="A word, or a kind"
        value={search}
        onInput={(event) => setSearch(event.currentTarget.value)}
      />
      <Progress of={found} />
      {found.value && (
        <Table
          label="Known phrases"
          headings={["Kind", "Example", "Pattern"]}
          rows={found.value.map(({ kind, example, pattern }) => [kind, example ?? "", pattern])}
        />
      )}
    </details>
  );
}
