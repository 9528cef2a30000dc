// All of the user's puzzles.

import { useState } from "preact/hooks";
import { downloadBackup, loadBackup } from "../backup";
import { useDesk } from "../hooks";
import { Icon } from "../Icon";
import { change, type Entry, entries, forget } from "../library";
import { gist, KIND_NAMES } from "../puzzle";
import { Dialog, Drop } from "../widgets";

type Props = { openId: string; onRemoveOpen: () => void; onClose: () => void };

export function Library({ openId, onRemoveOpen, onClose }: Props) {
  const { show } = useDesk();
  const [search, setSearch] = useState("");
  const [outcome, setOutcome] = useState("");
  const fits = ({ name, puzzle }: Entry) => `${name} ${gist(puzzle.now)}`.toLowerCase().includes(search.toLowerCase());
  const [kept, removed] = [false, true].map((isRemoved) =>
    entries().filter((entry) => entry.isRemoved === isRemoved && fits(entry)),
  ) as [Entry[], Entry[]];
  const remove = (entry: Entry) => {
    change(entry, ({ at }) => ({ at, isRemoved: true }));
    if (entry.id === openId) onRemoveOpen();
    document.querySelector<HTMLElement>("dialog [type=search]")?.focus();
  };

  const item = (entry: Entry) => {
    const { id, name, at, puzzle, progress, isRemoved } = entry;
    const line = gist(puzzle.now).slice(0, 140);
    return (
      <li key={id} aria-current={id === openId}>
        <button type="button" class="entry" onClick={() => show(id)}>
          <small class="quiet">
            {[
              KIND_NAMES[puzzle.now.kind],
              name,
              new Date(at).toLocaleDateString(),
              progress?.hints && `hints: ${progress.hints}`,
            ]
              .filter(Boolean)
              .join(" · ")}
          </small>
          {line || "Nothing is written in it"}
        </button>
        {!isRemoved && (
          <button
            type="button"
            class="bare"
            aria-label={`Remove ${line}`}
            onClick={(event) => event.detail < 2 && remove(entry)}
          >
            <Icon name="cross" />
          </button>
        )}
      </li>
    );
  };

  return (
    <Dialog title="Your puzzles" onClose={onClose}>
      <input
        type="search"
        aria-label="Look for a puzzle"
        placeholder="Look for a word"
        value={search}
        onInput={(event) => setSearch(event.currentTarget.value)}
      />
      {removed.length > 0 && (
        <details>
          <summary>Removed: {removed.length}. Open one to get it back</summary>
          <ul class="library">{removed.map(item)}</ul>
          <button
            type="button"
            class="link"
            onClick={() => confirm("Delete these for good?") && removed.map(({ id }) => forget(id))}
          >
            Delete these for good
          </button>
        </details>
      )}
      {kept.length > 0 ? (
        <ul class="library">{kept.map(item)}</ul>
      ) : (
        <p class="quiet">Each puzzle that you write, paste or open is kept here.</p>
      )}
      <button type="button" onClick={downloadBackup}>
        Download everything
      </button>
      <Drop
        label="Load a library"
        hint="Its puzzles, sets and phrases are added to yours"
        onFiles={async ([file]) => file && setOutcome(await loadBackup(file))}
      />
      <p role="status">{outcome}</p>
    </Dialog>
  );
}
