// What is kept in the browser. Each thing has a key of its own, and is read again before it is changed, so no tab
// writes a stale copy over another's work.

import { useEffect, useState } from "preact/hooks";

const PREFIX = "parlor.2.";

/** What the browser refused to keep. It lasts until the tab is closed, and is tried again with each later change. */
const unsaved = new Map<string, string | null>();
const listeners = new Set<() => void>();
const parsed = new Map<string, { text: string; value: unknown }>();

function announce() {
  for (const listener of listeners) listener();
}
addEventListener("storage", announce);

/** Every use of the storage may throw, where the user has blocked it. */
function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** The same object each time, until the value changes. It is not to be trusted to have any shape. */
export function read(key: string): unknown {
  const text = unsaved.has(key) ? unsaved.get(key) : attempt(() => localStorage.getItem(PREFIX + key));
  if (!text) return undefined;
  if (parsed.get(key)?.text !== text) parsed.set(key, { text, value: attempt(() => JSON.parse(text)) });
  return parsed.get(key)?.value;
}

/** `null` removes the key. */
export function write(key: string, value: unknown) {
  unsaved.set(key, value === null ? null : JSON.stringify(value));
  for (const [key, text] of unsaved) {
    attempt(() => {
      if (text === null) localStorage.removeItem(PREFIX + key);
      else localStorage.setItem(PREFIX + key, text);
      unsaved.delete(key);
    });
  }
  announce();
}

export function keys(start: string): string[] {
  const stored = (attempt(() => Object.keys(localStorage)) ?? []).filter((key) => key.startsWith(PREFIX));
  const all = new Set([...stored.map((key) => key.slice(PREFIX.length)), ...unsaved.keys()]);
  return [...all].filter((key) => key.startsWith(start) && unsaved.get(key) !== null);
}

export const isAllSaved = () => unsaved.size === 0;

/** Draws the component again whenever this tab or another changes anything. */
export function useStore() {
  const [, redraw] = useState({});
  useEffect(() => {
    const listener = () => redraw({});
    listeners.add(listener);
    listener();
    return () => void listeners.delete(listener);
  }, []);
}

/** A small choice that is remembered, such as the size of puzzle to generate. */
export function preference<T extends string | number>(name: string, choices: readonly T[]): [T, (choice: T) => void] {
  const kept = choices.find((choice) => choice === read(`choice.${name}`));
  return [kept ?? (choices[0] as T), (choice) => write(`choice.${name}`, choice)];
}
