// Which puzzle this tab shows.

import { useState } from "preact/hooks";
import { type Entry, entries, entry, newEntry } from "./library";
import type { Kind } from "./protocol";
import { BLANK } from "./puzzle";
import { read, write } from "./store";

const latest = (kind?: Kind) =>
  entries().find(({ isRemoved, puzzle }) => !isRemoved && (!kind || puzzle.now.kind === kind));

/** A tab that is reloaded shows what it did, whatever other tabs have opened since. A new one shows the last opened. */
function first(): Entry {
  const kept = [history.state?.open, read("open")].map((id) => entry(String(id)));
  return kept.find((entry) => entry && !entry.isRemoved) ?? latest() ?? newEntry(BLANK.boxes);
}

export function useOpenEntry() {
  // A blank puzzle is only here, and not in the library, until something is written in it.
  const [opened, setOpened] = useState(first);
  const open = (next: Entry) => {
    setOpened(next);
    history.replaceState({ open: next.id }, "", location.pathname + location.search);
    write("open", next.id);
  };
  return {
    entry: entry(opened.id) ?? opened,
    open,
    openLatest: (kind: Kind) => open(latest(kind) ?? newEntry(BLANK[kind])),
  };
}
