// A value with what it was before, and what it was before an undo.

export type History<T> = { now: T; past: T[]; future: T[] };

const MOST_STEPS = 100;
/** The browser gives a page about 5 MB in all. */
const MOST_CHARACTERS = 60_000;
/** Typing in one field is one step, until it pauses for this long. */
const PAUSE_MS = 1500;

let lastTyping = { field: "", at: 0, text: "" };

export const fresh = <T>(now: T): History<T> => ({ now, past: [], future: [] });

/** `field` names the field that is being typed in, if one is. */
export function edited<T>(history: History<T>, now: T, field = ""): History<T> {
  const [before, text] = [JSON.stringify(history.now), JSON.stringify(now)];
  if (before === text) return history;
  // What another tab wrote in between is a step of its own, so that it can be got back.
  const goesOn =
    field && field === lastTyping.field && before === lastTyping.text && Date.now() < lastTyping.at + PAUSE_MS;
  lastTyping = { field, at: Date.now(), text };
  if (goesOn) return { ...history, now, future: [] };
  const room = Math.max(10, Math.min(MOST_STEPS, Math.floor(MOST_CHARACTERS / text.length)));
  return { now, past: [...history.past, history.now].slice(-room), future: [] };
}

export function undone<T>(history: History<T>): History<T> {
  const { now, past, future } = history;
  const earlier = past.at(-1);
  return earlier === undefined ? history : { now: earlier, past: past.slice(0, -1), future: [now, ...future] };
}

export function redone<T>(history: History<T>): History<T> {
  const [later, ...future] = history.future;
  return later === undefined ? history : { now: later, past: [...history.past, history.now], future };
}

/** A history from storage or a file, with only the steps that have the right shape. */
export function asHistory<T>(value: unknown, isValue: (value: unknown) => value is T): History<T> | undefined {
  const { now, past, future } = (value ?? {}) as Partial<History<unknown>>;
  const steps = (list: unknown) => (Array.isArray(list) ? list.filter(isValue) : []);
  return isValue(now) ? { now, past: steps(past), future: steps(future) } : undefined;
}
